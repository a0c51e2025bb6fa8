"""The changes between two rule sets, which topics take until none is left."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping

from rules_db.diff import Change, changes
from rules_db.rows import Cell, Row, RuleSet
from rules_db.schema import Schema, Table
from rules_db.summary.namesakes import with_ids_of
from rules_db.summary.topics import Topic, by_number, in_full, sentences
from rules_db.wording import Names, capitalised, listed, shortened, uncapitalised

MOST_SPELT_OUT = 3  # changes of one kind that get a line each; more share one
_MOST_RULES_SPELT_OUT = 10
_MOST_SENTENCES = 2


class Comparison:
    """A game takes the changes that it has words for. `the_rest` tells any table from its schema."""

    def __init__(
        self, schema: Schema, old: RuleSet, new: RuleSet, natures: Mapping[str, str] | None = None
    ) -> None:
        old, renumbered = with_ids_of(new, old, schema, natures or {})
        self.schema, self.old, self.new = schema, old, new
        self.was, self.now = Names(schema, old.tables), Names(schema, new.tables)
        self._left: dict[str, list[Change]] = {name: [] for name in schema.tables}
        for change in changes(old, new, schema):
            self._left[change.table].append(change)
        self._renumbered = [] if any(self._left.values()) else renumbered  # news only if there is no other

    def take(self, *tables: str, where: Callable[[Change], bool] = lambda _: True) -> list[Change]:
        """Nobody else will tell these."""
        taken: list[Change] = []
        for table in tables:
            pool, self._left[table] = self._left[table], []
            for change in pool:
                (taken if where(change) else self._left[table]).append(change)
        return taken

    def take_belongings(self, table: str, ids: Collection[Cell]) -> list[Change]:
        """The rows that only describe these new things, such as a new land's borders."""
        taken = []
        for other in self.schema.tables.values() if ids else ():

            def belongs(change: Change, other: Table = other) -> bool:
                return change.is_addition and any(
                    change.row[name] in ids and self.now.column(other, change.row, name).reference == table
                    for name in other.key
                )

            if other.secondary:
                taken += self.take(other.name, where=belongs)
        return taken

    def name(self, table: str, id_: Cell) -> str:
        """What the new rules call it, or else the old."""
        row = self.now.rows_by_id(table).get(id_) or self.was.rows_by_id(table).get(id_) or {}
        return shortened(row.get(self.schema.tables[table].display or "") or id_ or "?")

    def named_values(self, heading: str, table: str) -> list[Topic]:
        """For a table of names and values, such as the constants."""
        declared, found = self.schema.tables[table], self.take(table)
        labels = [self._word(self.now, declared, change.row, "name") for change in found]
        lines = [self._named_value(declared, *each) for each in zip(labels, found, strict=True)]
        if len(lines) <= _MOST_RULES_SPELT_OUT:
            return [Topic(heading, line) for line in lines]
        return [Topic(heading, f"{len(lines)} {declared.label.lower()} differ", (), [f"{x}." for x in lines])]

    def comings_and_goings(self, heading: str, *tables: str) -> list[Topic]:
        """The named things that are new, with their belongings, and those that are left out."""
        topics = []
        for table in (self.schema.tables[name] for name in tables):
            key, noun = table.key[0], table.noun
            if added := self.take(table.name, where=lambda change: change.is_addition):
                gist = by_number(len(added), f"A new {noun}", f"{{}} new {noun}s")
                belongings = self.take_belongings(table.name, {change.row[key] for change in added})
                topics.append(Topic(heading, gist, self._names(table, added), sentences(added + belongings)))
            if removed := self.take(table.name, where=lambda change: change.is_removal):
                gist = by_number(len(removed), f"One {noun} is left out", f"{{}} {noun}s are left out")
                names = self._names(table, removed)
                topics.append(Topic(heading, gist, names, in_full(names)))
        return topics

    def the_rest(self, heading: str, *tables: str) -> list[Topic]:
        """Whatever nobody has taken from these tables, or from any."""
        declared = [self.schema.tables[name] for name in tables or self.schema.tables]
        topics = self.comings_and_goings(heading, *(table.name for table in declared if table.display))
        for table in declared:
            topics += self._told(heading, table, self.take(table.name))
        if not tables and self._renumbered:
            topics.append(
                Topic(heading, "New ids, which players never see", map(shortened, self._renumbered))
            )
        return topics

    def redrawing(self, heading: str) -> Iterator[Topic]:
        """Coordinates mean nothing to a reader."""
        if found := self.take("shapes"):
            shapes = self.schema.tables["shapes"]
            places = [(self.now if each.new else self.was).cell(shapes, each.row, "id") for each in found]
            yield Topic(heading, "Redrawn on the map", places, in_full(places))

    def _told(self, heading: str, table: Table, found: list[Change]) -> Iterator[Topic]:
        if len(found) <= _MOST_SENTENCES:
            yield from (Topic(heading, self._plainly(table, change)) for change in found)
        elif table.display:
            are_renamed = all(change.columns == {table.display} for change in found)
            gist = f"{len(found):,} {table.noun}s have {'new names' if are_renamed else 'changed'}"
            yield Topic(heading, gist, self._names(table, found), sentences(found))
        else:
            verbs = Counter(
                "added" if each.is_addition else "removed" if each.is_removal else "changed" for each in found
            )
            tally = listed(f"{count:,} {verb}" for verb, count in verbs.items())
            yield Topic(heading, f"{table.label}: {tally}", (), sentences(found))

    def _plainly(self, table: Table, change: Change) -> str:
        """Its sentence as a line. A new name needs fewer words."""
        if table.display and change.old and change.columns == {table.display}:
            was, now = (shortened(row[table.display]) for row in (change.old, change.row))
            return f"The {table.noun} {was} is now called {now}"
        return change.sentence.removesuffix(".")

    def _names(self, table: Table, found: list[Change]) -> list[str]:
        return [self.name(table.name, change.row[table.key[0]]) for change in found if change.row]

    def _named_value(self, table: Table, label: str, change: Change) -> str:
        if change.new is None:
            return f"{label}: no longer set"
        if self.now.column(table, change.new, "value").kind == "flag":
            return label if change.new["value"] == "yes" else f"{label}: no"
        now = self._word(self.now, table, change.new, "value")
        was = f", not {uncapitalised(self._word(self.was, table, change.old, 'value'))}" if change.old else ""
        return f"{label}: {uncapitalised(now)}{was}"

    @staticmethod
    def _word(names: Names, table: Table, row: Row, name: str) -> str:
        return names.column(table, row, name).word_for(row[name]) or capitalised(names.cell(table, row, name))


def is_new_map(old: RuleSet, new: RuleSet, lands: str) -> bool:
    """Whether most lands are new or are drawn otherwise. Two maps may well have an Egypt each."""
    was, now = ({row["id"]: row["outline"] for row in each.tables["shapes"]} for each in (old, new))
    old_ids, ids = ({row["id"] for row in each.tables[lands]} for each in (old, new))
    return 2 * sum(was.get(id_) == now.get(id_) for id_ in ids & old_ids) < len(ids)
