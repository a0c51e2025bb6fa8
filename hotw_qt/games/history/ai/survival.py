"""How long pieces last, and what an area's lands will score in later epochs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from msgspec.structs import replace

from hotw_qt.core.portable_math import add_up, exp, log, power
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.efforts import effort_of
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.ai.threats import threat_of
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Rules

ABSENT, PRESENT, DOMINANT, IN_CONTROL = range(4)
HORIZON = 5  # epochs
_PLAIN_CHANCE = 0.11  # that any one empire takes any one land, for a player without foresight
_PLAIN_ENTRY = 0.3
_SEA_DECAY = 0.85  # ports fall and storms blow, whoever sails
_LEAST_EXPOSURE = 0.02  # no garrison is proof against cards
_MOST_REMEMBERED = 4000

Coming = tuple[tuple[int, float], ...]  # empires, each with the chance that a rival plays it


@dataclass(frozen=True, slots=True, eq=False)
class HoldChances:
    """A land's chances of being held when its player scores. They are interned, so they hash quickly."""

    near: float  # in the next epoch
    far: float  # in those after it, on average
    turns: float  # how many more times it can expect to score
    lasts: float  # to the close of this epoch


def _falls(rules: Rules, empire: int, land: int, exposure: float) -> float:
    """The chance that the empire takes the land. A land of NONE is any land, for want of foresight."""
    chance = _PLAIN_CHANCE if land == NONE else threat_of(rules, empire).chances[land]
    return 1 - power(1 - chance, exposure)


@lru_cache(maxsize=16384)
def _endurance(rules: Rules, epoch: int, players: int, land: int, exposure: float) -> tuple[float, float]:
    """The chance of holding a land from an epoch's opening until one's own turn, and until its close."""
    majors = rules.epochs[epoch].majors
    appears = (players - 1) / len(majors)
    held, until_turn = 1.0, 0.0
    for empire in majors:
        until_turn += held / len(majors)
        held *= 1 - appears * _falls(rules, empire, land, exposure)
    return until_turn, held


@lru_cache(maxsize=256)
def _exposure(rules: Rules, armies: int, walls: int, works: int) -> float:
    """How many times as likely to fall as a land with one army and nothing else."""
    features = garrison_features(rules, armies, walls, works)
    return max(_LEAST_EXPOSURE, exp(add_up(map(mul, fitted.GARRISON, features))))


def garrison_features(rules: Rules, armies: int, walls: int, works: int) -> tuple[float, float]:
    """What deters an attacker and what draws one. `walls` is 1 for a fort and 2 for a fortress."""
    constants, ties_kill = rules.constants, rules.settings.ties == "both-lose"
    plain = Battle(1, constants.die_sides, constants.attack_dice, constants.defence_dice, ties_kill=ties_kill)
    bonus = (0, constants.fort_bonus, constants.fortress_bonus)[walls]
    battle = replace(plain, defenders=armies, defence_bonus=bonus, holds_ties=walls == 2)
    if walls and rules.settings.fort_takes_loss:
        battle = replace(battle, shielded=True, shield_bonus=bonus, fort="fortress" if walls == 2 else "fort")
    return log(effort_of(battle).expected / effort_of(plain).expected), min(
        3.0, works / geography_of(rules).unit
    )


def area_features(
    chances: Sequence[float], standing: int, entry: float, domination_lands: int
) -> tuple[float, ...]:
    """Two facts that foretell presence, four that foretell domination, and one that foretells control."""
    gone, kept = 1.0, 0.0
    for chance in chances:
        gone *= 1 - chance
        kept += chance
    mean = kept / len(chances)
    bulk = min(1.0, kept / (domination_lands + 1))
    return (
        1 - gone,
        (1 - gone) * entry,
        bulk,
        bulk * entry,
        bulk * bulk * (3 - 2 * bulk),
        mean * mean if standing >= DOMINANT else 0.0,
        mean * mean * mean if standing == IN_CONTROL else 0.0,
    )


