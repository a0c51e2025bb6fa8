"""What a set of cards and empires becomes in another variant, with all that they name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from hotw_qt.editor.changes.belongings import belongings, with_belongings
from hotw_qt.editor.changes.rows import appended, find, where, with_cells
from hotw_qt.games.history.editor.bringing.places import Places, Thing
from hotw_qt.games.history.editor.operations import HistoryOperations, cards_playing
from hotw_qt.games.history.editor.picture_rows import with_picture
from rules_db import limits
from rules_db.ids import id_from, unused
from rules_db.rows import Cell, Row, RuleSet, Tables
from rules_db.schema import key_of
from rules_db.wording import Names, listed, name_key, quoted, shortened, some_of

_MOST_NESTED = 20  # things that name things that name things


class Clash(Enum):
    """What to do with something that differs from its namesake in the open variant."""

    KEEP_BOTH = "Keep both"
    REPLACE = "Replace mine"
    KEEP_MINE = "Keep mine"


@dataclass(frozen=True)
class Wishes:
    clash: Clash = Clash.KEEP_BOTH
    group: int | None = None  # for every card that is dealt, in place of its own
    stand_ins: Mapping[Thing, Cell] = field(default_factory=dict)  # for the places that the variant lacks


class _LackingError(Exception):
    """A row names something that cannot be had. The message is its name."""


class Bringing:
    """Each thing is settled after those that it names, so it is compared as it would arrive."""

    def __init__(
        self,
        operations: HistoryOperations,
        target: RuleSet,
        source: RuleSet,
        chosen: Iterable[Thing],
        wishes: Wishes,
    ) -> None:
        """Raises RuleSetError if the variant has no room for them."""
        self._operations, self._schema, self._wishes = operations, operations.schema, wishes
        self._source, self._names = source, Names(operations.schema, source.tables)
        self._own = Names(operations.schema, target.tables)
        self.places = Places(self._names, self._own, wishes.stand_ins)
        self.rule_set = target
        self.lines: list[str] = []  # what happens, for the user to read
        self.arrived: list[Thing] = []  # by their ids in the open variant
        self._settled: dict[Thing, Cell] = {}  # None if it stays behind
        self._under_way: list[Thing] = []
        self._chosen = dict.fromkeys(chosen)
        self._waiting: list[tuple[Thing, Thing]] = []  # a card, and what needs it without naming it
        self._same: list[str] = []
        for thing in self._chosen:
            self._settle(*thing)
            while self._waiting:
                card, needed_by = self._waiting.pop(0)
                self._under_way.append(needed_by)
                self._settle(*card)
                self._under_way.pop()
        if self._same:
            self.lines.append(f"Here already, and just the same: {some_of(self._same)}.")
        limits.require_within_limits(self.rule_set.tables)

    def _settle(self, table: str, id_: Cell) -> Cell:
        thing, row = (table, id_), self._names.rows_by_id(table).get(id_)
        if thing in self._settled:
            return self._settled[thing]
        if row is None or thing in self._under_way or len(self._under_way) > _MOST_NESTED:
            return None
        before = self.rule_set, dict(self._settled), len(self.lines), len(self.arrived), len(self._waiting)
        self._under_way.append(thing)
        try:
            settle = {"pictures": self._picture, "event_groups": self._group}.get(table)
            self._settled[thing] = settle(row) if settle else self._card_or_empire(table, row)
        except _LackingError as lacking:  # nor does whatever was coming only for its sake
            self.rule_set, self._settled, lines, arrived, waiting = before
            del self.lines[lines:], self.arrived[arrived:], self._waiting[waiting:]
            self._settled[thing] = None
            self.lines.append(f"Stays behind: {self._title(table, row)}, which needs {lacking}.")
        self._under_way.pop()
        return self._settled[thing]

    def _picture(self, row: Row) -> Cell:
        before = self.rule_set
        self.rule_set, id_ = with_picture(before, row["id"], row["image"] or "")
        if self.rule_set is not before:
            self._tell("Adds", "pictures", row)
        return id_

    def _group(self, row: Row) -> Cell:
        """A group's number means nothing outside its variant, so only its name is compared."""
        if namesake := self._namesake("event_groups", row):
            return _id_of(namesake, "group")
        number = self._operations.fresh_id(self.rule_set, "event_groups", None)
        deals = (each | {"group": number} for each in where(self._source, "deals", group=row["group"]))
        self.rule_set = appended(self.rule_set, "event_groups", row | {"group": number})
        self.rule_set = appended(self.rule_set, "deals", *deals)
        self._tell("Adds", "event_groups", row)
        return number

    def _card_or_empire(self, table: str, old: Row) -> Cell:
        mine = self._namesake(table, old) or self._own.rows_by_id(table).get(old["id"])
        if mine and (table, mine["id"]) in self.arrived:  # it has been replaced once already
            mine = None
        if mine and self._wishes.clash is Clash.KEEP_MINE:
            self._tell("Keeps your own", table, mine)
            return _id_of(mine)
        remarks: list[str] = []
        row, owned = self._own_row(table, old, remarks), self._owned_rows(table, old, remarks)
        if mine and _essence(row, owned) == _essence(mine, self._belongings(self.rule_set, table, mine)):
            if (table, old["id"]) in self._chosen:
                self._same.append(shortened(old["name"]))
            return _id_of(mine)
        if mine and self._wishes.clash is Clash.REPLACE:
            id_, verb = self._replace(table, mine, row), "Replaces"
            remarks += [f"as {quoted(row['name'])}"] * (row["name"] != mine["name"])
        else:
            id_, verb, mine = self._add(table, row, remarks), "Adds", None
        self.rule_set = with_belongings(self._schema, self.rule_set, table, id_, owned)
        self.arrived.append((table, id_))
        self._tell(verb, table, mine or old, remarks)
        if table == "empires" and old["kind"] == "minor":
            self._send_for(sorted(cards_playing(self._source, old["id"]), key=str), (table, old["id"]))
        return id_

    def _add(self, table: str, row: Row, remarks: list[str]) -> Cell:
        name = self._operations.fresh_name(self.rule_set, table, row["name"] or "Unnamed")
        id_, taken = row["id"], {each["id"] for each in self.rule_set.tables[table]}
        id_ = unused(id_from(name, id_), taken) if id_ in taken else id_
        remarks += [f"as {quoted(name)}"] * (name != row["name"])
        self.rule_set = self._operations.insert(self.rule_set, table, row | {"id": id_, "name": name})
        return _id_of(self.rule_set.tables[table][-1])

    def _replace(self, table: str, mine: Row, row: Row) -> Cell:
        index = find(self.rule_set, table, id=mine["id"]) or 0
        cells = {name: cell for name, cell in row.items() if name != "id"}
        for name in ("kind", "epoch", "order") if table == "empires" else ():  # the others make room
            self.rule_set = self._operations.set_cell(self.rule_set, table, index, name, cells.pop(name))
        self.rule_set = with_cells(self.rule_set, table, index, **cells)
        return _id_of(mine)

    def _own_row(self, table: str, old: Row, remarks: list[str]) -> Row:
        row = self.places.within_epochs(old, remarks)
        if table == "events" and old["group"] is not None:
            row["group"] = self._wishes.group or self._settle("event_groups", old["group"])
        return row

    def _owned_rows(self, table: str, old: Row, remarks: list[str]) -> Tables:
        """A card would do something else without one of its settings. An empire needs only a start."""
        owned: Tables = {}
        for name, rows in self._belongings(self._source, table, old).items():
            kept, lacking = {}, []
            for row in rows:
                try:
                    moved = self._moved(name, row)
                    kept[key_of(self._schema.tables[name], moved)] = moved
                except _LackingError as error:
                    lacking.append(str(error))
            if lacking and (table == "events" or (name == "start_lands" and not kept)):
                raise _LackingError(listed(dict.fromkeys(lacking)))
            if lacking and name != "extents":
                remarks.append(f"without {listed(lacking)} in its {self._schema.tables[name].label.lower()}")
            owned[name] = list(kept.values())
        return owned

    def _moved(self, table: str, row: Row) -> Row:
        declared, moved = self._schema.tables[table], dict(row)
        for name in list(declared.columns)[1:]:
            column, cell = self._names.column(declared, row, name), row[name]
            if not column.reference or cell is None:
                continue
            ids = {str(each): each for each in self._names.rows_by_id(column.reference)}  # a setting is text
            thing = column.reference, ids.get(str(cell), cell)
            if column.reference in Places.TABLES:
                new = self.places.counterpart(thing, matters=table != "extents")
            else:
                new = self._settle(*thing)
            if new is None:
                raise _LackingError(self._names.cell(declared, row, name))
            if column.reference == "event_groups" and new not in self._own.rows_by_id("event_groups"):
                # A card that draws from a pile needs the cards of that pile.
                pile = where(self._source, "events", group=thing[1])
                self._send_for((each["id"] for each in pile), self._under_way[-1])
            moved[name] = str(new) if isinstance(cell, str) else new
        return moved

    def _belongings(self, rule_set: RuleSet, table: str, row: Row) -> Tables:
        return belongings(self._schema, rule_set.tables, table, {row["id"]})

    def _namesake(self, table: str, row: Row) -> Row | None:
        def key(each: Row) -> tuple[str, Cell]:
            return name_key(each["name"] or ""), each.get("kind")

        found = [each for each in self._own.rows_by_id(table).values() if key(each) == key(row)]
        return min(found, key=lambda each: each.get("id") != row.get("id"), default=None)

    def _title(self, table: str, row: Row) -> str:
        title = self._names.row(self._schema.tables[table], row)
        if table == "events" and row["group"] is None and not row["copies"]:
            return title.replace("card", "ability", 1)
        return title.replace("empire", "minor empire", 1) if row.get("kind") == "minor" else title

    def _send_for(self, cards: Iterable[Cell], needed_by: Thing) -> None:
        self._waiting += ((("events", card), needed_by) for card in cards)

    def _tell(self, verb: str, table: str, row: Row, remarks: Iterable[str] = ()) -> None:
        """Of the thing that is being settled. If it was not chosen, it says why it comes."""
        line = ", ".join([f"{verb} {self._title(table, row)}", *remarks])
        *others, thing = self._under_way
        if others and thing not in self._chosen:
            other, id_ = others[-1]
            line += f", for {self._title(other, self._names.rows_by_id(other)[id_])}"
        self.lines.append(f"{line}.")


def _id_of(row: Row, column: str = "id") -> Cell:
    id_: Cell = row[column]
    return id_


def _essence(row: Row, owned: Tables) -> object:
    """All but the ids, and the order of play, which depends on what else is in the epoch."""
    parts = {part["id"]: number for number, part in enumerate(owned.get("parts", ()))}
    described = {
        name: [
            (parts.get(each.get("part")), *(cell for key, cell in list(each.items())[1:] if key != "id"))
            for each in rows
        ]
        for name, rows in owned.items()
    }
    own = {name: cell for name, cell in row.items() if name not in ("id", "order")}
    in_order = ("parts", "start_lands")
    return own, {name: rows if name in in_order else set(rows) for name, rows in described.items()}
