"""How a highlighted place looks: a glow within it, and a line around it."""

from PySide6.QtGui import QPainter, QPainterPath

from hotw_qt.ui.map.palette import Highlight, Palette
from hotw_qt.ui.map.terrain.inking import fill_with_texture, plain_pen, stroke
from hotw_qt.ui.map.terrain.linework import Line
from hotw_qt.ui.map.terrain.paper import hatching
from hotw_qt.ui.theme.painting import blend, faded

_PALENESS = {
    Highlight.LEGAL: 0.94,
    Highlight.ATTACK: 0.8,
    Highlight.RECOMMENDED: 0.5,
    Highlight.SELECTED: 0.85,
}


def paint_glow(
    painter: QPainter, style: Highlight, path: QPainterPath, on_land: bool, palette: Palette, ratio: float
) -> None:
    colour = palette.highlight(style)
    glow = faded(colour, 0.28) if palette.dark else faded(blend(colour, "#ffffff", _PALENESS[style]), 0.66)
    painter.fillPath(path, glow if on_land else faded(glow, 0.62 * glow.alphaF()))
    if style is Highlight.ATTACK:
        fill_with_texture(painter, path, hatching(colour.name(), round(7 * ratio)))


def paint_outline(
    painter: QPainter, style: Highlight, outline: list[Line], palette: Palette, pixel: float
) -> None:
    bold = style in (Highlight.RECOMMENDED, Highlight.SELECTED)
    if bold:
        casing = palette.scenery_ink if style is Highlight.RECOMMENDED else palette.paper
        stroke(painter, outline, plain_pen(casing, 5 * pixel))
    stroke(painter, outline, plain_pen(palette.highlight(style), (3 if bold else 2.2) * pixel))
