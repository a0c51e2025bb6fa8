"""The strokes that emblems are drawn with, and the medallion that frames them, in SVG Tiny.

A motif is centred on the origin, with y downwards, and stays within about 46 units of it.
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

Emblem = tuple[str, list[str]]  # the field's colour and the motif's strokes


def fill(path: str, ink: str = IVORY) -> str:
    return f'<path d="{path}" fill="{ink}" fill-rule="evenodd"/>'


def line(path: str, width: float, ink: str = IVORY) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def cut(path: str, width: float = 2) -> str:
    return line(path, width, ENAMEL)


def hole(path: str) -> str:
    return fill(path, ENAMEL)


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


def _darker(colour: str, share: float) -> str:
    return "#" + "".join(f"{round(part * share):02x}" for part in bytes.fromhex(colour[1:]))


def medallion(emblem: Emblem) -> str:
    enamel, strokes = emblem
    motif = "\n".join(strokes)
    shade = _darker(enamel, 0.55)
    shadow = motif.replace(IVORY, shade).replace(GOLD, shade).replace(ENAMEL, enamel)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny"
 viewBox="-64 -64 128 128">
<defs>
<linearGradient id="rim" x1="0.2" y1="0" x2="0.8" y2="1">
<stop offset="0" stop-color="#f8e3a0"/><stop offset="0.5" stop-color="#cfa246"/>
<stop offset="1" stop-color="#8f6620"/>
</linearGradient>
<radialGradient id="field">
<stop offset="0.72" stop-color="{enamel}"/><stop offset="1" stop-color="{_darker(enamel, 0.68)}"/>
</radialGradient>
</defs>
<circle r="62.5" fill="url(#rim)" stroke="#5c4014" stroke-width="1.5"/>
<circle r="58.6" fill="none" stroke="#7a561a" stroke-width="2" stroke-linecap="round"
 stroke-dasharray="0.1 6.037"/>
<circle r="55" fill="url(#field)" stroke="#5c4014" stroke-width="1.2"/>
<g stroke-linecap="round" stroke-linejoin="round">
{placed("translate(1 1.6)", shadow)}
{motif.replace(ENAMEL, enamel)}
</g>
</svg>
"""
