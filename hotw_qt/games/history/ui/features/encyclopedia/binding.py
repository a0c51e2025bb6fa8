"""The open book that the pages are printed on, and its printer's ornament."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hotw_qt.ui.theme import theme

COVER_MARGIN = 14
_LEATHER = {False: "#6b261c", True: "#3d1712"}  # by day and in the dark


class Binding(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        cover = QRectF(self.rect())
        leaves = cover.adjusted(COVER_MARGIN, 8, -COVER_MARGIN, -8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_LEATHER[colours.dark]))
            painter.drawRoundedRect(cover, 7, 7)
            painter.setPen(QPen(QColor(colours.line), 0.8))
            painter.setBrush(QColor(colours.field))
            for depth in (6, 4, 2, 0):
                painter.drawRect(leaves.adjusted(-depth, depth / 2, depth, -depth / 2))
            gutter = QLinearGradient(leaves.center().x() - 44, 0, leaves.center().x() + 44, 0)
            for position, opacity in (
                (0, 0),
                (0.35, 16),
                (0.48, 50),
                (0.5, 100),
                (0.52, 44),
                (0.65, 12),
                (1, 0),
            ):
                gutter.setColorAt(
                    position, QColor(0, 0, 0, opacity) if colours.dark else QColor(80, 50, 10, opacity)
                )
            painter.fillRect(leaves, gutter)


class Ornament(QWidget):
    """A rule with a lozenge at its centre."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(14)

    def paintEvent(self, event: QPaintEvent) -> None:
        brass = QColor(theme.colours().brass)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brass)
            painter.drawPolygon(QPolygonF([QPointF(-6, 0), QPointF(0, -4), QPointF(6, 0), QPointF(0, 4)]))
            for side in (-1, 1):
                painter.drawEllipse(QPointF(12 * side, 0), 1.6, 1.6)
                tip = QPointF(self.width() * 0.32 * side, 0)
                painter.drawPolygon(QPolygonF([QPointF(18 * side, -0.8), tip, QPointF(18 * side, 0.8)]))
