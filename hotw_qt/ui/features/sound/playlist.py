"""Which theme comes next."""

import random

from hotw_qt.ui.features.sound.options import CHOSEN, FOLLOW, ORDER, REPEAT, SHUFFLED
from hotw_qt.ui.features.sound.recordings import THEMES, Theme


class Playlist:
    def __init__(self) -> None:
        self.cued: Theme | None = None  # the one that suits the game at present
        self._heard: list[Theme] = []  # in this round
        self._last: Theme | None = None

    def themes(self) -> list[Theme]:
        """If the game cues no theme, or one that was not chosen, the chosen ones play in order."""
        chosen = [theme for theme in THEMES if theme.number in CHOSEN.value]
        return [self.cued] if self.cued and self.cued in chosen and ORDER.value == FOLLOW else chosen

    def begin_round(self) -> None:
        self._heard.clear()

    def note_heard(self, theme: Theme) -> None:
        self._heard.append(theme)
        self._last = theme

    def next(self) -> Theme | None:
        """None when each has been played once and they are not to be repeated."""
        themes = self.themes()
        if REPEAT.value and set(themes) <= set(self._heard):
            self.begin_round()
        waiting = [theme for theme in themes if theme not in self._heard]
        if not waiting:
            return None
        if ORDER.value == SHUFFLED:
            return random.choice([theme for theme in waiting if theme != self._last] or waiting)
        later = [theme for theme in waiting if self._heard and theme.number > self._heard[-1].number]
        return (later or waiting)[0]
