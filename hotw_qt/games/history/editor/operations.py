"""The edits that must do more in History of the World, so that the rules stay whole."""

from hotw_qt.core.parameters import parameters_of
from hotw_qt.editor.changes.map_tables import MapTables
from hotw_qt.editor.changes.operations import Link, Operations
from hotw_qt.editor.changes.rows import appended, find, put, where, with_cells, with_rows, without
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.draft_summary import summarise_drafts
from hotw_qt.games.history.editor.first_values import first_values
from hotw_qt.games.history.editor.part_rows import Spelled, parts_of, set_ability, set_look, with_parts
from hotw_qt.games.history.editor.starters import starters
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS, FromParts
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.parts.peoples import MinorEmpire
from hotw_qt.games.history.engine.script import MOST_PARTS
from hotw_qt.games.history.engine.settings import Settings
from hotw_qt.games.history.ui.cards.pictures import picture_of
from rules_db.references import renamed
from rules_db.rows import Cell, Row, RuleSet, RuleSetError
from rules_db.summary.topics import Topic

START_LANDS = Link("start_lands", "empire", "land")
NAVIGATION = Link("navigation", "empire", "water")
LIMITS = Link("empire_limits", "empire", "area")
EXTENT = Link("extents", "empire", "land")
STRAITS = Link("straits", "land", "neighbour")
TERRAIN = Link("terrain", "land", "attacked_from")
MAP_TABLES = MapTables(
    lands="lands",
    waters="waters",
    borders=Link("borders", "land", "neighbour"),
    coasts=Link("coasts", "land", "water"),
    water_borders=Link("water_borders", "water", "neighbour"),
    crossings=(STRAITS,),
    sides=(TERRAIN,),
    regions=(EXTENT, NAVIGATION),
    single_flags=("resource",),
    barren_flag="barren",
    grouping="area",
    water_kind="kind",
)

_LAST = 10_000  # an order of play after any real one
_USUAL_STRENGTH = 6
_USUAL_YEARS = 100


