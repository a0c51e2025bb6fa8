"""The Event cards page: a card's terms, the parts that it is made of, and the card as players will see it."""

from PySide6.QtWidgets import QTabWidget

from hotw_qt.core.parameters import parameters_of
from hotw_qt.editor.changes.rows import find, where
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.fields import ChoiceField, Options
from hotw_qt.editor.widgets.form import Form, show_and_focus
from hotw_qt.editor.widgets.grid import Grid
from hotw_qt.editor.widgets.layouts import Growing, across, down, framed, panel
from hotw_qt.games.history.editor.composer.effect_form import EffectForm
from hotw_qt.games.history.editor.composer.part_list import PartList
from hotw_qt.games.history.editor.composer.preview import Preview
from hotw_qt.games.history.editor.composer.readings import Reading, card_faults, checked_faults, readings
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS, FromParts
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.ui.widgets.text import button, label
from rules_db.rows import Fault, Row, RuleSet

_AFTER_EVERY_GROUP = 10_000
_OF_THE_DEAL = ("group", "copies", "first_epoch", "last_epoch")  # an ability is played whatever these say


def _effects() -> Options:
    return sorted(
        ((name, each.label) for name, each in EFFECTS.items()),
        key=lambda each: (each[0] != FromParts.name, each[1]),
    )


