"""Remarks that are made after a file has gone can come by two routes, and must count once."""

from pathlib import Path

import pytest

from hotw_qt.core.journal import notes_in
from hotw_qt.core.remarks import PasswordChosen, PrivateMessage, Replaced, Visit, private_message
from hotw_qt.core.seats import Account
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host import passwords
from hotw_qt.host.email.arrival import receive
from hotw_qt.storage.email_record import EmailRecord
from hotw_qt.storage.saves.writing import SaveWriter, write_save
from tests.reading import match_in
from tests.toy_game import toy_match
from tests.ui.toy_fixtures import toy  # noqa: F401

pytestmark = pytest.mark.usefixtures("toy")


def copy(match):
    return match_in(SaveWriter(match).to_bytes(), "copy")


def opening(file, known):
    """The game at a computer that had `known`, once it has opened the file."""
    write_save(known, EmailRecord(known).save)
    match, _ = receive(copy(file), Path("file.hotw"), GAMES.checker)
    return match


def move(match):
    match.play(match.to_act, match.game.candidates(match.state)[0])


def write(match, text):
    match.remark(0, *private_message(0, [1], text))


def received(match):
    return [note.text for note in notes_in(match.journal, PrivateMessage) if note.audience == 1]


@pytest.fixture
def games():
    """The sender's, and that of the reader, who has begun to play."""
    reader = copy(sender := toy_match("hh"))
    move(reader)
    return sender, reader


def test_each_postscript_is_taken_once_however_often_its_file_is_opened(games):
    sender, reader = games
    for count in (1, 2):
        write(sender, "Hurry")
        reader = opening(sender, opening(sender, reader))
        assert received(reader) == ["Hurry"] * count and reader.moves_made == 1
    write(sender, "Never sent")
    assert received(opening(reader, sender)) == ["Hurry", "Hurry", "Never sent"]


def test_a_postscript_that_crosses_the_reply_is_not_doubled(games):
    sender, reader = games
    write(sender, "Hurry")
    reply, reader = copy(reader), opening(sender, reader)
    move(reply)
    answer = opening(reply, sender)
    assert received(reader) == received(opening(answer, reader)) == ["Hurry"]


def test_a_password_that_was_chosen_late_is_taken_too(games, monkeypatch):
    sender, reader = games
    monkeypatch.setattr(passwords, "COST", (16, 1, 1))
    sender.accounts[0] = Account(sender.accounts[0].email, passwords.hashed("mine"))
    sender.remark(0, PasswordChosen(0))
    reader = opening(sender, reader)
    assert reader.accounts == sender.accounts and opening(reader, sender).journal == reader.journal


def test_nothing_is_taken_from_a_visitor_or_from_a_player_who_has_been_replaced(games):
    sender, reader = games
    write(sender, "Hurry")
    sender.remark(None, Visit(1))
    sender.remark(1, *private_message(1, [0], "I yield"))
    reader.remark(None, Replaced(0, "Athena", "Athena", "", ""))
    assert opening(sender, reader).journal == reader.journal
