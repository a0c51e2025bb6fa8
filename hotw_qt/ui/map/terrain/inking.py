"""Pens and brushes for the map's long lines and large fills."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen

from hotw_qt.ui.map.terrain.linework import Line


def plain_pen(colour: QColor | str, width: float) -> QPen:
    """Much quicker than a round one, over thousands of points."""
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.BevelJoin)


def stroke(painter: QPainter, lines: Iterable[Line], pen: QPen) -> None:
    painter.setPen(pen)
    for line in lines:
        painter.drawPolyline(line.points)


def fill_with_texture(painter: QPainter, path: QPainterPath, texture: QImage) -> None:
    """The texture moves with the map, but is not magnified with it."""
    plane = painter.transform()
    painter.save()
    painter.resetTransform()  # Qt has a quick way with a texture that is only shifted
    painter.setBrushOrigin(round(plane.dx()), round(plane.dy()))
    painter.fillPath(plane.map(path), QBrush(texture))
    painter.restore()
