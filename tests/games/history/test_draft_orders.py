import pytest

from hotw_qt.games.history.draft_orders import LAST, LEADER, Order, Orders, move_without_asking
from hotw_qt.games.history.engine.notes import DraftOrders
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.writing import SaveWriter
from tests.reading import match_in
from tests.ui.people import new_match


def second_drawer(first_passes_to):
    """Four people. The first drawer has passed to the drawer of that rank."""
    match = new_match("hhhh", "email")
    order, state = match.state.draft_order, match.state
    match.play(order[0], match.game.parse(f"pass {state.players[order[first_passes_to]]}"))
    for rank, score in enumerate((5, 0, 9, 1)):
        match.state.banked[order[rank]] = score
    return match, [state.players[seat] for seat in order]


@pytest.mark.parametrize(
    ("first_passes_to", "keep", "receiver", "fallback", "expected"),
    [
        (2, False, "", "", None),
        (2, True, "", "", "keep"),
        (1, True, "", LEADER, None),
        (1, True, 3, "", 3),
        (1, False, LEADER, "", 2),
        (2, False, LEADER, "", 0),
        (1, False, LAST, "", 3),
        (2, False, 2, "", None),
        (2, False, 2, LAST, 3),
    ],
)
def test_orders_decide_the_draw_or_leave_it_to_the_player(
    first_passes_to, keep, receiver, fallback, expected
):
    match, ids = second_drawer(first_passes_to)
    seat, drawn = match.to_act, match.state.rules.empires[match.state.drawn].id
    order = Order(keep, ids[receiver] if isinstance(receiver, int) else receiver)
    match.remark(seat, Orders(1, {drawn: order}, fallback).note(seat))
    match.remark(seat, Orders(2, {drawn: Order(True)}).note(seat))
    move = move_without_asking(match.view(seat))
    assert (move and str(move)) == (f"pass {ids[expected]}" if isinstance(expected, int) else expected)


def test_a_save_with_damaged_orders_is_refused():
    match, _ = second_drawer(2)
    match.remark(match.to_act, DraftOrders(1, [3], "", audience=match.to_act))
    with pytest.raises(SaveError, match="damaged"):
        match_in(SaveWriter(match).to_bytes(), "a.hotw")
