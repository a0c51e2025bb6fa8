from dataclasses import replace

import pytest

from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import PrivateMessage, Replaced, private_message
from hotw_qt.core.seats import Computer
from hotw_qt.host.share import Share
from hotw_qt.ui.window import remark_words
from tests.toy_game import toy_match

BOT = Computer.for_bot("Example")


def give_seat(match, name, computer=None):
    was = match.setup.seats[1]
    kinds = [each.skill if each else "" for each in (computer, was.computer)]
    match.remark(None, Replaced(1, was.name, name, kinds[0], "", kinds[1]))
    match.reseat(1, replace(was, name=name, computer=computer))


@pytest.fixture
def match():
    made = toy_match("hh")
    made.reseat(1, replace(made.setup.seats[1], name="Odin"))
    made.remark(0, *private_message(0, [1], "For Odin"))
    made.share(1)
    return made


def log(match, seat):
    view = match.view(seat)
    return [line.text for entry in view.journal for line in remark_words.messages(entry, view)]


@pytest.mark.parametrize(
    ("holders", "is_kept"),
    [
        ([("Odin",)], True),
        ([("Freya",)], False),
        ([("Odin", BOT)], False),
        ([("Odin", BOT), ("Odin",)], True),
        ([("Freya",), ("Freya",)], False),
        ([("Freya",), ("Odin",)], True),
    ],
)
def test_private_messages_stay_with_the_person_even_after_the_game(match, holders, is_kept):
    for holder in holders:
        give_seat(match, *holder)
    assert bool(notes_in(match.share(1), PrivateMessage)) == is_kept
    while not match.is_over:
        match.play(match.to_act, "roll")
    assert ("For Odin" in repr(Share(match, 1).news())) == is_kept


def test_the_sender_still_sees_to_whom_they_wrote_and_the_successor_gets_new_ones(match):
    give_seat(match, "Freya")
    match.remark(0, *private_message(0, [1], "For Freya"))
    assert log(match, 0)[0].endswith("to Odin, privately: For Odin")
    assert [note.text for note in notes_in(match.share(1), PrivateMessage)] == ["For Freya"]


def test_the_log_says_that_a_bot_has_gone(match):
    give_seat(match, "Odin", BOT)
    give_seat(match, "Odin")
    assert log(match, None)[-1] == "Odin takes over the seat from the bot Example."
