"""The verdicts of a playtest, each beside a button that applies its remedy."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from hotw_qt.editor.changes.rows import find
from hotw_qt.editor.document import Document
from hotw_qt.editor.playtest.balance import Remedy, Verdict
from hotw_qt.editor.widgets.layouts import Growing, across, down, framed, panel
from hotw_qt.ui.widgets.text import button, label
from rules_db.wording import capitalised


class VerdictRow:
    def __init__(self, apply: Callable[[], None]) -> None:
        self.headline = label(role="subheading", wrap=True)
        self.evidence = label(role="muted", wrap=True)
        self.button = button("", apply)
        words = down(self.headline, self.evidence, spacing=0)
        self.frame = framed("card", across(Growing(words), self.button, margins=(12, 6, 12, 6)))


class VerdictList(QScrollArea):
    """Its rows are kept while their figures change, so that a button does not vanish under the mouse."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self._document = document
        self.verdicts: Sequence[Verdict] = ()
        self.rows: list[VerdictRow] = []
        self._column = down(Growing(), spacing=4)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(panel(self._column))

    def show_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        self.verdicts = verdicts
        for number in range(len(self.rows), len(verdicts)):
            self.rows.append(VerdictRow(partial(self._apply, number)))
            self._column.insertWidget(number, self.rows[-1].frame)
        for number, row in enumerate(self.rows):
            row.frame.setVisible(number < len(verdicts))
        self.refresh()

    def refresh(self) -> None:
        for row, verdict in zip(self.rows, self.verdicts, strict=False):
            row.headline.setText(verdict.headline)
            row.evidence.setText(verdict.evidence)
            remedy = verdict.remedy
            index = self._index(remedy) if remedy else None
            row.button.setVisible(index is not None)
            if remedy and index is not None:
                what = self._document.schema.tables[remedy.table].columns[remedy.column].label.lower()
                is_done = self._document.rows(remedy.table)[index][remedy.column] == remedy.value
                text = capitalised(f"{what} is now" if is_done else f"set {what} to") + f" {remedy.value}"
                row.button.setText(text)
                row.button.setAccessibleName(f"{verdict.headline}. {text}")
                row.button.setEnabled(not is_done)

    def _index(self, remedy: Remedy) -> int | None:
        return find(self._document.rule_set, remedy.table, id=remedy.id)

    def _apply(self, number: int) -> None:
        remedy = self.verdicts[number].remedy
        if remedy and (index := self._index(remedy)) is not None:
            self._document.set_cell(remedy.table, index, remedy.column, remedy.value)
            self._document.say("Changed. Start the playtest again to check it.")
