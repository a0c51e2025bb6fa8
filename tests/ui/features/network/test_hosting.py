import socket

import pytest
from PySide6.QtGui import QGuiApplication

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.invitation import read_invitation
from hotw_qt.core.protocol.reach import EVERY_ADDRESS, LOOPBACK, Reach
from hotw_qt.host.serving.addresses import OwnAddress
from hotw_qt.ui.features.network import reach_chooser
from hotw_qt.ui.features.network.going_online import GoOnlineDialog
from hotw_qt.ui.features.network.host_controls import HostControls
from hotw_qt.ui.features.network.reach_chooser import LAST_LISTENED, ReachChooser
from tests.host.network import Seated
from tests.ui.features.network import three_windows
from tests.ui.people import press

HOME = OwnAddress("192.168.1.20", "wlan0", "home")


@pytest.fixture(autouse=True)
def _adapters(monkeypatch):
    monkeypatch.setattr(reach_chooser, "own_addresses", lambda: [HOME, OwnAddress(LOOPBACK, "", "computer")])


def test_a_link_that_no_friend_could_use_is_copied_only_after_a_warning(hosting, window, agree, qtbot):
    dialog, clipboard = hosting(), QGuiApplication.clipboard()
    clipboard.clear()
    dialog.seats.widget.copy[1].click()
    agree("Copy anyway")
    assert clipboard.text() == ""
    qtbot.waitUntil(lambda: clipboard.text() == window.session.network.invitations.links[1])
    dialog.reject()
    assert "friends cannot join" in window.stage.banners["hosting"].text


def test_the_last_choice_is_ticked_but_not_listened_on(hosting, window):
    LAST_LISTENED.set(HOME.address)
    dialog = hosting()
    assert dialog.reach.choices[HOME.address].isChecked() and "behind a router" in dialog.reach.advice.text()
    assert window.session.network.invitations.reach.listen == LOOPBACK
    assert not dialog.seats.widget.copy[1].isEnabled()


def test_a_forwarded_port_needs_a_public_address(qtbot):
    chooser, chosen = ReachChooser(Reach(port=4689)), []
    qtbot.addWidget(chooser)
    chooser.chosen.connect(chosen.append)
    chooser.choices[EVERY_ADDRESS].click()
    for unusable in ("", "no such/thing", "192.168.0.1", "100.64.0.9"):
        chooser.public.setText(unusable)
        assert not chooser.apply.isEnabled()
    chooser.public.setText("games.example.org:5000")
    assert "port 5000 to 192.168.1.20, port 4689" in chooser.advice.text()
    chooser.apply.click()
    assert chosen == [Reach(EVERY_ADDRESS, None, "games.example.org", 5000)]


def test_the_host_sees_who_comes_and_can_withdraw_recall_and_stop(hosting, window, agree, finish, qtbot):
    dialog = hosting()
    rows, link = dialog.seats.widget, window.session.network.invitations.links[1]
    assert rows.states[1].text() == "not joined"
    friend = finish(Seated.joining(link, window.worker))
    qtbot.waitUntil(lambda: rows.states[1].text() == "connected")
    rows.renew[1].click()
    agree("Withdraw")
    qtbot.waitUntil(lambda: friend.network.contact.state == "ended")
    friend.close()
    rows.recall[1].click()
    agree("Play here")
    qtbot.waitUntil(lambda: dialog.seats.widget.states[1].text() == "at this computer")
    dialog.stop.click()
    agree("Stop hosting")
    qtbot.waitUntil(lambda: not window.session.network.is_online)
    assert window.context.part(HostControls).dialog is None and window.docking.docks["chat"].isHidden()


def test_a_hot_seat_game_is_carried_on_with_two_people_still_sharing_the_screen(toy, play, window, qtbot):
    play("hhh")
    window.action("invitations").trigger()
    qtbot.waitUntil(lambda: window.findChild(GoOnlineDialog) is not None)
    asking = window.findChild(GoOnlineDialog)
    asking.people[1].setChecked(False)
    asking.host.click()
    qtbot.waitUntil(lambda: window.context.part(HostControls).dialog is not None)
    assert window.session.people_here == [0, 1] and not window.action("pause").isEnabled()
    while window.session.viewer == 0:
        window.session.submit(window.session.view.moves()[-1])
    qtbot.wait(10)
    assert window.session.viewer == 1 and window.context.part(HostControls).dialog.isVisible()
    assert window.action("invitations").text() == "Invitations…"


def test_a_left_game_says_so_and_a_taken_port_has_a_way_out(hosting, window, qtbot):
    hosting()
    port = read_invitation(window.session.network.invitations.links[1]).port
    window.show_title()
    qtbot.waitUntil(lambda: "left-hosting" in window.stage.banners)
    with socket.create_server((LOOPBACK, port)):
        window.action("continue").trigger()
        assert "another program" in window.stage.banners["hosting"].text
        press(window.stage.banners["hosting"], "Invitations")
        press(window.context.part(HostControls).dialog, "Use another port")
        qtbot.waitUntil(lambda: window.session.network.invitations.links[1] != "")
    assert "hosting" not in window.stage.banners


def test_exit_tells_the_host_that_the_others_will_wait(hosting, window, agree, qtbot):
    hosting().reject()
    window.session.send(requests.Say("Back soon"))
    window.action("exit").trigger()
    agree("Close the game")
    qtbot.waitUntil(lambda: not window.isVisible())


@pytest.mark.slow
def test_three_windows_finish_a_game_and_no_guest_is_sent_a_secret(toy, tmp_path):
    assert "by the widgets" in three_windows.play("toy", tmp_path)
