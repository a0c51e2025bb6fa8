"""Cities, capitals, monuments, forts and fortresses."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from hotw_qt.ui.theme.painting import blend, faded, figure, round_pen
from hotw_qt.ui.theme.player_colours import player_colour

# The first layer is the whole silhouette; each is a figure and its colour.
Drawing = tuple[tuple[str, str], ...]

_INK = "#20160e"
_NOBODY = "#9b9892"

BY_NAME: dict[str, Drawing] = {
    "city": (
        ("M -28 24 -28 -2 -15 -17 -3 -4 -3 -11 12 -28 27 -11 27 24 Z", "#f7efdc"),
        ("M -28 0 -28 -2 -15 -17 -1 0 Z M -3 -8 -3 -11 12 -28 27 -11 27 -8 Z", "#b5502d"),
        ("M -19 24 -19 9 -11 9 -11 24 Z M 8 0 16 0 16 10 8 10 Z M -4 -4 -1 -4 -1 24 -4 24 Z", _INK),
    ),
    "capital": (
        (
            "M -31 24 -31 -14 -24 -27 -17 -14 -17 -6 C -22 -24 -5 -26 0 -40 5 -26 22 -24 17"
            " -6 L 17 -14 24 -27"
            " 31 -14 31 24 Z",
            "#f8c630",
        ),
        ("M -31 1 31 1 31 24 -31 24 Z", "#fff6dc"),
        ("M -31 -3 31 -3 31 1 -31 1 Z M -7 24 -7 13 Q 0 2 7 13 L 7 24 Z O -20 12 3.5 O 20 12 3.5", _INK),
    ),
    "fort": (
        (
            "M -46 20 -46 -8 -32 -8 -32 1 -20 1 -20 -8 -6.5 -8 -6.5 1 6.5 1 6.5 -8 20 -8 20"
            " 1 32 1 32 -8 46 -8"
            " 46 20 Z",
            "#c99a5b",
        ),
        ("M -46 12 46 12 46 20 -46 20 Z", "#96693a"),
    ),
    "fortress": (
        (
            "M -57 22 -57 -34 -49 -34 -49 -27 -43 -27 -43 -34 -35 -34 -35 1 -22 1 -22 -8 -7"
            " -8 -7 1 7 1 7 -8 22 -8"
            " 22 1 35 1 35 -34 43 -34 43 -27 49 -27 49 -34 57 -34 57 22 Z",
            "#b4bac2",
        ),
        ("M -57 13 57 13 57 22 -57 22 Z", "#737b87"),
        (
            "M -48 -16 -44 -16 -44 -2 -48 -2 Z M 44 -16 48 -16 48 -2 44 -2 Z"
            " M -7 22 -7 13 Q 0 3 7 13 L 7 22 Z",
            _INK,
        ),
    ),
}


def monument(colour_id: str | None) -> Drawing:
    colour = player_colour(colour_id).fill if colour_id else _NOBODY
    return (
        ("M -30 24 -30 16 -25 16 -25 -8 -31 -8 -31 -13 0 -33 31 -13 31 -8 25 -8 25 16 30 16 30 24 Z", colour),
        ("M -25 -8 25 -8 25 16 -25 16 Z", blend(colour, "#ffffff", 0.45).name()),
        ("M -13 -8 -5 -8 -5 16 -13 16 Z M 5 -8 13 -8 13 16 5 16 Z M -25 -9 25 -9 25 -6 -25 -6 Z", _INK),
    )


def paint(painter: QPainter, drawing: Drawing, spot: QPointF, size: float) -> None:
    painter.save()
    painter.translate(spot)
    painter.scale(size, size)
    silhouette = figure(drawing[0][0])
    painter.strokePath(silhouette, round_pen(faded("#fffaf0", 0.6), 12))
    for data, colour in drawing:
        painter.fillPath(figure(data), QColor(colour))
    painter.strokePath(silhouette, round_pen(_INK, 5))
    painter.restore()
