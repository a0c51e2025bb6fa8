"""A window's music and effects. It is silent, and loads nothing, until it has been switched on."""

from __future__ import annotations

import time
from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from hotw_qt.ui.features.sound.options import (
    CHOSEN,
    EFFECTS,
    EFFECTS_VOLUME,
    MUSIC,
    MUSIC_VOLUME,
    ORDER,
    REPEAT,
)
from hotw_qt.ui.features.sound.playlist import Playlist
from hotw_qt.ui.features.sound.recordings import Effect, Theme
from hotw_qt.ui.window.context import AppContext

if TYPE_CHECKING:
    from hotw_qt.ui.features.sound.channel import Channel, Voice

# Sound is fed from Python, so music has a long buffer to ride out a busy window. Effects must be prompt.
_MUSIC_PERIOD_MS = 200
_EFFECTS_PERIOD_MS = 30
_WATCH_MS = 3000  # which also leaves a breath between themes
_SECONDS_BETWEEN_LIKE_EFFECTS = 0.12


class Jukebox(QObject):
    changed = Signal()  # what is playing

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._theme: Theme | None = None  # playing, or waiting for a device
        self._audible: bool | None = None  # None until it is switched on
        self._wanted = False  # a game is on, or the player has asked for music
        self._playlist = Playlist()
        self._channels: dict[int, Channel] = {}
        self._without_device: set[int] = set()  # of those channels
        self._voice: Voice | None = None
        self._last_played: dict[Effect, float] = {}
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look_for_devices)
        self._watch.timeout.connect(self._move_on_if_finished)
        for setting in (MUSIC, ORDER, CHOSEN):
            setting.watch(self, self._reconsider)
        REPEAT.watch(self, self._resume_if_repeating)
        for volume in (MUSIC_VOLUME, EFFECTS_VOLUME):
            volume.watch(self, self._set_volumes)

    @property
    def playing(self) -> Theme | None:
        return None if _MUSIC_PERIOD_MS in self._without_device else self._theme

    @property
    def device_missing(self) -> bool:
        return bool(self._without_device)

    def switch_on(self, audible: bool) -> None:
        self._audible = audible
        self._watch.start()
        self._reconsider()

    def switch_off(self) -> None:
        self._audible = None
        self._watch.stop()
        self._without_device.clear()
        self._play(None)
        while self._channels:
            self._channels.popitem()[1].close()

    def start_music(self) -> None:
        if not self._wanted:  # it plays on through a hand-over
            self._wanted = True
            self._reconsider()

    def stop_music(self) -> None:
        self._wanted = False
        self._playlist.cued = None
        self._play(None)

    def cue(self, theme: Theme) -> None:
        """Names the theme that suits the game at present."""
        before = self._playlist.themes()
        self._playlist.cued = theme
        if self._playlist.themes() != before:
            self._reconsider()

    def play_theme(self, theme: Theme) -> None:
        """Plays it now, at the player's request, and then carries on with the list."""
        self._wanted = False  # so that turning music on does not start another theme first
        MUSIC.set(True)
        self._wanted = True
        self._look_for_devices()  # they may just have plugged one in
        self._playlist.begin_round()
        self._play(theme)

    def play_effect(self, effect: Effect) -> None:
        now = time.monotonic()
        if not EFFECTS.value or now < self._last_played.get(effect, 0) + _SECONDS_BETWEEN_LIKE_EFFECTS:
            return
        # One that waited for the device would be heard long after its move.
        if (channel := self._channel(_EFFECTS_PERIOD_MS)) and channel.is_live:
            self._last_played[effect] = now
            channel.play(effect.path)

    def play_foremost(self, effects: Collection[Effect]) -> None:
        """Plays only the most important, so that a busy move makes one sound."""
        if foremost := next((effect for effect in Effect if effect in effects), None):
            self.play_effect(foremost)

    def _reconsider(self) -> None:
        self._playlist.begin_round()
        if not (self._wanted and MUSIC.value):
            self._play(None)
        elif self._theme and self._theme in self._playlist.themes():
            self._playlist.note_heard(self._theme)
        else:
            self._play(self._playlist.next())

    def _resume_if_repeating(self) -> None:
        if REPEAT.value and self._theme is None:
            self._reconsider()

    def _look_for_devices(self) -> None:
        """One counts as back only at the next look, since a device can open and still play nothing."""
        lost = {period_ms for period_ms, channel in self._channels.items() if not channel.is_live}
        for period_ms in lost:
            self._channels[period_ms].reopen(period_ms, bool(self._audible))
        if lost != self._without_device:
            self._without_device = lost
            self.changed.emit()

    def _move_on_if_finished(self) -> None:
        if self._voice is not None and self._voice.finished:
            self._play(self._playlist.next())

    def _play(self, theme: Theme | None) -> None:
        if self._voice is not None:
            self._voice.fading = True
        self._voice = self._theme = None
        if theme and (channel := self._channel(_MUSIC_PERIOD_MS)):
            self._voice, self._theme = channel.play(theme.path), theme
            self._playlist.note_heard(theme)
            self._watch.start()
        self.changed.emit()

    def _channel(self, period_ms: int) -> Channel | None:
        if period_ms not in self._channels and self._audible is not None:
            from hotw_qt.ui.features.sound.channel import Channel

            channel = self._channels[period_ms] = Channel()
            self._set_volumes()
            if not channel.open(period_ms, self._audible):
                self._without_device.add(period_ms)
                self.changed.emit()
        return self._channels.get(period_ms)

    def _set_volumes(self) -> None:
        for period_ms, channel in self._channels.items():
            setting = MUSIC_VOLUME if period_ms == _MUSIC_PERIOD_MS else EFFECTS_VOLUME
            channel.volume = (setting.value / 100) ** 2  # the ear hears this as an even slope


def jukebox_of(app: AppContext) -> Jukebox:
    return app.widget.findChild(Jukebox) or Jukebox(app.widget)