class HistoryOperations(Operations):
    brought_whole = ("events", "empires")

    def after_edit(self, before: RuleSet, after: RuleSet) -> RuleSet:
        return starters().after_edit(before, after)

    def remark_on(self, before: RuleSet, after: RuleSet) -> str:
        return starters().remark_on(before, after)

    def set_cell(self, rule_set: RuleSet, table: str, index: int, column: str, value: Cell) -> RuleSet:
        old = rule_set.tables[table][index]
        if old[column] == value:
            return rule_set
        if (table, column, value) == ("events", "effect", FromParts.name):
            return self.write_out(rule_set, index)
        rule_set = super().set_cell(rule_set, table, index, column, value)
        number = value if isinstance(value, int) else 0
        match table, column:
            case "empires", "order":
                return _in_order(rule_set, index, number) if old["kind"] == "major" and number else rule_set
            case "empires", "kind" | "epoch":
                rule_set = _closed_up(_in_order(rule_set, index, _LAST), old["epoch"])
                return _with_cards_in_its_epoch(rule_set, rule_set.tables[table][index])
            case "events", "effect":
                return self._with_first_parameters(with_parts(rule_set, old["id"], []), index)
            case "events", "id" | "name" if (card := rule_set.tables[table][index]["id"]) != old["id"]:
                return with_parts(rule_set, card, parts_of(rule_set, card))  # for ids that follow the card’s
            case "parts", "kind" if value in PARTS:
                values = first_values(rule_set, PARTS[str(value)]).items()
                rows = ({"part": old["id"], "name": name, "value": text} for name, text in values)
                return appended(
                    without(rule_set, "part_parameters", part=old["id"]), "part_parameters", *rows
                )
            case "events", "first_epoch" if number > (old["last_epoch"] or _LAST):
                return with_cells(rule_set, table, index, last_epoch=value)
            case "events", "last_epoch" if (number or _LAST) < (old["first_epoch"] or 0):
                return with_cells(rule_set, table, index, first_epoch=value)
            case "lands", "barren":
                return with_cells(
                    rule_set, table, index, area=None if value else self._area_near(rule_set, old)
                )
            case "lands", "area":
                return with_cells(rule_set, table, index, barren=value is None)
        return rule_set

    def add(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        index = len(rule_set.tables[table])
        match table:
            case "empires":
                rule_set = super().add(
                    rule_set, table, {"strength": _USUAL_STRENGTH, "capital": True} | cells
                )
                return _in_order(rule_set, index, _LAST)
            case "events":
                usual: Row = {"first_epoch": 1, "last_epoch": _last_epoch(rule_set), "effect": FromParts.name}
                usual |= {"group": next((row["group"] for row in rule_set.tables["event_groups"]), None)}
                return self._with_first_parameters(super().add(rule_set, table, usual | cells), index)
            case "epochs":
                return self._with_next_epoch(rule_set)
            case "empire_limits":
                cells = {"max_armies": 0} | cells
            case "straits" if "land" in cells and "neighbour" in cells:
                cells = {"water": self._water_between(rule_set, cells["land"], cells["neighbour"])} | cells
        return super().add(rule_set, table, cells)

    def insert(self, rule_set: RuleSet, table: str, cells: Row) -> RuleSet:
        index, rule_set = len(rule_set.tables[table]), super().insert(rule_set, table, cells)
        return _in_order(rule_set, index, cells.get("order") or _LAST) if table == "empires" else rule_set

    def after_adding(self, old: RuleSet, new: RuleSet) -> RuleSet:
        """Where two empires claim one turn, the one that was imported comes first."""
        had = {(row["id"], row["epoch"], row["order"]) for row in old.tables["empires"]}
        rows = new.tables["empires"]
        ranks = [(row["order"] or _LAST, (row["id"], row["epoch"], row["order"]) in had) for row in rows]
        for epoch in {row["epoch"] for row, (_, is_old) in zip(rows, ranks, strict=True) if not is_old}:
            new = _numbered(new, sorted(majors_of(new, epoch), key=ranks.__getitem__))
        return new

    def duplicate(self, rule_set: RuleSet, table: str, index: int) -> RuleSet:
        """A copy of an epoch comes last, with copies of its area values and its major empires."""
        if table == "epochs":
            epoch = rule_set.tables[table][index]["epoch"]
            rule_set = self._with_next_epoch(rule_set, epoch)
            for empire in majors_of(rule_set, epoch):
                rule_set = super().duplicate(rule_set, "empires", empire)
                rule_set = with_cells(rule_set, "empires", -1, epoch=_last_epoch(rule_set))
            return rule_set
        rule_set = super().duplicate(rule_set, table, index)
        return _in_order(rule_set, len(rule_set.tables[table]) - 1, _LAST) if table == "empires" else rule_set

    def delete(self, rule_set: RuleSet, table: str, *indexes: int) -> RuleSet:
        gone = [rule_set.tables[table][index] for index in indexes]
        rule_set = super().delete(rule_set, table, *indexes)
        if table == "empires":
            for row in gone:
                rule_set = _closed_up(rule_set, row["epoch"])
        elif table == "epochs":
            numbers = sorted(row["epoch"] for row in rule_set.tables[table] if (row["epoch"] or 0) > 0)
            for new, old in enumerate(numbers, 1):
                rule_set = renamed(rule_set, self.schema, table, old, new) if new != old else rule_set
        return rule_set

    def toggle(self, rule_set: RuleSet, link: Link, owner: Cell, item: Cell, **cells: Cell) -> RuleSet:
        is_new = item not in self.linked(rule_set, link, owner)
        if is_new and link == TERRAIN and not self._adjacent(rule_set, owner, item):
            raise RuleSetError(
                f"{self._both(rule_set, owner, item)} have no border or strait for it to guard."
            )
        if is_new and link == START_LANDS and where(rule_set, "lands", id=item, barren=True):
            raise RuleSetError(
                f"{self.name_of(rule_set, 'lands', item)} is barren: no empire can start there."
            )
        rule_set = super().toggle(rule_set, link, owner, item, **cells)
        if link in (MAP_TABLES.borders, STRAITS) and not self._adjacent(rule_set, owner, item):
            rule_set = without(rule_set, "terrain", land=owner, attacked_from=item)
            rule_set = without(rule_set, "terrain", land=item, attacked_from=owner)
        return rule_set

    def summary(self, old: RuleSet, new: RuleSet) -> list[Topic]:
        return summarise_drafts(self.schema, old, new)

    def after_reshaping(self, before: RuleSet, after: RuleSet) -> RuleSet:
        """A strait crosses a water that both its lands touch, or else it goes, with the terrain on it."""
        for strait in after.tables["straits"]:
            land, other, water = strait["land"], strait["neighbour"], strait["water"]
            was, now = (self._shared_waters(each, land, other) for each in (before, after))
            if water in now or (water not in was and strait in before.tables["straits"]):
                continue
            if now:
                after = put(after, "straits", {"land": land, "neighbour": other}, water=now[0])
            else:
                after = self.toggle(after, STRAITS, land, other)
        return starters().after_reshaping(before, after)

    def set_parameter(self, rule_set: RuleSet, card: Cell, name: str, text: str | None) -> RuleSet:
        if text is None:
            return without(rule_set, "event_parameters", event=card, name=name)
        rule_set = put(rule_set, "event_parameters", {"event": card, "name": name}, value=text)
        for empire in where(rule_set, "empires", id=text) if name == "empire" else ():
            rule_set = _in_epoch(rule_set, card, empire["epoch"])
        return rule_set

    def set_parts(self, rule_set: RuleSet, index: int, parts: list[Spelled]) -> RuleSet:
        """The card takes the timing that its steps need, and the epoch of a minor empire that it gains."""
        row = rule_set.tables["events"][index]
        old = parts_of(rule_set, row["id"])
        if len(parts) > max(len(old), MOST_PARTS):
            raise RuleSetError(f"A card can have no more than {MOST_PARTS} parts.")
        rule_set = with_parts(rule_set, row["id"], parts)
        for part in (each for each in parts if each.kind == MinorEmpire.name and each not in old):
            for empire in where(rule_set, "empires", id=part.values.get("empire")):
                rule_set = _in_epoch(rule_set, row["id"], empire["epoch"])
        steps = DraftCard(self, rule_set, row).card.script.direct_steps()
        timings = {"before", "during"}.intersection(*(step.timings() for step in steps))
        return with_cells(rule_set, "events", index, timing=timings.pop()) if len(timings) == 1 else rule_set

    def write_out(self, rule_set: RuleSet, index: int) -> RuleSet:
        """The card's effect becomes the parts that it stands for. It plays and looks as it did."""
        row = rule_set.tables["events"][index]
        draft = DraftCard(self, rule_set, row)
        rule_set = with_parts(rule_set, row["id"], [*draft.written_out(), *draft.spelled])
        rule_set = without(rule_set, "event_parameters", event=row["id"])
        rule_set = with_cells(rule_set, "events", index, effect=FromParts.name)
        written = DraftCard(self, rule_set, rule_set.tables["events"][index])
        was, now = (picture_of(each.rules, each.card, {}) for each in (draft, written))
        return rule_set if was == now else set_look(rule_set, row["id"], picture=was.partition("/")[2])

    def add_ability_for(self, rule_set: RuleSet, empire: Row) -> RuleSet:
        """A new card that is never dealt, and that the empire plays by itself."""
        name = self.fresh_name(rule_set, "events", "New ability")
        rule_set = self.add(rule_set, "events", {"name": name, "group": None, "copies": 0})
        card = rule_set.tables["events"][-1]["id"]
        return _in_epoch(set_ability(rule_set, empire["id"], card), card, empire["epoch"])

    def set_entry(self, rule_set: RuleSet, empire: Cell, column: str, text: Cell) -> RuleSet:
        """Writes in the encyclopedia. An entry with nothing in it is no entry."""
        blank = dict.fromkeys(self.schema.tables["encyclopedia"].columns) | {"empire": empire}
        if find(rule_set, "encyclopedia", empire=empire) is None:
            rule_set = appended(rule_set, "encyclopedia", blank)
        return without(
            put(rule_set, "encyclopedia", {"empire": empire}, **{column: text}), "encyclopedia", **blank
        )

    def set_setting(self, rule_set: RuleSet, name: str, text: str | None) -> RuleSet:
        """One that is as in the standard game is no row."""
        usual = next(parameter.default for parameter in parameters_of(Settings) if parameter.name == name)
        if text in (None, usual):
            return without(rule_set, "settings", name=name)
        return put(rule_set, "settings", {"name": name}, value=text)

    def set_deal(self, rule_set: RuleSet, group: int, cards: int | None) -> RuleSet:
        if cards is None or where(rule_set, "constants", name="cards_per_group", value=cards):
            return without(rule_set, "deals", group=group)
        return put(rule_set, "deals", {"group": group}, cards=cards)

    def set_pool(self, rule_set: RuleSet, bonuses: list[int]) -> RuleSet:
        rows = ({"position": position, "points": points} for position, points in enumerate(bonuses, 1))
        return with_rows(rule_set, "pre_eminence", rows)

    def add_card_for(self, rule_set: RuleSet, empire: Row) -> RuleSet:
        """The card that plays a minor empire, in the group that holds the others."""
        others = where(rule_set, "events", effect=MinorEmpire.name)
        cells = {"name": empire["name"], "effect": MinorEmpire.name} | (
            {"group": others[0]["group"]} if others else {}
        )
        rule_set = self.add(rule_set, "events", cells)
        return self.set_parameter(rule_set, rule_set.tables["events"][-1]["id"], "empire", empire["id"])

    def _with_first_parameters(self, rule_set: RuleSet, index: int) -> RuleSet:
        """So that a card works as soon as it is given an effect."""
        card = rule_set.tables["events"][index]
        rule_set = without(rule_set, "event_parameters", event=card["id"])
        if (effect := EFFECTS.get(card["effect"])) is None:
            return rule_set
        for name, text in first_values(rule_set, effect).items():
            rule_set = self.set_parameter(rule_set, card["id"], name, text)
        timing = effect.timing or card["timing"] or "before"
        return with_cells(rule_set, "events", index, timing=timing)

    def _with_next_epoch(self, rule_set: RuleSet, like: int | None = None) -> RuleSet:
        """Cards that lasted to the end of the game still do."""
        last = _last_epoch(rule_set)
        year = next((row["to_year"] or 0 for row in where(rule_set, "epochs", epoch=last)), 0)
        values = where(rule_set, "area_values", epoch=like or last)
        rule_set = appended(
            rule_set, "epochs", {"epoch": last + 1, "from_year": year, "to_year": year + _USUAL_YEARS}
        )
        rule_set = appended(rule_set, "area_values", *(row | {"epoch": last + 1} for row in values))
        bound = {card for row in where(rule_set, "empires", epoch=last) for card in _cards_of(rule_set, row)}
        cards = (
            row | {"last_epoch": last + 1}
            if row["last_epoch"] == last and row["effect"] != MinorEmpire.name and row["id"] not in bound
            else row
            for row in rule_set.tables["events"]
        )
        return with_rows(rule_set, "events", cards)

    def _adjacent(self, rule_set: RuleSet, land: Cell, other: Cell) -> bool:
        return any(other in self.linked(rule_set, link, land) for link in (MAP_TABLES.borders, STRAITS))

    def _area_near(self, rule_set: RuleSet, land: Row) -> Cell:
        neighbours = self.linked(rule_set, MAP_TABLES.borders, land["id"])
        areas = (row["area"] for row in rule_set.tables["lands"] if row["id"] in neighbours and row["area"])
        return land["area"] or next(areas, None)

    def _water_between(self, rule_set: RuleSet, land: Cell, other: Cell) -> Cell:
        if not (shared := self._shared_waters(rule_set, land, other)):
            raise RuleSetError(f"{self._both(rule_set, land, other)} have no coast on the same water.")
        return shared[0]

    def _shared_waters(self, rule_set: RuleSet, land: Cell, other: Cell) -> list[Cell]:
        """Seas before oceans."""
        coasts = [self.linked(rule_set, MAP_TABLES.coasts, each) for each in (land, other)]
        shared = (row for row in rule_set.tables["waters"] if all(row["id"] in each for each in coasts))
        return [row["id"] for row in sorted(shared, key=lambda row: row["kind"] != "sea")]

    def _both(self, rule_set: RuleSet, *lands: Cell) -> str:
        return " and ".join(self.name_of(rule_set, "lands", land) for land in lands)


def majors_of(rule_set: RuleSet, epoch: int | None) -> list[int]:
    """Their rows, in order of play."""
    rows = rule_set.tables["empires"]
    majors = (index for index, row in enumerate(rows) if row["epoch"] == epoch and row["kind"] == "major")
    return sorted(majors, key=lambda index: rows[index]["order"] or _LAST)


def cards_playing(rule_set: RuleSet, empire: Cell) -> set[str]:
    parts = {row["part"] for row in where(rule_set, "part_parameters", name="empire", value=empire)}
    rows = where(rule_set, "event_parameters", name="empire", value=empire)
    return {row["event"] for row in (*rows, *(row for row in rule_set.tables["parts"] if row["id"] in parts))}


def _cards_of(rule_set: RuleSet, empire: Row) -> set[str]:
    """Those that belong in its epoch: the cards that play it, and an ability that is its alone."""
    abilities = {row["event"] for row in where(rule_set, "abilities", empire=empire["id"])}
    return cards_playing(rule_set, empire["id"]) | {
        card
        for card in abilities
        if where(rule_set, "events", id=card, copies=0) and len(where(rule_set, "abilities", event=card)) == 1
    }


def _in_order(rule_set: RuleSet, index: int, order: int) -> RuleSet:
    """Puts an empire at this place in its epoch. The others make room."""
    empire = rule_set.tables["empires"][index]
    if empire["kind"] != "major":
        return with_cells(rule_set, "empires", index, order=None)
    others = [each for each in majors_of(rule_set, empire["epoch"]) if each != index]
    return _numbered(rule_set, [*others[: order - 1], index, *others[order - 1 :]])


def _closed_up(rule_set: RuleSet, epoch: int | None) -> RuleSet:
    return _numbered(rule_set, majors_of(rule_set, epoch))


def _numbered(rule_set: RuleSet, indexes: list[int]) -> RuleSet:
    orders = {index: {"order": order} for order, index in enumerate(indexes, 1)}
    rows = enumerate(rule_set.tables["empires"])
    return with_rows(rule_set, "empires", (row | orders.get(index, {}) for index, row in rows))


def _with_cards_in_its_epoch(rule_set: RuleSet, empire: Row) -> RuleSet:
    for card in _cards_of(rule_set, empire):
        rule_set = _in_epoch(rule_set, card, empire["epoch"])
    return rule_set


def _in_epoch(rule_set: RuleSet, card: Cell, epoch: int | None) -> RuleSet:
    index = find(rule_set, "events", id=card)
    if index is None:
        return rule_set
    return with_cells(rule_set, "events", index, first_epoch=epoch, last_epoch=epoch)


def _last_epoch(rule_set: RuleSet) -> int:
    return max((row["epoch"] or 0 for row in rule_set.tables["epochs"]), default=0)
