"""The sound effects. Those that are heard at every move are short, soft and of no strong pitch."""

from typing import NamedTuple

import numpy as np
from instruments import (
    BELL,
    BLOCK,
    DRUM,
    HARP,
    HORN,
    KETTLEDRUM,
    PIZZICATO,
    STRINGS,
    Instrument,
    Samples,
    Struck,
    clock,
    envelope,
    noise,
)
from notation import Part, Piece, Stave

STEEL = Struck(((1, 1, 0.09), (1.47, 0.7, 0.12), (2.09, 0.6, 0.07), (2.56, 0.4, 0.05)), 0.5)


class Effect(NamedTuple):
    piece: Piece
    peak: float  # dB below full scale


def _wave(frequency: float, seconds: float) -> Samples:
    """Water breaking, and then the hiss of its foam."""
    time = clock(seconds)
    wash = noise(len(time), frequency, 1.2) * envelope(time, 0.12, seconds * 0.9)
    return np.asarray(wash + 0.3 * noise(len(time), 5 * frequency, 1) * envelope(time, 0.35, seconds * 0.6))


def _paper(frequency: float, seconds: float) -> Samples:
    time = clock(seconds)
    return np.asarray(noise(len(time), frequency, 1) * envelope(time, seconds * 0.7, seconds * 0.3))


def _effect(peak: float, hall: float, *lines: tuple[Instrument, str, float]) -> Effect:
    """Each line is bars of ten beats, and a beat is a tenth of a second."""
    parts = [Part(instrument, Stave(10).melody(0, text), gain) for instrument, text, gain in lines]
    return Effect(Piece(600, 10, parts, hall), peak)


EFFECTS = {
    "build": _effect(-10, 0.3, (BLOCK, "A3:.7 D4 r:8.6", 1), (DRUM, "D3:1 r:9", 0.5)),
    "fleet": _effect(-12, 0.5, (_wave, "C5:8 r:2", 0.3), (BLOCK, "F3:1 r:9", 0.6)),
    "fort": _effect(-9, 0.5, (BLOCK, "E4:1.3 E4 A4 r:6.1", 0.8), (DRUM, "r:2.6 A2:1 r:6.4", 1)),
    "battle-won": _effect(
        -9, 0.7, (STEEL, "D6:1 r:9", 0.35), (DRUM, "D2:1 r:9", 0.7), (HORN, "r:.8 A3+D4:1.2 D4+A4:3 r:5", 0.8)
    ),
    "battle-lost": _effect(
        -10,
        0.7,
        (STEEL, "A5:1 r:9", 0.3),
        (DRUM, "D2:2.4 A1:1 r:6.6", 0.8),
        (HORN, "r:.8 F3+D4:1.6 D3+A3:3.6 r:4", 0.7),
    ),
    "card": _effect(-12, 0.7, (_paper, "G7:1.3 r:8.7", 0.15), (PIZZICATO, "r:1.2 A4:.6 D5 A5:2 r:5.6", 1)),
    "monument": _effect(
        -9, 1.4, (HARP, "D4:.7 F#4 A4 D5 F#5:2 r:5.2", 0.6), (BELL, "r:3.5 D5+A5:1 r:5.5", 0.5)
    ),
    "turn": _effect(-11, 1.0, (HARP, "D3+A4:1.6 A3+D5:2 r:6.4", 0.8), (BELL, "r:1.6 D5:1 r:7.4", 0.3)),
    "refusal": _effect(-14, 0.2, (PIZZICATO, "F3:1.1 D3:.6 r:8.3", 1), (BLOCK, "F3:1.1 D3:.6 r:8.3", 0.5)),
    "game-over": _effect(
        -6,
        2.0,
        (HORN, "A3:3 A3:1 D4:4 F#4:2 | G4+B3:5 A4+C#4 | D4+F#4+A4+D5:10", 0.7),
        (STRINGS, "D3+A3:10 | G2+D3:5 A2+E3 | D2+D3+A3:10", 0.35),
        (KETTLEDRUM, "D2:10 | r:5 A2:1 A2 A2 A2 A2 | D2:10", 0.45),
        (BELL, "r:10 | r:10 | D6:10", 0.2),
    ),
}
