import pytest

from hotw_qt.core.journal import Note
from hotw_qt.games.history.draft_orders import LAST, LEADER, NOTE, Order, Orders, move_without_asking
from tests.ui.features.conftest import opened, people  # noqa: F401
from tests.ui.people import new_match, press

ORDERS_LEFT = "You leave secret orders for the draft of Epoch II."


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


def test_damaged_orders_count_as_none():
    match, _ = second_drawer(2)
    match.remark(seat := match.to_act, Note(NOTE, {"epoch": 1, "empires": [3]}, seat))
    assert move_without_asking(match.view(seat)) is None


def test_orders_left_in_the_window_are_secret_and_spare_the_next_draft_a_journey(people, qtbot):  # noqa: F811
    people.go_to("athena")
    people.window.start(new_match("hhc", "email"))
    asked = []
    while people.match.state.epoch < 2 or people.match.state.phase == "draft":
        state = people.wait()
        if state == "parcel":
            people.pass_on(people.panel("parcel").parcel)
        elif state == "door":
            people.come_in()
        elif people.banner("draft-orders") and people.match.state.epoch == 1:
            assert not any("orders" in line for line in people.log())
            press(people.window.stage.banners["draft-orders"], "Leave orders")
            dialog = people.dialog()
            for empire, keep in dialog.keeps.items():
                keep.setChecked(True)
                dialog.passes[empire].setCurrentIndex(1)
            dialog.confirm.click()
            qtbot.waitUntil(lambda: bool(people.wait()) and ORDERS_LEFT in people.log())
            assert not people.banner("draft-orders")
        else:
            asked.append((people.match.state.epoch, people.match.state.phase))
            people.move()
    assert (1, "build") in asked and (2, "draft") not in asked
    assert not [
        note for entry in people.match.view(None).journal for note in entry.notes if note.kind == NOTE
    ]
