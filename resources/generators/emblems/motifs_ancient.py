"""The emblems of Epochs I to III."""

from strokes import (
    AZURE,
    BRICK,
    CRIMSON,
    ENAMEL,
    GOLD,
    JADE,
    LAPIS,
    OCHRE,
    OLIVE,
    PLUM,
    SLATE,
    TEAL,
    Design,
    around,
    cut,
    dot,
    fill,
    hole,
    line,
    mirrored,
    placed,
    ring,
    spiral,
    star,
    whole,
)

ANCIENT: dict[str, Design] = {
    # A ziggurat
    "sumeria": (
        OCHRE,
        [
            whole("M0 28H39L36 10H0ZM0 8H28L25 -8H0ZM0 -10H18L16 -22H0Z"),
            fill("M-9 -24V-38H9V-24Z", GOLD),
            hole("M-3 -24V-32H3V-24Z"),
            hole("M-6 -22H6L11 29H-11Z"),
            fill("M-4 -22H4L8.5 28H-8.5Z", GOLD),
            cut("M-8 21H8M-8 14H8M-7 7H7M-6 0H6M-6 -7H6M-5 -14H5", 1.3),
            mirrored(cut("M19 15V24M28 15V24M18 -3V4")),
        ],
    ),
    # An ankh
    "egypt": (
        LAPIS,
        [
            line("M0 -4C-22 -24 -14 -40 0 -40C14 -40 22 -24 0 -4Z", 8, GOLD),
            whole("M0 -4L29 -8V9L4 5L10 42H0Z", GOLD),
            cut("M-5 -4V5M0 -4V5M5 -4V5", 1.4),
        ],
    ),
    # A double axe
    "minoans": (
        BRICK,
        [
            line("M0 -38V42", 6),
            dot(0, -39, 5),
            mirrored(
                fill("M5 -13Q20 -15 30 -33Q50 -7 30 19Q20 1 5 -1Z", GOLD), cut("M30 -23Q41 -7 30 9", 1.6)
            ),
        ],
    ),
    # The zebu of the seals
    "indus-valley": (
        TEAL,
        [
            mirrored(
                fill("M7 -9C30 -10 40 -26 22 -41C28 -26 20 -19 5 -18Z", GOLD),
                fill("M14 -6Q29 -9 38 3Q24 8 14 2Z"),
            ),
            whole("M0 -19Q15 -19 16 -6Q17 8 9 24Q14 40 0 40Z"),
            mirrored(dot(9, 2, 2.6, ENAMEL), dot(4.5, 32, 2, ENAMEL)),
            cut("M-8 24Q0 21 8 24", 1.5),
            placed("translate(0 -9)", around(3, dot(0, -2.8, 2.2, ENAMEL))),
        ],
    ),
    # The star of Ishtar
    "babylonia": (
        AZURE,
        [
            fill(star(8, 46, 19)),
            around(8, cut("M0 -16V-34", 1.4)),
            dot(0, 0, 13, ENAMEL),
            dot(0, 0, 10, GOLD),
            around(8, dot(0, -36, 3.4, GOLD), start=22.5),
        ],
    ),
    # A bronze cauldron
    "shang": (
        JADE,
        [
            mirrored(line("M13 -22V-34H24V-22", 5, GOLD), fill("M13 13H25L27 36H19Z", GOLD)),
            fill("M-5 18H5L3 39H-3Z", GOLD),
            whole("M0 -23H34V-16H30V2Q30 21 0 21Z"),
            mirrored(cut("M5 6V-10H23V4H12V-3H17", 2.4)),
        ],
    ),
    # A chariot
    "aryans": (
        OLIVE,
        [
            fill("M-35 -2L-31 -20Q-14 -18 -6 -31H7Q13 -15 10 7H-35Z", GOLD),
            line("M6 6Q26 8 29 -8Q31 -19 39 -19", 4.5),
            line("M33 -26L38 -11", 4, GOLD),
            dot(-11, 14, 26, ENAMEL),
            placed(
                "translate(-11 14)",
                ring(0, 0, 20.5, 5),
                around(10, line("M0 0V-20", 2.4)),
                dot(0, 0, 5.5, GOLD),
            ),
        ],
    ),
    # The gate of Hattusa
    "hittites": (
        SLATE,
        [
            whole("M0 -12H14V-24H11V-32H17V-28H20V-32H26V-28H29V-32H34V-24H32L35 30H0Z"),
            hole("M-13 31Q-13 2 0 -5Q13 2 13 31Z"),
            fill("M-9 30Q-9 6 0 0Q9 6 9 30Z", GOLD),
            cut("M0 0V30", 1.4),
            mirrored(cut("M23 -19V-11", 3.5), cut("M16 2H33M17 12H34M18 21H34M25 2V12M28 21V30", 1.2)),
            placed("translate(0 -28)", fill(star(8, 10, 5), GOLD)),
        ],
    ),
    # A winged sun
    "assyria": (
        CRIMSON,
        [
            mirrored(fill("M10 -19H45Q45 -12 40 -11H10ZM10 -9H41Q40 -2 35 -1H10ZM10 1H34Q32 8 27 9H8Z")),
            fill("M-7 8H7L17 33Q0 40 -17 33Z"),
            cut("M0 12V37M-4 12L-8 36M4 12L8 36", 1.6),
            mirrored(line("M2 -22Q3 -34 11 -33Q16 -31 13 -27", 3, GOLD)),
            dot(0, -6, 17, ENAMEL),
            dot(0, -6, 14.5, GOLD),
            ring(0, -6, 8, 2, ENAMEL),
        ],
    ),
    # A ritual bell
    "chou": (
        TEAL,
        [
            whole("M0 -43H4L5 -24H0Z"),
            line("M-7 -32H7", 4),
            whole("M0 -24H19Q27 0 29 35Q14 22 0 22Z", GOLD),
            mirrored(*(dot(x + y / 9, y, 2.3, ENAMEL) for x in (10, 17) for y in (-16, -7, 2))),
            mirrored(cut("M4 -22V9H26", 1.6)),
        ],
    ),
    # A fire altar
    "vedic": (
        BRICK,
        [
            fill(
                "M2 -45C6 -30 17 -28 15 -15Q20 -18 21 -25C31 -8 22 6 10 8H-10"
                "C-26 4 -27 -12 -19 -24Q-18 -17 -13 -15C-16 -30 -2 -32 2 -45Z",
                GOLD,
            ),
            hole("M0 -18C4 -9 13 -3 6 9H-6C-13 0 -3 -8 0 -18Z"),
            whole("M0 11H32V19H0ZM0 21.5H24V29H0ZM0 31.5H16V39H0Z"),
        ],
    ),
    # A temple
    "greeks": (
        AZURE,
        [
            fill("M0 -38L37 -19H-37Z"),
            dot(0, -26, 3.6, ENAMEL),
            fill("M-33 -16.5H33V-11H-33Z", GOLD),
            mirrored(*(fill(f"M{x - 6} -9h12l-2.5 4l1 26h-9l1 -26Z") for x in (8.5, 25.5))),
            whole("M0 23H33V26H36V31H0Z", GOLD),
        ],
    ),
    # A stag
    "scythians": (
        JADE,
        [
            mirrored(
                line(
                    "M5 -3C26 -10 35 -20 29 -33M13 -7Q5 -16 8 -25M22 -12Q15 -24 18 -38M29 -17Q38 -16 41 -22",
                    4.2,
                    GOLD,
                ),
                fill("M10 4Q22 -4 31 2Q23 13 10 11Z", GOLD),
            ),
            whole("M0 -4Q13 -4 13 9Q13 17 7 28Q7 42 0 42Z", GOLD),
            mirrored(cut("M9 12L5.5 15", 2.8)),
            hole("M-4 34H4L0 39Z"),
        ],
    ),
    # A war elephant
    "carthaginia": (
        PLUM,
        [
            fill(
                "M-36 31V2Q-36 -17 -14 -17H6Q14 -25 25 -19Q36 -13 36 4Q35 16 42 16"
                "V22Q29 25 28 6Q23 10 16 9V31H4V16H-22V31Z"
            ),
            cut("M12 -14Q-1 -12 3 0Q8 9 14 3", 2),
            dot(25, -8, 2, ENAMEL),
            line("M25 3Q34 10 44 2", 3, GOLD),
            fill("M-25 -19V-36H-20V-32H-16V-36H-11V-32H-7V-36H-2V-19Z", GOLD),
            hole("M-26 -18H-2V5H-26Z"),
            fill("M-24 -17H-4V3H-24Z", GOLD),
            line("M-35 -2Q-42 4 -41 15", 2.2),
        ],
    ),
    # A royal falcon
    "persia": (
        CRIMSON,
        [
            mirrored(
                fill(
                    "M6 -10Q22 -10 30 -34Q37 -25 34 -18L42 -20Q42 -10 35 -6L41 -5Q37 4 28 5L31 9Q20 14 6 9Z",
                    GOLD,
                ),
                cut("M34 -18L22 -7M35 -6L22 -1M28 5L18 4", 1.4),
                line("M5 14L20 24", 4, GOLD),
                dot(24, 27, 5),
            ),
            whole("M0 -16H6Q13 2 5 20L12 38Q6 42 0 42Z", GOLD),
            cut("M-3 26L-4 39M3 26L4 39", 1.4),
            fill("M-6 -14V-23Q-5 -31 3 -30Q13 -29 14 -21L7 -22L6 -14Z", GOLD),
            dot(2.5, -25, 1.6, ENAMEL),
            dot(0, -39, 5),
        ],
    ),
    # A cedar
    "phoenicia": (
        PLUM,
        [
            whole("M0 0H3Q3 30 11 38H0Z", GOLD),
            whole("M0 -42Q5 -32 16 -28Q8 -24 0 -26ZM0 -27Q10 -17 27 -13Q14 -8 0 -12Z"),
            whole("M0 -13Q14 -1 36 2Q18 9 0 3ZM0 2Q18 14 41 18Q20 26 0 18Z"),
        ],
    ),
    # Three spirals
    "celts": (
        JADE,
        [
            around(3, placed("translate(0 -24)", line(spiral(20, 2), 4.6, GOLD))),
            dot(0, 0, 5, GOLD),
        ],
    ),
    # The sun of Vergina
    "macedonia": (
        LAPIS,
        [
            around(16, fill("M0 -47L3.6 -20Q0 -11 -3.6 -20Z", GOLD)),
            dot(0, 0, 10),
            around(8, dot(0, -6, 1.4, ENAMEL)),
        ],
    ),
    # The wheel of the law
    "maurya": (
        OCHRE,
        [
            ring(0, 0, 37, 7),
            around(24, fill("M0 -35L2 -20L0 -6L-2 -20Z")),
            around(24, dot(0, -37, 1.4, ENAMEL), start=7.5),
            dot(0, 0, 9, GOLD),
            dot(0, 0, 3, ENAMEL),
        ],
    ),
    # A cash coin
    "han": (
        CRIMSON,
        [
            dot(0, 0, 40, GOLD),
            ring(0, 0, 34, 1.8, ENAMEL),
            hole("M-10 -10H10V10H-10Z"),
            cut("M-14 -14H14V14H-14Z", 1.5),
            around(4, cut("M-9 -20H9M-6 -26H6", 2.6)),
        ],
    ),
    # A recurved bow
    "hsiung-nu": (
        SLATE,
        [
            placed(
                "rotate(45)",
                line("M-37 6L0 24L37 6", 1.8),
                mirrored(line("M0 -13C10 -13 10 -23 21 -19C30 -15 29 2 37 6Q42 8 45 2", 5.5, GOLD)),
                line("M0 -32V34", 3.4),
                whole("M0 -48L8 -29L0 -32ZM0 24L7 31V43L0 36Z"),
            ),
        ],
    ),
    # A sword in a wreath
    "romans": (
        CRIMSON,
        [
            mirrored(
                line("M-5 40A36 36 0 0 0 27 -24", 2.2, GOLD),
                *(
                    placed(
                        f"rotate({angle}) translate(36 0)",
                        fill("M0 3Q10 0 8 -12Q0 -8 0 3Q-12 -1 -9 -12Q-1 -8 0 3Z", GOLD),
                    )
                    for angle in range(-44, 70, 22)
                ),
            ),
            whole("M0 -40L6 -28L5 -12L6 8H0ZM0 10H11Q10 16 3 16V25H0Z"),
            dot(0, 27, 5),
            cut("M0 -28V5", 1.2),
        ],
    ),
    # A winged crown
    "sassanids": (
        PLUM,
        [
            mirrored(fill("M8 9Q8 -3 20 -9Q31 -15 30 -31Q41 -22 37 -12L42 -14Q42 -3 34 1L38 2Q33 9 24 9Z")),
            whole("M0 34H27L30 12H22V17H14V21H10V16H5V11H0Z", GOLD),
            *(dot(x, 28, 2.2, ENAMEL) for x in range(-20, 21, 10)),
            line("M0 10V-8", 4, GOLD),
            fill("M-17 -28A17.5 17.5 0 1 0 17 -28A17.2 17.2 0 0 1 -17 -28Z", GOLD),
            dot(0, -28, 10),
        ],
    ),
    # A jaguar
    "mayans": (
        JADE,
        [
            mirrored(dot(23, -25, 10, GOLD), dot(24, -26, 4.5, ENAMEL)),
            whole("M0 -29Q31 -29 33 2Q33 20 17 28Q12 38 0 38Z", GOLD),
            mirrored(
                hole("M7 -3Q12 -13 23 -9Q20 0 7 -3Z"),
                dot(15, -6.5, 2),
                cut("M0 14Q3 23 15 19", 2.4),
                fill("M6 22L9 32L13 21Z"),
                dot(8, -20, 2.4, ENAMEL),
                dot(26, 3, 2.4, ENAMEL),
                dot(22, 13, 2.4, ENAMEL),
                dot(17, 5, 1.8, ENAMEL),
            ),
            hole("M-8 6H8L0 16Z"),
            dot(0, -14, 2.4, ENAMEL),
        ],
    ),
}
