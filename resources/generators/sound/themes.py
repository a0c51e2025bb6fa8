"""The seven themes. Each states a tune in two answering phrases, leaves it, and comes home."""

from instruments import (
    BELL,
    BLOCK,
    DRUM,
    FLUTE,
    HARP,
    HORN,
    KETTLEDRUM,
    LUTE,
    LYRE,
    ORGAN,
    PIZZICATO,
    PSALTERY,
    RECORDER,
    REED,
    STRINGS,
    VIOL,
    ZITHER,
)
from notation import Part, Piece, Stave


def between_two_rivers() -> Piece:
    """Lyre, reed flute and frame drum, in the Dorian mode on D."""
    stave = Stave(4)
    call = "D4:1 F4:.5 G4 A4:1.5 G4:.5 | A4:.5 C5 B4 G4 A4:2 | G4:1 A4:.5 G4 F4:1 D4 | E4:1.5 F4:.5 E4:2"
    answer = "D4:1 F4:.5 G4 A4:1.5 G4:.5 | A4:.5 C5 D5 C5 B4:1 G4 | A4:1 G4:.5 F4 E4:1 C4 | D4:4"
    away = "D5:1.5 C5:.5 D5:1 E5 | F5:1 E5:.5 D5 C5:2 | D5:1 C5:.5 B4 G4:1 B4 | A4:4"
    tune, home = "D5 D5 C5,D5 A5 ", "D5 D5,G5 F5,C5 D5 "
    return Piece(
        76,
        4,
        [
            Part(
                LYRE,
                stave.melody(1, f"{call}|{answer}")
                + stave.melody(13, f"{answer}| A4:1 G4:.5 F4 E4:1 C4 | D3+A3+D4:4"),
                1,
                -0.15,
            ),
            Part(LYRE, stave.figure(0, "D5 " + tune + home, "0:1 1 2 1", "A2"), 0.42, 0.35),
            Part(
                LYRE, stave.figure(9, "Dm F G Am " + home + "F5,C5", "0:.5 1 2 1 3 1 2 1", "A2"), 0.38, 0.35
            ),
            Part(
                FLUTE,
                stave.melody(9, away) + stave.melody(13, answer, 1) + stave.melody(17, "C5:2 G4 | A4:4"),
                0.6,
                -0.35,
            ),
            Part(DRUM, stave.repeated(5, 13, "D2:1.5 A2:.5 r:1 A2"), 0.35),
        ],
    )


def the_royal_road() -> Piece:
    """Reed, long lute and goblet drum, in the Hijaz mode on E."""
    stave = Stave(4)
    motif = "E4:1 F4:.5 G#4 A4:1 G#4:.5 A4"
    call = f"{motif} | B4:1.5 C5:.5 B4:2 | A4:.5 B4 C5 A4 B4:1 A4:.5 G#4 | F4:.5 G#4 F4:1 E4:2"
    answer = f"{motif} | B4:1 D5 C5:.5 B4 A4:1 | A4:.5 G#4 F4 E4 D4:1 F4 | E4:3 r:1"
    away = "E5:1.5 D5:.5 C5:1 B4:.5 C5 | A4:3 B4:.5 C5 | D5:1.5 C5:.5 A4:1 F4:.5 A4 | G#4:3 A4:.5 B4"
    back = "C5:1 A4 F4 A4 | D5:1 C5:.5 B4 A4:2 | A4:.5 G#4 F4 G#4 A4:1 F4 | E4:4"
    tune = "E5 E5 A5,E5 D5,E5 E5 E5,A5 D5 E5 "
    chords = "E5 " + tune + "Am Am Dm E F Dm D5 E " + tune
    return Piece(
        104,
        4,
        [
            Part(
                REED,
                stave.melody(1, f"{call}|{answer}") + stave.melody(13, f"{back}|{call}|{answer}| E4:4"),
                0.8,
                -0.2,
            ),
            Part(LUTE, stave.melody(9, away) + stave.melody(17, f"{call}|{answer}", -1), 0.8, 0.2),
            Part(
                LUTE,
                stave.figure(0, chords, "0:1.5 1:.5 0:1 2:.5 1", "A2") + stave.melody(25, "E2+B2+E3+G#3:4"),
                0.42,
                0.45,
            ),
            Part(VIOL, stave.held(0, chords + "E5", "A2"), 0.17, -0.5),
            Part(DRUM, stave.repeated(0, 25, "E2:2 E2:1.5 r:.5") + stave.melody(25, "E2:4"), 0.5),
            Part(BLOCK, stave.repeated(0, 25, "r:.5 B4:1 B4:.5 r:1 B4:.5 E5:.25 E5"), 0.13, 0.3),
        ],
        hall=1.6,
    )


