"""The move that a person's standing orders make for them. The host asks before it troubles the person."""

from collections.abc import Iterator
from itertools import takewhile

from hotw_qt.core.game import View
from hotw_qt.core.journal import Entry, Slot, notes_in
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.engine import events, negotiation, notes
from hotw_qt.games.pax.engine.markers import kind_held, meeting
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Move, Propose
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import ALLOWED
from hotw_qt.games.pax.passing import is_quarrelling
from hotw_qt.games.pax.standing_orders.orders import (
    ADVISOR,
    ASK,
    DECLINE,
    ONCE,
    SIFT,
    order_on,
    orders_given,
    topic_of,
)
from hotw_qt.games.pax.standing_orders.safety import is_safe

PaxView = View[State, Move]

_LAST_CALL = 2  # the round of movement in which an unmet demand is brought back
_ENDINGS = (str(DONE), str(YES), str(NO))
_NEVER_SIFTED = ("resolution", "attack", "protect")
_GOES_ON = ("manoeuvre", "expedition", "declare", "support")  # until the player ends it


def ordered_move(view: PaxView) -> Move | None:
    """None to ask the person after all."""
    given, topic = orders_given(view), topic_of(view)
    order = order_on(given, topic)
    if given and topic == "offers" and order != ASK and given.offers_in == view.state.turn:
        order = ONCE
    move = None if order == ASK else _move(view, topic, order)
    return move if move is not None and is_safe(view, move) else None


def _move(view: PaxView, topic: str, order: str) -> Move | None:
    kind = view.state.agenda[-1].kind
    passing = NO if view.refusal(DONE) else DONE
    if topic == "moving":
        return DONE if _has_had_a_go(view) and not _is_threatened(view) else None
    if topic == "offers":
        return None if _may_bargain(view, order) else DONE
    if order == DECLINE or (topic, kind) == ("other-cases", "resolution"):
        return passing
    if order == SIFT and (kind in _NEVER_SIFTED or (kind in _GOES_ON and _is_under_way(view))):
        return None
    advised = advise(view, 1)[0].move
    if kind == "answer" and isinstance(advised, Propose):
        advised = NO  # the person's word is not given in a counter-offer that they have not seen
    if kind == "comply":
        return YES if advised == YES else None
    return advised if order == ADVISOR or kind == "vote" or advised == passing else None


def _this_phase(view: PaxView) -> Iterator[Entry]:
    """Its moves, the latest first."""
    entries = takewhile(lambda entry: Slot("phase") not in dict(entry.changes), reversed(view.journal))
    return (entry for entry in entries if entry.move is not None)


def _is_by_hand(view: PaxView, entry: Entry) -> bool:
    return entry.seat == view.seat and entry.chosen_by != "habit"


def _since_last_asked(view: PaxView) -> list[Entry]:
    return list(takewhile(lambda entry: not _is_by_hand(view, entry), _this_phase(view)))


def _is_under_way(view: PaxView) -> bool:
    latest = next(_this_phase(view), None)
    return latest is not None and _is_by_hand(view, latest) and latest.move not in _ENDINGS


def _has_had_a_go(view: PaxView) -> bool:
    """And has ended it: a go that was granted for a threat lasts until the person ends that too."""
    latest = next((entry for entry in _this_phase(view) if _is_by_hand(view, entry)), None)
    return view.state.agenda[-1].number > 1 and (latest is None or latest.move == str(DONE))


def _is_threatened(view: PaxView) -> bool:
    """By a rival's new marker that conflicts with one of theirs, or by an event's unmet demand."""
    state, step = view.state, view.state.agenda[-1]
    own = state.powers_of(step.player)
    if step.number == _LAST_CALL and _owes_an_event(state, step.player):
        return True
    return any(
        marker.power in own and meeting(state.rules, placed.marker, marker) != ALLOWED
        for placed in notes_in(_since_last_asked(view), notes.MarkerPlaced)
        if placed.power not in own
        for marker in state.markers.get(placed.area, ())
    )


def _owes_an_event(state: State, player: str) -> bool:
    return bool(state.treasury[player]) and (
        events.shortfall(state, player) > 0
        or any(
            kind_held(state, power, event.area) not in state.rules.self_governing
            for power in state.powers_of(player)
            for event in events.in_force(state, power, events.PRESSURE)
        )
    )


def _may_bargain(view: PaxView, order: str) -> bool:
    """In one visit, which is over once another person has had to answer."""
    state, player = view.state, view.state.agenda[-1].player
    if order == DECLINE or negotiation.round_of_offers(state) > 1:
        return False
    by_hand = [entry for entry in _this_phase(view) if _is_by_hand(view, entry)]
    has_begun = state.agenda[-1].number < state.rules.constants.offers_per_round
    if has_begun:
        others = set(view.setup.people) - {view.seat}
        return not any(entry.seat in others for entry in _since_last_asked(view))
    return order == ONCE or bool(by_hand) or is_quarrelling(state, player)
