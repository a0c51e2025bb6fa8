"""Pausing, pacing and skipping the computer players' turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session


def _toggle_pause(window: MainWindow) -> None:
    if window.session is not None:
        window.session.pacing.set_paused(not window.session.pacing.paused)


def _skip(window: MainWindow) -> None:
    if window.session is not None:
        window.session.pacing.skip()


def _can_pause(window: MainWindow) -> bool:
    return window.session is not None and window.session.present.to_act is not None


def _can_skip(window: MainWindow) -> bool:
    return window.session is not None and window.session.computer_to_act and not window.session.in_past


def _change_speed(window: MainWindow, step: int) -> None:
    if SPEED.value + step in SECONDS_PER_MOVE:
        SPEED.set(SPEED.value + step)


def _add_status(window: MainWindow, session: Session) -> None:
    from hotw_qt.ui.features.playback.status import TurnStatus

    status = TurnStatus(window, session)
    window.statusBar().addPermanentWidget(status)
    status.show()


FEATURE = Feature(
    commands=(
        Command(
            "pause",
            "&Pause computer turns",
            "Game",
            _toggle_pause,
            shortcut="P",
            order=700,
            enabled=_can_pause,
        ),
        Command(
            "skip",
            "S&kip to the result",
            "Game",
            _skip,
            shortcut="Ctrl+Right",
            icon="skip-forward-fill",
            help="Play the computers' moves at once, until a person must act.",
            order=710,
            enabled=_can_skip,
        ),
        Command(
            "slower", "Slo&wer", "Game", lambda window: _change_speed(window, -1), shortcut="[", order=720
        ),
        Command(
            "faster", "&Faster", "Game", lambda window: _change_speed(window, 1), shortcut="]", order=730
        ),
    ),
    settings=(SPEED,),
    on_session=_add_status,
    order=10,
)
