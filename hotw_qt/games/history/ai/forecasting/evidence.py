"""The facts of a position that foretell each score. All are in points, so they serve any rule set."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import mul

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.forecasting.hidden_empires import Odds, empire_odds, was_passed_freely
from hotw_qt.games.history.ai.forecasting.usual import ease_of_standings, usual_points, usual_turn
from hotw_qt.games.history.ai.outlook import CARRIED, Outlook
from hotw_qt.games.history.ai.prospects import Prospects, merits_of
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.engine import forecast, scoring
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.state import State

Features = Sequence[float]

_NO_CHANCE = 1e-9
_CLEAR_LEAD = 2.0  # in units
_STRENGTH_APART = 6.0  # armies: enough to settle who draws first in the drafts after the next


class Evidence:
    def __init__(self, state: State) -> None:
        self.state, self.players = state, range(len(state.players))
        self.odds = empire_odds(state)
        # Rounded, so that the positions of one turn share what is worked out from it.
        coming = tuple((e, min(1.0, round(chance, 1))) for e, chance in self._appearances.items())
        self._appraisal = Appraisal(Outlook(state, 0, GOOD, coming), state)
        self._prospects = Prospects(self._appraisal)
        self.unit = self._appraisal.outlook.unit
        self.holdings = [forecast.expected_holdings(state, player) for player in self.players]

    def unplayed(self, player: int) -> float:
        """The share of the player's turn that is still to come."""
        turn = self.state.turn
        if player != turn.player or not turn.started:
            return 1.0
        return min(1.0, turn.strength / max(1, self.state.rules.empires[turn.major].strength))

    @cached_property
    def _appearances(self) -> dict[int, float]:
        """How much of each empire's turn is likely to come, in order of play."""
        shares = dict.fromkeys(self.state.rules.epochs[self.state.epoch].majors, 0.0)
        for player, row in self.odds.items():
            for empire, chance in row.items():
                shares[empire] += chance * self.unplayed(player)
        return {empire: share for empire, share in shares.items() if share}

    @cached_property
    def points_so_far(self) -> list[float]:
        """With the secret bonuses for leading an epoch."""
        pool = self.state.rules.pre_eminence
        return [
            banked + add_up(sum(pool) / len(pool) if bonus == HIDDEN else bonus for bonus in bonuses)
            for banked, bonuses in zip(self.state.banked, self.state.pre_eminence, strict=True)
        ]

    def blended(self, player: int, features_with: Callable[[int, int], Features]) -> list[float]:
        """The mean of the player's features, over the empires that they may have."""
        odds = self.odds[player]
        rows = [features_with(player, empire) for empire in odds]
        return [add_up(map(mul, odds.values(), column)) for column in zip(*rows, strict=True)]

    def turn_features(self, player: int, empire: int) -> Features:
        """For what the player will bank in this epoch with that empire, beyond their holdings."""
        state, rules, count = self.state, self.state.rules, len(self.players)
        merits = merits_of(rules, empire, count)
        cards = self.unit * min(
            len(state.hands[player]), rules.constants.cards_per_turn - self._played(player)
        )
        is_founded = player == state.turn.player and state.turn.started
        features = (
            merits.strength,
            merits.capitals * (not is_founded),
            merits.lateness,
            merits.resources,
            merits.lands_now,
            merits.seas,
            *self._prospects.fit(player, empire),
            usual_turn(rules, state.epoch, count),
            self.holdings[player],
            cards,
            cards * (state.epoch == rules.last_epoch),
            merits.lands_now * ease_of_standings(rules),
        )
        return [self.unplayed(player) * feature for feature in features]

    def _played(self, player: int) -> int:
        return len(self.state.turn.played) if player == self.state.turn.player else 0

    def table_features(self, player: int) -> Features:
        """For what the others' empires and the rest of the draft will do to the player's turn."""
        odds, lost, still_to_play = self.odds[player], 0.0, 1.0
        for empire, share in self._appearances.items():
            still_to_play -= odds.get(empire, 0.0)
            if still_to_play < _NO_CHANCE:
                break
            lost += still_to_play * (share - odds.get(empire, 0.0)) * self._prospects.exposure(player, empire)
        return lost, *(self._luck_of_the_draft(player, odds) if len(odds) > 1 else (0.0, 0.0, 0.0))

    def _luck_of_the_draft(self, player: int, odds: Odds) -> tuple[float, float, float]:
        """Those who draw first have more say, and the leaders are handed the worst empires."""
        state = self.state
        points = {empire: usual_points(state.rules, empire, len(self.players)) for empire in odds}
        mean = add_up(odds[empire] * each for empire, each in points.items())
        at_stake = add_up(odds[empire] * abs(each - mean) for empire, each in points.items())
        is_unserved = state.givers[player] == NONE
        place = state.draft_order.index(player) / (len(self.players) - 1) - 0.5 if is_unserved else 0.0
        is_forced = state.givers[player] not in (NONE, player) and not was_passed_freely(state, player)
        lead = at_stake * self._leads[player]
        return at_stake * place, lead * is_unserved, lead * is_forced

    @cached_property
    def _leads(self) -> list[float]:
        state = self.state
        shown = [scoring.shown_score(state, p) + CARRIED * self.holdings[p] for p in self.players]
        return _ranks(shown, _CLEAR_LEAD * self.unit)

    def _legacy_features(self, player: int, empire: int) -> Features:
        """For what that empire's turn will add to the player's later epochs."""
        merits = merits_of(self.state.rules, empire, len(self.players))
        features = (
            self.unit,
            merits.strength,
            merits.lateness,
            merits.resources,
            merits.lands_later,
            merits.capitals_later,
            *self._prospects.fit(player, empire),
        )
        return [self.unplayed(player) * feature for feature in features]

    def later_features(self, turns: Sequence[float]) -> list[Features]:
        """For each player's later epochs, given what they have yet to bank in this one."""
        state, unit = self.state, self.unit
        totals = [self.points_so_far[player] + turns[player] for player in self.players]
        shown = [totals[p] + CARRIED * (turns[p] or self.holdings[p]) for p in self.players]
        armies = [self._accumulated_armies(player) for player in self.players]
        # Nobody is punished for leading, or for strong empires, where there is no draft.
        drafted = unit * (not state.options.auto_select)
        places, next_places = _ranks(armies, _STRENGTH_APART), _ranks(armies, 1.0)
        leads = _ranks(shown, _CLEAR_LEAD * unit)
        legacies = {player: self.blended(player, self._legacy_features) for player in self.odds}
        no_legacy = [0.0] * len(next(iter(legacies.values())))
        return [
            (
                pieces,
                self.holdings[player],
                totals[player],
                drafted * leads[player],
                drafted * places[player],
                drafted * next_places[player],
                drafted * armies[player],
                unit * len(state.hands[player]),
                unit * state.held[player].bit_count(),
                pieces * (player in self.odds),
                *legacies.get(player, no_legacy),
            )
            for player, pieces in enumerate(self._appraisal.later_points())
        ]

    def _accumulated_armies(self, player: int) -> float:
        """The strength that will order the next draft, or none if something else will."""
        state, rules = self.state, self.state.rules
        uncounted = {} if player == state.turn.player else self.odds.get(player, {})
        coming = add_up([chance * rules.empires[empire].strength for empire, chance in uncounted.items()])
        return (
            (state.accumulated[player] + coming)
            * rules.settings.orders_by_strength
            / rules.constants.army_cost
        )


def _ranks(values: Sequence[float], apart: float) -> list[float]:
    """From -1 for the clearly lowest to 1 for the clearly highest."""
    return [
        add_up([max(-1.0, min(1.0, (value - other) / apart)) for other in values]) / (len(values) - 1)
        for value in values
    ]
