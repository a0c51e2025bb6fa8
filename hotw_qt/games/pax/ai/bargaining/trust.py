"""How far a player's word is believed, and what breaking it costs."""

from functools import lru_cache

from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.engine.state import State

GOOD_NAME = 0.9  # the chance that a player who never broke a treaty keeps the next
_LOST_WITH_THE_VICTIM, _LOST_WITH_OTHERS = 0.8, 0.35  # of its credit, by each breach
_REMEMBERED = 0.7  # of that loss, a turn later
_SELF_RESPECT, _CREDIT_A_TURN = 4.0, 1.2  # points


def wrongs(state: State, victim: str, breaker: str) -> list[int]:
    """The turns in which it broke a treaty with the victim."""
    return [each.turn for each in state.grievances.get(victim, ()) if each.breaker == breaker]


def trust(state: State, player: str, other: str) -> float:
    """The chance, as the player sees it, that the other keeps its word."""
    chance, suffered = GOOD_NAME, wrongs(state, player, other)
    for turn in state.breaches.get(other, ()):
        loss = _LOST_WITH_THE_VICTIM if turn in suffered else _LOST_WITH_OTHERS
        for _ in range(state.turn - turn):
            loss *= _REMEMBERED
        chance *= 1 - loss
    return chance


def dishonour(turns_to_come: float) -> float:
    """The points that a breach costs in later bargains, apart from its tension and its casus belli."""
    return _SELF_RESPECT + _CREDIT_A_TURN * turns_to_come


@lru_cache(maxsize=16)
def price_of_a_breach(outlook: Outlook) -> float:
    return outlook.tension_cost(outlook.rules.tension["breach"]) + dishonour(outlook.turns)
