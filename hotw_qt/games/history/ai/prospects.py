"""What each of an epoch's empires would bring each player, now and later, in points."""

from functools import cached_property, lru_cache
from operator import mul
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.ai.survival import Survival
from hotw_qt.games.history.ai.threats import threat_of
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.rules import Rules

_WITHIN_REACH = 0.1  # the least chance of taking a land that counts
_MOST_SEAS = 3  # that an empire can spare fleets for


class Merits(NamedTuple):
    """Of an empire, whatever is on the board. Each is in points."""

    strength: float
    capitals: float
    lateness: float  # in its epoch's order of play
    resources: float
    lands_now: float
    lands_later: float
    capitals_later: float
    seas: float


class Fit(NamedTuple):
    """Of an empire with what one player holds already."""

    new_areas: float
    loot: float
    overlap: float  # the player's own points that lie in its way


def plain_merits(rules: Rules, empire: int) -> tuple[float, float, float]:
    """Those that are printed on its card."""
    printed, unit = rules.empires[empire], geography_of(rules).unit
    majors = rules.epochs[printed.epoch].majors
    return (
        unit * printed.strength / rules.constants.army_cost,
        rules.constants.capital_points * printed.has_capital * len(printed.start_lands),
        unit * majors.index(empire) / len(majors) * (printed.epoch > 1),
    )


@lru_cache(maxsize=512)
def merits_of(rules: Rules, empire: int, players: int) -> Merits:
    board, printed, threat = rules.board, rules.empires[empire], threat_of(rules, empire)
    epoch, next_epoch = rules.epochs[printed.epoch], rules.epochs[min(rules.last_epoch, printed.epoch + 1)]
    appears = (players - 1) / (len(epoch.majors) - 1)
    after = tuple((other, appears) for other in epoch.majors[epoch.majors.index(empire) + 1 :])
    survival = Survival(rules, epoch.number, players, after, foresight=True)
    now = later = 0.0
    for land in members(board.habitable):
        if (chance := threat.chances[land]) > _WITHIN_REACH:
            area = board.area_of[land]
            now += chance * epoch.area_values[area]
            later += chance * next_epoch.area_values[area] * survival.hold_chances(land, 1, 0, 0).turns
    capital = rules.constants.capital_points * printed.has_capital
    return Merits(
        *plain_merits(rules, empire),
        add_up(threat.chances[land] for land in members(board.resources)) * rules.constants.monument_points,
        now,
        later,
        capital * add_up(survival.hold_chances(land, 1, 0, capital).turns for land in members(threat.starts)),
        rules.constants.sea_points * min(_MOST_SEAS, (printed.navigates & board.seas).bit_count()),
    )


class Prospects:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        state = self._state = appraisal.state
        self.majors = state.rules.epochs[state.epoch].majors
        self._values = state.rules.epochs[state.epoch].area_values
        self._foresight = appraisal.outlook.style.foresight
        self._exposures: dict[tuple[int, int], float] = {}

    @cached_property
    def _stakes(self) -> dict[int, float]:
        """Each land's share of what its holder scores in this epoch."""
        appraisal, state = self._appraisal, self._state
        stakes: dict[int, float] = {}
        for area, lands in enumerate(state.rules.board.area_lands):
            for player, standing, _ in appraisal.area_points(area):
                held = members(state.held[player] & lands)
                share = self._values[area] * appraisal.multipliers[standing] / len(held)
                stakes |= {land: appraisal.works(land, player) + share for land in held}
        return stakes

    def exposure(self, player: int, empire: int) -> float:
        """The points of the player's that the empire is likely to overrun."""
        if (player, empire) not in self._exposures:
            chances, stakes = threat_of(self._state.rules, empire).chances, self._stakes
            lands = members(self._state.held[player])
            self._exposures[player, empire] = add_up([chances[land] * stakes[land] for land in lands])
        return self._exposures[player, empire]

    def fit(self, player: int, empire: int) -> Fit:
        state, board, works = self._state, self._state.rules.board, self._appraisal.works
        threat, held = threat_of(state.rules, empire), state.held[player]
        areas = zip(threat.entries, self._values, board.area_lands, strict=True)
        loot = members((state.capitals | state.monuments) & ~held)
        return Fit(
            add_up([entry * value for entry, value, lands in areas if not lands & held]),
            add_up([threat.chances[land] * works(land, player, is_sacked=True) for land in loot]),
            self.exposure(player, empire),
        )

    def features(self, player: int, empire: int) -> tuple[float, ...]:
        rules, players = self._state.rules, len(self._state.players)
        if not self._foresight:
            return plain_merits(rules, empire)
        earlier = self.majors[: self.majors.index(empire)]
        appears = (players - 1) / (len(self.majors) - 1)
        return (
            *merits_of(rules, empire, players),
            *self.fit(player, empire),
            appears * add_up(self.exposure(player, other) for other in earlier),
        )

    def points(self, player: int, empire: int) -> float:
        weights = fitted.DRAFT if self._foresight else fitted.PLAIN_DRAFT
        return add_up(map(mul, weights, self.features(player, empire)))
