"""Puts a game of Pax Britannica, or a position built for a test, on the real screen."""

import json

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.ui import ui_driver
from hotw_qt.storage import folders
from tests.games.pax.engine.situations import standard_game, standard_rules
from tests.ui.windows import CurrentScreen, match_of


def setup_of(humans, count=4, options=()):
    seats = tuple(
        Seat(
            power,
            f"Player {number}",
            standard_game().rules.liveries.colour(power),
            None if power in humans else Computer("normal"),
        )
        for number, power in enumerate(standard_game().seat_ids(count), 1)
    )
    return Setup(seats, frozenset(options))


def new_match(*humans, count=4, seed=1):
    return Match.begin(DEFINITION, standard_rules(), setup_of(humans, count), seed=seed)


def sit_down(window, qtbot, match):
    window.start(match)
    window.skip_hand_overs()
    qtbot.waitUntil(lambda: window.session.can_act, timeout=30_000)
    return CurrentScreen(window)


def seat_at(window, qtbot, situation):
    """Every player is a person, so that the position holds still."""
    state = situation.state
    state.agenda.insert(0, Step("turn", number=state.turn + 1))
    match = new_match(*state.players, count=len(state.players))
    return sit_down(window, qtbot, match.branch(state, match.setup))


def click_place(qtbot, screen, place):
    qtbot.mouseClick(screen.map.viewport(), Qt.MouseButton.LeftButton, pos=screen.map.position_of(place))


def make_move(screen, move):
    ui_driver.make_move(screen.window.game, move)


def press(qtbot, widget):
    assert widget.isVisible() and widget.isEnabled()
    qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


def order_button(screen, kind):
    return next(button for button in screen.panels.place_panel.buttons if button.order.kind == kind)


def moves_made(screen):
    return [entry.move for entry in match_of(screen.session).journal if entry.move]


def toasts(screen):
    return [toast.text for toast in screen.stage.toasts]


def texts_in(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel))


def type_keys(qtbot, *keys):
    for key in keys:
        qtbot.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget(), key)


def is_wholly_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def high_scores():
    return json.loads((folders.data_folder() / "high-scores.json").read_text("utf-8"))["scores"]
