"""The gold frames that make a design into an SVG file: round for an empire, square for a card."""

from strokes import ENAMEL, GOLD, IVORY, Design, placed

_EDGE = "#5c4014"


def medallion(design: Design) -> str:
    enamel, _ = design
    gradient = f"""<radialGradient id="field">
<stop offset="0.72" stop-color="{enamel}"/><stop offset="1" stop-color="{_darker(enamel, 0.68)}"/>
</radialGradient>"""
    frame = f"""<circle r="62.5" fill="url(#rim)" stroke="{_EDGE}" stroke-width="1.5"/>
<circle r="58.6" fill="none" stroke="#7a561a" stroke-width="2" stroke-linecap="round"
 stroke-dasharray="0.1 6.037"/>
<circle r="55" fill="url(#field)" stroke="{_EDGE}" stroke-width="1.2"/>"""
    return _framed(design, gradient, frame)


def plaque(design: Design) -> str:
    enamel, _ = design
    # The shading keeps to the corners, where no cut of plain enamel can show against it.
    gradient = f"""<radialGradient id="field" r="0.71">
<stop offset="0.82" stop-color="{enamel}"/><stop offset="1" stop-color="{_darker(enamel, 0.72)}"/>
</radialGradient>"""
    frame = f"""<rect {_square(62.5, 17)} fill="url(#rim)" stroke="{_EDGE}" stroke-width="1.5"/>
<rect {_square(56.5, 11.5)} fill="url(#field)" stroke="{_EDGE}" stroke-width="1.2"/>
<rect {_square(54.7, 9.7)} fill="none" stroke="#000" stroke-opacity="0.16" stroke-width="2.6"/>"""
    return _framed(design, gradient, frame)


def _square(reach: float, corner: float) -> str:
    return f'x="{-reach}" y="{-reach}" width="{2 * reach:g}" height="{2 * reach:g}" rx="{corner}"'


def _darker(colour: str, share: float) -> str:
    return "#" + "".join(f"{round(part * share):02x}" for part in bytes.fromhex(colour[1:]))


def _framed(design: Design, field_gradient: str, frame: str) -> str:
    enamel, strokes = design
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
{field_gradient}
</defs>
{frame}
<g stroke-linecap="round" stroke-linejoin="round">
{placed("translate(1 1.6)", shadow)}
{motif.replace(ENAMEL, enamel)}
</g>
</svg>
"""