class Survival:
    """The outlook from one turn, with `coming` still to play in its epoch."""

    def __init__(self, rules: Rules, epoch: int, players: int, coming: Coming, foresight: bool) -> None:
        self._rules, self._players, self._coming, self._foresight = rules, players, coming, foresight
        self._epochs = epochs = [
            rules.epochs[number] for number in range(epoch + 1, min(rules.last_epoch, epoch + HORIZON) + 1)
        ]
        self._values = [
            [later.area_values[area] for later in epochs] for area in range(len(rules.board.areas))
        ]
        self.entries = _entries(rules, epoch, foresight)
        self._holds: dict[tuple[int, int, int, int], HoldChances] = {}
        self._like_holds: dict[tuple[int, float], HoldChances] = {}
        self._area_points: dict[tuple[int, int, tuple[HoldChances, ...]], float] = {}
        self._sea_turns: dict[tuple[int, int], float] = {}

    def hold_chances(self, land: int, armies: int, walls: int, works: int) -> HoldChances:
        key = land, armies, walls, works
        known = self._holds.get(key)
        if known is None:
            # Without foresight, one land of an area is like another.
            exposure = _exposure(self._rules, armies, walls, works)
            like = land if self._foresight else self._rules.board.area_of[land], exposure
            if like not in self._like_holds:
                self._like_holds[like] = self._hold_chances(land, exposure)
            known = self._holds[key] = self._like_holds[like]
        return known

    def _hold_chances(self, land: int, exposure: float) -> HoldChances:
        rules, known_land, held = self._rules, land if self._foresight else NONE, 1.0
        for empire, appears in self._coming:
            held *= 1 - appears * _falls(rules, empire, known_land, exposure)
        chances, lasts = [], held
        for epoch in self._epochs:
            until_turn, until_close = _endurance(rules, epoch.number, self._players, known_land, exposure)
            chances.append(held * until_turn)
            held *= until_close
        values = self._values[self._rules.board.area_of[land]][1:]
        far = add_up(map(mul, chances[1:], values)) / (sum(values) or 1)
        return HoldChances(chances[0] if chances else 0.0, far, add_up(chances), lasts)

    def area_points(self, area: int, standing: int, holds: tuple[HoldChances, ...]) -> float:
        """What these lands of one player add to that player's points for the area in later epochs."""
        key = area, standing, holds
        known = self._area_points.get(key)
        if known is None:
            if len(self._area_points) > _MOST_REMEMBERED:
                self._area_points.clear()
            values, (near_entry, far_entry) = self._values[area], self.entries[area]
            near, far = [hold.near for hold in holds], [hold.far for hold in holds]
            known = sum(values[:1]) * self._multiplier(fitted.NEAR, near, standing, near_entry)
            if len(values) > 1:
                known += sum(values[1:]) * self._multiplier(fitted.FAR, far, standing, far_entry)
            self._area_points[key] = known
        return known

    def _multiplier(
        self, weights: Sequence[float], chances: Sequence[float], standing: int, entry: float
    ) -> float:
        constants = self._rules.constants
        a, b, c, d, e, f, control = map(
            mul, weights, area_features(chances, standing, entry, constants.domination_lands)
        )
        return float(
            constants.presence_multiplier * (a + b)
            + (constants.domination_multiplier - constants.presence_multiplier) * (c + d + e + f)
            + (constants.control_multiplier - constants.domination_multiplier) * control
        )

    def sea_turns(self, sea: int, fleets: int) -> float:
        """How many more times a sea can expect to score."""
        if (sea, fleets) not in self._sea_turns:
            danger = fitted.SEA_THREAT / fleets

            empires, afloat, turns = self._rules.empires, 1.0, 0.0
            for empire, appears in self._coming:
                afloat *= 1 - appears * danger * (empires[empire].navigates >> sea & 1)
            for epoch in self._epochs:
                afloat *= _SEA_DECAY
                appears = (self._players - 1) / len(epoch.majors)
                for empire in epoch.majors:
                    turns += afloat / len(epoch.majors)
                    afloat *= 1 - appears * danger * (empires[empire].navigates >> sea & 1)
            self._sea_turns[sea, fleets] = turns
        return self._sea_turns[sea, fleets]


@lru_cache(maxsize=16)
def _entries(rules: Rules, epoch: int, foresight: bool) -> list[tuple[float, float]]:
    """By area: the chance that a player's coming empires go there anyway, next epoch and afterwards."""
    areas = range(len(rules.board.areas))
    if not foresight:
        return [(_PLAIN_ENTRY, _PLAIN_ENTRY) for _ in areas]
    by_epoch = [
        [threat_of(rules, empire).entries for empire in rules.epochs[number].majors]
        for number in range(epoch + 1, min(rules.last_epoch, epoch + HORIZON) + 1)
    ]
    entries = []
    for area in areas:
        chances = [add_up(empire[area] for empire in empires) / len(empires) for empires in by_epoch]
        entries.append((add_up(chances[:1]), add_up(chances) / max(1, len(chances))))
    return entries


@lru_cache(maxsize=12)
def survival_of(rules: Rules, epoch: int, players: int, coming: Coming, foresight: bool) -> Survival:
    return Survival(rules, epoch, players, coming, foresight)
