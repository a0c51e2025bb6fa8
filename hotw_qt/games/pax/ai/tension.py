"""Tension as a budget for the whole game: what events will take of it, and how long the rest can last."""

from collections import Counter
from functools import lru_cache

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.engine.indexes import chief_provoker
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import great_war_points, standing

_UNAVOIDABLE = 0.005  # of the limit, that minors and quarrels add in a turn however careful everybody is
_WITHIN_REACH = 0.7  # of the limit, from which one player can hope to pass it
_SURVIVAL = 0.95  # how much of the income to come is expected to escape war
_HASTENED = 1.5  # times the drift, at which even careful players use up tension
_GREATEST_SCARCITY = 1.3


@lru_cache(maxsize=8)
def _event_tension(rules: Rules) -> dict[int, float]:
    """The chance of each total that a turn's events may add, taking no account of re-rolls."""
    one = Counter(rules.events[event].tension for event in rules.event_rolls.values())
    totals, chances = {0: 1.0}, dict[int, float]()
    for _ in rules.faces:
        so_far, totals = totals, {}
        for total, chance in so_far.items():
            for amount, rolls in one.items():
                totals[total + amount] = totals.get(total + amount, 0.0) + chance * rolls / one.total()
        for total, chance in totals.items():
            chances[total] = chances.get(total, 0.0) + chance / len(rules.faces)
    return chances


@lru_cache(maxsize=8)
def drift(rules: Rules) -> float:
    """What a turn adds by itself."""
    events = add_up(total * chance for total, chance in _event_tension(rules).items())
    return events + _UNAVOIDABLE * rules.constants.great_war_tension


@lru_cache(maxsize=1024)
def eruption_chance(rules: Rules, tension: int) -> float:
    """That the next turn's events bring the Great War."""
    room = rules.constants.great_war_tension - tension
    return add_up(chance for total, chance in _event_tension(rules).items() if total >= room)


def turns_left(state: State) -> int:
    return len(state.rules.turns) - state.turn


def horizon(state: State) -> float:
    """How many more incomes to expect, if everybody grows careful as the limit nears."""
    room = max(0, state.rules.constants.great_war_tension - state.tension)
    return _SURVIVAL * min(turns_left(state), round(2 * room / _HASTENED / drift(state.rules)) / 2)


def scarcity(state: State, tension: float) -> float:
    """1 while what is left for each turn to come is an even share of the whole; more as it runs short."""
    rules, left = state.rules, turns_left(state)
    limit = rules.constants.great_war_tension
    even_share = max(1.0, limit / len(rules.turns) - drift(rules))
    share = (limit - tension - drift(rules) * left) / (left + 1)
    return even_share / max(share, even_share / _GREATEST_SCARCITY)


def is_near_the_limit(state: State) -> bool:
    return state.tension >= _WITHIN_REACH * state.rules.constants.great_war_tension


def lead_if_blamed(state: State, player: str) -> int:
    """By how much the player would win, if it started the Great War now."""
    rivals = max((standing(state, other) for other in state.players if other != player), default=0)
    blame = great_war_points(state, blamed=False) - great_war_points(state, blamed=True)
    return standing(state, player) - blame - rivals


def is_blamed_next_turn(state: State, player: str, added: int) -> bool:
    """If the player adds this much now, and the next turn's events bring the Great War."""
    trial = state.copy()
    trial.provoked, trial.provoked_before = (
        {},
        state.provoked | {player: state.provoked.get(player, 0) + added},
    )
    return chief_provoker(trial) == player
