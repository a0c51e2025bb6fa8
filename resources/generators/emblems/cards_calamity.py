"""The pictures of the cards of calamity: disasters on slate, and disease and hunger on olive."""

from shared_shapes import SKULL
from strokes import (
    ENAMEL,
    GOLD,
    OLIVE,
    SLATE,
    Design,
    cut,
    dot,
    fill,
    hole,
    inlaid,
    line,
    mirrored,
    placed,
    whole,
)

CALAMITY: dict[str, Design] = {
    "volcano": (
        SLATE,
        [
            fill("M-13 -9H13Q23 22 47 44H-47Q-23 22 -13 -9Z"),
            inlaid("M-13 -9H13L19 8Q15 13 12 6L11 23Q6 30 3 21L-1 7L-7 16Q-12 18 -12 8L-20 10Z", GOLD),
            fill("M-9 -13L-29 -33L-14 -28L-17 -45L-5 -33L1 -50L7 -33L20 -44L15 -27L31 -31L9 -13Z", GOLD),
            mirrored(
                dot(31, -13, 4.6, GOLD),
                dot(41, 3, 3.4, GOLD),
                dot(40, -40, 3.4, GOLD),
                cut("M19 25L27 38", 1.8),
            ),
        ],
    ),
    # A temple split by a chasm
    "earthquake": (
        SLATE,
        [
            placed(
                "translate(-2 0) rotate(-4 0 44)",
                fill(
                    "M-41 -20L1 -45L-7 -35L3 -28L-3 -20ZM-37 -17H-4L-9 -9H-37ZM-35 -6H-25V21H-35ZM-19 -6"
                    "H-9V21H-19Z"
                ),
                fill("M-42 24H3L-8 32L3 36L-3 43H-42Z", GOLD),
            ),
            placed(
                "translate(4 2) rotate(5 0 44)",
                fill("M37 -20L1 -45L-7 -35L3 -28L-3 -20ZM34 -17H-4L-9 -9H34ZM32 -6H22V21H32ZM16 -6H6V21H16Z"),
                fill("M40 24H3L-8 32L3 36L-2 42H40Z", GOLD),
            ),
        ],
    ),
    "tidal-wave": (
        SLATE,
        [
            fill(
                "M-46 44V14C-40 -22 -22 -44 6 -44C26 -44 40 -32 40 -16Q35 -22 29 -21Q34 -14 30 -5"
                "Q27 -13 20 -14Q22 -7 16 -2Q15 -13 6 -13C-8 -11 -10 10 2 22Q18 36 46 31V44Z"
            ),
            cut("M-37 36C-37 -8 -20 -35 8 -34M-26 38C-30 4 -18 -23 4 -24M-8 37Q-18 26 -19 12", 2.6),
            fill("M20 28V15H15L30 3L45 15H40V30Q30 31 20 28Z", GOLD),
            hole("M27 31V19H33V31Z"),
            dot(44, -7, 2.4),
        ],
    ),
    # A ship going down
    "disaster-at-sea": (
        SLATE,
        [
            placed(
                "translate(6 8) rotate(-36)",
                line("M-2 0V-59", 4.5, GOLD),
                fill("M-22 -51H18Q25 -35 20 -16L12 -24L7 -14L-2 -23L-9 -14L-21 -17Q-16 -34 -22 -51Z"),
                fill("M-38 -7H20L24 -15H37L52 -20L43 -8Q38 15 18 17H-26Z", GOLD),
                *(dot(x, 2, 3, ENAMEL) for x in (0, 12, 24)),
            ),
            inlaid("M-46 24Q-32 31 -25 16Q-14 34 0 20Q12 36 25 20Q34 33 46 26V45H-46Z"),
            cut("M-38 36Q-30 39 -24 33Q-12 43 0 35Q12 44 25 35Q32 40 39 38", 2),
        ],
    ),
    "storm": (
        SLATE,
        [
            fill("M-28 6C-52 6 -51 -24 -29 -23C-28 -47 6 -52 14 -30C26 -36 36 -28 34 -19C52 -15 49 6 32 6Z"),
            inlaid("M-3 -10H16L6 10H20L-11 48L-3 21H-16Z", GOLD),
            line("M-26 15L-33 32M-37 14L-41 24M31 15L24 32M41 14L37 24", 3.6),
        ],
    ),
    # A rat
    "plague": (
        OLIVE,
        [
            line("M-34 10C-52 18 -46 39 -24 38C-6 37 8 31 34 41", 5, GOLD),
            fill(
                "M-38 8Q-42 -12 -32 -25L-35 -30L-25 -31L-24 -37L-16 -34L-11 -39L-6 -33L1 -35L3 -28"
                "Q10 -24 15 -17Q30 -15 48 5L42 9L26 7L36 14Q26 16 18 12L21 18L30 21V24H14L7 14H-6L-10 19"
                "L1 21V24H-24Q-36 20 -38 8Z"
            ),
            fill("M12 -11C2 -24 14 -35 21 -27Q26 -20 21 -11Z"),
            fill("M15 -14C9 -22 15 -28 18.5 -24Q21 -20 18.5 -14Z", GOLD),
            hole("M25 -8L35 -2Q26 1 25 -8Z"),
            fill("M38 8L39 15L42 8Z", GOLD),
            cut("M-24 -5Q-6 -9 -6 13", 1.8),
        ],
    ),
    # A physician's beaked mask
    "pestilence": (
        OLIVE,
        [
            fill("M4 -14H32Q32 12 45 44H-6Q8 28 4 -14Z", GOLD),
            inlaid("M-7 -16H20Q26 8 10 16Q-20 16 -46 36Q-38 4 -9 -6Z"),
            cut("M-40 29Q-20 8 2 9", 1.6),
            dot(7, -4, 7, ENAMEL),
            dot(7, -4, 3.4, GOLD),
            inlaid("M-27 -16Q-18 -23 -9 -24L-7 -44Q12 -49 29 -42V-23Q40 -21 46 -13Q10 -19 -27 -16Z", GOLD),
            cut("M-9 -27Q10 -30 29 -26", 3),
        ],
    ),
    # A skull under a scythe
    "black-death": (
        OLIVE,
        [
            line("M34 -44L41 45", 5.5, GOLD),
            fill("M36 -44C0 -54 -34 -42 -47 -14C-24 -32 6 -36 36 -30Z", GOLD),
            placed("translate(-5 11) scale(1.08)", SKULL),
        ],
    ),
    # A drooping ear of grain over an empty bowl
    "famine": (
        OLIVE,
        [
            line("M-22 8Q-26 -22 -14 -42L4 -33", 3.6, GOLD),
            fill("M-23 -12Q-42 -26 -44 -2Q-35 -14 -23 -6Z", GOLD),
            placed(
                "translate(0 -35) rotate(128)",
                *(mirrored(fill(f"M1 {y}q11 -1 10 -13q-10 2 -10 13Z", GOLD)) for y in (0, -11, -22)),
                fill("M0 -30Q7 -38 0 -47Q-7 -38 0 -30Z", GOLD),
            ),
            whole("M0 11H43Q40 33 17 39V45H0Z"),
            cut("M-42 17H42", 1.6),
            hole("M1 10H15L9 20L15 27L5 38L8 28L1 21L5 16Z"),
        ],
    ),
}
