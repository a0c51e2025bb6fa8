"""Small drawings, written in the absolute commands of SVG path data."""

import re
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen


@cache
def figure(data: str) -> QPainterPath:
    """Reads M, L, Q, C and Z, and `O x y radius` for a circle. The result is shared: do not change it."""
    path = QPainterPath()
    for command, text in re.findall(r"([MLQCZO])([^MLQCZO]*)", data):
        numbers = [float(number) for number in text.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if command == "M":
            path.moveTo(points.pop(0))
        if command in "ML":
            for point in points:
                path.lineTo(point)
        elif command == "Q":
            for index in range(0, len(points), 2):
                path.quadTo(points[index], points[index + 1])
        elif command == "C":
            for index in range(0, len(points), 3):
                path.cubicTo(points[index], points[index + 1], points[index + 2])
        elif command == "O":
            path.addEllipse(points[0], numbers[2], numbers[2])
        else:
            path.closeSubpath()
    return path


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def blend(first: QColor | str, second: QColor | str, share: float) -> QColor:
    """The colour that lies `share` of the way from the first to the second."""
    start, end = QColor(first), QColor(second)
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )
