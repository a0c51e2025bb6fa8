"""A small music notation.

A melody is bars between "|", of notes such as "F#4:1.5": a pitch (or "r", a rest) and its beats, which carry
over to the next note. Chords are one word a bar, such as "Dm", "G5" (no third) or "C,F" (half a bar each).
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from instruments import Instrument

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_THIRDS = {"": 4, "m": 3, "5": 0}


class Note(NamedTuple):
    beat: float
    beats: float
    pitch: int  # as in MIDI


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    gain: float = 1.0
    pan: float = 0.0  # from -1, left, to 1


@dataclass(frozen=True)
class Piece:
    tempo: float  # beats a minute
    metre: int  # beats a bar
    parts: list[Part]
    hall: float = 2.0  # seconds of reverberation


def _split(name: str) -> tuple[int, str]:
    """The semitones above C, and what follows the note's name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name} is not a note or a chord")
    return _STEPS[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]], match[3]


def pitch(name: str) -> int:
    step, octave = _split(name)
    return step + 12 * (int(octave) + 1)


@dataclass(frozen=True)
class Stave:
    """Writes notes in one metre, from a given bar."""

    metre: int

    def _read(self, text: str) -> Iterator[tuple[float, float, str]]:
        beats = 1.0
        for number, bar in enumerate(text.split("|")):
            beat = 0.0
            for word in bar.split():
                name, _, length = word.partition(":")
                beats = float(length) if length else beats
                if name != "r":
                    yield number * self.metre + beat, beats, name
                beat += beats
            if abs(beat - self.metre) > 1e-6:
                raise ValueError(f"{beat:g} beats in the bar {bar.strip()!r}")

    def melody(self, bar: int, text: str, octave: int = 0) -> list[Note]:
        return [
            Note(bar * self.metre + beat, beats, pitch(name) + 12 * octave)
            for beat, beats, names in self._read(text)
            for name in names.split("+")
        ]

    def figure(self, bar: int, chords: str, pattern: str, lowest: str) -> list[Note]:
        """Plays each chord to a pattern of rungs: 0 is its root, then fifth, octave, tenth and twelfth."""
        notes, floor = [], pitch(lowest)
        for number, word in enumerate(chords.split(), start=bar):
            halves = word.split(",")
            for beat, beats, rungs in self._read(pattern):
                step, quality = _split(halves[int(beat * len(halves) / self.metre)])
                root = floor + (step - floor) % 12
                ladder = (0, 7, 12, 12 + (_THIRDS[quality] or 7), 19 if _THIRDS[quality] else 24)
                start = number * self.metre + beat
                notes += [Note(start, beats, root + ladder[int(rung)]) for rung in rungs.split("+")]
        return notes

    def held(self, bar: int, chords: str, lowest: str, span: int = 12) -> list[Note]:
        """Holds the chord's notes that lie within a span, so that each voice moves as little as it can."""
        notes, floor = [], pitch(lowest)
        for number, word in enumerate(chords.split(), start=bar):
            halves = word.split(",")
            beats = self.metre / len(halves)
            for half, chord in enumerate(halves):
                step, quality = _split(chord)
                notes += [
                    Note(number * self.metre + half * beats, beats, tone)
                    for tone in range(floor, floor + span)
                    if (tone - step) % 12 in (0, _THIRDS[quality], 7)
                ]
        return notes

    def repeated(self, bar: int, times: int, text: str) -> list[Note]:
        return self.melody(bar, "|".join([text] * times))
