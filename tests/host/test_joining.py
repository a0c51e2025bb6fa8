"""A window's own connections, hosting and joined, with no window."""

import asyncio
import random

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.errors import NetworkError
from hotw_qt.core.remarks import Invited, Recalled, Replaced, private_message
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.notes import OrdersGiven
from hotw_qt.host.joining import line
from hotw_qt.host.local_game import LocalGame
from hotw_qt.storage.autosaves import latest_autosave
from hotw_qt.storage.joined_games import joined_games
from hotw_qt.storage.saves.opening import open_match
from tests.host.network import ANY_PORT, Seated, until
from tests.host.test_messages import short
from tests.ui.people import new_match


@pytest.fixture
def hosted(finish, worker, monkeypatch):
    """Runs `test(host, guest)`. The guest has the first seat, which is to move, and the host the second."""
    monkeypatch.setattr(line, "_PAUSES", (0.01,))

    def run(test, match=None):
        async def whole():
            game = match or new_match("hh", "auto-select", seed=1)
            host = Seated(LocalGame(game, worker, online=requests.GoOnline(ANY_PORT, (0,))))
            guest = await Seated.joining(host.network.invitations.links[0], worker)
            try:
                await test(host, guest)
            finally:
                guest.close()
                host.close()
                await asyncio.sleep(0.01)

        finish(whole())

    return run


def moves(host):
    return [entry.move for entry in host.connection.match.journal if entry.move]


def state(guest):
    return guest.network.contact.state


def cut(host):
    for guest in host.connection._network.online.party.guests:
        guest.socket.transport.abort()


def test_the_host_keeps_its_own_seat_and_sees_who_is_there(hosted):
    async def test(host, guest):
        assert [welcome.seat for welcome in host.all(messages.Welcome)] == [1]
        await until(lambda: host.network.company == messages.Company((1,), (0,), 0))
        host.send(requests.Say("Hello"))
        guest.send(requests.Move(1, "start"))
        await until(lambda: guest.network.chat and moves(host) == ["start"])
        assert guest.network.chat[0].seat == 1 and not host.all(messages.HandOver) + host.all(messages.Ask)
        guest.close()
        await until(lambda: host.network.company.connected == ())
        assert [(game.title, game.period) for game in joined_games()] == [("History of the World", "Epoch I")]

    hosted(test)


@pytest.mark.parametrize("is_cut_first", [True, False])
def test_a_move_that_meets_a_dropped_line_is_played_once(hosted, is_cut_first):
    async def test(host, guest):
        host.send(requests.Say("Hello"))
        await until(lambda: guest.network.chat)
        guest.send(requests.Move(1, "start"))
        if not is_cut_first:
            while not moves(host):
                await asyncio.sleep(0)
        cut(host)
        await until(lambda: len(guest.all(messages.Contact)) == 3 and guest.all(messages.Ask)[-1].step == 2)
        assert [contact.state for contact in guest.all(messages.Contact)] == ["joined", "rejoining", "joined"]
        assert moves(host) == ["start"] and not guest.all(messages.Refused)
        assert len(guest.all(messages.Welcome)) == len(guest.network.chat) == 1

    hosted(test)


def test_a_guest_whose_line_drops_keeps_its_entries_unless_they_were_undone(hosted):
    async def test(host, guest):
        async def after_a_cut(*meanwhile):
            contacts, before = len(guest.all(messages.Contact)), guest.connection.view.journal
            cut(host)
            for step in meanwhile:
                step()
            await until(lambda: len(guest.all(messages.Contact)) == contacts + 2)
            assert guest.connection.view.journal == host.connection.match.share(0)
            return guest.connection.view.journal[0] is before[0]

        guest.send(requests.Move(1, "start"))
        await until(lambda: len(guest.connection.view.journal) == 2)
        assert await after_a_cut()
        inner = host.connection._host
        assert not await after_a_cut(lambda: inner.undo(0), lambda: inner.remark(None, Invited(0)))

    hosted(test)


def test_a_guest_waits_for_a_host_that_closes_and_follows_it_back_to_an_earlier_save(
    hosted, worker, tmp_path
):
    async def test(host, guest):
        host.send(requests.Save(str(earlier := tmp_path / "earlier.hotw")))
        guest.send(requests.Move(1, "start"))
        await until(lambda: len(guest.connection.view.journal) == 2)
        with pytest.raises(NetworkError, match="already"):
            Seated(LocalGame(open_match(earlier, GAMES.checker), worker))
        host.close()
        await until(lambda: "closed the game" in guest.network.contact.reason)
        again = Seated(LocalGame(open_match(earlier, GAMES.checker), worker))
        await until(lambda: state(guest) == "joined")
        assert guest.all(messages.Update)[-1] == messages.Update(1, ())
        again.close()

    hosted(test)


