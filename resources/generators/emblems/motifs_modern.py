"""The emblems of Epochs VI and VII, and the one for an empire that has none."""

from strokes import (
    AZURE,
    BRICK,
    CRIMSON,
    ENAMEL,
    GOLD,
    JADE,
    LAPIS,
    OCHRE,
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
    star,
    whole,
)

MODERN: dict[str, Design] = {
    # A porcelain vase
    "ming": (
        LAPIS,
        [
            whole("M0 -42H12Q6 -36 8 -29Q29 -25 27 -5Q25 12 13 33L16 41H0Z"),
            cut("M-9 -29H9M-14 32H14M-23 -20Q0 -15 23 -20M-18 23H18", 2),
            placed("translate(0 2)", around(5, dot(0, -8, 4.6, ENAMEL)), dot(0, 0, 3.4, GOLD)),
            mirrored(cut("M16 4Q23 -2 18 -8", 1.8)),
        ],
    ),
    # A ribbed dome
    "timurids": (
        TEAL,
        [
            line("M0 -47V-36", 2.4, GOLD),
            whole("M0 -40C10 -31 30 -26 30 -8Q30 1 24 6H0Z"),
            cut("M0 -34V6", 1.5),
            mirrored(cut("M2 -35Q14 -14 9 6M4 -35Q28 -16 18 6", 1.5)),
            whole("M0 8.5H24V30H29V36H0Z", GOLD),
            *(hole(f"M{x - 4} 29V19l4 -5l4 5V29Z") for x in (-15, 0, 15)),
        ],
    ),
    # The sun, which both revered
    "incas-aztecs": (
        BRICK,
        [
            around(8, fill("M-8 -27L0 -47L8 -27Z", GOLD)),
            around(8, fill("M-3 -28V-39H3V-28Z"), start=22.5),
            dot(0, 0, 28, ENAMEL),
            dot(0, 0, 25.5, GOLD),
            mirrored(hole("M5 -10H17V-3H5Z")),
            cut("M-2 -5L-4 5H4L2 -5", 1.8),
            cut("M-9 11H9V17H-9ZM-3 11V17M3 11V17", 2),
        ],
    ),
    # A tulip
    "ottomans": (
        CRIMSON,
        [
            line("M0 5V42", 3.6, GOLD),
            mirrored(fill("M1 40Q8 12 37 8Q24 18 21 28Q16 39 1 40Z", GOLD)),
            whole("M0 -46Q12 -28 8 -10L0 4Z"),
            mirrored(cut("M0 11Q-2 -18 23 -38Q16 -22 20 -8Q21 10 0 11Z", 3.4)),
            whole("M0 11Q-2 -18 23 -38Q16 -22 20 -8Q21 10 0 11Z"),
        ],
    ),
    # An armillary sphere
    "portugal": (
        JADE,
        [
            placed(
                "translate(0 -5)",
                ring(0, 0, 31, 4, GOLD),
                line(
                    "M0 -39V40M0 -31C-22 -20 -22 20 0 31C22 20 22 -20 0 -31M-31 0H31M-25 -17H25M-25 17H25",
                    2.6,
                    GOLD,
                ),
                cut("M-30 15L30 -15", 11),
                line("M-30 15L30 -15", 7.5),
            ),
            whole("M0 31Q5 38 17 39V43H0Z", GOLD),
        ],
    ),
    # The castle of Castile
    "spain": (
        CRIMSON,
        [
            whole(
                "M0 -40H3V-35H7V-40H12V-28H9V0H17V-14H14V-26H19V-21H22V-26H26V-21H29"
                "V-26H34V-14H31V27H34V33H0Z",
                GOLD,
            ),
            hole("M-8 34V19A8 8 0 0 1 8 19V34Z"),
            cut("M0 -22V-13", 5),
            mirrored(cut("M24 -9V-3", 4), cut("M0 5H31M12 14H31M12 23H31M20 5V14M24 14V23", 1.1)),
        ],
    ),
    # A marble tomb
    "mughals": (
        JADE,
        [
            line("M0 -45V-34", 2, GOLD),
            whole("M0 -37C6 -30 19 -28 18 -16Q17 -9 13 -7H0ZM0 -5H14V1H26V24H0Z"),
            hole("M-7 25V10Q-7 5 0 1Q7 5 7 10V25Z"),
            mirrored(
                fill("M16 -1Q15 -8 21 -11Q27 -8 26 -1Z"),
                cut("M19 9V19", 4),
                fill("M31 24L32.5 -14H36.5L38 24Z"),
                dot(34.5, -18, 3.6, GOLD),
            ),
            whole("M0 26H38L34 32H0Z", GOLD),
        ],
    ),
    # A boteh, the paisley of Persian cloth
    "safavids": (
        AZURE,
        [
            fill(
                "M0 41C-34 41 -36 2 -15 -16C-4 -25 2 -30 -4 -35Q-9 -37 -14 -33"
                "C-10 -49 14 -46 23 -22C34 4 32 41 0 41Z"
            ),
            hole("M0 34C-25 34 -27 5 -10 -11Q5 -22 8 -30C24 -10 30 34 0 34Z"),
            placed("translate(0 14)", around(8, fill("M0 -3Q6 -10 0 -17Q-6 -10 0 -3Z", GOLD)), dot(0, 0, 3)),
            dot(7, -11, 3.4, GOLD),
        ],
    ),
    # Onion domes
    "russia": (
        LAPIS,
        [
            *(
                placed(
                    place,
                    whole("M0 -58C3 -48 17 -45 17 -34Q17 -27 10 -24H0Z", GOLD),
                    whole("M0 -22H11V10H0Z"),
                    cut("M0 -14V-3", 4.5),
                    line("M0 -70V-56M-4 -65H4", 2.2, GOLD),
                )
                for place in (
                    "translate(0 23)",
                    "translate(-25 26) scale(0.68)",
                    "translate(25 26) scale(0.68)",
                )
            ),
        ],
    ),
    # A war banner
    "manchu": (
        OCHRE,
        [
            line("M-24 -32V38", 4),
            fill("M-24 -42L-20 -32H-28Z"),
            fill(
                "M-20 -31L-9 -33L-6 -25L5 -25L7 -17L18 -17L20 -9L31 -8L32 0L44 5"
                "L33 10L30 17L21 14L15 22L7 17L0 25L-7 20L-14 27L-20 23Z"
            ),
            hole("M-20 -24L32 5L-20 17Z"),
            fill("M-20 -21L26 4L-20 14.5Z", GOLD),
            dot(-7, 0, 6.5, ENAMEL),
        ],
    ),
    # A windmill
    "netherlands": (
        BRICK,
        [
            whole("M0 -16Q9 -15 9 -5L16 39H0Z", GOLD),
            hole("M-4 40V30A4 4 0 0 1 4 30V40Z"),
            placed(
                "translate(0 -7)",
                around(4, cut("M-4 -12L-7 -39H7L4 -12Z", 5), start=45),
                around(
                    4,
                    line("M0 0V-39", 2.8),
                    fill("M-5 -11L-8 -40H8L5 -11Z"),
                    cut("M0 -13V-38M-8 -32H8M-8 -25H8M-8 -18H8", 1.1),
                    start=45,
                ),
                dot(0, 0, 4.4, GOLD),
            ),
        ],
    ),
    # A fleur-de-lis
    "france": (
        LAPIS,
        [
            whole("M0 -45C16 -27 11 -14 4 8H0ZM0 18H4Q10 31 0 44Z", GOLD),
            mirrored(
                fill("M7 8C11 -22 38 -25 39 -5Q39 8 25 8Q31 -1 24 -4Q16 -5 13 8Z", GOLD),
                fill("M7 18H12Q14 25 23 22Q22 33 13 31Q7 28 7 18Z", GOLD),
            ),
            line("M-15 13H15", 6),
        ],
    ),
    # A crowned anchor
    "britain": (
        CRIMSON,
        [
            line("M0 -20V36M-16 -10H16", 6),
            mirrored(line("M0 37Q22 35 30 14", 6), fill("M34 2L38 22L20 15Z")),
            whole("M0 45L7 37H0Z"),
            whole("M0 -23H14L19 -39L8 -32L0 -43Z", GOLD),
            mirrored(dot(19, -39, 2.6, GOLD)),
            dot(0, -43, 2.8, GOLD),
        ],
    ),
    # A shield of stars and stripes
    "united-states": (
        LAPIS,
        [
            whole("M0 -38Q16 -29 31 -35V6Q31 30 0 44Z"),
            hole("M-27 -28H27V-7H-27Z"),
            *(placed(f"translate({x} -17)", fill(star(5, 8.5, 3.5), GOLD)) for x in (-17, 0, 17)),
            line("M0 -1V37", 6, CRIMSON),
            mirrored(line("M12 -1V30M24 -1V17", 6, CRIMSON)),
        ],
    ),
    # A spiked helmet
    "germany": (
        SLATE,
        [
            whole("M0 -46L4 -28L3 -25L9 -19H0Z", GOLD),
            whole("M0 -18Q28 -18 29 15H0Z"),
            whole("M0 18H30L37 27Q18 35 0 35Z"),
            line("M-29 16Q0 26 29 16", 4, GOLD),
            placed("translate(0 1)", fill(star(8, 14, 8), ENAMEL), dot(0, 0, 5, GOLD)),
        ],
    ),
    # A shrine gate
    "japan": (
        CRIMSON,
        [
            dot(0, 15, 11, GOLD),
            whole("M0 -26Q24 -26 40 -33L36 -22Q20 -18 0 -18ZM0 -10H33V-4H0ZM0 -19H3V-9H0Z"),
            mirrored(fill("M17 -20H24L27 36H19Z")),
        ],
    ),
    # A compass rose
    "default": (
        SLATE,
        [
            ring(0, 0, 29, 2, GOLD),
            placed("rotate(45)", fill(star(4, 35, 10), GOLD)),
            fill(star(4, 46, 12)),
            around(4, hole("M0 -4V-36L5 -9Z")),
        ],
    ),
}