def eagles_and_laurels() -> Piece:
    """A slow march for horns, kithara and kettledrums, in the Mixolydian mode on G."""
    stave = Stave(4)
    motif = "G3:1 D4:.75 D4:.25 D4:1 G4"
    call = f"{motif} | F4:1.5 E4:.5 C4:2 | E4:1 F4:.5 G4 A4:1 G4:.5 E4 | D4:3 r:1"
    answer = f"{motif} | A4:1.5 G4:.5 F4:1 A4 | C5:1 G4 A4 F4 | G4:3 r:1"
    away = "B4:1.5 A4:.5 G4:1 B4 | C5:1.5 D5:.5 E5:2 | F5:1 E5:.5 D5 C5:1 A4 | D5:4"
    tune = "G F C G G F C,F G "
    return Piece(
        86,
        4,
        [
            Part(
                HORN,
                stave.melody(1, f"{call}|{answer}") + stave.melody(13, f"{call}|{answer}| D4+G4+B4:4"),
                0.8,
                -0.15,
            ),
            Part(FLUTE, stave.melody(9, away) + stave.melody(17, answer, 1), 0.6, 0.25),
            Part(HORN, stave.held(5, "G F C,F G", "A2") + stave.held(13, tune + "G", "A2"), 0.27, 0.4),
            Part(
                LYRE,
                stave.figure(0, "G5 " + tune, "0+1:1 2 1+3 2", "F2")
                + stave.figure(13, tune, "0+1:1 2:.5 3 1+4:1 3:.5 2", "F2"),
                0.4,
                -0.45,
            ),
            Part(HARP, stave.figure(9, "Em C F G", "0:.5 1 2 3 4 3 2 1", "C3"), 0.6, -0.3),
            Part(
                KETTLEDRUM,
                stave.melody(0, "G2:1 G2:.75 G2:.25 G2:1 D2")
                + [
                    note
                    for bar in (4, 8, 12, 16, 20)
                    for note in stave.melody(bar, "G2:2 D2:.75 D2:.25 D2:1")
                ]
                + stave.melody(21, "G2:4"),
                0.5,
            ),
            Part(DRUM, stave.repeated(13, 8, "r:1 D3 r D3:.75 D3:.25"), 0.16, 0.2),
        ],
        hall=2.4,
    )


