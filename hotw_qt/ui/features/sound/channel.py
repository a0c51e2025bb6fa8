"""A stream to the sound device. Importing this loads miniaudio, so nothing does until a sound is wanted."""

import atexit
import os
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
            self.close()
            return False
        atexit.register(self.close)  # the device's thread must not call into a Python that is ending
        return True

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
        atexit.unregister(self.close)
        if self._device is not None:
            self._device.close()
            self._device = None

    def _feed(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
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
