"""Music during any game, the effects that all games share, and the commands that control them."""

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
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature


def _switch_on(app: AppContext) -> None:
    """Only a launched window on a real screen is heard."""
    jukebox = jukebox_of(app)
    if QGuiApplication.platformName() not in ("offscreen", "minimal"):
        jukebox.switch_on(audible=True)


def _accompany(game: GameContext) -> None:
    jukebox, session = jukebox_of(game.app), game.session
    jukebox.start_music()
    session.refused.connect(lambda _reason: jukebox.play_effect(Effect.REFUSAL))
    session.finished.connect(lambda: jukebox.play_effect(Effect.GAME_OVER))


async def _show_dialog(app: AppContext) -> None:
    from hotw_qt.ui.features.sound.dialog import MusicDialog

    await answer(MusicDialog(jukebox_of(app), app.widget))


FEATURE = Feature(
    commands=(
        Command("music", "&Music", "Options", toggles=MUSIC, order=300),
        Command("sound-effects", "Sound &effects", "Options", toggles=EFFECTS, order=310),
        Command(
            "music-and-sound",
            "Music and &sound…",
            "Options",
            _show_dialog,
            help="See what is playing, and choose the themes and the volume.",
            order=320,
            opens_window=True,
        ),
    ),
    settings=(EFFECTS, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, ORDER, REPEAT, CHOSEN),
    on_launch=_switch_on,
    on_session=_accompany,
    on_leaving=lambda app: jukebox_of(app).stop_music(),
    on_closing=lambda app: jukebox_of(app).switch_off(),
    order=800,  # after a game has cued its theme
)
