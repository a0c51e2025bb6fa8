"""The emblems of Epochs IV and V."""

from strokes import (
    AZURE,
    BRICK,
    CRIMSON,
    ENAMEL,
    GOLD,
    IVORY,
    JADE,
    LAPIS,
    OLIVE,
    PLUM,
    SLATE,
    TEAL,
    Design,
    cut,
    dot,
    fill,
    hole,
    line,
    mirrored,
    placed,
    ring,
    star,
    whole,
)

MEDIEVAL: dict[str, Design] = {
    # A lotus
    "guptas": (
        PLUM,
        [
            *(
                placed(
                    f"translate(0 20) rotate({angle}) scale({size})",
                    cut("M0 0C-19 -16 -15 -38 0 -56C15 -38 19 -16 0 0Z", 4),
                    fill("M0 0C-19 -16 -15 -38 0 -56C15 -38 19 -16 0 0Z", ink),
                )
                for angle, size, ink in (
                    (-76, 0.78, IVORY),
                    (76, 0.78, IVORY),
                    (-38, 0.92, GOLD),
                    (38, 0.92, GOLD),
                    (0, 1.05, IVORY),
                )
            ),
            line("M-22 32Q-11 26 0 32T22 32", 3.4, GOLD),
        ],
    ),
    # An eagle brooch
    "goths": (
        BRICK,
        [
            mirrored(
                fill("M12 -15Q34 -22 34 -4Q34 16 24 30Q15 14 12 -15Z", GOLD),
                cut("M18 -6H33M19 4H32M21 14H29M25 -15V22", 1.4),
            ),
            whole("M0 -22H5L6 -14Q17 2 6 18L14 41H0Z", GOLD),
            cut("M-4 24L-5 40M4 24L5 40M-8 23H8", 1.4),
            fill("M-6 -18V-34Q-4 -43 5 -42Q18 -41 17 -28Q12 -33 6 -29V-18Z", GOLD),
            dot(3, -35, 2.3, ENAMEL),
            dot(0, 1, 9, ENAMEL),
            dot(0, 1, 6.5),
        ],
    ),
    # A horse
    "huns": (
        SLATE,
        [
            fill("M0 -36Q18 -38 27 -27L23 -25Q35 -19 37 -8L32 -9Q41 1 39 13L35 10Q38 20 33 29L10 20Z", GOLD),
            fill(
                "M-16 37Q-14 20 -2 4Q-10 5 -16 4L-27 14Q-37 14 -39 3L-18 -24L-11 -29"
                "L-11 -42L-1 -31Q32 -20 27 34Q6 43 -16 37Z"
            ),
            dot(-14, -15, 2.6, ENAMEL),
            dot(-33, 4, 1.7, ENAMEL),
            cut("M-2 4Q5 -1 4 -9M-29 -8L-20 6M-23 1L-2 -26", 1.7),
        ],
    ),
    # A two-headed eagle
    "byzantines": (
        PLUM,
        [
            mirrored(
                fill("M7 -6Q24 -2 33 -19Q43 -10 41 6L36 2L36 16L30 9L28 22L23 11L19 19L15 9L6 10Z", GOLD),
                fill("M0 -8Q2 -30 13 -31Q24 -32 26 -22L17 -22Q10 -18 10 -5Z", GOLD),
                dot(15, -26.5, 1.6, ENAMEL),
                line("M5 16L17 28M17 28L23 29M17 28L18 34", 3, GOLD),
            ),
            whole("M0 -12H9Q13 6 4 22L10 37L4 36L0 44Z", GOLD),
            whole("M0 -34H7L9 -43L4 -40L0 -46Z"),
            whole("M0 -6H8V5Q7 13 0 16Z", ENAMEL),
            whole("M0 -4H6V5Q5 11 0 13Z"),
        ],
    ),
    # A pagoda
    "tang": (
        BRICK,
        [
            line("M0 -46V-30", 2.6, GOLD),
            whole("M0 -22H9V-12H0ZM0 -4H13V8H0ZM0 16H18V32H24V37H0Z"),
            whole(
                "M0 -35Q8 -25 22 -28Q19 -20 0 -21ZM0 -14H9Q17 -7 30 -10Q26 -1 0 -3Z"
                "M0 6H13Q24 14 38 10Q34 20 0 18Z",
                GOLD,
            ),
            hole("M-5 32V26A5 5 0 0 1 5 26V32ZM-3 -1H3V5H-3Z"),
        ],
    ),
    # A date palm
    "arabs": (
        JADE,
        [
            whole("M0 -12H3L6 35H0Z", GOLD),
            cut("M-5 4H5M-5 12H5M-6 20H6M-6 28H6", 1.2),
            fill("M-27 37Q0 28 27 37Q0 44 -27 37Z", GOLD),
            mirrored(
                fill("M0 -13Q8 -40 28 -34Q12 -28 0 -13Z"),
                fill("M0 -13Q26 -35 42 -11Q22 -19 0 -13Z"),
                fill("M0 -13Q32 -17 34 14Q22 -6 0 -13Z"),
                dot(8, -3, 3.6, GOLD),
            ),
            whole("M0 -13Q9 -30 0 -45Z"),
        ],
    ),
    # The towers of Angkor
    "khmers": (
        OLIVE,
        [
            *(
                placed(
                    place,
                    whole("M0 -58Q12 -44 12 -26H10V0H0Z"),
                    cut("M-6 -48H6M-10 -41H10M-12 -34H12M-12 -27H12", 1.6),
                    hole("M-3.5 0V-14L0 -19L3.5 -14V0Z"),
                )
                for place in (
                    "translate(0 14)",
                    "translate(-25 14) scale(0.72)",
                    "translate(25 14) scale(0.72)",
                )
            ),
            whole("M0 16H39V23H0ZM0 25.5H33V31H0Z", GOLD),
            *(cut(f"M{x} 19V23", 2) for x in range(-32, 33, 8)),
        ],
    ),
    # A masked helmet
    "anglo-saxons": (
        TEAL,
        [
            whole("M0 -40Q28 -40 29 -8L31 16L20 28L18 14L15 34L0 42Z"),
            mirrored(cut("M21 2L18 16", 1.8), hole("M4 -6Q13 -12 22 -4Q14 6 4 0Z")),
            mirrored(cut("M1 -9Q13 -19 25 -9", 8), line("M1 -9Q13 -19 25 -9", 5, GOLD)),
            cut("M0 -40V10", 8),
            line("M0 -41V11", 5, GOLD),
            whole("M0 12Q10 12 14 22Q6 19 0 20Z", ENAMEL),
            cut("M-5 27H5", 2.6),
        ],
    ),
    # A golden bee
    "franks": (
        LAPIS,
        [
            whole("M0 -8Q14 -4 13 16Q10 32 0 42Z", GOLD),
            cut("M-13 9H13M-13 18H13M-9 27H9", 3.4),
            mirrored(
                cut("M7 -14Q40 -16 41 8Q38 20 26 13Q14 4 7 -14Z", 3),
                fill("M7 -14Q40 -16 41 8Q38 20 26 13Q14 4 7 -14Z"),
                cut("M14 -8L33 7", 1.3),
                line("M3 -31Q6 -41 14 -40M8 -18L19 -23L23 -31", 2.4, GOLD),
            ),
            dot(0, -12, 11, GOLD),
            dot(0, -27, 7, GOLD),
        ],
    ),
    # A longship
    "vikings": (
        AZURE,
        [
            line("M0 -42V14", 3, GOLD),
            fill("M-21 -34H21Q27 -14 21 4H-21Q-15 -14 -21 -34Z"),
            cut("M-10 -32Q-4 -14 -10 2M0 -32Q6 -14 0 2M10 -32Q16 -14 10 2", 3.2),
            fill(
                "M-37 -14Q-35 12 -20 12H20Q34 12 32 -8Q31 -19 39 -18L46 -12L39 -10"
                "Q45 30 16 30H-16Q-46 30 -41 -10Z",
                GOLD,
            ),
            ring(-36, -14, 3.4, 3, GOLD),
            *(dot(x, 15, 5.4, ENAMEL) + dot(x, 15, 3.8) for x in range(-18, 19, 12)),
            line("M-21 38Q-14 33 -7 38T7 38T21 38", 2.6),
        ],
    ),
    # The imperial crown
    "holy-roman-empire": (
        SLATE,
        [
            line("M0 -43V-18M-8 -34H8", 5),
            whole("M0 -20Q14 -20 14 -6V30H0Z", GOLD),
            mirrored(
                fill("M16.5 30V-4Q18 -16 28 -14Q36 -12 36 -2L33 25Z", GOLD),
                dot(26, 0, 3.6, ENAMEL),
                dot(25, 15, 3.6, ENAMEL),
            ),
            *(dot(0, y, 4, ENAMEL) + mirrored(dot(8.5, y + 6, 1.9, ENAMEL)) for y in (-9, 4, 17)),
        ],
    ),
    # A temple tower
    "chola": (
        CRIMSON,
        [
            line("M0 -46V-38", 2.4, GOLD),
            whole("M0 -41Q11 -37 9 -28H0Z", GOLD),
            *(whole(f"M0 {-26 + 9 * tier}h{10 + 4 * tier}l2 6.5H0Z") for tier in range(5)),
            whole("M0 19H30V36H0Z", GOLD),
            hole("M-5 37V27A5 5 0 0 1 5 27V37Z"),
            mirrored(cut("M13 24V32M22 24V32", 2.6)),
        ],
    ),
    # A junk
    "sung": (
        TEAL,
        [
            line("M4 -43V18M-24 -24V18", 2.4, GOLD),
            fill("M-6 -31L16 -41Q36 -18 31 10H-8Z"),
            cut("M-7 -20L25 -29M-7 -10L31 -16M-8 0L33 -3", 1.8),
            fill("M-33 -15L-18 -25Q-9 -8 -12 10H-33Z"),
            cut("M-34 -6L-13 -12M-34 2L-11 -1", 1.8),
            fill("M-41 13Q-10 22 20 16L22 12H41Q36 33 18 35H-18Q-34 30 -41 13Z", GOLD),
            dot(-24, 23, 2.4, ENAMEL),
        ],
    ),
    # A star of tiles
    "seljuks": (
        AZURE,
        [
            line("M-29 -29H29V29H-29Z", 5),
            placed("rotate(45)", line("M-29 -29H29V29H-29Z", 5)),
            placed("rotate(22.5)", fill(star(8, 22, 14), GOLD)),
            dot(0, 0, 6, ENAMEL),
        ],
    ),
    # A felt tent
    "mongols": (
        LAPIS,
        [
            whole("M0 -22H8Q26 -14 39 -1H0ZM0 2H38V27H0Z"),
            whole("M0 -29Q7 -29 9 -24.5H0Z", GOLD),
            mirrored(cut("M4 -21L14 -2M7 -21L28 -2", 1.2), cut("M12 10L17 15L22 10L27 15L32 10L37 15", 2)),
            hole("M-11 5H11V28H-11Z"),
            fill("M-8.5 7.5H8.5V27H-8.5Z", GOLD),
            cut("M0 8V27", 1.3),
            line("M0 -33Q-5 -37 0 -40T3 -46", 2.2),
        ],
    ),
    # A court fan
    "fujiwara": (
        PLUM,
        [
            placed(
                "translate(0 24)",
                *(
                    placed(
                        f"rotate({angle})",
                        line("M0 9V-24", 2.4, GOLD),
                        fill("M-2.4 -22L-6.6 -55L0 -58L6.6 -55L2.4 -22Z"),
                    )
                    for angle in range(-45, 46, 15)
                ),
                dot(0, 0, 4, GOLD),
            ),
            dot(0, -16, 10.5, ENAMEL),
            dot(0, -16, 8.5, GOLD),
        ],
    ),
}
