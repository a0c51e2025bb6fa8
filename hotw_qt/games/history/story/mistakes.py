"""A player's costliest decisions, each judged by the advisor on what that player could see."""

from collections.abc import Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Entry
from hotw_qt.core.seats import Seat
from hotw_qt.core.story.review import Mistake
from hotw_qt.games.history.ai import phrases
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.ai.phrases import Names
from hotw_qt.games.history.ai.reasons import reason
from hotw_qt.games.history.engine import decisions, notes
from hotw_qt.games.history.engine.moves import BID, PLAY, Move, parse_move
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.story.suspicion import suspicion
from hotw_qt.games.history.story.timeline import Timeline

WORTH_LISTING = 2.0  # in the rule set's units: three points in the standard game
_SUSPECT = 0.4  # of that, for a decision to be searched
_MOST_LISTED = 5
_SEARCHES = 30  # for a whole table
_FOR_A_BID = 5  # of them, since it is so much slower to weigh
_PERSONS_SHARE = 3  # of them, against a computer's one


class _Decision(NamedTuple):
    entry: int
    state: State
    made: Move
    suspicion: float


def mistakes_of(timeline: Timeline, seat: int, seats: Sequence[Seat]) -> tuple[Mistake, ...]:
    """Costliest first. A chance that was missed several times running is listed once."""
    names = tuple(each.name for each in seats)
    shares = [_PERSONS_SHARE if each.is_human else 1 for each in seats]
    least = WORTH_LISTING * geography_of(timeline.opening.rules).unit
    suspects = [
        each
        for each in _decisions(timeline, seat, seats[seat].is_human)
        if each.suspicion >= _SUSPECT * least
    ]
    suspects.sort(key=lambda each: -each.suspicion)
    found: dict[tuple[int, Move], Mistake] = {}
    searches = _SEARCHES * shares[seat] // sum(shares)
    for decision in suspects:
        if searches <= 0:
            break
        searches -= _FOR_A_BID if decision.made.verb == BID else 1
        ranking = MoveRanking(decision.state)
        better, cost = ranking.mistake(decision.made)
        key = decision.state.epoch, better
        if cost >= least and (key not in found or cost > found[key].cost):
            found[key] = _mistake(decision, better, cost, reason(ranking, better, names), names)
    return tuple(sorted(found.values(), key=lambda each: (-each.cost, each.entry))[:_MOST_LISTED])


def _decisions(timeline: Timeline, seat: int, is_human: bool) -> list[_Decision]:
    """A computer's cards and bids are passed over: it weighed them as a glance would, which is slow."""
    journal = timeline.journal
    moves = {
        index - 1: parse_move(entry.move)
        for index, entry in enumerate(journal)
        if entry.seat == seat and entry.move
    }
    moves = {index: move for index, move in moves.items() if is_human or move.verb not in (PLAY, BID)}
    return [
        _Decision(
            index + 1, state, moves[index], suspicion(state, moves[index], _rest_of_turn(journal, index + 1))
        )
        for index, state in timeline.states_after(moves, seat)
        if decisions.to_act(state) == seat
    ]


def _rest_of_turn(journal: Sequence[Entry], first: int) -> set[Move]:
    moves = set()
    for entry in journal[first:]:
        if entry.move:
            moves.add(parse_move(entry.move))
        if entry.last(notes.Scored):
            break
    return moves


def _mistake(decision: _Decision, better: Move, cost: float, why: str, names: Names) -> Mistake:
    state, title = decision.state, phrases.title(decision.state, better, names)
    places = _places(state, better)
    if decision.made.verb == PLAY and better.verb != PLAY:  # the plain move could have followed the card
        title, places = f"Keep {state.rules.card_names.name_of(decision.made.target)} for later", ()
        why = "It was worth more in a later turn than it could gain in this one."
    return Mistake(
        entry=decision.entry,
        period=f"Epoch {roman(state.epoch)}",
        made=phrases.title(state, decision.made, names),
        made_places=_places(state, decision.made),
        better=title,
        better_places=places,
        cost=round(cost, 1),
        reason=why,
    )


def _places(state: State, move: Move) -> tuple[str, ...]:
    """An area is all its lands."""
    board, (table, place) = state.rules.board, phrases.place_of(state, move)
    if table == "areas":
        return tuple(board.lands.ids_in(board.area_lands[board.areas.index[place]]))
    return (place,) if place else ()
