"""The map of an empire's extent, framed like a plate in a book."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.pictures import small_map
from hotw_qt.ui.theme import theme

_FRAME = 5
_LEAST_HEIGHT = 150
_TALLEST = 0.55  # of its width, so that the whole world fills the frame
EXTENT_TINT = "#c4553f"


class Plate(QWidget):
    def __init__(self, description: MapDescription) -> None:
        super().__init__()
        self._description = description
        self._lands: tuple[str, ...] = ()
        self._picture = QImage()
        self._drawn_for: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(_LEAST_HEIGHT)

    def show_lands(self, lands: Sequence[str]) -> None:
        self._lands = tuple(lands)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(max(_LEAST_HEIGHT, round((self.width() - 2 * _FRAME) * _TALLEST) + 2 * _FRAME))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, ratio = theme.colours(), self.devicePixelRatioF()
        size = self.size() - QSize(_FRAME, _FRAME) * 2
        wanted = (self._lands, size, colours.dark, ratio)
        if wanted != self._drawn_for:
            tints = dict.fromkeys(self._lands, EXTENT_TINT)
            self._picture = small_map(
                self._description, size, tints, dark=colours.dark, ratio=ratio, close_up=True
            )
            self._drawn_for = wanted
        with QPainter(self) as painter:
            painter.drawImage(_FRAME, _FRAME, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for inset, width in ((1, 2), (_FRAME - 0.5, 1)):
                painter.setPen(QPen(QColor(colours.brass), width))
                painter.drawRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset))
