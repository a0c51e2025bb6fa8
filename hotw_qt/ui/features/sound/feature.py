"""Music during any game, the effects that all games share, and the commands that control them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.features.sound.options import (
    CHOSEN,
    EFFECTS,
    EFFECTS_VOLUME,
    MUSIC,
    MUSIC_VOLUME,
    ORDER,
    REPEAT,
)
from hotw_qt.ui.features.sound.recordings import Effect
from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session


def _switch_on(window: MainWindow) -> None:
    """Only a launched window on a real screen is heard."""
    jukebox = jukebox_of(window)
    window.closing.connect(jukebox.switch_off)
    if QGuiApplication.platformName() not in ("offscreen", "minimal"):
        jukebox.switch_on(audible=True)


def _accompany(window: MainWindow, session: Session) -> None:
    jukebox = jukebox_of(window)
    jukebox.start_music()
    session.refused.connect(lambda _reason: jukebox.play_effect(Effect.REFUSAL))
    session.finished.connect(lambda: jukebox.play_effect(Effect.GAME_OVER))
    session.closed.connect(jukebox.stop_music)


async def _show_dialog(window: MainWindow) -> None:
    from hotw_qt.ui.features.sound.dialog import MusicDialog

    await answer(MusicDialog(jukebox_of(window), window))


FEATURE = Feature(
    commands=(
        Command("music", "&Music", "Options", toggles=MUSIC, order=300, needs_game=False),
        Command("sound-effects", "Sound &effects", "Options", toggles=EFFECTS, order=310, needs_game=False),
        Command(
            "music-and-sound",
            "Music and &sound…",
            "Options",
            _show_dialog,
            help="See what is playing, and choose the themes and the volume.",
            order=320,
            opens_window=True,
            needs_game=False,
        ),
    ),
    settings=(EFFECTS, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, ORDER, REPEAT, CHOSEN),
    on_launch=_switch_on,
    on_session=_accompany,
    order=800,  # after a game has cued its theme
)
