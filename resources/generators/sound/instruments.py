"""Synthesised instruments. Each turns a frequency and a length in seconds into samples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RATE = 44100
HIGHEST_PARTIAL = 9000  # Hz: nothing aliases, and nothing is shrill

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(time: Samples, attack: float, release: float) -> Samples:
    """Rises from silence and returns to it, so that no note clicks."""
    ramp = np.clip(time / attack, 0, 1) * np.clip((time[-1] - time) / release, 0, 1)
    return np.asarray(np.sin(ramp * np.pi / 2) ** 2)


def noise(count: int, centre: float, octaves: float, seed: int = 0) -> Samples:
    """A band of noise of unit power."""
    spectrum = np.fft.rfft(np.random.default_rng([seed, count, round(centre)]).standard_normal(count))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(spectrum * np.exp(-(distance**2)), count)
    return np.asarray(band / band.std())


@dataclass(frozen=True)
class Plucked:
    """A string whose upper partials die away first."""

    ring: float  # seconds for the fundamental of middle C to fall to a third
    dullness: float  # how quickly the partials weaken
    pluck_point: float  # along the string; near the bridge is nasal
    courses: tuple[float, ...] = (1.0,)  # doubled strings are never quite in tune

    def __call__(self, frequency: float, seconds: float) -> Samples:
        ring = self.ring * (262 / frequency) ** 0.4
        time = clock(seconds + ring * 0.8)
        tone = np.zeros_like(time)
        for partial in range(1, min(18, int(HIGHEST_PARTIAL / frequency)) + 1):
            strength = np.sin(np.pi * partial * self.pluck_point) / partial**self.dullness
            decay = strength * np.exp(-time * (0.7 + 0.3 * partial**1.3) / ring)
            for course in self.courses:
                tone += decay * np.sin(2 * np.pi * frequency * course * partial * time + partial)
        finger = 0.04 * noise(len(time), 1800, 1.2) * np.exp(-time / 0.008)
        return np.asarray((tone / np.abs(tone).max() + finger) * envelope(time, 0.004, ring * 0.8))


@dataclass(frozen=True)
class Sustained:
    """A blown or bowed note, which brightens as it swells and takes on vibrato as it is held."""

    dullness: float
    resonances: tuple[tuple[float, float], ...]  # the body's frequencies, and how much each adds
    attack: float
    vibrato: float  # a share of the frequency
    breath: float
    even_partials: float = 1.0
    players: tuple[float, ...] = (1.0,)  # each one's tuning

    def __call__(self, frequency: float, seconds: float) -> Samples:
        time = clock(seconds + 0.12)
        swell = envelope(time, min(self.attack, seconds / 2), 0.2)
        swell *= 0.82 + 0.18 * np.sin(np.pi * (time / time[-1]) ** 0.7)
        cycle = np.linspace(0, 1, 2049)
        bright, mellow = self._wave(cycle, frequency, 0), self._wave(cycle, frequency, 1.2)
        chance = np.random.default_rng([round(frequency), len(time)])
        tone = np.zeros_like(time)
        for tuning in self.players:
            waver = np.sin(2 * np.pi * (chance.uniform(4.8, 5.8) * time + chance.random()))
            drift = np.interp(time, np.arange(40) / 5, chance.normal(0, 0.0007, 40))
            bend = 1 + drift + self.vibrato * waver * np.clip((time - 0.12) / 0.4, 0, 1)
            phase = (np.cumsum(frequency * tuning * bend) / RATE + chance.random()) % 1
            wave = swell * np.interp(phase, cycle, bright) + (1 - swell) * np.interp(phase, cycle, mellow)
            tone += wave * (1 + 8 * self.vibrato * waver) * (1 if tuning == 1 else 0.45)
        air = noise(len(time), min(3 * frequency, 3000), 1) * (0.5 + np.exp(-time / 0.07))
        return np.asarray(0.3 * swell * (tone / tone.std() + self.breath * air))

    def _wave(self, cycle: Samples, frequency: float, duller: float) -> Samples:
        wave = np.zeros_like(cycle)
        for partial in range(1, int(HIGHEST_PARTIAL / frequency) + 1):
            pitch = frequency * partial
            body = 1 + sum(gain * np.exp(-((np.log2(pitch / at) / 0.4) ** 2)) for at, gain in self.resonances)
            strength = body / partial ** (self.dullness + duller) / (1 + (pitch / 3800) ** 4)
            wave += (
                strength * (1 if partial % 2 else self.even_partials) * np.sin(2 * np.pi * partial * cycle)
            )
        return np.asarray(wave / wave.std())


@dataclass(frozen=True)
class Struck:
    """A drum, block or bell: a few inharmonic modes, and the noise of the stroke."""

    modes: Sequence[tuple[float, float, float]]  # frequency ratio, strength, seconds of decay
    stroke: float
    sag: float = 0.0  # a drumhead starts sharp

    def __call__(self, frequency: float, seconds: float) -> Samples:
        time = clock(4 * max(decay for _, _, decay in self.modes))
        phase = 2 * np.pi * frequency * (time + self.sag * 0.03 * (1 - np.exp(-time / 0.03)))
        tone = self.stroke * noise(len(time), min(6 * frequency, 3500), 1.3) * np.exp(-time / 0.014)
        for ratio, strength, decay in self.modes:
            tone += strength * np.sin(ratio * phase) * np.exp(-time / decay)
        return np.asarray(tone / np.abs(tone).max() * envelope(time, 0.002, time[-1] / 3))


LYRE = Plucked(1.0, 1.5, 0.27)
HARP = Plucked(1.3, 1.8, 0.36)
LUTE = Plucked(0.65, 1.25, 0.19, (1.0, 1.0015))
ZITHER = Plucked(1.2, 1.15, 0.14)
PSALTERY = Plucked(1.1, 1.1, 0.17, (0.9992, 1.001))
PIZZICATO = Plucked(0.28, 1.7, 0.3)

FLUTE = Sustained(2.5, ((900, 0.5),), 0.09, 0.004, 0.06)
RECORDER = Sustained(2.1, (), 0.04, 0.0015, 0.035, even_partials=0.35)
REED = Sustained(1.35, ((1100, 1.3),), 0.06, 0.005, 0.025, even_partials=0.55)
HORN = Sustained(1.9, ((480, 1.6), (1000, 0.8)), 0.07, 0.001, 0.008, players=(1.0, 1.002))
ORGAN = Sustained(2.0, (), 0.2, 0.0, 0.012, players=(1.0, 1.0012))
VIOL = Sustained(1.4, ((400, 0.8), (1500, 0.7)), 0.16, 0.002, 0.015)
STRINGS = Sustained(1.3, ((450, 0.9), (2400, 0.8)), 0.13, 0.005, 0.015, players=(1.0, 0.9975, 1.003))

DRUM = Struck(((1, 1, 0.16), (1.59, 0.5, 0.1), (2.14, 0.3, 0.07), (2.65, 0.2, 0.05)), 0.12, sag=0.35)
KETTLEDRUM = Struck(((1, 1, 0.5), (1.5, 0.5, 0.35), (1.99, 0.3, 0.25), (2.44, 0.12, 0.15)), 0.1, sag=0.06)
BLOCK = Struck(((1, 1, 0.04), (2.31, 0.45, 0.025), (3.9, 0.2, 0.015)), 0.25)
BELL = Struck(((1, 1, 0.9), (1.003, 0.4, 0.9), (2, 0.4, 0.6), (3.01, 0.2, 0.35), (4.16, 0.1, 0.2)), 0.02)
