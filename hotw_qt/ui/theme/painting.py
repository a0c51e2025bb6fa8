"""Plain shapes, pens and colours."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen

Point = tuple[float, float]

# By position, since PySide is slow to match keywords to an overload.
_ROUND = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


def circle(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def polygon(first: Point, *corners: Point) -> QPainterPath:
    path = QPainterPath(QPointF(*first))
    for corner in corners:
        path.lineTo(*corner)
    path.closeSubpath()
    return path


def shield(half_width: float, top: float, bulge: Point, tip: float) -> QPainterPath:
    """`bulge` is the control point of the curve from its right side to its tip."""
    path, (x, y), waist = QPainterPath(QPointF(-half_width, top)), bulge, 2
    path.lineTo(half_width, top)
    path.lineTo(half_width, waist)
    path.quadTo(x, y, 0, tip)
    path.quadTo(-x, y, -half_width, waist)
    path.closeSubpath()
    return path


def segments(*ends: tuple[Point, Point]) -> QPainterPath:
    path = QPainterPath()
    for start, end in ends:
        path.moveTo(*start)
        path.lineTo(*end)
    return path


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QBrush(QColor(colour)), width, *_ROUND)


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
