"""Calls a player back to the window when a game over a network comes round to them."""

import time

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from hotw_qt.core.protocol.messages import HandOver
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.features.sound.recordings import Effect
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.session import Session

YOUR_MOVE = Setting(
    "network.your_move",
    True,
    "Call me when it is my move",
    "In a game over a network: the window asks for attention, marks its title and makes a sound.",
    page="Play",
)
_STILL_WATCHING = 5  # seconds; a rival's answer in the middle of one's own turn comes sooner


def is_wanted(session: Session) -> bool:
    """Whether the others are waiting for somebody at this computer, who may be looking at a replay."""
    is_here = session.present.to_act in session.people_here and not session.is_advisor_playing
    return session.network.is_online and is_here


class YourMove(QObject):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._app, self._session = game.app, game.session
        # After a hand-over the person is here already.
        self._was_wanted = is_wanted(game.session) and not isinstance(game.session.waiting, HandOver)
        self._waiting_since = -float("inf")
        game.session.status_changed.connect(self._follow)

    def _follow(self) -> None:
        was_wanted, self._was_wanted = self._was_wanted, is_wanted(self._session)
        if was_wanted and not self._was_wanted:
            self._waiting_since = time.monotonic()
        elif self._was_wanted and not was_wanted and YOUR_MOVE.value:
            window = self._app.widget
            if not window.isActiveWindow() or time.monotonic() - self._waiting_since > _STILL_WATCHING:
                QApplication.alert(window)
                jukebox_of(self._app).play_effect(Effect.TURN)
