"""Asks what to print and on which paper, and writes the PDF."""

from contextlib import closing

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from hotw_qt.editor.document import Document
from hotw_qt.editor.exchange import choose_new
from hotw_qt.editor.widgets.layouts import down, panel
from hotw_qt.editor.widgets.questions import Question, report
from hotw_qt.games.history.editor.printing.faces import Deck, Face, differing
from hotw_qt.games.history.editor.printing.sheets import MOST_CARDS, PAPERS, SIZE, Sheets, sheets_for
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.progress_box import progress_box
from hotw_qt.ui.widgets.reports.exporting import write_export
from hotw_qt.ui.widgets.text import label
from rules_db.wording import counted, shortened

_SAVE = "Save as PDF…"
_USE_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


async def print_cards(window: QWidget, document: Document) -> None:
    document.check()
    if errors := [fault.message for fault in document.errors]:
        await report(window, "The cards cannot be printed yet", "Mend these errors first.", errors)
        return
    with busy():
        deck = Deck(document.rule_set)
        question = PrintQuestion(window, deck, Deck(document.operations.standard, deck.last_epoch))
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
