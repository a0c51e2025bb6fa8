"""Shapes that more than one card's picture is made from."""

from strokes import cut, hole, mirrored, whole

SKULL = "".join(
    [
        whole("M0 -30C20 -30 29 -17 28 -3Q28 4 25 8Q28 17 16 19V28Q8 32 0 32Z"),
        mirrored(hole("M4 -1Q6 -8 15 -8Q22 -6 20 3Q17 10 9 8Q3 6 4 -1Z"), cut("M8 23V31", 2.2)),
        hole("M0 8L5 17H-5Z"),
        cut("M0 23V32", 2.2),
    ]
)
