"""The Event cards page: a card's terms, the form of its effect, and the card as players will see it."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.editor.changes.rows import from_text, where, with_rows
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.fields import ChoiceField, Field, field_for, options_for
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.grid import Grid
from hotw_qt.editor.widgets.layouts import Growing, card, down, panel, replaced, scrolling, stacked
from hotw_qt.games.history.editor.empires_page import operations_of
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.ui.widgets.text import label
from rules_db.exchange.cells import as_text
from rules_db.rows import Cell, Row
from rules_db.schema import Column
from rules_db.wording import counted

_TERMS = ("name", "group", "copies", "first_epoch", "last_epoch", "timing")


class CardsPage(RecordPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "events", _TERMS, list_width=236)
        self._effect: str | None = ""
        self._previewed: object = None
        self.effect_form = Form(document)
        self.effect_form.add(
            "effect",
            "Effect",
            field_for(document, document.names.column(self.table, {}, "effect")),
            lambda: self.record["effect"],
            lambda effect: document.set_cell("events", self.index, "effect", effect),
        )
        self.face: QWidget = QWidget()
        self.problems, self._dealt = label(role="error", wrap=True), label(role="muted", wrap=True)
        self.groups = Grid(document, "event_groups", ("name",))
        self.groups.view.horizontalHeader().hide()
        cards = stacked(card("The card", "", self.form), card("What it does", "", self.effect_form))
        preview = (label("As players will see it", "heading"), self.face, self.problems, self._dealt)
        right = panel(down(*preview, 6, label("Groups", "heading"), Growing(self.groups)))
        right.setMaximumWidth(330)
        self.lay_out_details(Growing(scrolling(cards)), Growing(right))

    def heading(self, row: Row) -> str:
        group = self.document.names.rows_by_id("event_groups").get(row["group"], {})
        return group.get("name") or "No group"

    def rank(self, row: Row) -> tuple[int, ...]:
        return (row["group"] or 0,)

    def line_text(self, index: int) -> str:
        copies = self.document.rows("events")[index]["copies"]
        return super().line_text(index) + ("" if copies == 1 else f"  ×{copies or 0}")

    def new_cells(self) -> Row:
        return {"group": self.record["group"]} if self.document.rows("events") else {}

    def show_record(self, is_another: bool) -> None:
        document, row = self.document, self.record
        if row["effect"] != self._effect:
            self._build_parameters(row["effect"])
        self.effect_form.refresh()
        self.groups.refresh()
        faults = [
            each.message for each in document.faults if (each.table, each.row) == ("events", self.index)
        ]
        self.problems.setText("\n".join(faults))
        self.problems.setVisible(bool(faults))
        pile = sum(each["copies"] or 0 for each in where(document.rule_set, "events", group=row["group"]))
        self._dealt.setText(f"Its group has {counted(pile, 'card')}. The deal is on the House rules page.")
        if self._previewed != (self.index, document.rule_set):
            self._previewed = self.index, document.rule_set
            self.face = replaced(self.face, self._face())
            self.face.show()

    def reveal(self, location: Location) -> bool:
        if location.table != "event_groups":
            return super().reveal(location)
        self.groups.reveal(location.row)
        return bool(self.document.rows("events"))

    def focus_column(self, table: str, column: str | None) -> None:
        (self.effect_form if column == "effect" else self.form).focus(column)

    def _build_parameters(self, effect: str | None) -> None:
        self._effect = effect
        self.effect_form.keep_only("effect")
        for parameter in parameters_of(EFFECTS[effect]) if effect in EFFECTS else ():
            self._add_parameter(parameter)
        for earlier, later in pairwise(self.effect_form.fields.values()):
            self.setTabOrder(earlier.widget, later.widget)

    def _add_parameter(self, parameter: Parameter) -> None:
        document, name = self.document, parameter.name
        table = document.schema.tables["event_parameters"]
        column = document.names.column(table, {"event": self.record_id, "name": name}, "value")
        column = replace(column, name=name, optional=column.optional and parameter.default is None)
        field = self._minor_empires(column) if parameter.table == "empires" else field_for(document, column)

        def read() -> Cell:
            given = where(document.rule_set, table.name, event=self.record_id, name=name)
            return from_text(given[0]["value"] if given else parameter.default, column)

        def write(value: Cell) -> None:
            card_id, text = self.record_id, as_text(value)
            text = None if text == parameter.default else text
            document.edit(
                f"change the card {self.record['name']}",
                lambda rule_set: operations_of(document).set_parameter(rule_set, card_id, name, text),
                (card_id, name) if field.is_typed else None,
            )

        self.effect_form.add(name, parameter.label, field, read, write)

    def _minor_empires(self, column: Column) -> Field:
        return ChoiceField(
            lambda: [
                option
                for option in options_for(self.document, column)
                if self.document.names.rows_by_id("empires")[option[0]]["kind"] == "minor"
            ]
        )

    def _face(self) -> QWidget:
        try:
            rules = Rules(with_rows(self.document.rule_set, "events", [self.record]))
            card = replace(rules.cards[0], name=self.record["name"] or "")
            face = CardFace(rules, card, emblem_names(self.document.rule_set))
        except (KeyError, TypeError, ValueError, IndexError):  # the engine loads only sound rules
            return label("The card appears here once the errors listed below are mended.", "muted", True)
        return face
