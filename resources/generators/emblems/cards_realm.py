"""The pictures of the cards of peace: people on jade, the realm on lapis, wealth and skill on ochre."""

from strokes import (
    ENAMEL,
    GOLD,
    IVORY,
    JADE,
    LAPIS,
    OCHRE,
    TEAL,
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
    star,
    whole,
)

REALM: dict[str, Design] = {
    # Travellers in cloaks
    "migrants": (
        JADE,
        [
            line("M-12 -36L24 -14", 3.4, GOLD),
            fill("M-9 -36C-28 -30 -28 -10 -14 -10C0 -10 2 -26 -9 -36L-3 -42L-14 -42Z", GOLD),
            *(
                placed(
                    place,
                    dot(5, -37, 8.5, ink),
                    fill(
                        "M-3 -26Q6 -29 11 -24L17 -11L27 -9L26 -3L12 -5L10 -8Q11 8 18 26Q0 32 -20 24"
                        "Q-8 4 -3 -26Z",
                        ink,
                    ),
                    line("M8 24L13 42H19M-9 24L-17 39L-12 42", 6, ink),
                )
                for place, ink in (("translate(14 0)", IVORY), ("translate(-31 18) scale(0.6)", GOLD))
            ),
            line("M43 -32L39 44", 4, GOLD),
        ],
    ),
    # A crowd
    "population-explosion": (
        JADE,
        [
            *(
                placed(
                    f"translate({x} {y}) scale({size})",
                    inlaid("M-17 30V24Q-17 12 0 12Q17 12 17 24V30Z", ink),
                    dot(0, 0, 12.5, ENAMEL),
                    dot(0, 0, 10, ink),
                )
                for x, y, size, ink in (
                    (0, -38, 0.85, GOLD),
                    (-20, -22, 0.85, GOLD),
                    (20, -22, 0.85, GOLD),
                    (-30, 9, 1, IVORY),
                    (30, 9, 1, IVORY),
                    (0, 7, 1.27, IVORY),
                )
            ),
        ],
    ),
    # Clasped hands
    "allies": (
        JADE,
        [
            placed(
                "translate(0 -2) scale(1 1.12)",
                fill("M-30 -18L-14 -17L10 -14L31 8L6 26L-37 4Z"),
                *(inlaid_line(f"M{x} {y}l-13 -12", 7.5) for x, y in ((27, 12), (20, 19), (12, 25), (3, 29))),
                fill("M-30 -16L0 -16L18 -2L-8 20L-36 4Z"),
                inlaid("M30 -19L16 -18Q6 -24 -3 -21L-17 -8Q-17 0 -8 -2L2 -9L28 11L38 3Z", GOLD),
                *(
                    inlaid_line(f"M{x} {y}l5 -6", 7, GOLD)
                    for x, y in ((-28, 14), (-21, 20), (-13, 25), (-5, 30))
                ),
                inlaid("M-37 -27L-26 -22L-37 8L-48 3Z"),
                inlaid("M37 -27L26 -22L37 8L48 3Z", GOLD),
            ),
        ],
    ),
    # A phoenix
    "revive": (
        JADE,
        [
            whole("M0 47C22 47 38 38 40 17Q34 26 28 26Q29 18 24 14Q22 24 15 26Q15 19 10 15L0 20Z", GOLD),
            inlaid("M-7 6H7Q6 16 11 30L4 27L0 39L-4 27L-11 30Q-6 16 -7 6Z"),
            mirrored(
                fill(
                    "M5 -10C20 -10 32 -24 36 -47Q46 -33 38 -20L47 -25Q46 -11 35 -6L44 -6Q38 5 26 5L29 8"
                    "Q18 13 5 9Z"
                ),
                cut("M38 -20L26 -9M35 -6L22 -1", 1.5),
            ),
            fill("M-7 10C-12 -6 -2 -14 -7 -24Q-8 -34 2 -34Q8 -34 10 -31L18 -28L8 -24Q5 -18 8 -10L7 10Z"),
            fill("M4 -36Q2 -46 -10 -48L-7 -42L-17 -42L-12 -36L-18 -32L-9 -29Q-6 -36 4 -36Z", GOLD),
            dot(3, -29, 1.7, ENAMEL),
        ],
    ),
    # A dove with an olive branch
    "treaty": (
        JADE,
        [
            fill("M-10 -16Q-14 -32 -10 -47C0 -36 16 -32 14 -8Z"),
            inlaid(
                "M12 -6Q16 -18 26 -17Q32 -16 34 -11L42 -7L33 -4C32 18 16 28 -8 27L-26 44Q-40 38 -46 24L-16 14"
                "Q-30 8 -32 -2L-26 -2Q-39 -10 -39 -20L-32 -18Q-42 -28 -39 -42C-24 -28 2 -28 12 -6Z"
            ),
            dot(26, -10, 2, ENAMEL),
            cut("M-32 -18L-14 -9M-26 -2L-10 2M-36 33L-20 23", 1.5),
            line("M41 -7Q44 14 34 34", 2.4, GOLD),
            *(
                placed(f"translate({x} {y}) rotate({turn})", fill("M0 0Q7 8 0 16Q-7 8 0 0Z", GOLD))
                for x, y, turn in ((42, 6, -18), (40, 18, -22), (40, 16, 52), (35, 31, 25))
            ),
        ],
    ),
    # A crown
    "kingdom": (
        LAPIS,
        [
            placed(
                "translate(0 1) scale(1.04 1.12)",
                whole("M0 -28Q5 -6 12 -3Q18 -7 20 -20Q24 -3 30 -1Q36 -5 41 -16L33 20H0Z", GOLD),
                dot(0, -31, 5.5),
                mirrored(dot(20, -23, 4.6), dot(41, -19, 4.6)),
                whole("M0 23H33Q37 29 33 35H0Z"),
                hole("M0 1L6 9L0 17L-6 9Z"),
                mirrored(dot(19, 10, 3.4, ENAMEL), *(dot(x, 29, 2.3, ENAMEL) for x in (8, 24))),
            )
        ],
    ),
    # A tower and its wall
    "fortify": (
        LAPIS,
        [
            mirrored(fill("M18 44V12H26V5H33V12H39V5H46V44Z", GOLD), cut("M20 23H46M20 33H46M34 23V33", 1.5)),
            inlaid("M-20 45L-16 -15L-25 -23V-45H-14V-36H-6V-45H6V-36H14V-45H25V-23L16 -15L20 45Z"),
            cut("M-24 -23H24", 1.6),
            cut("M0 -10V3", 5.5),
            hole("M-9 46V28A9 9 0 0 1 9 28V46Z"),
        ],
    ),
    "shield": (
        LAPIS,
        [
            whole("M0 -46Q18 -35 38 -37C41 6 30 32 0 47Z", GOLD),
            mirrored(cut("M0 -38Q16 -29 31 -30C32 4 24 26 0 39", 2.4)),
            fill("M0 -36Q16 -27 30 -28L29.5 -3H0ZM0 -3H-29.5Q-25 24 0 37Z"),
            cut("M0 -37V38M-30 -3H30", 2.2),
        ],
    ),
    "city": (
        LAPIS,
        [
            fill("M-38 20V-20H-20V20ZM-13 20V-14H21V20ZM26 20V-4H44V20Z"),
            fill(
                "M-41 -22.5L-29 -47L-17 -22.5ZM-14 -16.5Q-14 -33 2 -36V-43H6V-36Q22 -33 22 -16.5ZM23 -6.5"
                "L35 -21L47 -6.5Z",
                GOLD,
            ),
            cut("M-29 -12V-5M-5 -6V1M4 -6V1M13 -6V1M35 2V5", 4),
            inlaid("M-45 44V14H-35V20H-25V14H-15V20H-5V14H5V20H15V14H25V20H35V14H45V44Z", GOLD),
            hole("M-8 45V35A8 8 0 0 1 8 35V45Z"),
        ],
    ),
    # A quill and an inkwell
    "civil-service": (
        OCHRE,
        [
            fill(
                "M-13 3C-12 -28 14 -45 45 -46Q42 -32 33 -23L23 -22L28 -16Q21 -8 13 -5L4 -6L7 -1Q-3 4 -13 3Z"
            ),
            cut("M-10 0Q4 -22 28 -36", 1.8),
            line("M-19 18Q-15 6 -8 -3", 4),
            inlaid("M-31 13H-7V20H-10Q4 24 4 36V45H-42V36Q-42 24 -28 20H-31Z", GOLD),
            cut("M-35 33H-3", 2),
            line("M14 24H43M14 33H43M14 42H32", 4),
        ],
    ),
    # A cog behind an aqueduct
    "engineering": (
        OCHRE,
        [
            placed(
                "translate(0 -10)",
                around(10, fill("M-7 -26L-4.5 -37H4.5L7 -26Z", GOLD)),
                dot(0, 0, 28, GOLD),
                dot(0, 0, 11, ENAMEL),
            ),
            inlaid("M-46 9H46V45H-46Z"),
            *(hole(f"M{x - 10} 46V32a10 10 0 0 1 20 0V46Z") for x in (-29, 0, 29)),
            cut("M-46 16H46", 1.6),
        ],
    ),
    "coins": (
        OCHRE,
        [
            *(
                inlaid(f"M{x - 24} {y}v8a24 9 0 0 0 48 0v-8a24 9 0 0 0 -48 0Z")
                for x, y in ((-20, 26), (-18, 13), (-21, 0), (-17, -13), (-20, -26))
            ),
            cut("M-44 -26a24 9 0 0 0 48 0", 1.8),
            placed(
                "translate(19 18)",
                dot(0, 0, 30, ENAMEL),
                dot(0, 0, 27, GOLD),
                ring(0, 0, 21, 1.8, ENAMEL),
                hole(star(8, 15, 7)),
            ),
        ],
    ),
    # A merchant's scales
    "trade": (
        OCHRE,
        [
            line("M0 -36V36", 6),
            dot(0, -40, 6),
            whole("M0 31Q8 39 22 39V45H0Z"),
            mirrored(
                line("M0 -27Q16 -34 30 -26", 5.5),
                line("M16 9L30 -26L44 9", 2.4, GOLD),
                fill("M12 9H48Q44 24 30 24Q16 24 12 9Z", GOLD),
            ),
        ],
    ),
    "scroll": (
        OCHRE,
        [
            fill("M-29 -32H29V32H-29Z"),
            cut("M-18 -16H18M-18 -5H18M-18 6H18M-18 17H4", 3.4),
            *(
                line(f"M-43 {y}H43", 6, GOLD) + inlaid(f"M-33 {y - 8}h66q4 8 0 16h-66q-4 -8 0 -16Z", GOLD)
                for y in (-36, 36)
            ),
        ],
    ),
    # A rising sun
    "golden-age": (
        OCHRE,
        [
            placed(
                "translate(0 14)",
                *(
                    placed(f"rotate({turn})", fill(f"M-5.5 -28L0 {-reach}L5.5 -28Z", GOLD))
                    for turn, reach in (
                        (0, 61),
                        (-26, 58),
                        (26, 58),
                        (-52, 57),
                        (52, 57),
                        (-78, 49),
                        (78, 49),
                    )
                ),
                fill("M-24 4A24.5 24.5 0 1 1 24 4Z"),
            ),
            line("M-43 24H43M-28 34H28M-12 43H12", 4.5, GOLD),
        ],
    ),
    # An obelisk before pyramids
    "monument": (
        OCHRE,
        [
            fill("M-48 36L-22 -4L4 36ZM2 36L27 5L48 36Z", GOLD),
            inlaid("M0 -48L8 -36L11 30H17V38H-17V30H-11L-8 -36Z"),
            cut("M0 -28V-22M0 -13V-2M0 7V20", 3),
            line("M-45 43H45", 4.5),
        ],
    ),
    # An hourglass, for a card that no other picture fits
    "default": (
        TEAL,
        [
            line("M-29 -41H29M-29 41H29", 8, GOLD),
            mirrored(line("M22 -35C24 -12 5 -8 5 0C5 8 24 12 22 35", 4.5)),
            fill("M-15 -21H15Q10 -12 1.2 -5V17Q12 22 17 34H-17Q-12 22 -1.2 17V-5Q-10 -12 -15 -21Z", GOLD),
        ],
    ),
}
