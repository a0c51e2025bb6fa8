"""The Events page: an event's form, what it does in words, and the rolls that bring it."""

from functools import partial
from itertools import product

from PySide6.QtWidgets import QGridLayout, QPushButton

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.pages.constants_page import constant
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.fields import ChoiceField, Options
from hotw_qt.editor.widgets.layouts import Growing, card, panel, scrolling, stacked
from hotw_qt.games.pax.editor.event_text import DETAILS, event_text, unused_details
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.text import button, label, tooltip
from rules_db.rows import Cell

_TERMS = ("name", "power_id", "tension", "resentment", "office_multiplier", "casus_belli_against")
_NAMED_IN = {"group_id": ("Area group", "area_groups"), "unrest_table": ("Unrest table", "unrest_rolls")}
_MOST_SIDES = 20  # of a die whose rolls are drawn; the grid of all tables takes any


class EventsPage(RecordPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "events", (*_TERMS, "effect", "amount", "area_id"), list_width=262)
        for column, (text, table) in _NAMED_IN.items():
            self._add_choice(column, text, table)
        self.rolls: dict[tuple[int, int], QPushButton] = {}
        self.text, self.chance = label(wrap=True), label(wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        how = "Each event is picked by two dice, read in order. Click a roll to give it to this event."
        rolls = card("Its rolls", how, panel(self._grid), self.chance)
        right = stacked(card("What it does", "", self.text), rolls)
        left = stacked(card("The event", "", self.form))
        self.lay_out_details(Growing(scrolling(left)), Growing(scrolling(right)))

    def show_record(self, is_another: bool) -> None:
        unused = unused_details(self.record["effect"])
        for name in DETAILS:
            is_shown = name not in unused or self.record[name] is not None
            self.form.rows.setRowVisible(self.form.fields[name].widget, is_shown)
        self.text.setText(event_text(self.document, self.record))
        self._show_rolls()

    def reveal(self, location: Location) -> bool:
        if location.table == "events":
            return super().reveal(location)
        return location.row is None and bool(self.document.rows("events"))

    def _add_choice(self, column: str, text: str, table: str) -> None:
        def options() -> Options:
            names = sorted({row[column] for row in self.document.rows(table) if row[column]})
            return [(name, in_words(name)) for name in names]

        def write(name: Cell) -> None:
            self.document.set_cell("events", self.index, column, name)

        self.form.add(column, text, ChoiceField(options), lambda: self.record[column], write)

    def _show_rolls(self) -> None:
        document = self.document
        sides = max(0, min(constant(document.rule_set, "die_sides") or 0, _MOST_SIDES))
        if len(self.rolls) != sides * sides:
            self._lay_dice(sides)
        events = document.names.rows_by_id("events")
        owners = {(row["die_1"], row["die_2"]): row["event_id"] for row in document.rows("event_rolls")}
        for roll, cell in self.rolls.items():
            event = events.get(owners.get(roll))
            name = document.title_of("events", event) if event else "No event yet"
            cell.setChecked(event is self.record)
            cell.setToolTip(tooltip(name))
            cell.setAccessibleDescription(name)
            gap = "" if event else f"border: 2px dashed {theme.colours().error}"
            cell.setStyleSheet(f"QPushButton {{ padding: 4px 0; {gap} }}")
        own = sum(cell.isChecked() for cell in self.rolls.values())
        self.chance.setText(
            f"It has {own} of the {len(self.rolls)} rolls." if own else "No roll brings it yet."
        )

    def _lay_dice(self, sides: int) -> None:
        for old in self.rolls.values():
            old.hide()
            old.deleteLater()
        self.rolls = {}
        for first, second in product(range(1, sides + 1), repeat=2):
            cell = self.rolls[first, second] = button(
                f"{first}, {second}", partial(self._take, first, second)
            )
            cell.setCheckable(True)
            self._grid.addWidget(cell, first, second)

    def _take(self, first: int, second: int) -> None:
        roll, event = {"die_1": first, "die_2": second}, self.record_id
        self.document.edit(
            f"change the event roll {first}, {second}",
            lambda rule_set: put(rule_set, "event_rolls", roll, event_id=event),
        )
        self._show_rolls()  # a click on a roll that it already has must not release the button
