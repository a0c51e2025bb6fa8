"""A host with no window, and seats that speak the protocol by themselves."""

import asyncio
import gc
import gzip
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hotw_qt.core.protocol import limits, wire
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.protocol.invitation import read_invitation
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.serving.caller import Caller
from hotw_qt.host.serving.served_game import ServedGame
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match
from tests.host.network import ANY_PORT, PlainSeat, link_of, served, until
from tests.toy_game import toy_match
from tests.ui.people import new_match


@pytest.fixture
def at_table(finish, worker, tmp_path):
    """Runs `test(game, first seat, second seat)` once the first has been asked for its move."""

    def run(test, match=None):
        async def whole():
            async with served(match or toy_match("hh"), tmp_path / "game.hotw", worker) as game:
                first, second = [await PlainSeat.joining(link_of(game, seat)) for seat in (0, 1)]
                await first.next("ask")
                await second.next("update")
                await test(game, first, second)

        finish(whole())

    return run


async def plays_on(game, seat):
    await seat.send("move", step=(step := len(game.match.journal)), move="step")
    while (await seat.next("ask"))["step"] <= step:
        pass
    assert game.match.journal[-1].move == "step"


def test_each_seat_is_sent_its_own_share_and_an_onlooker_no_secret(at_table):
    async def test(game, first, second):
        seats = [first, second, onlooker := await PlainSeat.joining(link_of(game, None))]
        await onlooker.next("update")
        for _ in range(19):
            await plays_on(game, first)
        await first.send("move", step=20, move="step")
        for seat, own in zip(seats, (["red"], ["blue"], []), strict=True):
            assert (await seat.next("over"))["scores"] == [20, 0]
            assert [colour for colour in ("red", "blue") if f"charm of {colour}" in str(seat.heard)] == own
            shown = await seat.next("update")
            assert shown["first"] == 0 and "charm of blue" in str(shown) and "charm of red" in str(shown)

    at_table(test)


def test_a_move_is_in_the_save_before_anybody_hears_of_it(at_table, tmp_path):
    async def test(game, first, second):
        await first.send("move", step=1, move="start")
        await second.next("update")
        assert open_match(tmp_path / "game.hotw", GAMES.checker).journal[1].move == "start"

    at_table(test, new_match("hh", "auto-select", seed=1))


def test_a_move_that_cannot_be_saved_is_told_to_nobody_and_stops_the_host(finish, worker, tmp_path):
    async def test():
        game = ServedGame(toy_match("hh"), path := tmp_path / "game.hotw", worker, lambda: None)
        game.open(ANY_PORT)
        playing = asyncio.ensure_future(game.play())
        seat = await PlainSeat.joining(link_of(game, 0))
        await seat.next("ask")
        path.unlink()
        path.mkdir()
        await seat.send("move", step=1, move="step")
        with pytest.raises(SaveError, match="could not be saved"):
            await playing
        await game.close()
        assert "could not save" in (await seat.next("update", "error"))["reason"]

    finish(test())


@pytest.mark.parametrize(
    ("mover", "step", "move", "reason"),
    [
        (0, 0, "step", "moved on"),
        (0, -1, "step", "moved on"),
        (0, 10**30, "step", "moved on"),
        (0, 2, "step", "moved on"),
        (0, 1, "fly", "fly"),
        (1, 1, "step", "not your"),
    ],
)
def test_a_stale_or_illegal_move_is_refused_and_changes_nothing(at_table, mover, step, move, reason):
    async def test(game, *seats):
        await seats[mover].send("move", step=step, move=move)
        refused = await seats[mover].next("refused")
        assert refused["step"] == step and reason in refused["reason"] and len(game.match.journal) == 1
        await plays_on(game, seats[0])

    at_table(test)


def test_a_step_is_played_once_even_if_a_message_crosses_it(at_table):
    async def test(game, first, second):
        await second.send("send-message", to=[0], text="Wait!")
        await until(lambda: len(game.match.journal) == 2)
        for step in (1, 1, 2):
            await first.send("move", step=step, move="step")
        assert [(await first.next("refused"))["step"] for _ in range(2)] == [1, 2]
        assert [entry.move for entry in game.match.journal] == [None, None, "step"]

    at_table(test)


def test_undo_outlasts_anothers_message_but_not_the_turn(at_table):
    async def test(game, first, second):
        await plays_on(game, first)
        await second.send("send-message", to=[0], text="Are you sure?")
        await until(lambda: len(game.match.journal) == 3)
        await first.send("undo")
        await until(lambda: len(game.match.journal) == 2)
        assert game.match.journal[1].notes[0].text == "Are you sure?" and game.match.state.scores == [0, 0]
        await first.send("move", step=2, move="end")
        await second.next("ask")
        await first.send("undo")
        await first.send("say", text="Too late")
        await second.next("chat")
        assert game.match.journal[-1].move == "end"

    at_table(test)


