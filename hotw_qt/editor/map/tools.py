"""The tools that work on whole places. Most act on the chosen one and on the one that is clicked."""

from collections.abc import Callable
from typing import Literal

from hotw_qt.editor.changes.drawing import Redrawing
from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.editor.map.chosen_place import ChosenPlace
from hotw_qt.editor.plugin import LinkTool
from hotw_qt.editor.widgets.link_list import toggle_link
from hotw_qt.ui.tasks import busy
from rules_db.rows import RuleSet


class Tool:
    title, icon, key = "Choose", "cursor", "C"
    hint = "Click a land or a water to change it. With any tool, a right-click chooses another."
    next_hint = ""  # while it is busy
    needs: Literal["place", "land"] | None = "place"  # what must be chosen before it can be used
    shows_links = True

    def __init__(self, chosen: ChosenPlace) -> None:
        self.chosen, self.document, self.tables = chosen, chosen.document, chosen.tables
        self.edits = PlaceEdits(self.document.operations, self.tables)

    @property
    def is_busy(self) -> bool:
        """Whether something is half done."""
        return False

    def links(self) -> tuple[Link, ...]:
        """Those of the chosen place that the map should show."""
        if self.chosen.is_land(self.chosen.id):
            return self.tables.borders, self.tables.coasts
        return self.tables.water_borders, self.tables.shores

    def place_clicked(self, place: str) -> None:
        self.chosen.choose(place)

    def cancel(self) -> None:
        """Forgets anything that is half done."""

    def edit(self, what: str, change: Callable[[RuleSet], RuleSet]) -> bool:
        with busy():
            return self.document.edit(what, change)

    def redrawing(self, rule_set: RuleSet) -> Redrawing:
        return Redrawing(self.document.operations, self.tables, rule_set)


class Choose(Tool):
    needs = None


class Borders(Tool):
    title, icon, key = "Borders and coasts", "git-commit", "B"
    hint = "Click a land or a water to join it to {place}, or to part them, whatever their shapes say."

    def place_clicked(self, place: str) -> None:
        if place != self.chosen.id:
            same_kind, other_kind = self.links()
            is_alike = self.chosen.is_land(place) == self.chosen.is_land(self.chosen.id)
            toggle_link(self.document, same_kind if is_alike else other_kind, self.chosen.id, place)


class Linker(Tool):
    key = ""
    needs = "land"

    def __init__(self, chosen: ChosenPlace, declared: LinkTool) -> None:
        super().__init__(chosen)
        self.title, self.icon, self.hint = declared.title, declared.icon, declared.hint
        self._declared = declared

    def links(self) -> tuple[Link, ...]:
        return (self._declared.link,)

    def place_clicked(self, place: str) -> None:
        if not self.chosen.is_land(place):
            self.document.say("Click a land, not a water.", "warning")
        elif place != self.chosen.id:
            toggle_link(self.document, self._declared.link, self.chosen.id, place, **self._declared.cells)


class Merge(Tool):
    title, icon, key = "Merge", "arrows-in", "M"
    hint = "Click the place that is to become part of {place}."

    def links(self) -> tuple[Link, ...]:
        return super().links()[:1]

    def place_clicked(self, place: str) -> None:
        taker, names = self.chosen.id, f"{self.chosen.name_of(place)} into {self.chosen.name}"
        if self.edit(f"merge {names}", lambda rule_set: self.edits.merge(rule_set, taker, place)):
            self.chosen.reshaped.emit()
            self.document.say(f"Merged {names}, with its borders, its coasts and all that named it.")


class Delete(Tool):
    title, icon, key = "Delete", "trash", ""
    hint = "Click the land to delete. The sea covers it."
    needs = None
    shows_links = False

    def place_clicked(self, place: str) -> None:
        if not self.chosen.is_land(place):
            self.document.say("Sea fills whatever is not land. Merge a water, or draw over it.", "warning")
            return
        name, heir = self.chosen.name_of(place), self.redrawing(self.document.rule_set).heir(place)
        moved = (
            f" Any start land or card that named it now names {self.chosen.name_of(heir)}." if heir else ""
        )
        if self.edit(f"delete {name}", lambda rule_set: self.redrawing(rule_set).delete_land(place)):
            self.chosen.reshaped.emit()
            self.document.say(f"Deleted {name}.{moved}")
