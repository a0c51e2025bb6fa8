"""How a highlighted place looks: a glow within it, and a line around it."""

from PySide6.QtGui import QPainter, QPainterPath

from hotw_qt.ui.map.palette import Highlight, Palette
from hotw_qt.ui.map.terrain.inking import fill_with_texture, plain_pen, stroke
from hotw_qt.ui.map.terrain.linework import Line
from hotw_qt.ui.map.terrain.paper import hatching
from hotw_qt.ui.theme.painting import faded


def paint_glow(
    painter: QPainter, style: Highlight, path: QPainterPath, on_land: bool, palette: Palette, ratio: float
) -> None:
    """Faint, so that the place keeps its own colour."""
    if style is Highlight.ATTACK:
        painter.setOpacity(0.6 if on_land else 0.3)
        fill_with_texture(painter, path, hatching(palette.highlight(style).name(), round(7 * ratio)))
        painter.setOpacity(1)
    elif style is Highlight.LEGAL and on_land:
        painter.fillPath(path, faded("#ffffff", 0.07 if palette.dark else 0.16))


def paint_outline(
    painter: QPainter, style: Highlight, outline: list[Line], palette: Palette, pixel: float
) -> None:
    bold = style in (Highlight.RECOMMENDED, Highlight.SELECTED)
    if bold:
        casing = palette.scenery_ink if style is Highlight.RECOMMENDED else palette.paper
        stroke(painter, outline, plain_pen(casing, 5 * pixel))
    stroke(painter, outline, plain_pen(palette.highlight(style), (3 if bold else 2.2) * pixel))
