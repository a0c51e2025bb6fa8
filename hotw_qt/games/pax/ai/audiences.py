"""When a computer may come to a person with an offer, so that each person answers them all in one visit."""

from hotw_qt.core.game import View
from hotw_qt.games.pax.engine.moves import Move, Propose
from hotw_qt.games.pax.engine.negotiation import players_bound, round_of_offers
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.state import State


def is_timely(view: View[State, Move], move: Move) -> bool:
    """Whether the move troubles no person but the one whose visit this is. With one person, all are."""
    state, step = view.state, view.state.agenda[-1]
    if step.kind != OFFER or not isinstance(move, Propose):
        return True
    people = _people(view)
    troubled = set(people).intersection(players_bound(state, move.clauses))
    return not troubled or troubled == {_receiving(state, people)}


def person_to_court(view: View[State, Move]) -> str:
    """The one whom the player to act may trouble with a long shot now, if any."""
    state, people = view.state, _people(view)
    if not people or state.agenda[-1].kind != OFFER or round_of_offers(state) != 1:
        return ""
    return _receiving(state, people)


def _people(view: View[State, Move]) -> list[str]:
    state = view.state
    return [player for player in state.order if view.setup.seats[state.players.index(player)].is_human]


def _receiving(state: State, people: list[str]) -> str:
    """Whoever's own first chance to make offers comes next, and after that the last of them."""
    number = round_of_offers(state)
    if number == 0:
        return people[0]  # who is about to move
    to_come = state.order[state.order.index(state.agenda[-1].player) :] if number == 1 else ()
    return next((person for person in people if person in to_come), people[-1])
