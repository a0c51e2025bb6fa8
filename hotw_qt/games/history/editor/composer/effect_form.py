"""The form of a ready-made effect, and the way from it to a card of one's own."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down
from hotw_qt.games.history.editor.composer.part_form import PartForm
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.ui.widgets.text import button
from rules_db.rows import Row, RuleSet

_HINT = "This is a ready-made effect. Taken apart, it can be given conditions, costs and further steps."


class EffectForm(QWidget):
    copied = Signal(int)  # the index of the new card

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._index = document, 0
        self.form = PartForm(document, self._card_with)
        self.form.help.setText(_HINT)
        self.form.edited.connect(self._write)
        self.make_own = button("Make my own from this card", self._write_out)
        self.make_copy = button("From a copy", self._write_out_copy)
        self.make_copy.setToolTip("Leaves this card as it is, and adds a copy that is made of parts.")
        for made in (self.make_own, self.make_copy):
            made.setMinimumWidth(60)
        buttons = across(self.make_own, self.make_copy, Growing())
        self.setLayout(down(buttons, self.form, spacing=6, margins=FLUSH))

    @property
    def _card(self) -> Row:
        return self._document.rows("events")[self._index]

    def show_card(self, index: int) -> None:
        self._index = index
        self.form.show_part(index, EFFECTS.get(self._card["effect"], Part), self._values())
        for earlier, later in pairwise((self.make_copy, *self.form.controls())):
            self.setTabOrder(earlier, later)

    def _values(self) -> dict[str, str]:
        given = where(self._document.rule_set, "event_parameters", event=self._card["id"])
        return {row["name"]: row["value"] for row in given}

    def _with_values(self, values: dict[str, str], rule_set: RuleSet) -> RuleSet:
        operations, old = operations_of(self._document), self._values()
        for name in (each for each in old | values if old.get(each) != values.get(each)):
            rule_set = operations.set_parameter(rule_set, self._card["id"], name, values.get(name))
        return rule_set

    def _card_with(self, values: dict[str, str]) -> DraftCard:
        document = self._document
        return DraftCard(document.operations, self._with_values(values, document.rule_set), self._card)

    def _write(self, values: dict[str, str], typing_in: str | None) -> None:
        card, change = self._card, partial(self._with_values, values)
        self._document.edit(f"change the card {card['name']}", change, typing_in and (card["id"], typing_in))
        self.show_card(self._index)  # leaving out a field that was empty changes the form and not the rules

    def _write_out(self) -> None:
        operations, index = operations_of(self._document), self._index
        what = f"take the card {self._card['name']} apart"
        self._document.edit(what, lambda rule_set: operations.write_out(rule_set, index))

    def _write_out_copy(self) -> None:
        operations, new = operations_of(self._document), len(self._document.rows("events"))

        def change(rule_set: RuleSet) -> RuleSet:
            return operations.write_out(operations.duplicate(rule_set, "events", self._index), new)

        if self._document.edit(f"copy the card {self._card['name']}", change):
            self.copied.emit(new)
