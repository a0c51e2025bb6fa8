import pytest

from hotw_qt.core.journal import notes_in
from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.remarks import GaveUp
from hotw_qt.host.serving.server import CLOSED
from hotw_qt.storage.joined_games import joined_games
from hotw_qt.ui.features.network.chat_dock import open_chat
from hotw_qt.ui.features.network.join_dialog import JoinDialog
from hotw_qt.ui.features.replace_player.dialog import ReplaceDialog
from tests.host.network import Seated, link_of, served, until
from tests.toy_game import toy_match
from tests.ui.people import press


@pytest.fixture
def told(window, qtbot):
    return lambda words: qtbot.waitUntil(lambda: any(words in each.text for each in window.stage.toasts))


def test_the_host_s_own_seat_is_not_given_away_unasked(hosting, window, agree, qtbot):
    hosting().seats.widget.renew[0].click()
    agree("Cancel")
    assert list(window.session.network.invitations.links) == [1]


def test_a_friend_who_drops_out_is_away_and_one_who_gives_up_can_be_replaced(hosting, window, finish, qtbot):
    hosting().reject()
    network = window.session.network
    friend = finish(Seated.joining(network.invitations.links[1], window.worker))
    friend.close()
    qtbot.waitUntil(lambda: network.absence(1) == "away")
    assert "hosting" not in window.stage.banners
    friend = finish(Seated.joining(network.invitations.links[1], window.worker))
    friend.send(requests.GiveUp())
    qtbot.waitUntil(lambda: friend.network.contact.is_withdrawn and "empty-seat" in window.stage.banners)
    friend.close()
    assert window.session.people_here == [0] and network.absence(1) == "has left"
    press(window.stage.banners["empty-seat"], "Replace")
    qtbot.waitUntil(lambda: window.findChild(ReplaceDialog) is not None)
    window.findChild(ReplaceDialog).confirm.click()
    qtbot.waitUntil(lambda: "empty-seat" not in window.stage.banners)


def test_a_guest_who_gives_up_is_done_with_the_game(toy, window, visiting, agree, told, qtbot):
    visiting(match := toy_match("hh"))
    told("You have joined as")
    assert [game.others for game in joined_games()] == [(match.setup.seats[1].name,)]
    window.action("give-up-seat").trigger()
    agree("Give up")
    qtbot.waitUntil(lambda: window.session is None)
    assert notes_in(match.journal, GaveUp) and not joined_games()


def test_with_no_window_a_computer_takes_a_seat_that_is_given_up(toy, window, finish, tmp_path):
    async def give_up(match):
        async with served(match, tmp_path / "game.hotw", window.worker) as game:
            friend = await Seated.joining(link_of(game, 1), window.worker)
            friend.send(requests.GiveUp())
            await until(lambda: match.setup.people == [0])
            friend.close()

    finish(give_up(match := toy_match("hh")))
    assert match.setup.seats[1].computer.skill == match.definition.default_skill


def test_a_dead_link_leads_to_forgetting(toy, window, visiting, qtbot):
    host = visiting(toy_match("hh"))
    host.send(requests.Replace(0, "Freya", None, is_remote=True))
    qtbot.waitUntil(lambda: "contact" in window.stage.banners)
    window.show_title()
    window.action("continue").trigger()
    dialog = next(each for each in window.findChildren(JoinDialog) if each.isVisible())
    qtbot.waitUntil(dialog.forget.isDefault)
    assert "given the seat to somebody else" in dialog.remark.text()
    dialog.forget.click()
    assert not any("bring it back" in each.text for each in window.stage.toasts)


def test_the_others_hear_of_an_undo_and_of_a_failed_bot(toy, window, visiting, told, qtbot):
    host = visiting(match := toy_match("hhc"), 1, (1,))
    host.send(requests.Move(len(match.journal), "step"))
    qtbot.waitUntil(lambda: len(window.session.present.journal) == 2)
    host.send(requests.Undo())
    told("takes back a move")
    host.connection._host.bots.troubles[2] = messages.BotTrouble(2, "It has died.")
    host.send(requests.Say("Oh dear"))
    qtbot.waitUntil(lambda: "failed-bot" in window.stage.banners)


def test_chat_keeps_its_order_and_its_audience(toy, window, visiting, qtbot):
    host = visiting(toy_match("hh"))
    for request in (requests.Say("one"), requests.SendMessage((0,), "two"), requests.Say("three")):
        host.send(request)
    chat = open_chat(window.game)
    chat.entry.setText("half written")
    qtbot.waitUntil(lambda: len(window.session.network.chat) == 2)
    assert [line.split()[-1] for line in chat.transcript.toPlainText().splitlines()] == [
        "one",
        "two",
        "three",
    ]
    assert chat.to.currentText() == "To all"
    chat.reply.click()
    assert chat.to.currentData() == 1 and chat.reply.isHidden()
    host.send(requests.Replace(1, "Freya", None))
    qtbot.waitUntil(lambda: chat.to.currentIndex() < 0)
    assert chat.entry.text() == "half written"


def test_while_the_host_is_away_its_farewell_stands_and_a_message_waits(toy, window, visiting, qtbot):
    host, contacts = visiting(toy_match("hh")), []
    window.session.heard.connect(lambda heard: isinstance(heard, messages.Contact) and contacts.append(heard))
    host.connection._network.online._stop_listening(CLOSED)
    qtbot.waitUntil(lambda: len(contacts) > 1)
    assert contacts[-1].reason == CLOSED.reason
    chat = open_chat(window.game)
    chat.entry.setText("Hello?")
    chat.entry.returnPressed.emit()
    assert chat.waiting.text() == "Waiting to be sent: Hello?"
    host.send(requests.GoOnline(host.network.invitations.reach))
    qtbot.waitUntil(lambda: "Hello?" in chat.transcript.toPlainText())
    assert chat.waiting.isHidden()