def the_silk_road() -> Piece:
    """Bamboo flute, zither and temple bell, on the five notes from D."""
    stave = Stave(4)
    motif = "F#5:1.5 A5:.5 B5:1 A5:.5 F#5"
    call = f"{motif} | E5:1 F#5:.5 E5 D5:2 | B4:1 D5:.5 E5 F#5:1 A5:.5 F#5 | E5:3 r:1"
    answer = f"{motif} | E5:1 D5:.5 E5 B4:2 | A4:1 B4:.5 D5 E5:1 F#5:.5 E5 | D5:3 r:1"
    away = (
        "B4:.5 D5 B4 A4 F#4:1 F#4:.25 F#4 F#4 F#4 | A4:.5 B4 A4 F#4 D4:2 |"
        "E4:.5 F#4 A4 B4 E5:1 D5:.5 B4 | A4:2 A3:.25 B3 D4 E4 F#4 A4 B4 D5"
    )
    home = "D Bm,E5 A5 D "
    return Piece(
        68,
        4,
        [
            Part(FLUTE, stave.melody(1, f"{call}|{answer}") + stave.melody(13, answer), 0.62, -0.25),
            Part(
                ZITHER,
                stave.melody(0, "D3:.25 E3 F#3 A3 B3 D4 E4 F#4 A4:2")
                + stave.melody(9, away)
                + stave.melody(13, answer, -1)
                + stave.melody(17, "D3:.25 A3 D4 F#4 A4 D5:2.75"),
                0.75,
                0.15,
            ),
            Part(ZITHER, stave.figure(1, "D A5,D Bm A5 " + home, "0:.5 1 2 1 3:1 2", "A2"), 0.5, 0.4),
            Part(HARP, stave.figure(9, "Bm D E5 A5 " + home, "0:1 1 0+2 1", "A2"), 0.5, -0.4),
            Part(BELL, [note for bar in (1, 5, 13, 17) for note in stave.melody(bar, "D6:4")], 0.13, 0.5),
            Part(BLOCK, stave.repeated(9, 7, "r:1 A4 r A4:.5 D5"), 0.09, -0.5),
        ],
        hall=2.8,
    )


def the_pilgrims_way() -> Piece:
    """A round dance with open and closed endings, for pipe, psaltery, organ and tabor, in Dorian on A."""
    stave = Stave(6)
    motif = "A4:2 E5:1 E5:2 D5:1 | E5:1 F#5 G5 E5:2 D5:1"
    tune = f"{motif} | C5:2 D5:1 E5 D5 C5 | B4:3 G4 | {motif} | C5:1 D5 C5 B4:2 G4:1 | A4:5 r:1"
    turn = "A5:2 G5:1 E5:2 G5:1 | F#5:2 E5:1 D5:3"
    away = f"{turn} | G5:2 F#5:1 E5 D5 C5 | B4:2 C5:1 D5:3 | {turn} | E5:1 D5 C5 D5 C5 B4 | A4:5 r:1"
    ground, away_ground = "A5 A5 C5 G5 A5 A5 C5,G5 A5 ", "A5 D5 C5 G5 A5 D5 C5,G5 A5 "
    chords = "A5 " + ground * 2 + away_ground + ground
    return Piece(
        192,
        6,
        [
            Part(
                PSALTERY,
                stave.melody(1, tune)
                + stave.melody(17, f"{away}|{tune}", -1)
                + stave.melody(33, "A3+E4+A4:6"),
                0.7,
                0.3,
            ),
            Part(RECORDER, stave.melody(9, f"{tune}|{away}|{tune}| A4:6"), 0.6, -0.25),
            Part(ORGAN, stave.held(0, chords + "A5", "G2"), 0.25),
            Part(HARP, stave.figure(9, ground + away_ground + ground, "0:2 1:1 2:2 1:1", "G2"), 0.36, -0.45),
            Part(DRUM, stave.repeated(9, 24, "A2:2 E3:1 A2 E3 E3"), 0.2, 0.15),
            Part(BELL, stave.melody(0, "A4:3 E4") + stave.melody(33, "A4:6"), 0.35, 0.4),
        ],
        hall=2.6,
    )