class CardsPage(RecordPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "events", ("name", "group", "copies"), list_width=216)
        self._drafted: tuple[int, RuleSet, DraftCard] | None = None
        self._readings: list[Reading] = []
        self.when = Form(document)
        self.when.add_cells("events", lambda: self.index, "first_epoch", "last_epoch", "timing")
        self._shows_deal = True
        self.deal_too = button("Deal it as a card too…", lambda: self.focus_column("events", "group"))
        self.form.rows.addRow(self.deal_too)
        self.effect = ChoiceField(_effects)
        self.effect.widget.setAccessibleName("Effect")
        self.effect.edited.connect(lambda effect: document.set_cell("events", self.index, "effect", effect))
        self.ready_made = EffectForm(document)
        self.ready_made.copied.connect(self._arrived)
        self.parts, self.preview = PartList(document, self.ready_made), Preview(document)
        self.groups = Grid(document, "event_groups", ("name",))
        self.groups.view.horizontalHeader().hide()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.preview, "As players see it")
        self.tabs.addTab(panel(down(self.groups), (6, 6, 6, 6)), "Groups")
        self.tabs.setMaximumWidth(300)
        terms = framed(
            "card", across(Growing(self.form), Growing(self.when), spacing=14, margins=(10, 8, 10, 8))
        )
        heading = across(label("What it does", "heading"), Growing(self.effect.widget), spacing=14)
        self.lay_out_details(
            Growing(down(terms, heading, Growing(self.parts), spacing=7)), Growing(self.tabs)
        )

    def heading(self, row: Row) -> str:
        group = self.document.names.rows_by_id("event_groups").get(row["group"], {})
        return group.get("name") or ("Abilities" if self._is_ability(row) else "No group")

    def rank(self, row: Row) -> tuple[int, ...]:
        return (row["group"], 0) if row["group"] else (_AFTER_EVERY_GROUP, self.heading(row) != "Abilities")

    def line_text(self, index: int) -> str:
        row = self.document.rows("events")[index]
        is_plain = row["copies"] == 1 or (row["group"] is None and not row["copies"])
        return super().line_text(index) + ("" if is_plain else f"  ×{row['copies'] or 0}")

    def row_of(self, fault: Fault) -> int | None:
        if fault.table in ("parts", "part_parameters") and fault.row is not None:
            part = self._part_at(Location(fault.table, fault.row))
            return find(self.document.rule_set, "events", id=part["event"]) if part else None
        return super().row_of(fault)

    def shows(self, fault: Fault) -> bool:
        has_card = (
            self.index < len(self.document.rows("events")) and self.tabs.currentWidget() is self.preview
        )
        return has_card and fault in checked_faults(self.document, self.index)

    def new_cells(self) -> Row:
        return (
            {"group": self.record["group"]} if self.document.rows("events") and self.record["group"] else {}
        )

    def show_record(self, is_another: bool) -> None:
        draft, is_composed = self._draft(), self.record["effect"] == FromParts.name
        faults = card_faults(self.document, self.index, draft)
        self._readings = readings(draft, faults)
        self.when.refresh()
        row = self.record
        is_only_an_ability = self._is_ability(row) and row["group"] is None and not row["copies"]
        # A field does not vanish under the hand that empties it.
        self._show_deal(not is_only_an_ability or (self._shows_deal and not is_another))
        self.effect.show(self.record["effect"])
        self.ready_made.show_card(self.index)
        self.ready_made.setVisible(not is_composed)
        self.parts.tools.setVisible(is_composed or bool(draft.spelled))
        self.parts.show_card(self.index, draft, self._readings, is_another)
        self.preview.show_card(self.index, draft, faults)
        self.groups.refresh()

    def reveal(self, location: Location) -> bool:
        self.tabs.setCurrentIndex(location.table == "event_groups")
        if location.table == "event_groups":
            self.groups.reveal(location.row)
            return bool(self.document.rows("events"))
        if location.table in ("parts", "part_parameters") and location.row is not None:
            return self._reveal_part(location, self.document.rows(location.table)[location.row])
        return super().reveal(location)

    def focus_column(self, table: str, column: str | None) -> None:
        if table == "card_looks":
            show_and_focus((self.preview.picture if column == "picture" else self.preview.flavour).widget)
        elif column != "effect":
            self._show_deal(self._shows_deal or column in _OF_THE_DEAL)
            self.form.focus(column)
            self.when.focus(column)
        elif faulty := [at for at, each in enumerate(self._readings) if each.problem]:
            self.parts.choose(faulty[0])
        else:
            show_and_focus(self.effect.widget if self.parts.tools.isHidden() else self.parts.add)

    def _is_ability(self, row: Row) -> bool:
        return any(each["event"] == row["id"] for each in self.document.rows("abilities"))

    def _show_deal(self, is_shown: bool) -> None:
        self._shows_deal = is_shown
        self.form.rows.setRowVisible(self.deal_too, not is_shown)
        for form in (self.form, self.when):
            for name in form.fields.keys() & _OF_THE_DEAL:
                form.rows.setRowVisible(form.fields[name].widget, is_shown)

    def _draft(self) -> DraftCard:
        rule_set = self.document.rule_set
        if not self._drafted or self._drafted[0] != self.index or self._drafted[1] is not rule_set:
            self._drafted = self.index, rule_set, DraftCard(self.document.operations, rule_set, self.record)
        return self._drafted[2]

    def _part_at(self, location: Location) -> Row | None:
        rows = self.document.rows(location.table)[location.row :][:1]  # a fault may be older than the rows
        if location.table == "part_parameters" and rows:
            return self.document.names.rows_by_id("parts").get(rows[0]["part"])
        return next(iter(rows), None)

    def _reveal_part(self, location: Location, row: Row) -> bool:
        """False for a row that the form has no field for, which only a grid can mend."""
        rule_set, part = self.document.rule_set, self._part_at(location)
        index = find(rule_set, "events", id=part["event"]) if part else None
        if part is None or index is None or part["kind"] not in PARTS or location.column == "id":
            return False
        if "name" in row and all(each.name != row["name"] for each in parameters_of(PARTS[part["kind"]])):
            return False
        if "name" in row and len(where(rule_set, location.table, part=row["part"], name=row["name"])) > 1:
            return False
        super().reveal(Location("events", index))
        self.parts.choose(where(rule_set, "parts", event=part["event"]).index(part), row.get("name"))
        return True
