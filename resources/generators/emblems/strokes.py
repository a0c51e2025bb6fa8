"""The colours and strokes that emblems and card pictures are drawn with, in SVG Tiny.

A motif is centred on the origin, with y downwards, and stays within about 46 units of it:
in a circle for an emblem, and in a square for a card.
"""

import math

IVORY = "#fbf2dc"
GOLD = "#f0c45c"
ENAMEL = "{enamel}"  # cuts through to the field, whatever its colour

LAPIS = "#24498f"
AZURE = "#1f6a9c"
TEAL = "#136d70"
JADE = "#2a6b45"
OLIVE = "#5a6424"
OCHRE = "#94591a"
BRICK = "#a04323"
CRIMSON = "#9c2230"
PLUM = "#6a2a66"
SLATE = "#3b4554"

Design = tuple[str, list[str]]  # the field's colour and the motif's strokes


def fill(path: str, ink: str = IVORY) -> str:
    return f'<path d="{path}" fill="{ink}" fill-rule="evenodd"/>'


def line(path: str, width: float, ink: str = IVORY) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def cut(path: str, width: float = 2) -> str:
    return line(path, width, ENAMEL)


def hole(path: str) -> str:
    return fill(path, ENAMEL)


def inlaid(path: str, ink: str = IVORY) -> str:
    """A shape with a gap round it, which parts it from whatever it overlaps."""
    return cut(path, 5) + fill(path, ink)


def inlaid_line(path: str, width: float, ink: str = IVORY) -> str:
    return cut(path, width + 5) + line(path, width, ink)


def dot(x: float, y: float, radius: float, ink: str = IVORY) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{ink}"/>'


def ring(x: float, y: float, radius: float, width: float, ink: str = IVORY) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def placed(transform: str, *strokes: str) -> str:
    return f'<g transform="{transform}">{"".join(strokes)}</g>'


def mirrored(*strokes: str) -> str:
    return "".join(strokes) + placed("scale(-1 1)", *strokes)


def whole(half: str, ink: str = IVORY) -> str:
    """A symmetrical shape from its right half. The hairline hides the seam."""
    return mirrored(f'<path d="{half}" fill="{ink}" stroke="{ink}" stroke-width="0.7"/>')


def around(count: int, *strokes: str, start: float = 0) -> str:
    return "".join(placed(f"rotate({start + 360 * turn / count:g})", *strokes) for turn in range(count))


def _polar_path(points: list[tuple[float, float]]) -> str:
    return "M" + " ".join(
        f"{far * math.sin(angle):.1f} {-far * math.cos(angle):.1f}" for far, angle in points
    )


def star(points: int, outer: float, inner: float) -> str:
    corners = [(inner if step % 2 else outer, math.pi * step / points) for step in range(2 * points)]
    return _polar_path(corners) + "Z"


def spiral(radius: float, turns: float) -> str:
    """Winds outwards from the origin, and ends straight below it."""
    steps = 60
    return _polar_path(
        [
            (radius * step / steps, math.pi + math.tau * turns * (step / steps - 1))
            for step in range(steps + 1)
        ]
    )
