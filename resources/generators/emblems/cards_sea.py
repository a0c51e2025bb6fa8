"""The pictures of the cards of the sea, on azure."""

from shared_shapes import SKULL
from strokes import (
    AZURE,
    ENAMEL,
    GOLD,
    Design,
    cut,
    dot,
    fill,
    hole,
    inlaid,
    line,
    mirrored,
    placed,
)

SEA: dict[str, Design] = {
    # A man-of-war
    "naval-supremacy": (
        AZURE,
        [
            *(
                placed(
                    place,
                    line("M0 4V-58", 3, GOLD),
                    fill("M0 -60L15 -56L0 -52Z", GOLD),
                    fill(
                        "M-10 -48H10Q15 -39 12 -31H-11Q-7 -39 -10 -48ZM-13 -28H13Q19 -16 15 -4H-14"
                        "Q-9 -16 -13 -28Z"
                    ),
                )
                for place in (
                    "translate(-2 12)",
                    "translate(-30 6) scale(0.7)",
                    "translate(26 12) scale(0.8)",
                )
            ),
            fill("M-44 7H-26L-22 14H26L48 7L37 20Q34 31 26 35H-32Q-41 26 -44 7Z", GOLD),
            *(hole(f"M{x} 20h6v6h-6Z") for x in range(-28, 25, 12)),
            line("M-44 41Q-33 48 -22 40Q-11 48 0 40Q11 48 22 40Q33 48 44 41", 4),
        ],
    ),
    # A half-planked hull on the stocks, and a mallet
    "shipbuilding": (
        AZURE,
        [
            *(
                line(f"M{x} {top}Q{x - 3} 18 {x + 4} 31", 4.6)
                for x, top in ((-32, -7), (-21, -3), (-10, -1), (1, 0))
            ),
            line("M-44 -14Q-44 32 -20 32H10", 5.5, GOLD),
            fill("M7 -1Q28 -3 35 -16Q37 -26 33 -32Q46 -32 46 -16Q46 30 16 35H-16V25H-4V13H7Z", GOLD),
            cut("M6 12Q32 9 44 -6M-5 24Q26 24 41 11", 1.8),
            mirrored(fill("M15 37H25L29 46H11Z")),
            placed(
                "translate(-14 -29) rotate(-108)",
                line("M0 0V34", 6, GOLD),
                inlaid("M-14 -9Q0 -12 14 -9V9Q0 12 -14 9Z"),
            ),
        ],
    ),
    # A skull and crossed bones
    "pirates": (
        AZURE,
        [
            mirrored(
                placed(
                    "translate(0 20) rotate(26)",
                    line("M-40 0H40", 8, GOLD),
                    mirrored(dot(42, -4, 5.4, GOLD), dot(42, 4, 5.4, GOLD)),
                )
            ),
            dot(0, 4, 20, ENAMEL),
            placed("translate(0 -12)", SKULL),
            inlaid("M-29 -19C-30 -52 28 -52 29 -22Q0 -32 -29 -19Z", GOLD),
            fill("M28 -26Q38 -36 46 -30Q40 -22 28 -24Q42 -20 40 -8Q30 -12 28 -26Z", GOLD),
        ],
    ),
}
