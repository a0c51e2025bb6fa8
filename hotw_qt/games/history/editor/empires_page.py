"""The Empires page: an empire's numbers in a form, and its lands and waters on the map."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabWidget

from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.changes.rows import find, where
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.pages.record_page import RecordPage
from hotw_qt.editor.widgets.fields import ChoiceField, Field, Options, field_for
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, panel, scrolling, stacked
from hotw_qt.editor.widgets.link_list import LinkList, toggle_link
from hotw_qt.editor.widgets.map_pane import MapPane
from hotw_qt.games.history.editor.map_plan import MAP
from hotw_qt.games.history.editor.operations import (
    EXTENT,
    LIMITS,
    NAVIGATION,
    START_LANDS,
    HistoryOperations,
    cards_playing,
)
from hotw_qt.games.history.editor.part_rows import set_ability
from hotw_qt.games.history.editor.picture_pickers import EmblemPicker
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.theme.emblems import emblem_icon
from hotw_qt.ui.widgets.text import button, icon_button, label
from rules_db.rows import Cell, Row

_PLAY, _ENCYCLOPEDIA = range(2)
_HINTS = {
    _PLAY: "Click a land to start there, or a water to navigate it. Click again to take it away.",
    _ENCYCLOPEDIA: "Click the lands that it really held. They are drawn in the encyclopedia only.",
}
_EXTENT_TINT = "#b8a03a2a"  # alpha first


def operations_of(document: Document) -> HistoryOperations:
    assert isinstance(document.operations, HistoryOperations)
    return document.operations


def epoch_title(epoch: int | None) -> str:
    return f"Epoch {roman(epoch)}" if epoch and 0 < epoch < 400 else "No epoch"


class EmpiresPage(RecordPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "empires", ("name", "kind", "epoch", "order", "strength", "capital"))
        self._emblems: dict[Cell, str | None] = {}
        self._shown_emblems: dict[str, str] = {}
        self.entry = Form(document)
        self.emblem = EmblemPicker(
            document,
            lambda rules, name: operations_of(document).set_entry(rules, self.record_id, "emblem", name),
        )
        self.emblem.edited.connect(lambda name: self._write_entry("emblem", name, self.emblem))
        for name, column in document.schema.tables["encyclopedia"].columns.items():
            if name not in ("empire", "emblem"):
                self._add_entry_field(name, column.label, field_for(document, column))
        self.add_card = button("Add the card that plays it", self._add_card)
        self.ability = ChoiceField(self._abilities)
        self.ability.widget.setAccessibleName("Ability")
        self.ability.widget.setToolTip("A card that the empire plays by itself in its turn.")
        self.ability.edited.connect(self._set_ability)
        self.open_ability = icon_button("pencil-simple", "Go to the ability’s card", self._open_ability)
        self.new_ability = icon_button("plus", "Make a new ability", self._add_ability)
        self._ability_row = panel(
            across(
                label("Ability"),
                8,
                Growing(self.ability.widget),
                self.open_ability,
                self.new_ability,
                spacing=2,
            )
        )
        self.lists = {
            START_LANDS: LinkList(document, START_LANDS, "Start lands", lambda: self.record_id),
            NAVIGATION: LinkList(document, NAVIGATION, "Navigation", lambda: self.record_id, self._is_ocean),
            LIMITS: LinkList(document, LIMITS, "Most armies in an area", lambda: self.record_id),
            EXTENT: LinkList(document, EXTENT, "Historical extent", lambda: self.record_id),
        }
        self.pane = MapPane(document, MAP, AtlasView)
        self.pane.clicked.connect(self._place_clicked)
        head = panel(across(Growing(self.form), stacked(self.emblem.widget)))
        *in_play, extent = self.lists.values()
        self.tabs = QTabWidget()
        self.tabs.addTab(
            scrolling(stacked(head, self._ability_row, self.add_card, *in_play, margin=6)), "In play"
        )
        self.tabs.addTab(scrolling(stacked(self.entry, extent, margin=6)), "Encyclopedia")
        self.tabs.currentChanged.connect(self.refresh)
        self.lay_out_details(at_width(340, self.tabs), Growing(self.pane))

    def refresh(self) -> None:
        self._emblems = {row["empire"]: row["emblem"] for row in self.document.rows("encyclopedia")}
        self._shown_emblems = emblem_names(self.document.rule_set)
        super().refresh()

    def heading(self, row: Row) -> str:
        return epoch_title(row["epoch"])

    def rank(self, row: Row) -> tuple[int, ...]:
        return row["epoch"] or 0, row["kind"] != "major", row["order"] or 0

    def line_text(self, index: int) -> str:
        is_minor = self.document.rows("empires")[index]["kind"] == "minor"
        return super().line_text(index) + (" (minor)" if is_minor else "")

    def line_icon(self, row: Row) -> QIcon:
        return emblem_icon(self._shown_emblems.get(row["id"]))

    def new_cells(self) -> Row:
        return {"epoch": self.record["epoch"]} if self.document.rows("empires") else {}

    def show_record(self, is_another: bool) -> None:
        is_minor = self.record["kind"] == "minor"
        self.entry.refresh()
        self.pane.refresh()
        for links in self.lists.values():
            links.refresh()
        self.form.rows.setRowVisible(self.form.fields["order"].widget, not is_minor)
        self.add_card.setVisible(is_minor and not cards_playing(self.document.rule_set, self.record_id))
        self.ability.show(ability := self._ability())
        self._ability_row.setVisible(not is_minor or ability is not None)
        self.open_ability.setEnabled(ability in self.document.names.rows_by_id("events"))
        self.emblem.show(self._emblems.get(self.record_id))
        self.pane.hint.setText(_HINTS[self.tabs.currentIndex()])
        self._mark()
        if is_another:
            self.pane.look_at(self._linked(START_LANDS))

    def focus_column(self, table: str, column: str | None) -> None:
        is_entry = table in ("encyclopedia", "extents")
        self.tabs.setCurrentIndex(_ENCYCLOPEDIA if is_entry else _PLAY)
        (self.entry if is_entry else self.form).focus(column)
        if table == "abilities":
            self.ability.widget.setFocus()

    def _mark(self) -> None:
        atlas, in_play = self.pane.atlas, self.tabs.currentIndex() == _PLAY
        starts = self._linked(START_LANDS)
        atlas.set_highlight(Highlight.SELECTED, starts if in_play else ())
        atlas.set_highlight(Highlight.LEGAL, self._navigated() if in_play else ())
        atlas.set_tints({} if in_play else dict.fromkeys(self._linked(EXTENT), _EXTENT_TINT))
        texts = [f"Start {number}" if len(starts) > 1 else "Start" for number in range(1, len(starts) + 1)]
        atlas.set_badges(Badge(land, text, "#7d2b20") for land, text in zip(starts, texts, strict=True))

    def _navigated(self) -> list[str]:
        rule_set, waters = self.document.rule_set, self._linked(NAVIGATION)
        for row in where(rule_set, "navigation", empire=self.record_id, with_seas=True):
            reached = self.document.operations.linked(rule_set, MAP.tables.water_borders, row["water"])
            waters += [str(water) for water in reached if not self._is_ocean(water)]
        return waters

    def _linked(self, link: Link) -> list[str]:
        return list(map(str, self.document.operations.linked(self.document.rule_set, link, self.record_id)))

    def _is_ocean(self, water: Cell) -> bool:
        return bool(where(self.document.rule_set, "waters", id=water, kind="ocean"))

    def _place_clicked(self, place: str) -> None:
        is_land = place in self.document.names.rows_by_id("lands")
        if self.tabs.currentIndex() == _PLAY:
            toggle_link(self.document, START_LANDS if is_land else NAVIGATION, self.record_id, place)
        elif is_land:
            toggle_link(self.document, EXTENT, self.record_id, place)

    def _add_entry_field(self, name: str, text: str, field: Field) -> None:
        def read() -> Cell:
            entries = where(self.document.rule_set, "encyclopedia", empire=self.record_id)
            return next((row[name] for row in entries), None)

        self.entry.add(name, text, field, read, lambda value: self._write_entry(name, value, field))

    def _write_entry(self, column: str, value: Cell, field: Field) -> None:
        empire, operations = self.record_id, operations_of(self.document)
        self.document.edit(
            f"change the {'emblem' if column == 'emblem' else 'encyclopedia entry'} of {self.record['name']}",
            lambda rule_set: operations.set_entry(rule_set, empire, column, value),
            (empire, column) if field.is_typed else None,
        )

    def _add_card(self) -> None:
        operations, empire = operations_of(self.document), self.record
        if self.document.edit("add a card", lambda rule_set: operations.add_card_for(rule_set, empire)):
            self.document.say(f"Added the card {empire['name']}. It is on the Event cards page.")

    def _ability(self) -> Cell:
        return next(
            (row["event"] for row in where(self.document.rule_set, "abilities", empire=self.record_id)), None
        )

    def _abilities(self) -> Options:
        """The cards that are in no deck come first."""
        cards = self.document.names.rows_by_id("events").values()
        ranked = sorted(cards, key=lambda row: (row["group"] is not None, (row["name"] or "").casefold()))
        return [(None, "None"), *((row["id"], self.document.title_of("events", row)) for row in ranked)]

    def _set_ability(self, card: Cell) -> None:
        empire = self.record
        what = f"change the ability of {empire['name']}"
        self.document.edit(what, lambda rule_set: set_ability(rule_set, empire["id"], card))

    def _add_ability(self) -> None:
        operations, empire = operations_of(self.document), self.record
        what = f"give {empire['name']} a new ability"
        if self.document.edit(what, lambda rule_set: operations.add_ability_for(rule_set, empire)):
            self._open_ability("name")

    def _open_ability(self, column: str | None = None) -> None:
        index = find(self.document.rule_set, "events", id=self._ability())
        self.document.visit_requested.emit(Location("events", index, column))
