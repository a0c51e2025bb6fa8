"""A stream to the sound device. Importing this loads miniaudio, so nothing does until a sound is wanted."""

import atexit
import os
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import miniaudio
import numpy as np
from numpy.typing import NDArray

RATE = 44100
FADE_FRAMES = RATE
_CHUNK_FRAMES = 4096
_MOST_VOICES = 4
_STALLED_SECONDS = 2.0
_CLOSING_SECONDS = 1.0
_MOST_ABANDONED = 3  # a suspended device opens, but does not close until it wakes
_STANDARD_ERROR = 2
_SPEAKERS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")

Frames = NDArray[np.float32]


class Voice:
    """One recording, decoded as it plays. A missing or damaged file is a silent one."""

    def __init__(self, path: Path) -> None:
        self.fading = False
        self.finished = False
        self._level = 1.0
        try:
            self._stream = miniaudio.stream_memory(path.read_bytes(), miniaudio.SampleFormat.FLOAT32, 2, RATE)
        except (OSError, miniaudio.MiniaudioError):
            self.finished = True

    def add_to(self, mix: Frames) -> None:
        done = 0
        while done < len(mix) and not self.finished:
            try:
                decoded = self._stream.send(min(_CHUNK_FRAMES, len(mix) - done))
            except (StopIteration, miniaudio.MiniaudioError):
                self.finished = True
                return
            frames = np.frombuffer(decoded, np.float32).reshape(-1, 2)
            if self.fading:
                levels = (self._level - np.arange(1, len(frames) + 1) / FADE_FRAMES).clip(0)
                frames, self._level = frames * levels[:, None], float(levels[-1])
                self.finished = self._level == 0
            mix[done : done + len(frames)] += frames
            done += len(frames)


class Channel:
    """The device's thread only reads the tuple of voices, and ours only replaces it, so there is no lock."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.voices: tuple[Voice, ...] = ()
        self._device: miniaudio.PlaybackDevice | None = None
        self._last_fed = 0.0
        self._closing: list[threading.Thread] = []

    @property
    def is_live(self) -> bool:
        """Some systems say when a device has gone. On others it just stops asking for sound."""
        is_running = self._device is not None and self._device.running
        return is_running and time.monotonic() < self._last_fed + _STALLED_SECONDS

    def open(self, period_ms: int, audible: bool) -> bool:
        """False if there is no sound device. Without `audible`, it plays in real time to nowhere."""
        backends = [miniaudio.Backend[name] for name in (_SPEAKERS if audible else ("NULL",))]
        feed = self._feed()
        next(feed)
        try:
            with _hushed():
                self._device = miniaudio.PlaybackDevice(
                    miniaudio.SampleFormat.FLOAT32,
                    sample_rate=RATE,
                    buffersize_msec=period_ms,
                    backends=backends,
                    app_name="History of the World",
                )
                self._device.start(feed)
        except miniaudio.MiniaudioError:
            self._abandon_device()
            return False
        self._last_fed = time.monotonic()
        atexit.register(self._device.close)  # its thread must not call into a Python that is ending
        return True

    def reopen(self, period_ms: int, audible: bool) -> bool:
        """After the device has gone. What was playing carries on from where it stopped."""
        self._abandon_device()
        self.voices = tuple(voice for voice in self.voices if not voice.fading)
        return len(self._closing) <= _MOST_ABANDONED and self.open(period_ms, audible)

    def play(self, path: Path) -> Voice:
        voice = Voice(path)
        self.voices = (*(other for other in self.voices if not other.finished), voice)[-_MOST_VOICES:]
        return voice

    def mix(self, count: int) -> Frames:
        mix = np.zeros((count, 2), np.float32)
        for voice in self.voices:
            voice.add_to(mix)
        mix *= self.volume
        return mix.clip(-1, 1)

    def close(self) -> None:
        self._abandon_device()
        for thread in self._closing[-1:]:
            thread.join(_CLOSING_SECONDS)

    def _abandon_device(self) -> None:
        """It is closed in a thread, because one that has gone may never answer."""
        self._closing = [thread for thread in self._closing if thread.is_alive()]
        device, self._device = self._device, None
        if device is not None:
            atexit.unregister(device.close)
            device.callback_generator = None
            self._closing.append(threading.Thread(target=device.close, daemon=True))
            self._closing[-1].start()

    def _feed(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            self._last_fed = time.monotonic()
            count = yield self.mix(count).tobytes()


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a screenful of complaints straight to standard error when it finds no card."""
    with ExitStack() as stack:
        with suppress(OSError):  # a windowed program may have no standard error
            original = os.dup(_STANDARD_ERROR)
            stack.callback(os.close, original)
            stack.callback(os.dup2, original, _STANDARD_ERROR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
