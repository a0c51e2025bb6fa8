"""Plain text that is set as large as its box allows, and never leaves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from hotw_qt.ui.theme.fonts import serif
from hotw_qt.ui.theme.theme import LIGHT

CENTRE, LEFT, RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_SHRINK = 0.94
_LEADING = 1.2


@dataclass(frozen=True)
class Words:
    text: str
    size: int
    family: Callable[..., QFont] = serif
    colour: str = LIGHT.ink
    bold: bool = False
    italic: bool = False
    gap: int = 0  # above it
    align: Qt.AlignmentFlag = CENTRE


def height_of(paragraphs: Sequence[Words], width: float) -> float:
    return _set(paragraphs, width)[1]


def write_within(painter: QPainter, box: QRectF, *paragraphs: Words, drop: float = 0.5) -> None:
    """`drop` is the share of the spare height that goes above the text."""
    scale = 1.0
    layouts, height = _set(paragraphs, box.width())
    while height * scale > box.height():
        scale *= min(_SHRINK, (box.height() / (height * scale)) ** 0.25)
        layouts, height = _set(paragraphs, box.width() / scale)
    painter.save()
    painter.translate(box.left(), box.top() + drop * (box.height() - height * scale))
    painter.scale(scale, scale)
    for words, layout in zip(paragraphs, layouts, strict=True):
        painter.setPen(QColor(words.colour))
        layout.draw(painter, QPointF())
    painter.restore()


def _set(paragraphs: Sequence[Words], width: float) -> tuple[list[QTextLayout], float]:
    layouts, top = list[QTextLayout](), 0.0
    for words in paragraphs:
        font = words.family(words.size, bold=words.bold, italic=words.italic, pixels=True)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        option = QTextOption(words.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout = QTextLayout(words.text.replace("\n", "\u2028"), font)
        layout.setTextOption(option)
        layout.beginLayout()
        top += words.gap if layouts and words.text else 0
        while words.text and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top - (line.height() - words.size * _LEADING) / 2))
            top += words.size * _LEADING
        layout.endLayout()
        layouts.append(layout)
    return layouts, top
