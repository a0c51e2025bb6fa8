"""A joining seat, and hosts on the loopback address that are broken, hostile or somebody else's program."""

import asyncio
import json
import random
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import cache
from http import HTTPStatus

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from hotw_qt.core.protocol import limits, messages, requests, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import Invitation
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.joining import dialling, line
from hotw_qt.host.serving.certificate import identity
from hotw_qt.host.share import Share
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.opening import open_match
from tests.host.network import Seated, link_of, served, until
from tests.host.test_messages import short
from tests.ui.people import new_match

FIXED_FIELDS = {"type", "protocol", "game", "seat", "rules", "setup", "first", "entries", "scores", "winners"}


def plain(news):
    """With only what the public protocol fixes."""
    sent = (json.loads(wire.encoded(message)) for message in news)
    return [{name: each[name] for name in each.keys() & FIXED_FIELDS} for each in sent]


@cache
def opening():
    return plain(Share(new_match("hh", "auto-select", seed=1), 0).news())


def saying(*script):
    async def talk(socket):
        for each in script:
            await socket.send(each if isinstance(each, str) else json.dumps(each))
        await socket.wait_closed()

    return talk


@pytest.fixture
def mock_host(tmp_path):
    @asynccontextmanager
    async def hosting(talk, **options):
        async def attend(socket):
            with suppress(ConnectionClosed):
                await socket.recv()
                await talk(socket)

        context, pin = identity(tmp_path / "certificate.pem")
        async with serve(attend, "127.0.0.1", 0, ssl=context, compression=None, **options) as server:
            yield Invitation("127.0.0.1", server.sockets[0].getsockname()[1], "game", "key", pin).link

    return hosting


@pytest.fixture
def complaint(mock_host, finish, worker):
    """Why a seat gave up on the host, whether in joining or afterwards."""

    async def listen(talk, **options):
        async with mock_host(talk, **options) as link:
            try:
                seat = await Seated.joining(link, worker)
            except NetworkError as error:
                return str(error)
            await until(lambda: seat.network.contact.state == "ended")
            seat.close()
            return seat.network.contact.reason

    return lambda talk, **options: finish(listen(talk, **options))


@pytest.mark.parametrize(("answer", "reason"), [(b"", "Nothing answers"), (b"SSH-2.0\r\n" * 9, "not a host")])
def test_something_else_on_the_port_is_named_as_such(finish, worker, monkeypatch, answer, reason):
    monkeypatch.setattr(dialling, "_SECONDS", 5 if answer else 0.1)

    async def attend(reader, writer):
        writer.write(answer)
        with suppress(OSError):
            await reader.read()
        writer.close()

    async def test():
        async with await asyncio.start_server(attend, "127.0.0.1", 0) as server:
            invitation = Invitation("127.0.0.1", server.sockets[0].getsockname()[1], "game", "key", "0" * 64)
            with pytest.raises(NetworkError, match=reason):
                await Seated.joining(invitation.link, worker)

    finish(test())


def test_a_redirection_is_not_followed(complaint):
    asked = []

    def redirect(socket, request):
        asked.append(request.path)
        response = socket.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = "/elsewhere"
        return response

    assert "not a host" in complaint(saying(), process_request=redirect) and asked == ["/"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"protocol": 2}, ["version 9.9, with protocol 2", "with protocol 1", "You need"]),
        ({"protocol": 0}, ["with protocol 0", "with protocol 1", "The host needs"]),
        ({"revision": 999}, ["version 9.9, with rules revision 999", "This is version", "You need"]),
        ({"game": "chess"}, ["a game that this version does not have"]),
        ({"rules": None}, ["rules are missing"]),
    ],
)
def test_a_welcome_that_cannot_be_played_says_why(complaint, fields, words):
    reason = complaint(saying(opening()[0] | {"version": "9.9"} | fields))
    assert [each for each in words if each not in reason] == []


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Hello", "not a JSON object"),
        ({"type": "update", "first": 5, "entries": []}, "gap"),
        ({"type": "update", "first": 0, "entries": []}, "no beginning"),
        ({"type": "ask", "step": 7, "moves": []}, "out of turn"),
        ({"type": "over", "scores": [1, 2], "winners": [1]}, "not over"),
        ({"type": "over", "scores": [], "winners": [1]}, "scores"),
        ({"type": "error", "reason": "Go\naway"}, "Go away"),
    ],
)
def test_nonsense_ends_the_connection_with_the_reason(complaint, message, reason):
    assert reason in complaint(saying(*opening(), message))