def test_a_returning_seat_is_sent_what_it_lacks_and_what_was_undone(at_table):
    async def first_sent(game, have):
        return (await (await PlainSeat.joining(link_of(game, 1), have=have)).next("update"))["first"]

    async def test(game, first, second):
        for _ in range(3):
            await plays_on(game, first)
        assert [await first_sent(game, have) for have in (0, 2, 4, 99)] == [0, 2, 4, 0]
        await first.send("undo")
        await first.send("move", step=3, move="roll")
        await until(lambda: game.match.journal[-1].move == "roll")
        assert [await first_sent(game, have) for have in (3, 4)] == [3, 3]

    at_table(test)


def test_a_seat_with_the_right_digest_is_spared_the_rules_and_with_a_wrong_one_gets_everything(at_table):
    async def test(game, first, second):
        await plays_on(game, first)
        for digest, has_rules, start in ((wire.digest_of(game.match.share(1)), False, 2), ("other", True, 0)):
            seat = await PlainSeat.joining(link_of(game, 1), have=2, digest=digest)
            assert bool((await seat.next("welcome"))["rules"]) == has_rules
            assert (await seat.next("update"))["first"] == start

    at_table(test)


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("jot", {"notes": []}, "must have notes"),
        ("jot", {"notes": [["table-read", {"player": 1}, 1, False]] * 500}, "8,192 bytes"),
        ("move", {"step": 1, "move": "step", "then": ["step"] * 201}, "at most 200"),
        ("pace", {"seconds": float("nan")}, "not a JSON object"),
    ],
)
def test_a_request_past_its_limit_is_refused(at_table, kind, fields, reason):
    async def test(game, first, second):
        await second.send(kind, **fields)
        assert reason in (await second.next("error"))["reason"] and len(game.match.journal) == 1
        await plays_on(game, first)

    at_table(test)


def test_a_flood_of_pings_is_cut_off(at_table):
    async def test(game, first, second):
        with suppress(ConnectionClosed):
            for _ in range(limits.ALLOWANCE * 3):
                await second.socket.ping()
        await second.socket.wait_closed()
        await plays_on(game, first)

    at_table(test)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"key": "0" * 32}, "no longer works"),
        ({"key": "é"}, "no longer works"),
        ({"game_id": "other"}, "another game"),
        ({"protocol": 2, "key": None}, "protocol 1, and this seat protocol 2"),
        ({"have": -1}, "have"),
    ],
)
def test_a_wrong_join_is_told_why_and_nothing_else(at_table, fields, reason):
    async def test(game, first, second):
        stranger = await PlainSeat.joining(link_of(game, 0), **fields)
        assert reason in (await stranger.next("error"))["reason"] and len(stranger.heard) == 1
        await stranger.socket.wait_closed()
        await plays_on(game, first)

    at_table(test)


@pytest.mark.parametrize(
    "rubbish",
    ["", "[1]", "{}", b"\xff", '{"type": "move"}', "[" * 5000, "x" * (limits.LARGEST_REQUEST + 1)],
    ids=len,
)
def test_a_seat_that_sends_rubbish_alone_is_dropped(at_table, rubbish):
    async def test(game, first, second):
        await second.socket.send(rubbish)
        await second.socket.wait_closed()
        await plays_on(game, first)

    at_table(test)


def test_a_flood_is_cut_off(at_table):
    async def test(game, first, second):
        with suppress(ConnectionClosed):
            for _ in range(limits.ALLOWANCE * 3):
                await second.send("something-new")
        assert "more messages" in (await second.next("error"))["reason"]
        await plays_on(game, first)

    at_table(test)


def test_a_seat_that_stops_reading_is_dropped(at_table, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.05)
    monkeypatch.setattr(limits, "PONG_SECONDS", 0.5)
    monkeypatch.setattr("hotw_qt.host.serving.server.CLOSING_SECONDS", 0.05)

    async def test(game, first, second):
        second.socket.transport.pause_reading()
        await until(lambda: game.online.party.company.connected == (0,))
        await plays_on(game, first)
        second.socket.transport.abort()

    at_table(test)


