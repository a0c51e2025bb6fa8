"""Begins a map: from nothing, from a picture to trace, or from a file of shapes."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QLineEdit, QProgressBar, QRadioButton, QWidget

from hotw_qt.editor.exchange import choose_existing
from hotw_qt.editor.map import tracing
from hotw_qt.editor.plugin import MapMaker
from hotw_qt.editor.widgets.layouts import Growing, across, down, panel
from hotw_qt.editor.widgets.questions import Question
from hotw_qt.ui.tasks import answer, in_thread
from hotw_qt.ui.widgets.text import label
from rules_db import limits
from rules_db.rows import RuleSet

T = TypeVar("T")

_SHEETS = {"Wide": QSize(4000, 2400), "Square": QSize(4000, 4000), "Tall": QSize(2800, 4000)}
_LARGEST_SHEET, _SMALLEST_SHEET = QSize(4000, 4000), QSize(800, 800)
_SHAPES = "Maps (*.geojson *.json *.svg)"


class Beginning(NamedTuple):
    rule_set: RuleSet
    picture: QImage  # null if there is none to trace
    notes: tuple[str, ...] = ()


class NewMapQuestion(Question):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, "A new map", "The name that players will see:", ["Create"])
        self.name = QLineEdit(name, maxLength=limits.NAME_CHARACTERS)
        self.name.setAccessibleName("Name")
        self.name.textChanged.connect(lambda text: self.buttons["Create"].setEnabled(bool(text.strip())))
        self.blank = QRadioButton("An empty sea, to draw on")
        self.picture = QRadioButton("A picture to trace (PNG, JPEG or BMP)")
        self.shapes = QRadioButton("A file of shapes (GeoJSON or SVG)")
        self.sheet = QComboBox()
        self.sheet.addItems(list(_SHEETS))
        self.sheet.setAccessibleName("Shape of the map")
        self.blank.setChecked(True)
        self.blank.toggled.connect(self.sheet.setEnabled)
        promise = label(
            "It is given empires and cards to start with, so it can be played at once.", "muted", True
        )
        sources = (across(self.blank, self.sheet, Growing()), self.picture, self.shapes)
        self.add(panel(down(self.name, 4, label("Begin with:"), *sources, 4, promise, spacing=6)))
        self.setTabOrder(self.name, self.blank)
        self.setTabOrder(self.shapes, self.sheet)
        self.name.selectAll()
        self.name.setFocus()


async def ask_for_map(parent: QWidget, maker: MapMaker, suggested: str) -> Beginning | None:
    """None if the user thinks better of it. Raises RuleSetError."""
    question = NewMapQuestion(parent, suggested)
    if not await answer(question):
        return None
    name = question.name.text().strip()
    if question.blank.isChecked():
        sheet = _SHEETS[question.sheet.currentText()]
        return Beginning(maker.blank(name, sheet.width(), sheet.height()), QImage())
    if question.picture.isChecked():
        path = await choose_existing(parent, "Choose a picture to trace", tracing.PICTURES)
        if path is None or (picture := await _read(parent, path, tracing.read_picture)) is None:
            return None
        sheet = (
            picture.size()
            .scaled(_LARGEST_SHEET, Qt.AspectRatioMode.KeepAspectRatio)
            .expandedTo(_SMALLEST_SHEET)
        )
        return Beginning(maker.blank(name, sheet.width(), sheet.height()), picture)
    path = await choose_existing(parent, "Choose a file of shapes", _SHAPES)
    if path is None or (made := await _read(parent, path, lambda path: maker.from_file(name, path))) is None:
        return None
    return Beginning(made[0], QImage(), made[1])


async def _read(parent: QWidget, path: Path, read: Callable[[Path], T]) -> T | None:
    """Off the window's thread. None if the user will not wait."""
    waiting = Question(parent, f"Reading {path.name}", "A large file takes a few seconds.", ())
    waiting.add(QProgressBar(maximum=0, textVisible=False))
    work = in_thread(lambda: read(path))
    given_up = asyncio.ensure_future(answer(waiting))
    await asyncio.wait((work, given_up), return_when=asyncio.FIRST_COMPLETED)
    given_up.cancel()
    return None if work.cancel() else work.result()