def test_a_flood_ends_the_connection(complaint, monkeypatch):
    monkeypatch.setattr("hotw_qt.host.joining.hearing.HOST_ALLOWANCE", 20)
    monkeypatch.setattr("hotw_qt.host.joining.hearing.HOST_ALLOWANCE_PER_SECOND", 0)
    assert "far more messages" in complaint(saying(*opening(), *[{"type": "new"}] * 30))


def test_too_large_a_message_is_refused(complaint, monkeypatch):
    monkeypatch.setattr(dialling, "MAX_FILE_BYTES", 1000)
    assert "a message of more than" in complaint(saying("x" * 2000))


def test_chatter_does_not_keep_a_seat_waiting_for_its_welcome(complaint, monkeypatch):
    monkeypatch.setattr(line, "_OPENING_SECONDS", 0.2)

    async def chatter(socket):
        while True:
            await socket.send('{"type": "new"}')
            await asyncio.sleep(0.05)

    assert "does not answer" in complaint(chatter)


def test_a_broken_variant_is_refused_in_words(complaint):
    rules = opening()[0]["rules"]
    broken = rules | {"tables": rules["tables"] | {"lands": rules["tables"]["lands"][1:]}}
    assert "cannot be played" in complaint(saying(opening()[0] | {"rules": broken}))


def test_a_variant_that_only_the_host_has_arrives_in_fragments(finish, worker, tmp_path, monkeypatch):
    monkeypatch.setattr("hotw_qt.host.serving.guest._LARGEST_WHOLE", limits.LARGEST_REQUEST)
    standard = rule_sets.standard("history")
    empires = [row | {"name": f"É{row['name']}"} for row in standard.tables["empires"]]
    rules = replace(standard, name="Ours", tables=standard.tables | {"empires": empires})

    async def test():
        async with served(new_match("hh", rules=rules), tmp_path / "game.hotw", worker) as game:
            seat = await Seated.joining(link_of(game, 0), worker)
            seat.close()
            assert seat.all(messages.Welcome)[0].rules == rules

    finish(test())


def test_a_host_cannot_speak_as_the_windows_own_process(mock_host, finish, worker):
    own = (messages.Saved("a.hotw"), messages.Notice("Obey"), messages.Offline(), messages.Superseded("a"))
    script = [*opening(), *(wire.encoded(each).decode() for each in (*own, messages.Ask(1, ("start",))))]

    async def test():
        async with mock_host(saying(*script)) as link:
            seat = await Seated.joining(link, worker)
            await until(lambda: seat.all(messages.Ask))
            seat.close()
            assert not seat.all(tuple(map(type, own)))

    finish(test())


@pytest.mark.parametrize("shows_the_hands", [True, False])
def test_a_host_with_only_the_fixed_messages_is_played_to_the_end(
    mock_host, finish, worker, tmp_path, shows_the_hands
):
    match, chance = new_match("hh", "auto-select", rules=short("history"), seed=1), random.Random(1)

    async def host(socket):
        share = Share(match, 0)
        while True:
            while match.to_act == 1 or (match.to_act == 0 and len(match.journal) > 2):
                match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
            news = share.news()
            for each in plain(news[:-1] if match.is_over and not shows_the_hands else news):
                await socket.send(json.dumps(each))
            if match.is_over:
                await socket.send('{"type": "error", "reason": "Goodbye"}')
                return await socket.wait_closed()
            await socket.send(json.dumps({"type": "ask", "step": len(match.journal), "moves": []}))
            while (request := json.loads(await socket.recv()))["type"] != "move":
                pass
            match.play(0, match.game.parse(request["move"]))

    async def test():
        async with mock_host(host) as link:
            seat = await Seated.joining(link, worker)
            for step in (1, 2):
                await until(lambda step=step: len(seat.all(messages.Ask)) == step)
                seat.send(requests.Move(step, str(seat.connection.view.moves()[0])))
            await until(lambda: seat.network.contact.reason == "Goodbye")
            seat.send(requests.Save(str(path := tmp_path / "mine.hotw")))
            seat.close()
            assert seat.connection.view.game.scores(seat.connection.view.state) == match.game.scores(
                match.state
            )
            if shows_the_hands:
                assert open_match(path, GAMES.checker).position == match.position
            else:
                assert "not shown the hands" in seat.all(messages.SaveFailed)[0].reason and not path.exists()

    finish(test())
