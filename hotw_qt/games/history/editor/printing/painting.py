"""The fronts and backs of the cards, in tenths of a millimetre from a card's top left corner."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from hotw_qt.games.history.editor.printing.faces import (
    AreasFace,
    EmpireFace,
    EventFace,
    Face,
    LeftOutFace,
    epoch_name,
)
from hotw_qt.games.history.editor.printing.lettering import LEFT, RIGHT, Words, height_of, write_within
from hotw_qt.ui.theme.emblems import DEFAULT, draw_picture
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, polygon
from hotw_qt.ui.theme.theme import LIGHT

WIDTH, HEIGHT = 630, 880

_FRAME = QRectF(28, 28, WIDTH - 56, HEIGHT - 56)  # the white around it forgives a crooked cut
_LEFT, _INNER = 56, WIDTH - 112
_HEAD, _FOOT = 150, 782  # where the band of colour ends, and where the foot begins
_HUES = (
    "#7d2b20",
    "#27506b",
    "#3d5c34",
    "#7a5716",
    "#56396b",
    "#1f5f5c",
    "#8a431c",
    "#444c5c",
    "#7a2f52",
    "#565a23",
)
_LARGEST_PICTURE, _SMALLEST_PICTURE = 300, 130
_ON_HUE = LIGHT.on_accent


def paint_front(painter: QPainter, face: Face, variant: str) -> None:
    match face:
        case EventFace():
            _event(painter, face)
        case EmpireFace():
            _empire(painter, face)
        case AreasFace():
            _areas(painter, face)
        case LeftOutFace():
            _frame(painter, LIGHT.muted, "From the standard game", "Leave these out")
            lines = (Words(line, 29, sans, gap=4, align=LEFT) for line in face.lines)
            write_within(painter, QRectF(_LEFT, _HEAD + 24, _INNER, _FOOT - _HEAD), *lines, drop=0)
    # So that a variant's cards can be sorted out of the box again.
    write_within(painter, QRectF(_LEFT, 826, _INNER, 20), Words(variant, 16, sans, LIGHT.muted))


def paint_back(painter: QPainter, face: Face) -> None:
    """Every event has the same, so that a hand gives nothing away."""
    match face:
        case EventFace():
            hue, words = _HUES[0], "Event"
        case EmpireFace():
            hue, words = (
                _hue(face.epoch + 1),
                f"{'Empire' if face.order else 'Minor empire'}\n{epoch_name(face.epoch)}",
            )
        case AreasFace():
            hue, words = LIGHT.muted, f"Area values\n{epoch_name(face.epoch)}"
        case LeftOutFace():
            hue, words = LIGHT.muted, "Setting up"
    painter.fillPath(_rounded(_FRAME, 24), QColor(hue))
    gilt = QColor("#d9b866")
    painter.strokePath(_rounded(_FRAME.adjusted(18, 18, -18, -18), 14), QPen(gilt, 4))
    painter.strokePath(_rounded(_FRAME.adjusted(29, 29, -29, -29), 8), QPen(gilt, 1.5))
    write_within(
        painter,
        QRectF(80, 110, WIDTH - 160, 140),
        Words("History\nof the World", 54, colour=_ON_HUE, bold=True),
    )
    _picture(painter, f"emblems/{DEFAULT}", 290, 300)
    write_within(painter, QRectF(80, 630, WIDTH - 160, 140), Words(words, 46, colour=_ON_HUE))


def _event(painter: QPainter, face: EventFace) -> None:
    hue = _hue(face.hue)
    _frame(painter, hue, face.group, face.name)
    text = Words(face.text, 33), Words(face.flavour, 27, colour=LIGHT.muted, italic=True, gap=16)
    _picture_and_text(painter, face.picture, *text)
    _rule(painter, _FOOT)
    half = QRectF(_LEFT, _FOOT + 6, _INNER / 2, 38)
    write_within(painter, half, Words(face.epochs, 29, sans, hue, bold=True, align=LEFT))
    write_within(
        painter, half.translated(half.width(), 0), Words(face.timing, 29, sans, hue, bold=True, align=RIGHT)
    )


def _empire(painter: QPainter, face: EmpireFace) -> None:
    hue = _hue(face.epoch + 1)
    _frame(painter, hue, epoch_name(face.epoch) + ("" if face.order else " · minor empire"), face.name)
    text = [
        words
        for heading, fact in face.facts
        for words in (Words(heading.upper(), 23, sans, hue, bold=True, gap=22), Words(fact, 33))
    ]
    picture = _picture_and_text(painter, face.picture, *text, largest=270, bottom=816)
    figures = [
        (_LEFT, "Strength", face.strength),
        *[(WIDTH - _LEFT - 116, "Order", face.order)] * bool(face.order),
    ]
    for left, heading, number in figures:
        box = QRectF(left, picture.center().y() - 60, 116, 120)
        write_within(
            painter,
            box,
            Words(str(number), 72, colour=hue, bold=True),
            Words(heading.upper(), 20, sans, LIGHT.muted, bold=True),
        )


def _areas(painter: QPainter, face: AreasFace) -> None:
    hue = _hue(face.epoch + 1)
    _frame(painter, hue, f"Area values · {face.years}", epoch_name(face.epoch))
    columns = [QRectF(left, 0, width, 0) for left, width in ((322, 78), (400, 104), (504, 74))]
    for column, heading in zip(columns, ("Presence", "Domination", "Control"), strict=True):
        write_within(
            painter, column.adjusted(0, _HEAD + 14, 0, _HEAD + 44), Words(heading, 18, sans, hue, bold=True)
        )
    top = _HEAD + 48
    step = min(60, (816 - top) / len(face.lines))
    for number, line in enumerate(face.lines):
        row = QRectF(_LEFT - 10, top + number * step, _INNER + 20, step)
        if number % 2 == 0:
            painter.fillRect(row, blend(LIGHT.field, LIGHT.line, 0.3))
        painter.setPen(QPen(QColor(LIGHT.muted), 1.5))
        painter.setBrush(QColor(line.tint))
        painter.drawEllipse(QPointF(_LEFT + 10, row.center().y()), 11, 11)
        write_within(
            painter, QRectF(_LEFT + 32, row.top(), 240, step), Words(line.name, 29, sans, align=LEFT)
        )
        for column, points in zip(columns, line.points, strict=True):
            write_within(
                painter,
                column.adjusted(0, row.top(), 0, row.bottom()),
                Words(str(points), 31, sans, bold=True),
            )


def _frame(painter: QPainter, hue: str, above: str, title: str) -> None:
    outline, band = _rounded(_FRAME, 24), QPainterPath()
    band.addRect(0, 0, WIDTH, _HEAD)
    painter.fillPath(outline, QColor(LIGHT.field))
    painter.fillPath(outline.intersected(band), QColor(hue))
    painter.fillRect(QRectF(_FRAME.left(), _HEAD, _FRAME.width(), 5), QColor("#cfa246"))
    painter.strokePath(outline, QPen(QColor(hue), 5))
    write_within(painter, QRectF(_LEFT, 42, _INNER, 30), Words(above, 24, sans, "#ecd9a5", bold=True))
    write_within(painter, QRectF(_LEFT, 72, _INNER, 68), Words(title, 50, colour=_ON_HUE, bold=True))


def _picture_and_text(
    painter: QPainter, name: str, *text: Words, largest: int = _LARGEST_PICTURE, bottom: int = _FOOT - 14
) -> QRectF:
    """The picture gives way to a long text before the letters do. Gives the picture's place."""
    top, gap = _HEAD + 26, 20
    side = min(largest, max(_SMALLEST_PICTURE, bottom - top - gap - height_of(text, _INNER) - 1))
    below = top + side + gap
    write_within(painter, QRectF(_LEFT, below, _INNER, bottom - below), *text, drop=0.35)
    return _picture(painter, name, top, side)


def _picture(painter: QPainter, name: str, top: float, side: float) -> QRectF:
    square = QRectF((WIDTH - side) / 2, top, side, side)
    draw_picture(painter, name, square)
    return square


def _rule(painter: QPainter, y: float) -> None:
    middle = WIDTH / 2
    painter.setPen(QPen(QColor(LIGHT.brass), 1.5, Qt.PenStyle.SolidLine))
    painter.drawLine(QLineF(_LEFT, y, WIDTH - _LEFT, y))
    diamond = polygon((middle - 11, y), (middle, y - 7), (middle + 11, y), (middle, y + 7))
    painter.fillPath(diamond, QColor(LIGHT.brass))


def _rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def _hue(number: int) -> str:
    return _HUES[(number - 1) % len(_HUES)]
