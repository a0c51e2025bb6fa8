"""The pictures of the cards of war, on crimson."""

from strokes import (
    CRIMSON,
    ENAMEL,
    GOLD,
    IVORY,
    Design,
    around,
    cut,
    dot,
    fill,
    hole,
    inlaid,
    inlaid_line,
    line,
    mirrored,
    placed,
    ring,
    whole,
)

WAR: dict[str, Design] = {
    # A crested helmet
    "leader": (
        CRIMSON,
        [
            fill("M-33 -36C-10 -54 30 -50 40 -16Q46 8 41 36Q31 22 29 0C27 -28 -4 -36 -22 -22Z", GOLD),
            cut("M-17 -30L-21 -40M-5 -34L-6 -44M8 -33L11 -42M19 -27L25 -35M27 -17L35 -22M31 -5L39 -6", 1.6),
            fill(
                "M-30 0C-29 -33 24 -35 24 2Q24 14 20 21Q22 29 29 35Q17 39 6 33L2 24Q-8 39 -35 46"
                "L-30 19Q-26 13 -17 11Q-9 9 -6 3Q-18 -1 -27 4L-28 12L-35 16Z"
            ),
            cut("M-29 -5Q-8 -12 3 1Q9 9 23 8M2 24Q5 17 3 13", 1.8),
        ],
    ),
    # A torch
    "fanaticism": (
        CRIMSON,
        [
            placed(
                "translate(-2 3) rotate(28) scale(0.97)",
                fill(
                    "M-8 -55C-6 -42 9 -42 11 -31Q16 -34 15 -42C32 -27 27 -10 14 -4H-14"
                    "C-28 -10 -31 -24 -27 -37Q-23 -29 -17 -28C-22 -38 -17 -50 -8 -55Z",
                    GOLD,
                ),
                hole("M-4 -29C0 -19 12 -16 6 -3H-7C-14 -12 -8 -20 -4 -29Z"),
                whole("M0 -1.5H17V4Q14 11 7 12H0ZM0 14.5H6.5L4.5 51L0 55Z"),
                cut("M-16 4.5H16M-6 44H6", 1.4),
            ),
        ],
    ),
    # A sword and an axe
    "weaponry": (
        CRIMSON,
        [
            placed(
                "rotate(-42)",
                line("M0 -48V53", 6, GOLD),
                fill("M4 -43L-6 -42Q-15 -43 -21 -50Q-33 -34 -24 -16Q-17 -28 -6 -29H4L16 -36Z"),
            ),
            placed(
                "rotate(42)",
                inlaid("M0 -61L7.5 -47V24H-7.5V-47Z"),
                cut("M0 -44V20", 1.6),
                line("M-16 28H16M0 28V48", 6.5, GOLD),
                dot(0, 51, 6, GOLD),
            ),
        ],
    ),
    # A phalanx
    "elite-troops": (
        CRIMSON,
        [
            *(
                placed(
                    f"translate({x} 20) rotate(20)", line("M0 -46V0", 4.4), fill("M0 -73L7 -49L0 -42L-7 -49Z")
                )
                for x in (-33, -8, 17)
            ),
            *(
                placed(f"translate({x} 18)", dot(0, 0, 26, ENAMEL), dot(0, 0, 23.5, ink))
                for x, ink in ((-24, GOLD), (-2, IVORY), (22, GOLD))
            ),
            ring(22, 18, 18.5, 1.6, ENAMEL),
            hole("M22 3L34 28H27L22 16L17 28H10Z"),
        ],
    ),
    # A plain banner and a sabre
    "jihad": (
        CRIMSON,
        [
            placed(
                "rotate(14)",
                line("M-21 -37V49", 4.6, GOLD),
                dot(-21, -40, 5, GOLD),
                fill("M-17 -35C0 -48 14 -34 36 -52L28 -33L43 -26C20 -8 2 -20 -17 -6Z", GOLD),
                cut("M-11 -37V-10", 1.8),
            ),
            placed(
                "translate(-2 22) rotate(14)",
                inlaid("M20 -3Q-14 5 -46 -18Q-42 2 -26 10Q-6 16 20 8Z"),
                line("M23 -11V14M23 2L38 0Q43 1 43 7", 5.5, GOLD),
            ),
        ],
    ),
    # A hanging banner with a cross
    "crusade": (
        CRIMSON,
        [
            whole("M0 -50L5 -42L2 -36H0Z", GOLD),
            line("M-36 -35H36", 4.5, GOLD),
            mirrored(dot(38, -35, 4.4, GOLD), line("M38 -33V-6", 2, GOLD), fill("M38 -9L43 6H33Z", GOLD)),
            whole("M0 -30.5H28V46L0 31Z"),
            placed("translate(0 -2)", around(4, hole("M-3.5 1Q-3.5 -13 -10 -22H10Q3.5 -13 3.5 1Z"))),
        ],
    ),
    # The wooden horse
    "surprise-attack": (
        CRIMSON,
        [
            fill("M17 -42Q2 -38 -4 -14H10Z", GOLD),
            line("M-30 -8Q-43 -8 -41 12", 5, GOLD),
            inlaid(
                "M-33 27V-2Q-32 -13 -20 -13H3Q7 -33 20 -39L23 -48L28 -38L45 -21L39 -13L28 -20"
                "L25 -3V27H14L12 12H-19L-22 27Z"
            ),
            dot(28, -30, 2.2, ENAMEL),
            hole("M-14 -7H2V6H-14Z"),
            cut("M-33 -1H-19M7 -1H25M6 -13H26", 1.3),
            fill("M-42 29H36V36H-42Z", GOLD),
            *(dot(x, 38, 11, ENAMEL) + dot(x, 38, 8.8, GOLD) + dot(x, 38, 2.6, ENAMEL) for x in (-26, 19)),
        ],
    ),
    # A catapult
    "siegecraft": (
        CRIMSON,
        [
            fill("M6 24L14 -15H24L39 24H30L20 -3L15 24Z", GOLD),
            inlaid_line("M2 22L-26 -13", 8, GOLD),
            placed("translate(-32 -21) rotate(51)", fill("M-17 -5H15Q14 12 -1 12Q-16 12 -17 -5Z", GOLD)),
            dot(28, -34, 12.5),
            line("M-20 -35Q-8 -44 9 -42M-12 -26Q-3 -33 8 -32", 3.4),
            fill("M-45 19H45V31H-45Z", GOLD),
            *(
                dot(x, 33, 15.5, ENAMEL) + ring(x, 33, 10.5, 5) + line(f"M{x - 9} 33h18M{x} 24v18", 3)
                for x in (-24, 24)
            ),
        ],
    ),
    # A horned helmet
    "barbarians": (
        CRIMSON,
        [
            mirrored(fill("M24 6C52 0 53 -28 34 -45C39 -26 33 -16 18 -13Z")),
            inlaid("M-29 12C-29 -12 -14 -22 0 -27C14 -22 29 -12 29 12Z", GOLD),
            mirrored(cut("M5 -24V12", 1.8), fill("M31 24Q31 39 17 45L15 34L21 24Z", GOLD)),
            whole("M0 13.5H32V23H9L5 27V40L0 45Z"),
            *(dot(x, 18.3, 2, ENAMEL) for x in range(-24, 25, 12)),
        ],
    ),
    "cannon": (
        CRIMSON,
        [
            placed(
                "translate(0 -11) rotate(-24)",
                fill("M-26 -14L36 -9L40 -12H46V12H40L36 9L-26 14C-44 14 -44 -14 -26 -14Z"),
                dot(-42, 0, 5),
                cut("M-22 -14V14M14 -11V11M36 -9V9", 1.8),
            ),
            fill("M-12 4L-46 34V42H-36L-4 22Z", GOLD),
            placed(
                "translate(-4 20)",
                dot(0, 0, 26.5, ENAMEL),
                ring(0, 0, 21, 6, GOLD),
                around(8, line("M0 0V-20", 3.2, GOLD)),
                dot(0, 0, 6.5, GOLD),
            ),
            *(dot(x, y, 5.6) for x, y in ((29, 38), (41.5, 38), (35.2, 27.5))),
        ],
    ),
    "horse-archer": (
        CRIMSON,
        [
            fill(
                "M-28 14Q-26 4 -14 5H8Q14 -8 27 -11L30 -18L34 -10L47 6L42 11L32 5L27 20Q22 31 8 30"
                "Q-6 31 -16 27Q-30 26 -28 14Z"
            ),
            line("M20 22L36 24L42 35M14 26L25 35L19 44M-22 21L-30 33L-44 38M-15 24L-17 36L-28 44", 6),
            fill("M-25 7Q-40 -2 -48 18Q-38 20 -34 13L-27 13Z"),
            dot(35, -2, 1.7, ENAMEL),
            inlaid(
                "M-11 6L-9 -8L-13 -19L-31 -20V-26L-8 -28H3L15 -30L16 -24L5 -18L2 -4L12 8L8 20L13 24H1L3 12Z",
                GOLD,
            ),
            dot(-3, -35, 6.5, GOLD),
            fill("M-10 -37Q-9 -44 0 -49Q6 -41 5 -30L0 -36Z"),
            line("M-21 -45Q-35 -38 -31 -24Q-35 -10 -22 -3", 4.4),
            line("M-21 -45L-14 -24L-22 -3M-32 -24H-42", 1.8),
            fill("M-49 -24L-39 -29V-19Z"),
        ],
    ),
}
