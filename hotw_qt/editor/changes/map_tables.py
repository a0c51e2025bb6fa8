"""Which of a game's tables make its map."""

from dataclasses import dataclass

from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.changes.rows import where
from rules_db.rows import RuleSet


@dataclass(frozen=True)
class MapTables:
    lands: str
    waters: str
    borders: Link
    coasts: Link
    water_borders: Link
    crossings: tuple[Link, ...] = ()  # join lands that do not touch
    sides: tuple[Link, ...] = ()  # describe one side of a border
    regions: tuple[Link, ...] = ()  # sets of places; both halves of a split stay in them
    single_flags: tuple[str, ...] = ()  # of a land: a split does not double them, nor a merge lose them
    barren_flag: str | None = None  # of a land that cannot stand in for another
    grouping: str | None = None  # the column of a land that names its group, such as its area
    water_kind: str | None = None  # the column of a water that says "sea" or "ocean"

    @property
    def shores(self) -> Link:
        """The coasts, as a water has them."""
        return Link(self.coasts.table, self.coasts.item, self.coasts.owner)

    @property
    def links(self) -> tuple[Link, ...]:
        """All that join one place to another."""
        return self.borders, self.coasts, self.water_borders, *self.crossings, *self.sides

    def table_of(self, kind: str) -> str:
        """For a kind of shape."""
        return self.lands if kind == "land" else self.waters

    def link_between(self, kind: str, other_kind: str) -> Link:
        """For two kinds of shape. Its owner is of the first kind."""
        if kind == "land":
            return self.borders if other_kind == "land" else self.coasts
        return self.shores if other_kind == "land" else self.water_borders

    def name_of(self, rule_set: RuleSet, place: str) -> str:
        rows = where(rule_set, self.lands, id=place) + where(rule_set, self.waters, id=place)
        return str(rows[0]["name"] or place) if rows else place
