"""European tension and Chinese resentment."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen

_TICKS = 10
_UNEASY, _DANGEROUS = 0.6, 0.85


class Gauge(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.value, self.limit = title, 0, 1
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedSize(QSize(186, 32))

    def show_value(self, value: int, limit: int) -> None:
        self.value, self.limit = value, max(1, limit)
        self.setAccessibleName(f"{self.title}: {value} of {limit}")
        self.setToolTip("Click for its causes, and what it threatens")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, share = theme.colours(), min(1.0, self.value / self.limit)
        ink = colours.error if share >= _DANGEROUS else colours.warning if share >= _UNEASY else colours.brass
        words, track = QRectF(8, 0, self.width() - 16, 18), QRectF(8, 19.5, self.width() - 16, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.ink))
            painter.setFont(sans(13, pixels=True))
            painter.drawText(words, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom, self.title)
            painter.setFont(sans(13, bold=True, pixels=True))
            figures = f"{self.value} / {self.limit}"
            painter.drawText(words, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, figures)
            painter.fillRect(track, QColor(colours.field))
            painter.fillRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), QColor(ink))
            painter.setPen(round_pen(colours.line, 1))
            for tick in range(1, _TICKS):
                x = track.left() + track.width() * tick / _TICKS
                painter.drawLine(QLineF(x, track.top(), x, track.bottom()))
            painter.setPen(round_pen(colours.ink if self.hasFocus() else colours.muted, 1))
            painter.drawRect(track)