def test_a_withdrawn_invitation_stops_working_in_full_view(hosted, worker):
    async def test(host, guest):
        old = host.network.invitations.links[0]
        host.send(requests.Invite(0))
        await until(lambda: state(guest) == "ended")
        with pytest.raises(NetworkError, match="withdrawn"):
            await Seated.joining(old, worker)
        successor = await Seated.joining(host.network.invitations.links[0], worker)
        assert notes_in(successor.connection.view.journal, Invited) == [Invited(0)]
        host.send(requests.Recall(0))
        await until(lambda: state(successor) == "ended")
        assert notes_in(host.connection.match.journal, Recalled) and host.all(messages.HandOver)[-1].seat == 0
        successor.close()

    hosted(test)


def test_a_computer_takes_the_seat_of_somebody_who_has_gone(hosted):
    async def test(host, guest):
        host.send(requests.Replace(0, "Robot", Computer("random")))
        await until(lambda: state(guest) == "ended" and host.all(messages.Ask))
        assert notes_in(host.connection.match.journal, Replaced) and not host.network.invitations.links

    hosted(test)


def test_a_wrong_pin_is_found_before_the_key_is_sent(hosted, worker, monkeypatch):
    async def test(host, guest):
        shown = []
        monkeypatch.setattr("hotw_qt.host.serving.keys.Keys.seat_of", lambda _, key: shown.append(key))
        with pytest.raises(NetworkError, match="key was not sent"):
            await Seated.joining(host.network.invitations.links[0][:-64] + "0" * 64, worker)
        assert not shown and state(guest) == "joined"

    hosted(test)


def test_a_game_by_email_is_carried_on_over_a_network_and_taken_off_it(finish, worker):
    async def test():
        match = new_match("hh", "auto-select", "email", seed=1)
        host = Seated(LocalGame(match, worker))
        host.send(requests.GoOnline(ANY_PORT, (0,)))
        guest = await Seated.joining(host.network.invitations.links[0], worker)
        assert guest.all(messages.Ask) and "email" not in guest.connection.view.setup.options
        assert host.all(messages.Welcome)[-1].seat == 1
        host.send(requests.GoOffline())
        await until(lambda: state(guest) == "ended")
        assert not host.network.is_online and host.all(messages.HandOver)[-1].seat == 0
        guest.close()
        host.close()
        reopened = Seated(LocalGame(open_match(latest_autosave(), GAMES.checker), worker))
        assert not reopened.network.is_online
        reopened.close()

    finish(test())


def test_a_guest_s_standing_orders_are_obeyed_and_hidden_from_the_host_s_seat(hosted):
    match = new_match("hhhh", game="pax", rules=short("pax"), seed=1)
    while (match.state.decision.kind, match.to_act) != ("offer", 0):
        match.play(match.to_act, DONE)

    async def test(host, guest):
        guest.send(requests.Jot((OrdersGiven({"offers": "decline"}, audience=0),)))
        await until(lambda: notes_in(match.journal, OrdersGiven))
        asked = len(match.journal)
        host.connection._host.advance()
        assert (match.journal[asked].seat, match.journal[asked].chosen_by) == (0, "habit")
        assert not notes_in(match.share(1), OrdersGiven)

    hosted(test, match)


def test_a_guest_gets_a_finished_save_with_no_seed_and_only_its_own_messages(hosted, tmp_path):
    match, chooser = new_match("hhhh", game="pax", rules=short("pax"), seed=1), random.Random(1)
    match.remark(1, *private_message(1, [2], "Xyzzy"))
    while True:
        trial, move = match.game.copy(match.state), chooser.choice(match.game.candidates(match.state))
        match.game.apply(trial, move, Context(SeededChance(match.chance.seed, match.chance.counter)))
        if match.game.to_act(trial) is None:
            break
        match.play(match.to_act, move)

    async def test(host, guest):
        host.connection._host.play(match.to_act, move)
        await until(lambda: guest.all(messages.Files))
        guest.send(requests.Save(str(path := tmp_path / "mine.hotw")))
        mine = open_match(path, GAMES.checker)
        assert mine.is_over and mine.position == match.position and not joined_games()
        assert mine.origin.is_seedless and mine.origin.seed != 1 and "Xyzzy" not in str(mine.journal)
        guest.send(requests.Branch(1, alone_as=0))
        await until(lambda: guest.all(messages.Welcome)[-1].branched)

    hosted(test, match)
