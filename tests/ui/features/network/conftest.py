import pytest
from PySide6.QtWidgets import QMessageBox

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.reach import Reach
from hotw_qt.host.local_game import LocalGame
from hotw_qt.ui.features.network import feature as network
from hotw_qt.ui.features.network.join_dialog import JoinDialog
from hotw_qt.ui.features.private_messages import feature as private_messages
from hotw_qt.ui.features.replay import feature as replay
from tests.host.network import Seated
from tests.toy_game import toy_match
from tests.ui.people import press


@pytest.fixture
def toy(toy):
    return [*toy, network.FEATURE, private_messages.FEATURE, replay.FEATURE]


@pytest.fixture
def online(window):
    def make(match, remote):
        return LocalGame(match, window.worker, online=requests.GoOnline(Reach(port=0), remote))

    return make


@pytest.fixture
def hosting(toy, window, online, qtbot):
    """The window hosts a toy game for one friend. Gives the Invitations window, which opens by itself."""
    from hotw_qt.ui.features.network.host_controls import HostControls

    def host(players="hh", remote=(1,)):
        window.play(online(toy_match(players), remote))
        qtbot.waitUntil(lambda: window.context.part(HostControls).dialog is not None)
        return window.context.part(HostControls).dialog

    return host


@pytest.fixture
def visiting(window, online, qtbot):
    """The window joins a game whose host has none. Gives the host."""
    hosts = []

    def visit(match, seat=0, remote=(0,)):
        hosts.append(host := Seated(online(match, remote)))
        host.send(requests.Pace(0))
        invitations = host.network.invitations
        window.open_link(invitations.for_onlookers if seat is None else invitations.links[seat])
        window.findChild(JoinDialog).join.click()
        qtbot.waitUntil(lambda: window.session is not None, timeout=30_000)
        return host

    yield visit
    for host in hosts:
        host.close()


@pytest.fixture
def agree(window, qtbot):
    def question():
        return next((each for each in window.findChildren(QMessageBox) if each.isVisible()), None)

    def press_in_question(caption):
        qtbot.waitUntil(lambda: question() is not None)
        press(question(), caption)

    return press_in_question