def test_a_seat_cannot_make_the_hosts_own_requests(at_table, tmp_path):
    async def test(game, first, second):
        await second.send("save", path=str(tmp_path / "stolen.hotw"))
        await second.send("replace", seat=0, name="Me", computer=None)
        await second.send("invite", seat=0)
        await second.send(
            "jot", notes=[["table-message", {"player": 0, "to": [1], "text": "Forged"}, 1, False]]
        )
        await second.send("say", text="Done")
        await first.next("chat")
        assert len(game.match.journal) == 1 and not (tmp_path / "stolen.hotw").exists()

    at_table(test)


def test_a_second_connection_with_one_key_replaces_the_first(at_table):
    async def test(game, first, second):
        again = await PlainSeat.joining(link_of(game, 0))
        assert "another window" in (await first.next("error"))["reason"]
        await plays_on(game, again)

    at_table(test)


def test_onlookers_are_counted_limited_and_can_change_nothing(at_table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ONLOOKERS", 2)

    async def test(game, first, second):
        onlookers = [await PlainSeat.joining(link_of(game, None)) for _ in range(3)]
        assert "2 onlookers" in (await onlookers[2].next("error"))["reason"]
        await onlookers[0].send("say", text="Roll!")
        await onlookers[0].send("move", step=1, move="roll")
        await onlookers[0].next("refused")
        assert game.online.party.company.onlookers == 2 and not game.online.party.stored.record.chat
        await plays_on(game, first)

    at_table(test)


def test_idle_callers_make_way_for_a_player(at_table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CALLERS", 3)

    async def test(game, first, second):
        port = read_invitation(link_of(game, 1)).port
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(5)]
        assert await idle[0][0].read() == b""
        await (await PlainSeat.joining(link_of(game, 1))).next("welcome")
        await plays_on(game, first)
        for _, writer in idle:
            writer.close()

    at_table(test)


def test_callers_who_have_gone_are_not_left_in_memory(at_table, monkeypatch):
    monkeypatch.setattr("hotw_qt.host.serving.lobby._CALLERS_BETWEEN_COLLECTIONS", 20)

    async def test(game, first, second):
        for _ in range(18):  # the seats are the other two
            reader, writer = await asyncio.open_connection("127.0.0.1", game.online.reach.port)
            writer.write_eof()
            await reader.read()
            writer.close()
        assert sum(type(each) is Caller for each in gc.get_objects()) < 10

    at_table(test)


def test_a_silent_caller_and_a_web_page_are_turned_away(at_table, monkeypatch):
    async def test(game, first, second):
        monkeypatch.setattr(limits, "JOIN_SECONDS", 0.05)
        assert "No join" in (await (await PlainSeat.calling(link_of(game, 1))).next("error"))["reason"]
        with pytest.raises(InvalidStatus):
            await PlainSeat.calling(link_of(game, 1), origin="https://example.org")

    at_table(test)


def test_chat_is_one_line_of_text_for_everybody(at_table):
    async def test(game, first, second):
        await second.send("say", text="<b>Hello</b>\n\u202eRed: I resign" + "!" * 900)
        (line,) = (await first.next("chat"))["lines"]
        assert (line["seat"], line["name"]) == (1, "Blue") and len(line["text"]) <= limits.LONGEST_CHAT_LINE
        assert line["text"].startswith("<b>Hello</b> Red: I resign!")

    at_table(test)


def test_the_links_and_the_chat_outlive_the_host_and_are_not_in_its_save(finish, worker, tmp_path):
    async def test():
        path = tmp_path / "game.hotw"
        async with served(new_match("hhc", "auto-select", seed=1), path, worker) as game:
            links, seat = game.online.invitations.links, await PlainSeat.joining(link_of(game, 0))
            await seat.send("say", text="Back soon")
            await seat.next("chat")
            with pytest.raises(NetworkError, match="already"):
                ServedGame(open_match(path, GAMES.checker), path, worker, lambda: None)
        assert (await seat.next("error"))["is_passing"]
        async with served(open_match(path, GAMES.checker), path, worker) as game:
            assert game.online.invitations.links == links and len(links) == 2
            assert "Back soon" in str(await (await PlainSeat.joining(links[1])).next("chat"))
        saved = json.dumps(json.loads(gzip.decompress(path.read_bytes())))
        assert not [link for link in links.values() if read_invitation(link).key in saved]

    finish(test())


def test_a_port_that_is_taken_is_named(at_table, worker, tmp_path):
    async def test(game, first, second):
        other, port = (
            ServedGame(toy_match("hh"), tmp_path / "b.hotw", worker, lambda: None),
            game.online.reach.port,
        )
        with pytest.raises(NetworkError, match=f"127.0.0.1:{port}: another program"):
            other.open(Reach(port=port))
        await other.close()

    at_table(test)
