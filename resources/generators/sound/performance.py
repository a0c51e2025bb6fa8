"""Plays a piece on the synthesised instruments, in a hall."""

from functools import lru_cache

import numpy as np
from instruments import RATE, Instrument, Samples, clock, envelope, noise
from notation import Piece

_LONGEST_RING = 4.0  # seconds that an instrument may sound after its note


@lru_cache(maxsize=400)
def _sound(instrument: Instrument, pitch: int, seconds: float) -> Samples:
    return instrument(440 * 2 ** ((pitch - 69) / 12), seconds)


def perform(piece: Piece, expressive: bool) -> Samples:
    """Two columns of samples. Expressive playing leans on the bar, shapes phrases and slows to the close."""
    chance = np.random.default_rng(1)
    last = max(note.beat + note.beats for part in piece.parts for note in part.notes)

    def seconds_at(beat: float) -> float:
        closing = max(0.0, beat - (last - 3 * piece.metre)) if expressive else 0.0
        return (beat + 0.04 * closing**2 / piece.metre) * 60 / piece.tempo

    dry = np.zeros((round((seconds_at(last) + _LONGEST_RING + piece.hall) * RATE), 2))
    for part in piece.parts:
        angle = (part.pan + 1) * np.pi / 4
        for note in part.notes:
            start, gain = seconds_at(note.beat), part.gain
            sound = _sound(part.instrument, note.pitch, round(seconds_at(note.beat + note.beats) - start, 2))
            if expressive:
                start += chance.uniform(0, 0.016)
                arch = np.sin(np.pi * ((note.beat / piece.metre - 1) % 4) / 4)
                gain *= (
                    chance.uniform(0.9, 1) * (0.85 + 0.15 * arch) * (0.88 if note.beat % piece.metre else 1)
                )
            first = round(start * RATE)
            dry[first : first + len(sound)] += gain * np.outer(sound, (np.cos(angle), np.sin(angle)))
    return _trimmed(dry + 0.36 * _reverberation(dry, piece.hall))


def _reverberation(dry: Samples, seconds: float) -> Samples:
    """Convolves with decaying noise, different for each ear, whose treble fades first."""
    time = clock(seconds)
    size = 1 << (len(dry) + len(time)).bit_length()
    spectrum = np.fft.rfft(dry.mean(axis=1), size)
    ears = []
    for ear in range(2):
        echo = noise(len(time), 600, 2.2, ear) * np.exp(-6.9 * time / seconds)
        echo += 0.5 * noise(len(time), 3000, 1.2, ear) * np.exp(-14 * time / seconds)
        response = np.fft.rfft(echo * envelope(time, 0.03, 0.05), size)
        middle = np.abs(response[size * 300 // RATE : size * 1200 // RATE])
        ears.append(np.fft.irfft(spectrum * response / np.sqrt(np.mean(middle**2)), size)[: len(dry)])
    return np.column_stack(ears)


def _trimmed(samples: Samples) -> Samples:
    level = np.abs(samples).max(axis=1)
    kept = samples[: np.flatnonzero(level > level.max() / 500)[-1]]
    return np.asarray(kept * envelope(clock(len(kept) / RATE), 0.001, 0.05)[:, None])


def loudness(samples: Samples) -> float:
    """In dB below full scale, discounting the bass and favouring the treble roughly as the ear does."""
    frequency = np.fft.rfftfreq(RATE, 1 / RATE)
    weight = frequency**2 / (frequency**2 + 60**2) * (1 + 0.58 * frequency**2 / (frequency**2 + 1500**2))
    seconds = samples[: len(samples) // RATE * RATE].reshape(-1, RATE, 2)
    power = np.abs(np.fft.rfft(seconds, axis=1) * weight[:, None]) ** 2
    return float(10 * np.log10(2 * power.sum(axis=1).mean() / RATE**2))
