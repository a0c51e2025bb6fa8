"""A4 pages that are filled from the top down. Whatever is written on them is plain text, never markup."""

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter

from hotw_qt.ui.charts.files import wrapped
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.theme.theme import LIGHT
from hotw_qt.ui.widgets.lettering import RIGHT, write

WIDTH = 900  # between the margins, in the units that a chart's picture has
_MARGIN, _TOP, _FOOT = 60, 60, 76
_RESOLUTION = 123  # units to an inch, at which that width and the margins fill the sheet
_HEADING, _GAP = 46, 26


class Paper:
    def __init__(self, title: str) -> None:
        self._title, self._buffer = title, QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._writer.setResolution(_RESOLUTION)
        self._writer.setTitle(title)
        self.painter = QPainter(self._writer)
        self.painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.LosslessImageRendering
        )
        self.height = self._writer.height() - _TOP - _FOOT  # that a page has room for
        self._page, self._used = 1, 0.0
        self._paint_footer()

    def keep_together(self, height: float) -> None:
        """Turns the page unless so much still fits on it."""
        if self._used and self._used + height > self.height:
            self._writer.newPage()
            self._page, self._used = self._page + 1, 0.0
            self._paint_footer()

    def fits(self, height: float) -> bool:
        return self._used + height <= self.height

    def take(self, height: float) -> QRectF:
        self.keep_together(height)
        box = QRectF(_MARGIN, _TOP + self._used, WIDTH, height)
        self._used += height
        return box

    def skip(self, height: float = _GAP) -> None:
        self._used += height

    def heading(self, text: str, with_next: float) -> None:
        """It is not parted from so much of what follows."""
        self.keep_together(_HEADING + with_next)
        box = self.take(_HEADING).adjusted(0, 0, 0, -10)
        write(self.painter, box, text, serif(24, bold=True, pixels=True), LIGHT.accent)
        self.rule(box)

    def rule(self, above: QRectF) -> None:
        self.painter.setPen(round_pen(LIGHT.brass, 1))
        self.painter.drawLine(QLineF(above.bottomLeft(), above.bottomRight()))

    def paragraph(self, text: str, font: QFont, colour: str = LIGHT.ink, indent: int = 0) -> QRectF:
        layout = wrapped(text, font, WIDTH - indent)
        box = self.take(layout.boundingRect().height() + 4)
        self.painter.setPen(QColor(colour))
        layout.draw(self.painter, box.topLeft() + QPointF(indent, 0))
        return box

    def remark(self, text: str) -> None:
        if text:
            self.skip(6)
            self.paragraph(text, sans(14, pixels=True), LIGHT.muted)

    def close(self) -> None:
        if self.painter.isActive():
            self.painter.end()

    def to_bytes(self) -> bytes:
        self.close()
        return bytes(self._buffer.data().data())

    def _paint_footer(self) -> None:
        line, font = QRectF(_MARGIN, _TOP + self.height + 22, WIDTH, 22), sans(13, pixels=True)
        line = write(self.painter, line, str(self._page), font, LIGHT.muted, RIGHT)
        write(self.painter, line, self._title, font, LIGHT.muted)
