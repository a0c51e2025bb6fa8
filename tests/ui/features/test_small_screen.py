"""At 1366×768 and 150%, no button needs scrolling to."""

from pathlib import Path

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from hotw_qt.core.protocol.messages import HandOver, WrongPassword
from hotw_qt.core.seats import Seat
from hotw_qt.games.catalogue import GAMES
from hotw_qt.ui.features.email.parcel_card import Parcel, ParcelCard
from hotw_qt.ui.features.hot_seat.handover import HandOverScreen
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.widgets.stage import Stage

ROOM = QSize(894, 440)  # less a window's frame and a task bar
NAME = "Wolfgang Amadeus Mozart of Salzburg"


def cut_off(holder):
    QApplication.processEvents()
    QApplication.processEvents()
    buttons = [each for each in holder.findChildren(QAbstractButton) if each.isVisible()]
    return [each.text() for each in buttons if each.visibleRegion().boundingRect() != each.rect()]


@pytest.fixture
def stage(loop, qtbot):
    qtbot.addWidget(made := Stage())
    made.setFixedSize(630, 400)
    made.show()
    return made


@pytest.mark.parametrize("password", ["give", "choose"])
def test_the_hand_over(stage, password):
    cover = HandOverScreen(HandOver(0, password, "mail"), Seat("red", NAME), "Epoch II")
    stage.show_panel("hand-over", cover, "cover", closable=False)
    cover.hear(WrongPassword())
    assert cut_off(stage) == []


@pytest.mark.parametrize("people_here", [1, 6])
def test_the_card_that_passes_a_game_on(stage, people_here):
    others = {f"See the game as Wolfgang Amade{number}…": list for number in range(people_here + 2)}
    advice = f"Send this file to {NAME}. When the game comes back, open it or drop it here."
    card = ParcelCard(Parcel(*[Path("file")] * 3), advice, "a@example.org", others)
    stage.show_banner("parcel", "The game is waiting.", "info", {"Send the game…": list})
    stage.show_panel("parcel", card, "cover", "Over to Wolfgang")
    assert cut_off(stage) == []


def test_new_game_keeps_its_options_in_sight_and_heads_the_addresses(loop, qtbot):
    qtbot.addWidget(dialog := NewGameDialog(None, GAMES, "history"))
    dialog.show()
    dialog.resize(ROOM)
    assert cut_off(dialog) == [] and dialog.size() == ROOM
    dialog.option_boxes["email"].click()
    headings = [each.text() for each in dialog.findChildren(QLabel) if each.isVisible()]
    assert "Risk" not in headings and any(each.startswith("E-mail address") for each in headings)
