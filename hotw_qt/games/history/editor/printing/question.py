"""Asks what to print and on which paper, and writes the PDF."""

from contextlib import closing

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.document import Document
from hotw_qt.editor.exchange import choose_new
from hotw_qt.editor.widgets.layouts import Growing, across, down, panel
from hotw_qt.editor.widgets.questions import Question, report
from hotw_qt.games.history.editor.printing.faces import Deck, Face, differing
from hotw_qt.games.history.editor.printing.sheets import MOST_CARDS, PAPERS, SIZE, Sheets, sheets_for
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.ui.map.pictures import board_image
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.progress_box import progress_box
from hotw_qt.ui.widgets.reports.exporting import write_export
from hotw_qt.ui.widgets.text import button, label
from rules_db.rows import RuleSet
from rules_db.wording import counted, shortened

_SAVE = "Save as PDF…"
_MAP_WIDTH = 2400  # pixels; names keep their size, so more would only make them smaller in print
_USE_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


async def print_cards(window: QWidget, document: Document) -> None:
    document.check()
    if errors := [fault.message for fault in document.errors]:
        await report(window, "The cards cannot be printed yet", "Mend these errors first.", errors)
        return
    with busy():
        deck = Deck(document.rule_set)
        question = PrintQuestion(window, deck, Deck(document.operations.standard, deck.last_epoch))
    question.save_map.clicked.connect(lambda: spawn(_save_map(question, document)))
    if not await answer(question):
        return
    name, faces = shortened(document.rule_set.name), question.faces()
    sheets = Sheets(name, faces, question.paper.currentText(), question.backs.isChecked())
    if not (path := await choose_new(window, document, "Print and play", "PDF documents", ".pdf")):
        return
    with (
        progress_box(window, "Print and play", "Drawing the cards…") as progress,
        closing(sheets.write()) as steps,
    ):
        await progress.step_through(steps, len(sheets))
        if await write_export(window, path, sheets.to_bytes()):
            document.say(f"Wrote {path}. Open it, and print it at actual size.")


async def _save_map(parent: QWidget, document: Document) -> None:
    if path := await choose_new(parent, document, "Save a picture of the map", "PNG pictures", ".png"):
        with busy():
            picture = _map_picture(document.rule_set)
        if await write_export(parent, path, picture):
            document.say(f"Wrote {path}.")


def _map_picture(rule_set: RuleSet) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(board_image(AtlasScene(describe_map(rule_set)), _MAP_WIDTH))
    return bytes(buffer.data().data())


class PrintQuestion(Question):
    def __init__(self, parent: QWidget, deck: Deck, standard: Deck) -> None:
        text = f"A PDF of cards to cut out and use with the board game. Each is {SIZE}."
        super().__init__(parent, "Print and play", text, [_SAVE])
        self._decks = deck, standard
        self.events, self.empires, self.areas = self._kinds = [
            QCheckBox(words)
            for words in ("Event cards, with every copy", "Empire cards", "Area values, for each epoch")
        ]
        self.only_differences = QCheckBox("Only what differs from the standard game")
        self.backs = QCheckBox("Backs, for printing on both sides")
        self.paper = QComboBox()
        self.paper.setAccessibleName("Paper")
        self.paper.addItems(list(PAPERS))
        self.paper.setCurrentText("Letter" if QLocale.system().territory() in _USE_LETTER else "A4")
        self.tally = label(role="muted", wrap=True)
        form = QFormLayout(verticalSpacing=12, horizontalSpacing=16)
        form.addRow("Cards", down(*self._kinds, spacing=4))
        form.addRow("Options", down(self.only_differences, self.backs, spacing=4))
        form.addRow("Paper", self.paper)
        self.save_map = button("Save a picture of it…")
        self.save_map.setAutoDefault(False)
        form.addRow("Map", across(label("The map is not in the PDF."), Growing(), self.save_map))
        form.addRow(self.tally)
        self.add(panel(form))
        for box in (*self._kinds, self.only_differences, self.backs):
            box.setChecked(box in self._kinds)
            box.clicked.connect(self._count)
        self._count()

    def faces(self) -> list[Face]:
        own, standard = (deck.faces(*(box.isChecked() for box in self._kinds)) for deck in self._decks)
        return differing(own, standard) if self.only_differences.isChecked() else own

    def _count(self) -> None:
        cards = len(self.faces())
        text = f"{counted(cards, 'card')} on {counted(sheets_for(cards), 'sheet')}."
        if not cards:
            text = (
                "None of these differs from the standard game."
                if any(map(QCheckBox.isChecked, self._kinds))
                else "Tick some cards."
            )
        elif cards > MOST_CARDS:
            text = f"That is {cards:,} cards, and the limit is {MOST_CARDS:,}."
        elif self.backs.isChecked():
            text += " Set the printer to flip on the long edge."
        self.tally.setText(text)
        self.buttons[_SAVE].setEnabled(0 < cards <= MOST_CARDS)
