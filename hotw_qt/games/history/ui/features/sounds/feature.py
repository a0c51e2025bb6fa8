"""Plays this game's effects and themes as it goes on."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.ui.features.sounds.effects import effects_for, theme_for
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Feature

_BRISKEST_HEARD = 0.2  # seconds a move; anything quicker would be a clatter


def _accompany(game: GameContext) -> None:
    jukebox, session = jukebox_of(game.app), game.session

    def follow_epoch() -> None:
        if not session.pacing.skipping:
            jukebox.cue(theme_for(session.present.state.epoch))

    def play_effects(entries: Sequence[Entry]) -> None:
        if not session.pacing.skipping:
            hurried = session.pacing.seconds_per_move < _BRISKEST_HEARD
            jukebox.play_foremost(effects_for(entries, session.viewer, hurried))

    follow_epoch()
    session.status_changed.connect(follow_epoch)

    session.entries_added.connect(play_effects)


FEATURE = Feature(on_session=_accompany)
