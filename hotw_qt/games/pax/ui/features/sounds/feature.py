"""Plays this game's effects as it goes on, and the theme of its period."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.ui.features.sounds.effects import effects_for
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.features.sound.recordings import THEMES
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Feature

_BRISKEST_HEARD = 0.2  # seconds a move; anything quicker would be a clatter


def _accompany(game: GameContext) -> None:
    jukebox, session = jukebox_of(game.app), game.session

    def play_effects(entries: Sequence[Entry]) -> None:
        if not session.pacing.skipping:
            state = session.present.state
            own = [] if session.viewer is None else state.powers_of(state.players[session.viewer])
            jukebox.play_foremost(
                effects_for(entries, own, session.pacing.seconds_per_move < _BRISKEST_HEARD)
            )

    jukebox.cue(THEMES[-1])
    session.entries_added.connect(play_effects)


FEATURE = Feature(on_session=_accompany)
