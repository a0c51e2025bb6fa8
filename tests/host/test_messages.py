"""A window whose every message and request goes through JSON."""

import json
import random
from dataclasses import replace

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.encoding import EntryReader
from hotw_qt.core.journal import EVERYONE
from hotw_qt.core.protocol import requests, wire
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage import rule_sets
from rules_db.references import deleted
from tests.ui.features.conftest import opened, people  # noqa: F401
from tests.ui.people import new_match

SEED = 8_675_309_021  # long enough not to turn up by chance


class ThroughJson:
    def __init__(self, hosted):
        self.match, self._hosted, self.lines = hosted.match, hosted, []
        self._messages = wire.MessageReader(GAMES.definition, GAMES.checker.trusted)
        self._entries = EntryReader(self.match.game, self.match.setup)

    def open(self, receiver, preferences):
        def receive(batch):
            self.lines += (lines := [wire.encoded(message) for message in batch])
            receiver([self._messages.read(line) or local for line, local in zip(lines, batch, strict=True)])

        self._hosted.open(receive, preferences)

    def send(self, request):
        self._hosted.send(wire.read_request(wire.encoded(request), self._entries) or request)

    def close(self):
        self._hosted.close()


def short(game):
    """The standard game's first two epochs, or its first turn."""
    rules = rule_sets.standard(game)
    table, whole, kept = ("epochs", 7, 2) if game == "history" else ("turns", 10, 1)
    for last in range(whole, kept, -1):
        rules = deleted(rules, GAMES.checker.schema(game), table, last - 1)
    if game == "history":  # the later epochs' cards have gone with them
        rules = replace(
            rules, tables=rules.tables | {"events": [row | {"copies": 4} for row in rules.tables["events"]]}
        )
    return rules


def play_whole(people, connection):  # noqa: F811
    """Each person writes to the next at their first move, and undoes a move whenever they can."""
    people.random, written = random.Random(1), set()
    people.window.setUpdatesEnabled(False)
    people.window.play(connection)
    while (state := people.wait()) != "over":
        if state == "parcel":
            people.session.send(requests.Knock(people.match.to_act))
        elif state == "door":
            people.come_in()
        elif (seat := people.session.viewer) not in written:
            written.add(seat)
            people.session.send(requests.SendMessage(((seat + 1) % 3,), f"Xyzzy from {seat}"))
            people.move()
            people.session.undo()
            people.session.redo()
        else:
            people.move()
    return [(entry.seat, entry.move, entry.dice) for entry in people.match.journal if entry.move]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), [("history", ("email", "passwords")), ("pax", ("passwords",))])
def test_through_json_it_is_the_same_game_and_no_secret_is_sent(people, worker, game, options):  # noqa: F811
    direct, sent = (new_match("hhhc", *options, game=game, rules=short(game), seed=SEED) for _ in range(2))
    through_json = ThroughJson(LocalGame(sent, worker))
    assert play_whole(people, through_json) == played_without_a_window(direct, sent)
    assert people.session.present.journal == sent.share(people.session.viewer)

    hidden = [str(sent.origin.seed), "scrypt", "@example.org"]
    assert all(account.password_hash for account in sent.accounts[:3])
    seat, is_over = None, False
    for line in through_json.lines:
        message = json.loads(line)
        assert b"\n" not in line and not [word for word in hidden if word.encode() in line]
        if message["type"] == "welcome":
            seat, is_over = message["seat"], False
        is_over |= message["type"] == "over"
        for entry in message.get("entries", ()):
            audiences = [each[2] for each in entry["notes"] + entry["changes"]]
            assert is_over or set(audiences) <= {EVERYONE, seat}
            for _, facts, *_ in (note for note in entry["notes"] if "Xyzzy" in str(note)):
                assert seat in (facts["player"], *facts["to"])
    assert is_over and any(b"Xyzzy" in line for line in through_json.lines)


def played_without_a_window(match, model):
    """The people's moves are the model's. The computer thinks for itself."""
    theirs = iter(entry.move for entry in model.journal if entry.move and entry.seat != 3)
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        player = match.definition.make_player(Computer("random"), SeededChance(match.thinking_seed()))
        match.play(
            seat,
            player.choose(lambda view=view: view, view.moves())
            if seat == 3
            else match.game.parse(next(theirs)),
        )
    return [(entry.seat, entry.move, entry.dice) for entry in match.journal if entry.move]


def heard(match, worker):
    hosted, lines = LocalGame(match, worker, autosave=False), []
    hosted.open(
        lambda batch: lines.extend(json.loads(wire.encoded(each)) for each in batch), requests.Preferences()
    )
    return hosted, lines


def test_the_messages_have_the_fields_of_the_protocol(worker):
    hosted, lines = heard(new_match("hc", "auto-select", seed=1), worker)
    welcome, update, ask = lines[:3]
    assert (welcome["type"], welcome["protocol"], welcome["game"], welcome["seat"]) == (
        "welcome",
        1,
        "history",
        0,
    )
    assert {"id", "name", "colour"} <= welcome["setup"]["seats"][0].keys() and "tables" in welcome["rules"]
    assert (update["type"], update["first"], len(update["entries"])) == ("update", 0, 1)
    assert (ask["type"], ask["step"]) == ("ask", 1) and "start" in ask["moves"]
    hosted.close()


@pytest.mark.parametrize(
    ("step", "move", "reason"),
    [(0, "start", "moved on"), (1, "end", "started first"), (1, "fly", "not a move")],
)
def test_a_stale_or_illegal_move_is_refused_and_asked_for_again(worker, step, move, reason):
    hosted, lines = heard(match := new_match("hc", "auto-select", seed=1), worker)
    hosted.send(wire.read_request(json.dumps({"type": "move", "step": step, "move": move, "later": 1}), None))
    assert [line["type"] for line in lines[-2:]] == ["refused", "ask"] and reason in lines[-2]["reason"]
    assert len(match.journal) == 1
    hosted.close()


def test_an_undo_arrives_as_an_update_that_replaces_entries(worker):
    hosted, lines = heard(new_match("hc", "auto-select", seed=1), worker)
    hosted.send(requests.Move(1, "start"))
    hosted.send(requests.Undo())
    assert [(line["first"], len(line["entries"])) for line in lines if line["type"] == "update"] == [
        (0, 1),
        (1, 1),
        (1, 0),
    ]
    hosted.close()


def test_a_replacement_keeps_its_address_from_every_seat(worker):
    hosted, lines = heard(match := new_match("hh", "auto-select", seed=1), worker)
    hosted.send(requests.Replace(1, "Freya", None, "freya@example.org"))
    assert (
        match.accounts[1].email == "freya@example.org"
        and "Freya" in str(lines)
        and "freya@" not in str(lines)
    )
    hosted.close()
