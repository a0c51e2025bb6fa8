"""Final scores and chances to win, foretold from a position by the rules and a few fitted weights."""

from operator import mul
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.core.story.story import Standing
from hotw_qt.games.pax.engine import administration, victory
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.markers import controllers, holdings, kind_held
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS


class Weights(NamedTuple):
    turns: tuple[float, ...]  # of `time_signs`
    points: tuple[float, ...]  # of `Prospects.signs`
    spread: tuple[float, float]  # in points: how little a lead means at the end, and for each turn before it
    upset: float  # the chance that the lead counts for nothing


class Prospects(NamedTuple):
    """One player's, in points."""

    standing: int
    income: float  # net, each turn
    room: float  # what its spare counters could add to that
    awards: int  # in the standing, but not yet safe
    exchange: float  # for a pound

    def signs(self, state: State, turns: float) -> tuple[float, ...]:
        """What may yet be added to the standing, if the game lasts that many more turns."""
        return (
            self.income * turns,
            self.room * turns,
            self.exchange * turns * turns,  # savings that are invested earn more savings
            self.awards * turns / len(state.rules.turns),
            turns,
        )


def time_signs(state: State) -> tuple[float, float]:
    """The turns left in the calendar, and those that the tension left would last if it were spent evenly."""
    turns, limit = len(state.rules.turns), state.rules.constants.great_war_tension
    return turns - state.turn, turns * max(0, limit - state.tension) / max(1, limit)


def turns_to_come(state: State, weights: Weights) -> float:
    signs = time_signs(state)
    return max(0.0, min(signs[0], add_up(map(mul, weights.turns, signs))))


def likely_penalty(state: State, turns: float) -> int:
    """For the Great War, if the game ends after that many more turns."""
    return state.rules.turns[state.turn - 1 + round(turns)].great_war_vp


def net_gain(state: State, power: str, kind: str, area: str) -> int:
    """What such a marker earns in a turn, less its upkeep."""
    income = administration.marker_income(state, power, kind, area)
    return income - administration.marker_maintenance(state.rules, kind)


def prospects_of(state: State, player: str) -> Prospects:
    rules, powers = state.rules, state.powers_of(player)
    exchange = float(1 / rules.powers[player].divisor)
    net = 0
    for power in powers:
        office = sum(rules.office[power, die] for die in rules.faces) // len(rules.faces)
        net += administration.accounts(state, power, office).net
    return Prospects(
        victory.standing(state, player),
        net * exchange,
        sum(_room(state, power) for power in powers) * exchange,
        sum(award.vp for award in awards_met(state, player, "end")),
        exchange,
    )


def _room(state: State, power: str) -> int:
    """In pounds a turn: the best use of each spare counter, in linked areas that no rival controls."""
    rules, links, total = state.rules, linked(state, power), 0
    areas = [area for area in rules.colonies if area in links and set(controllers(state, area)) <= {power}]
    used = [rules.marker_types[marker.kind].counter for marker in holdings(state, power).values()]
    for counter in dict.fromkeys(rules.marker_types[kind].counter for kind in BASIC_MARKERS):
        kinds = [kind for kind in BASIC_MARKERS if rules.marker_types[kind].counter == counter]
        gains = (
            max(net_gain(state, power, kind, area) for kind in kinds)
            - net_gain(state, power, kind_held(state, power, area), area)
            for area in areas
        )
        spare = max(0, rules.limits[power][counter] - used.count(counter))
        total += sum(gain for gain in sorted(gains, reverse=True)[:spare] if gain > 0)
    return total


def forecast(state: State, weights: Weights) -> Standing:
    if state.decision is None:
        winners = victory.winners(state)
        return Standing(
            tuple((player in winners) / len(winners) for player in state.players),
            tuple(map(state.score, state.players)),
        )
    turns = turns_to_come(state, weights)
    everybody = [prospects_of(state, player) for player in state.players]
    scores = tuple(
        each.standing
        + likely_penalty(state, turns)
        + add_up(map(mul, weights.points, each.signs(state, turns)))
        for each in everybody
    )
    spread = weights.spread[0] + weights.spread[1] * turns
    odds = [exp((score - max(scores)) / spread) for score in scores]
    chances = ((1 - weights.upset) * each / add_up(odds) + weights.upset / len(odds) for each in odds)
    return Standing(tuple(chances), scores)
