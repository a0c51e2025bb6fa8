"""The form of a ready-made effect, and the way from it to a card of one's own."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down
from hotw_qt.games.history.editor.composer.parameter_fields import ParameterField
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.ui.widgets.text import button, label
from rules_db.rows import Cell, Row, RuleSet

_HINT = "This is a ready-made effect. Taken apart, it can be given conditions, costs and further steps."


class EffectForm(QWidget):
    copied = Signal(int)  # the index of the new card

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._index = document, 0
        self._effect: str | None = ""
        self.form = Form(document)
        self.make_own = button("Make my own from this card", self._write_out)
        self.make_copy = button("From a copy", self._write_out_copy)
        self.make_copy.setToolTip("Leaves this card as it is, and adds a copy that is made of parts.")
        for made in (self.make_own, self.make_copy):
            made.setMinimumWidth(60)
        buttons = across(self.make_own, self.make_copy, Growing())
        self.setLayout(down(buttons, label(_HINT, "muted", wrap=True), self.form, spacing=6, margins=FLUSH))

    @property
    def _card(self) -> Row:
        return self._document.rows("events")[self._index]

    def show_card(self, index: int) -> None:
        self._index = index
        if (effect := self._card["effect"]) != self._effect:
            self._effect = effect
            self.form.keep_only()
            for parameter in parameters_of(EFFECTS[effect]) if effect in EFFECTS else ():
                self._add_parameter(parameter)
            widgets = (field.widget for field in self.form.fields.values())
            for earlier, later in pairwise((self.make_copy, *widgets)):
                self.setTabOrder(earlier, later)
        self.form.refresh()

    def _add_parameter(self, parameter: Parameter) -> None:
        document, name, made = self._document, parameter.name, ParameterField(self._document, parameter)

        def read() -> Cell:
            given = where(document.rule_set, "event_parameters", event=self._card["id"], name=name)
            return made.value_of(given[0]["value"] if given else None)

        def write(value: Cell) -> None:
            card, text = self._card["id"], made.text_of(value)
            document.edit(
                f"change the card {self._card['name']}",
                lambda rule_set: operations_of(document).set_parameter(rule_set, card, name, text),
                (card, name) if made.field.is_typed else None,
            )

        self.form.add(name, parameter.label, made.field, read, write)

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
