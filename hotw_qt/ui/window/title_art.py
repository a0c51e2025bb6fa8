"""The title page's picture: a brass compass rose on a night-blue sea chart."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QRadialGradient

from hotw_qt.ui.theme.emblems import DEFAULT, emblem_names, paint_emblem

NIGHT = QColor("#0d1822")
SEA = QColor("#24445a")
BRASS = QColor("#c9a24f")
PALE_BRASS = QColor("#f0d896")
DARK_BRASS = QColor("#7d5f22")

_RADIUS = 100.0  # of the rose, in its own units
_EMBLEMS = 16


def paint_title_art(painter: QPainter, page: QRectF) -> None:
    centre = QPointF(page.width() * 0.71, page.height() * 0.5)
    radius = min(page.height() * 0.43, page.width() * 0.25)
    glow = QRadialGradient(centre, page.width() * 0.62)
    glow.setColorAt(0, SEA)
    glow.setColorAt(1, NIGHT)
    painter.fillRect(page, glow)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.save()
    painter.translate(centre)
    painter.scale(radius / _RADIUS, radius / _RADIUS)
    _rhumb_lines(painter)
    _dial(painter)
    _emblems(painter)
    for points, offset, length, width in (
        (16, 11.25, 40, 3),
        (8, 22.5, 47, 4.5),
        (4, 45, 54, 7),
        (4, 0, 69, 9),
    ):
        _star(painter, points, offset, length, width)
    painter.setBrush(NIGHT)
    painter.setPen(QPen(PALE_BRASS, 1))
    painter.drawEllipse(QPointF(), 3.5, 3.5)
    painter.restore()
    shade = QLinearGradient(0, 0, page.width() * 0.5, 0)
    shade.setColorAt(0.3, _faded(NIGHT, 190))
    shade.setColorAt(1, _faded(NIGHT, 0))
    painter.fillRect(page, shade)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inset, width in ((14, 1.6), (19, 0.6)):
        painter.setPen(QPen(_faded(BRASS, 170), width))
        painter.drawRect(page.adjusted(inset, inset, -inset, -inset))


def _faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _rhumb_lines(painter: QPainter) -> None:
    for point in range(32):
        painter.setPen(QPen(_faded(BRASS, 64 if point % 4 == 0 else 28), 0))
        painter.drawLine(QPointF(0, _RADIUS), QPointF(0, _RADIUS * 6))
        painter.rotate(360 / 32)


def _dial(painter: QPainter) -> None:
    painter.setBrush(_faded(NIGHT, 150))
    for radius, width in ((100, 1.1), (95, 0.35), (72, 0.7), (70, 0.25), (33, 0.25)):
        painter.setPen(QPen(BRASS, width))
        painter.drawEllipse(QPointF(), radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(BRASS, 0.35))
    for tick in range(120):
        painter.drawLine(QPointF(0, 100), QPointF(0, 95 if tick % 5 == 0 else 97.5))
        painter.rotate(3)


def _emblems(painter: QPainter) -> None:
    names = [name for name in emblem_names() if name != DEFAULT]
    for place in range(_EMBLEMS):
        centre = QLineF.fromPolar(83.5, 90 + place * 360 / _EMBLEMS).p2()
        square = QRectF(centre.x() - 10, centre.y() - 10, 20, 20)
        paint_emblem(painter, names[place * len(names) // _EMBLEMS], square)


def _star(painter: QPainter, points: int, offset: float, length: float, width: float) -> None:
    painter.save()
    painter.rotate(offset)
    painter.setPen(QPen(NIGHT, 0.25))
    for _ in range(points):
        for side, colour in ((-1, PALE_BRASS), (1, DARK_BRASS)):
            painter.setBrush(colour)
            painter.drawPolygon(QPolygonF([QPointF(), QPointF(side * width, -width), QPointF(0, -length)]))
        painter.rotate(360 / points)
    painter.restore()
