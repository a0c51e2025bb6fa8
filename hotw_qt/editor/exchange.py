"""Choosing files, and sharing, exporting, importing and comparing by way of them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hotw_qt.editor import library
from hotw_qt.editor.document import Document
from hotw_qt.editor.import_question import ImportQuestion, attempt_import
from hotw_qt.editor.widgets.questions import reporting_failure
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.saving_dialog import ask_where_to_save, file_dialog
from rules_db.exchange.exporting import export_rules
from rules_db.ids import numbered
from rules_db.reading import SUFFIX
from rules_db.rows import RuleSet, RuleSetError

VARIANTS = f"Variants (*{SUFFIX})"


async def choose_existing(parent: QWidget, title: str, kinds: str | None) -> Path | None:
    """A file of these kinds, or with None a folder."""
    dialog = file_dialog(parent, title, str(_documents_folder()), f"{kinds};;All files (*)" if kinds else "")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile if kinds else QFileDialog.FileMode.Directory)
    return Path(dialog.selectedFiles()[0]) if await answer(dialog) else None


async def choose_tables(parent: QWidget, title: str, from_folder: bool) -> Path | None:
    return await choose_existing(
        parent, title, None if from_folder else "Workbooks and tables (*.xlsx *.csv)"
    )


async def share(parent: QWidget, document: Document) -> None:
    if path := await choose_new(parent, document, "Share as a file", "Variants", SUFFIX):
        async with reporting_failure(parent, "The file was not written"):
            if library.is_protected(path):
                raise RuleSetError("That folder holds the game’s own rules. Choose another.")
            rule_sets.save_rules(document.rule_set, path)
            document.say(f"Wrote {path.name}. Anyone who has the game can open it.")


async def export_workbook(parent: QWidget, document: Document) -> None:
    if path := await choose_new(parent, document, "Export", "Workbooks", ".xlsx"):
        await _export(parent, document, path)


async def export_folder(parent: QWidget, document: Document) -> None:
    """Into a new folder, so that no file of the user's is replaced."""
    if path := await choose_existing(parent, "Choose where to put the folder of CSV files", None):
        folders = (path / name for name in numbered(library.file_stem(document.rule_set.name), " "))
        await _export(parent, document, next(folder for folder in folders if not folder.exists()))


async def imported(
    parent: QWidget, checker: RuleChecker, game: str | None, from_folder: bool
) -> RuleSet | None:
    if not (path := await choose_tables(parent, "Import", from_folder)):
        return None
    read = partial(attempt_import, checker, path, game)
    attempt = read(None)
    if attempt.rule_set and not attempt.lines:
        return attempt.rule_set
    question = ImportQuestion(parent, path, attempt, read)
    return question.rule_set if await answer(question) else None


async def _export(parent: QWidget, document: Document, destination: Path) -> None:
    async with reporting_failure(parent, "Nothing was exported"):
        with busy():
            export_rules(document.rule_set, document.schema, destination)
        document.say(f"Exported to {destination}.")


async def choose_new(parent: QWidget, document: Document, title: str, kind: str, suffix: str) -> Path | None:
    usual = _documents_folder() / f"{library.file_stem(document.rule_set.name)}{suffix}"
    return await ask_where_to_save(parent, title, usual, kind, suffix)


def _documents_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()
