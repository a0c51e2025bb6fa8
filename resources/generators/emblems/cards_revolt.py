"""The pictures of the cards of revolt and betrayal, on plum."""

from strokes import (
    ENAMEL,
    GOLD,
    PLUM,
    Design,
    cut,
    dot,
    fill,
    inlaid,
    inlaid_line,
    line,
    mirrored,
    placed,
    whole,
)

REVOLT: dict[str, Design] = {
    # A crown cleft by a sword
    "civil-war": (
        PLUM,
        [
            mirrored(
                placed(
                    "translate(7 6) rotate(6 0 36)",
                    fill("M0 20V-4Q7 -8 9 -21Q13 -5 19 -3Q26 -6 30 -16L25 20L0 20Z", GOLD),
                    dot(9, -24, 4.6),
                    dot(30, -19, 4.6),
                    fill("M2 23H25Q29 29 25 35H0L4 29Z"),
                    dot(14, 10, 3.4, ENAMEL),
                    dot(15, 29, 2.3, ENAMEL),
                )
            ),
            inlaid("M-6 -27H6V30L0 47L-6 30Z"),
            cut("M0 -24V28", 1.5),
            line("M-14 -30H14M0 -30V-43", 5.5),
            dot(0, -45, 5),
        ],
    ),
    # A fist, and the chain that it has broken
    "rebellion": (
        PLUM,
        [
            fill("M-25 -16H25.5V-3Q24 8 14 16L16 46H-14L-12 16Q-26 6 -25 -16Z"),
            *(inlaid_line(f"M{x} {y}V-16", 11) for x, y in ((20, -29), (7, -34), (-6, -37), (-19, -34))),
            inlaid_line("M-23 -4Q-24 -15 -14 -14L0 -11", 11),
            fill("M-28.5 -4L-16 -5L-8 14L-12 16Q-26 8 -28.5 -4Z"),
            cut("M0 -3Q6 2 5 9", 1.8),
            inlaid("M-18 23H20V38H-18Z", GOLD),
            placed(
                "translate(1 0)",
                mirrored(
                    dot(9, 30.5, 2.4, ENAMEL),
                    line("M20 31L30 28", 5, GOLD),
                    line("M37 11L28 20C21 28 31 38 38 31L45 24", 5, GOLD),
                ),
            ),
        ],
    ),
    # A lamp of seven branches
    "jewish-revolt": (
        PLUM,
        [
            line("M0 -22V36", 6, GOLD),
            *(line(f"M{-x} -22V-17A{x} {x} 0 0 0 {x} -17V-22", 5.5, GOLD) for x in (13, 26, 39)),
            whole("M0 31H8L11 37H20L23 45H0Z", GOLD),
            *(fill(f"M{x} -45q9 13 0 17q-9 -4 0 -17Z") for x in range(-39, 40, 13)),
        ],
    ),
    # A serpent round a dagger
    "treachery": (
        PLUM,
        [
            placed(
                "rotate(36)",
                line("M-13 -10C-30 -10 -28 6 -12 8L12 11C28 13 26 27 11 28", 7.5, GOLD),
                inlaid("M-9 -26H9Q10 26 0 60Q-10 26 -9 -26Z"),
                cut("M0 -20V40", 1.5),
                line("M-19 -33Q-16 -28 -10 -29H10Q16 -28 19 -33M0 -30V-48", 6.5),
                dot(0, -51, 6.5),
                cut("M-7 -10H7M-6 29L6 28", 12),
                line("M-13 -10H18M11 28L-8 29", 7.5, GOLD),
                fill("M-8 25.3Q-27 28 -19 48Q-20 34 -8 32.7Z", GOLD),
                fill("M16 -13.7Q24 -23 39 -12Q28 2 16 -6.3Z", GOLD),
                dot(28, -13, 1.8, ENAMEL),
            ),
        ],
    ),
}
