"""A rule set, loaded once into the indexed form that the engine reads."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from hotw_qt.core.parameters import YES, parameters_of
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.board import Board, Names
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.parts.attacking import AttackBonus
from hotw_qt.games.history.engine.parts.base import Part, Step
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.parts.conditions import Unbuilt
from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.script import Script
from hotw_qt.games.history.engine.settings import Settings
from rules_db.pictures import shown_as
from rules_db.rows import Row, RuleSet, Tables

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Epoch:
    number: int
    from_year: int
    to_year: int
    majors: tuple[int, ...]  # in order of play
    area_values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Empire:
    id: str
    name: str
    is_major: bool
    epoch: int
    order: int  # 0 for a minor empire
    strength: int
    start_lands: tuple[int, ...]
    has_capital: bool
    navigates: int
    caps: dict[int, int]  # the most armies that it may build, by area
    ability: int  # a card that it plays by itself in its turn, or NONE


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    group: int  # NONE if it is in no deck
    copies: int
    first_epoch: int
    last_epoch: int
    is_before: bool  # played before the empire starts; otherwise during its builds
    effect: Part  # as the rule set names it
    script: Script  # all that it does
    flavour: str
    picture: str  # the name of the one that its maker chose, the variant's own picture itself, or ""

    @property
    def is_dealt(self) -> bool:
        return self.group != NONE and self.copies > 0

    def text(self, rules: "Rules") -> str:
        """What is printed on it."""
        is_abbreviated = self.script.parts == self.effect.parts(rules) and self.script.parts
        return self.effect.text(rules) if is_abbreviated else self.script.text(rules)


@dataclass(frozen=True, slots=True)
class Group:
    number: int
    name: str
    deck: tuple[int, ...]  # a card appears once for each copy
    dealt: int  # to each player


def _grouped(rows: list[Row], column: str) -> defaultdict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def _spelled(parameters: list[Row]) -> dict[str, str]:
    return {row["name"]: row["value"] for row in parameters}


class Rules:
    """Never changed once it is made. Empires and cards are known by their index."""

    def __init__(self, rule_set: RuleSet) -> None:
        tables = rule_set.tables
        self.name, self._rule_set = rule_set.name, rule_set
        self.constants = Constants(**{row["name"]: row["value"] for row in tables["constants"]})
        self.settings = self.declared(Settings, {row["name"]: row["value"] for row in tables["settings"]})
        if self.settings.lends_fleets:
            self.constants = replace(self.constants, sea_points=0, fleets_owed=0)
        self.board = Board(tables)
        self.group_names = Names(
            {"id": str(row["group"]), "name": row["name"]} for row in tables["event_groups"]
        )
        self.empire_names = Names(tables["empires"])
        self.card_names = Names(tables["events"])
        self.empires = self._empires(tables)
        self.epochs = self._epochs(tables)  # by number, from 1
        self.last_epoch = len(self.epochs)
        self.cards = self._cards(tables)
        self.groups = self._groups(tables)
        self.pre_eminence: tuple[int, ...] = tuple(row["points"] for row in tables["pre_eminence"])

        parts = [part for card in self.cards for part in card.script.parts]
        self.minds_first_build = any(isinstance(part, Unbuilt) for part in parts)
        # Without any, what is in force need be asked only about the attacks of the empire in play.
        self.has_decrees = any(
            isinstance(part, Modifier) and not isinstance(part, AttackBonus) for part in parts
        )
        self.has_coins = any(isinstance(part, Step) and part.granted() == moves.COIN for part in parts)

        # Made once, because listing moves is most of what a fast game does.
        lands, waters = self.board.lands.ids, self.board.waters.ids
        self.army_moves = tuple(Move(moves.ARMY, land) for land in lands)
        self.fort_moves = tuple(Move(moves.FORT, land) for land in lands)
        self.fortress_moves = tuple(Move(moves.FORTRESS, land) for land in lands)
        self.fleet_moves = tuple(Move(moves.FLEET, water) for water in waters)
        self.pick_moves = {
            table: tuple(Move(moves.PICK, id_) for id_ in self.names_of(table).ids)
            for table in ("lands", "waters", "areas")
        }
        self.play_moves = tuple(Move(moves.PLAY, card.id) for card in self.cards)
        self.timely_cards = {  # by epoch, before the empire has started and after
            number: [
                {
                    index
                    for index, card in enumerate(self.cards)
                    if card.is_before != started and card.first_epoch <= number <= card.last_epoch
                }
                for started in (False, True)
            ]
            for number in self.epochs
        }
        self.scoring_areas = {
            number: tuple(
                (area, lands, value)
                for area, (lands, value) in enumerate(
                    zip(self.board.area_lands, epoch.area_values, strict=True)
                )
                if value
            )
            for number, epoch in self.epochs.items()
        }

    def names_of(self, table: str) -> Names:
        """The rows that a card's parameter or pick can refer to."""
        board = self.board
        if table == "lands":
            return board.lands
        return {
            "waters": board.waters,
            "areas": board.areas,
            "empires": self.empire_names,
            "cards": self.card_names,
            "event_groups": self.group_names,
        }[table]

    def player_counts(self) -> range:
        """Every player needs an empire in each epoch and a full hand. Teams are whole, and at least two."""
        size, groups = self.settings.side_size, () if self.settings.deals_each_epoch else self.groups
        most = min(
            self.constants.max_players,
            *(len(epoch.majors) for epoch in self.epochs.values()),
            *(len(group.deck) // group.dealt for group in groups if group.dealt and group.deck),
        )
        fewest = max(self.constants.min_players, 2 * size)
        return range(fewest + -fewest % size, most + 1, size)

    def with_settings(self, spelled: dict[str, str]) -> "Rules":
        tables = self._rule_set.tables
        rows = [row for row in tables["settings"] if row["name"] not in spelled]
        rows += [{"name": name, "value": value} for name, value in spelled.items()]
        return Rules(replace(self._rule_set, tables={**tables, "settings": rows}))

    def _empires(self, tables: Tables) -> tuple[Empire, ...]:
        board = self.board
        starts = _grouped(tables["start_lands"], "empire")
        navigation = _grouped(tables["navigation"], "empire")
        limits = _grouped(tables["empire_limits"], "empire")
        abilities = {row["empire"]: self.card_names.index[row["event"]] for row in tables["abilities"]}
        return tuple(
            Empire(
                id=row["id"],
                name=row["name"],
                is_major=row["kind"] == "major",
                epoch=row["epoch"],
                order=row["order"] or 0,
                strength=row["strength"],
                start_lands=tuple(board.lands.index[start["land"]] for start in starts[row["id"]]),
                has_capital=row["capital"],
                navigates=self._navigated(navigation[row["id"]]),
                caps={board.areas.index[limit["area"]]: limit["max_armies"] for limit in limits[row["id"]]},
                ability=abilities.get(row["id"], NONE),
            )
            for row in tables["empires"]
        )

    def _navigated(self, rows: list[Row]) -> int:
        board = self.board
        waters = board.waters.mask(row["water"] for row in rows)
        for ocean in members(board.waters.mask(row["water"] for row in rows if row["with_seas"])):
            waters |= board.water_adjacent[ocean] & board.seas
        return waters

    def _epochs(self, tables: Tables) -> dict[int, Epoch]:
        values = {(row["epoch"], row["area"]): row["value"] for row in tables["area_values"]}
        majors = defaultdict(list)
        for index, empire in sorted(enumerate(self.empires), key=lambda pair: pair[1].order):
            if empire.is_major:
                majors[empire.epoch].append(index)
        return {
            row["epoch"]: Epoch(
                row["epoch"],
                row["from_year"],
                row["to_year"],
                tuple(majors[row["epoch"]]),
                tuple(values.get((row["epoch"], area), 0) for area in self.board.areas.ids),
            )
            for row in sorted(tables["epochs"], key=lambda row: row["epoch"])
        }

    def _cards(self, tables: Tables) -> tuple[Card, ...]:
        of_effects = _grouped(tables["event_parameters"], "event")
        of_parts = _grouped(tables["part_parameters"], "part")
        parts, looks = _grouped(tables["parts"], "event"), {row["event"]: row for row in tables["card_looks"]}
        cards, own_pictures = [], shown_as(tables)
        for row in tables["events"]:
            id_, look = row["id"], looks.get(row["id"], {})
            effect = self.declared(EFFECTS[row["effect"]], _spelled(of_effects[id_]))
            listed = (
                self.declared(PARTS[part["kind"]], _spelled(of_parts[part["id"]])) for part in parts[id_]
            )
            cards.append(
                Card(
                    id=id_,
                    name=row["name"],
                    group=NONE if row["group"] is None else row["group"],
                    copies=row["copies"],
                    first_epoch=row["first_epoch"],
                    last_epoch=row["last_epoch"],
                    is_before=row["timing"] == "before",
                    effect=effect,
                    script=Script((*effect.parts(self), *listed)),
                    flavour=look.get("flavour") or "",
                    picture=own_pictures.get(picture := look.get("picture") or "", picture),
                )
            )
        return tuple(cards)

    def declared(self, kind: type[T], spelled: dict[str, str]) -> T:
        """A part, or the settings, with parameters as a rule set spells them."""
        values: dict[str, object] = {}
        for parameter in parameters_of(kind):
            text = spelled.get(parameter.name)
            if text is None:
                continue
            if parameter.kind == "reference":
                values[parameter.name] = self.names_of(parameter.table).index[text]
            elif parameter.kind == "number":
                values[parameter.name] = int(text)
            else:
                values[parameter.name] = text == YES if parameter.kind == "flag" else text
        return kind(**values)

    def _groups(self, tables: Tables) -> tuple[Group, ...]:
        deals = {row["group"]: row["cards"] for row in tables["deals"]}
        decks: defaultdict[int, list[int]] = defaultdict(list)
        for index, card in enumerate(self.cards):
            decks[card.group] += [index] * card.copies
        return tuple(
            Group(
                row["group"],
                row["name"],
                tuple(decks[row["group"]]),
                deals.get(row["group"], self.constants.cards_per_group),
            )
            for row in tables["event_groups"]
        )