def pavane_for_the_caravels() -> Piece:
    """Lute, recorder and viols in G minor: a tune over a ground bass, then divisions on it."""
    stave = Stave(4)
    tune = (
        "G4:1.5 A4:.5 Bb4:1 D5 | C5:1.5 Bb4:.5 A4:1 F4 | G4:1 Bb4 D5 C5:.5 Bb4 | A4:3 r:1 |"
        "D5:1.5 Eb5:.5 F5:1 D5 | C5:1.5 D5:.5 C5:1 A4 | Bb4:1 G4 A4 F#4 | G4:3 r:1"
    )
    divisions = (
        "G5:1 D5:.5 C5 Bb4 C5 D5 Eb5 | F5:1 C5:.5 Bb4 A4 Bb4 C5 A4 | Bb4:.5 C5 D5 F5 G5:1 D5:.5 G5 |"
        "F#5:1 E5:.5 F#5 D5:2 | F5:.5 G5 F5 Eb5 D5 C5 Bb4 D5 | C5:.5 D5 C5 Bb4 A4 C5 F5:1 |"
        "D5:.5 C5 Bb4 G4 A4:1 G4:.5 F#4 | G4:3 r:1 | Eb5:1 C5 A4 D5:.5 C5 | B4:4"
    )
    ground = "Gm F Gm D Bb F Gm,D Gm "
    chords = ground * 2 + "Cm,D G"
    return Piece(
        74,
        4,
        [
            Part(VIOL, stave.melody(1, tune), 0.72, -0.25),
            Part(RECORDER, stave.melody(9, divisions), 0.62, -0.2),
            Part(
                LUTE,
                stave.figure(0, "Gm " + ground, "0+3:1 1:.5 2 3:1 2", "F2")
                + stave.figure(9, ground + "Cm,D", "0:.5 1 2 3 0 2 4 3", "F2")
                + stave.melody(18, "G2:.125 D3 G3 B3 D4 G4:3.375"),
                0.52,
                0.35,
            ),
            Part(VIOL, stave.held(1, chords, "G3"), 0.17, -0.5),
            Part(VIOL, stave.figure(1, chords, "0:2 0", "D2"), 0.26, 0.15),
            Part(DRUM, stave.repeated(9, 9, "G2:2 G2:1 G2"), 0.2),
        ],
    )


def the_congress_dances() -> Piece:
    """A minuet for chamber strings in D major, with a middle strain that turns to the dominant."""
    stave = Stave(3)
    motif = "A4:1 D5 F#5 | E5:1.5 D5:.5 C#5:1"
    call = (
        f"{motif} | D5:1 B4:.5 C#5 D5 F#5 | A4:2 r:1 |"
        "B4:1 D5 G5 | F#5:1.5 E5:.5 D5:1 | E5:1 G#4:.5 B4 E5 D5 | C#5:2 r:1"
    )
    answer = (
        f"{motif} | D5:1 F#5 B5 | A5:2 F#5:1 |"
        "G5:.5 F#5 G5 A5 B5 G5 | F#5:1 A5 D5 | E5:1 A4:.5 C#5 E5 C#5 | D5:2 r:1"
    )
    away = "F#4:1 B4:1.5 C#5:.5 | C#5:1 A#4 F#4 | D5:1.5 C#5:.5 B4:1 | G4:2 B4:1"
    back = "A4:1 D5:1.5 F#5:.5 | E5:1 B4 G#4 | A4:.5 B4 C#5 D5 E5 F#5 | G5:1 E5 C#5"
    first, second, middle = "D A Bm F#m G D E A ", "D A Bm D G D A D ", "Bm F# Bm Em D E A A "
    chords = first + second + middle + second
    return Piece(
        100,
        3,
        [
            Part(
                STRINGS,
                stave.melody(1, f"{call}|{answer}") + stave.melody(25, f"{answer}| F#5:3"),
                0.75,
                -0.35,
            ),
            Part(STRINGS, stave.melody(17, f"{away}|{back}", -1), 0.75, 0.3),
            Part(FLUTE, stave.melody(21, f"{back}|{answer}| D5:3"), 0.35, 0.1),
            Part(PIZZICATO, stave.figure(0, "D " + first, "0:1 2+3 2+3", "F#2"), 0.55, 0.25),
            Part(STRINGS, stave.held(9, second, "G3") + stave.held(25, second + "D", "G3"), 0.22, 0.15),
            Part(HARP, stave.figure(17, middle + second, "0:.5 1 2 3 4 3", "A2"), 0.36, -0.2),
            Part(STRINGS, stave.figure(1, chords + "D", "0:3", "D2"), 0.3, 0.45),
        ],
        hall=1.9,
    )


THEMES = (
    between_two_rivers,
    the_royal_road,
    eagles_and_laurels,
    the_silk_road,
    the_pilgrims_way,
    pavane_for_the_caravels,
    the_congress_dances,
)
