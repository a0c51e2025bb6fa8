"""Saving what a chart or table shows to a file of the player's choice."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from hotw_qt.ui.settings import Setting
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.widgets.saving_dialog import completed, file_dialog
from rules_db.atomic import write_atomically
from rules_db.exchange.cells import guarded

CSV = {".csv": "CSV table"}
_LAST_FOLDER = Setting("export_folder", "")

# A name with such an ending asks for that format. Another dot, as in "Game 25.12", is part of the name.
_FORMATS = re.compile(
    r"\.(csv|tsv|txt|xlsx?|ods|json|html?|docx?|pdf|eps|png|svg|jpe?g|gif|bmp|webp|tiff?)", re.I
)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents. No name is taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


async def export(
    parent: QWidget, title: str, kinds: Mapping[str, str], contents: Callable[[str], bytes]
) -> None:
    """`kinds` names each suffix on offer, and `contents` makes the file for the one that is chosen."""
    if path := await ask_where_to_export(parent, title, kinds):
        await write_export(parent, path, contents(path.suffix.lower()))


async def ask_where_to_export(parent: QWidget, title: str, kinds: Mapping[str, str]) -> Path | None:
    """The name ends in one of the suffixes on offer."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _LAST_FOLDER.value if _LAST_FOLDER.value and Path(_LAST_FOLDER.value).is_dir() else documents
    dialog = file_dialog(parent, "Export", folder, ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(re.sub(r"[^\w ]", "", title))
    if not await answer(dialog):
        return None
    chosen = Path(dialog.selectedFiles()[0])
    _LAST_FOLDER.set(str(chosen.parent))
    suffix = chosen.suffix.lower() if _FORMATS.fullmatch(chosen.suffix) else f".{dialog.defaultSuffix()}"
    path = await completed(parent, chosen, suffix)
    if path is not None and suffix not in kinds:
        await _complain(parent, path, f"its name must end in {' or '.join(kinds)}")
        return None
    return path


async def write_export(parent: QWidget, path: Path, contents: bytes) -> bool:
    """Gives False, having said why, if the file cannot be written."""
    try:
        write_atomically(path, contents)
    except OSError as error:
        await _complain(parent, path, error.strerror or str(error))
        return False
    return True


async def _complain(parent: QWidget, path: Path, problem: str) -> None:
    box = QMessageBox(
        QMessageBox.Icon.Warning, "Export", f"{path.name} was not saved: {problem}.", parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    await answer(box)
