"""The SVG drawings of resources/art, painted in whichever colours the game needs."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from hotw_qt.storage.folders import RESOURCES

# In a file, each of these greys stands in for the colour that is given under its name.
STAND_INS = {"light": "#c0c0c0", "fill": "#a0a0a0", "shade": "#808080", "accent": "#606060", "ink": "#303030"}
_COLOUR = re.compile(r"#[0-9a-f]{6}\b", re.IGNORECASE)


def paint_drawing(painter: QPainter, name: str, **colours: str) -> None:
    """The file's own coordinates are the painter's."""
    renderer = _renderer(name, **colours)
    renderer.render(painter, renderer.viewBoxF())


def outline_bounds(name: str) -> QRectF:
    """The room taken by the drawing's shape with the id "outline", without its strokes."""
    return _renderer(name).boundsOnElement("outline")


@lru_cache(maxsize=256)
def _renderer(name: str, **colours: str) -> QSvgRenderer:
    swaps = {STAND_INS[role]: colour for role, colour in colours.items()}
    recoloured = _COLOUR.sub(lambda found: swaps.get(found[0].lower(), found[0]), _source(name))
    return QSvgRenderer(recoloured.encode())


@cache
def _source(name: str) -> str:
    return (RESOURCES / "art" / f"{name}.svg").read_text(encoding="utf-8")
