"""Text that is painted to fit a box. Whoever uses it gives the whole text in a tooltip."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from hotw_qt.ui.widgets.text import LabelRole, literal, tooltip

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_SMALLEST = 10  # pixels


def write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> QRectF:
    """On one line, shortened if it must be. Gives the room that is left beside it."""
    if not text:
        return box
    if (used := _width(text, font)) > box.width():
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, align, text)
    used += 4
    return box.adjusted(0, 0, -used, 0) if align == RIGHT else box.adjusted(used, 0, 0, 0)


def fits(text: str, font: QFont, width: float) -> bool:
    return _width(text, font) <= width


def fitted(text: str, font: QFont, width: float, smallest: int = _SMALLEST) -> QFont:
    """The font, made smaller if that lets the text fit on one line."""
    if (share := width / max(1.0, _width(text, font))) >= 1:
        return font
    smaller = QFont(font)
    smaller.setPixelSize(max(smallest, int(font.pixelSize() * share)))
    return smaller


@lru_cache(maxsize=1024)
def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def write_within(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Wrapped, in the largest size that fits, up to the font's own."""
    font, flags = QFont(font), int(align) | int(Qt.TextFlag.TextWordWrap)
    for size in range(font.pixelSize(), _SMALLEST - 1, -1):
        font.setPixelSize(size)
        needed = QFontMetricsF(font).boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 2:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(box, flags | int(Qt.TextFlag.TextDontClip), text)
            return
    write(painter, box, " ".join(text.split()), font, colour, align)


class ShortLabel(QLabel):
    """One line of plain text, which ends in an ellipsis rather than widen whatever holds it."""

    def __init__(self, text: str = "", role: LabelRole = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole()).name()
            write(painter, QRectF(self.contentsRect()), self.text(), self.font(), ink)


class ShortButton(QPushButton):
    """It shortens its caption rather than widen whatever holds it."""

    def __init__(self, caption: str, primary: bool = False) -> None:
        super().__init__(autoDefault=True)
        self.setProperty("role", "primary" if primary else "")
        self.setProperty("short", True)
        self.setMinimumWidth(40)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_caption(caption)

    def set_caption(self, caption: str) -> None:
        self._caption = caption
        self.setAccessibleName(caption)
        self._shorten()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A shortcut that is disabled, such as Ctrl+Right, must not move the focus as a bare arrow does."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shorten()

    def _shorten(self) -> None:
        room = self.width() - 12 - (0 if self.icon().isNull() else self.iconSize().width() + 4)
        lines = self._lines(room)
        shortened = (self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines)
        self.setText(literal("\n".join(shortened)))

    def _lines(self, room: int) -> list[str]:
        return [self._caption]


class WrappingButton(ShortButton):
    """It grows taller rather than lose any of its caption."""

    def _lines(self, room: int) -> list[str]:
        lines: list[str] = []
        for word in self._caption.split():
            if lines and self.fontMetrics().horizontalAdvance(f"{lines[-1]} {word}") < room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines
