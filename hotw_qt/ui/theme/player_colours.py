"""The seven players' colours. Each has a shape of its own, so that colour is never the only sign."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from hotw_qt.core.seats import SEAT_COLOURS
from hotw_qt.ui.theme.painting import figure, round_pen

_DARK, _LIGHT = "#241a12", "#fffaf0"


@dataclass(frozen=True)
class PlayerColour:
    id: str
    name: str
    ink: str  # for whatever is written on the fill
    shape: str  # the shape's name, for screen readers
    outline: str
    chart_symbol: str  # the nearest of pyqtgraph's symbols

    @property
    def fill(self) -> str:
        return SEAT_COLOURS[self.id]

    @property
    def colour(self) -> QColor:
        return QColor(self.fill)

    def path(self) -> QPainterPath:
        """The shape, about 100 wide and centred on the origin."""
        return figure(self.outline)


_CIRCLE = "O 0 0 50"
_SQUARE = "M -45 -45 45 -45 45 45 -45 45 Z"
_HEXAGON = "M -61 0 -33 -42 33 -42 61 0 33 42 -33 42 Z"
_DIAMOND = "M 0 -58 Q 35 -35 58 0 35 35 0 58 -35 35 -58 0 -35 -35 0 -58 Z"
_SHIELD = "M -46 -46 46 -46 46 2 Q 44 38 0 57 -44 38 -46 2 Z"
_PENTAGON = "M 0 -56 54 -16 34 47 -34 47 -54 -16 Z"
_BANNER = "M -39 -50 39 -50 39 60 0 36 -39 60 Z"

PLAYER_COLOURS = (
    PlayerColour("red", "Red", _LIGHT, "circle", _CIRCLE, "o"),
    PlayerColour("blue", "Blue", _LIGHT, "square", _SQUARE, "s"),
    PlayerColour("green", "Green", _LIGHT, "hexagon", _HEXAGON, "h"),
    PlayerColour("yellow", "Yellow", _DARK, "diamond", _DIAMOND, "d"),
    PlayerColour("purple", "Purple", _LIGHT, "shield", _SHIELD, "t"),
    PlayerColour("orange", "Orange", _DARK, "pentagon", _PENTAGON, "p"),
    PlayerColour("white", "White", _DARK, "banner", _BANNER, "x"),
)
_BY_ID = {colour.id: colour for colour in PLAYER_COLOURS}


def player_colour(colour_id: str) -> PlayerColour:
    """An id that this version does not know, from somebody else's save, is shown as white."""
    return _BY_ID.get(colour_id, PLAYER_COLOURS[-1])


def swatch_pixmap(colour_id: str, size: int = 16, ratio: float = 2.0) -> QPixmap:
    colour = player_colour(colour_id)
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setWindow(-68, -68, 136, 136)
        painter.strokePath(colour.path(), round_pen(_LIGHT, 15))
        painter.setPen(round_pen(_DARK, 7))
        painter.setBrush(colour.colour)
        painter.drawPath(colour.path())
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def swatch(colour_id: str) -> QIcon:
    """The player's shape in the player's colour."""
    icon = QIcon()
    for size in (16, 24, 32, 64):
        icon.addPixmap(swatch_pixmap(colour_id, size, 1.0))
    return icon
