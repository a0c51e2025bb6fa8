"""The counters. A marker's shape gives its kind; colour and initials give its power."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QTransform

from hotw_qt.games.pax.ui.board.contents import Force, Status
from hotw_qt.games.pax.ui.board.liveries import DARK, PALE, livery
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import blend, faded, figure, round_pen

_GOLD, _ALARM = "#f4c53a", "#d81e12"


class _Shape(NamedTuple):
    outline: str
    lettering: QRectF
    crest: str = ""


_SQUARE = "M -33 -31 33 -31 33 31 -33 31 Z"
_CAPITAL = QRectF(-27, -19, 54, 38)
_SHAPES = {
    "interest": _Shape("O 0 0 27", QRectF(-20, -15, 40, 30)),
    "influence": _Shape("M 0 -37 37 0 0 37 -37 0 Z", QRectF(-19, -15, 38, 30)),
    "protectorate": _Shape("M -32 -33 32 -33 32 2 Q 30 26 0 39 Q -30 26 -32 2 Z", QRectF(-25, -22, 50, 35)),
    "possession": _Shape(_SQUARE, _CAPITAL),
    "state": _Shape(
        _SQUARE, _CAPITAL, "M 0 -68 6 -53 22 -52 10 -42 14 -26 0 -35 -14 -26 -10 -42 -22 -52 -6 -53 Z"
    ),
    "dominion": _Shape(_SQUARE, _CAPITAL, "M -25 -31 -31 -58 -13 -46 0 -64 13 -46 31 -58 25 -31 Z"),
}
_OTHER_MARKER = _Shape("M -18 -32 18 -32 36 0 18 32 -18 32 -36 0 Z", QRectF(-22, -17, 44, 34))
_SABRES = "M -13 13 13 -14 M 13 13 -13 -14 M -13 4 -4 13 M 13 4 4 13"


@dataclass(frozen=True)
class StatusCounter:
    """Pale inside a broken line while it is pending; crossed at a corner while it has no link."""

    status: Status

    def bounds(self) -> QRectF:
        shape = self._shape
        return figure(f"{shape.outline} {shape.crest}").boundingRect().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter) -> None:
        shape, owner = self._shape, livery(self.status.power)
        body, initials = figure(shape.outline), _lettering(owner.initials, "serif", shape.lettering)
        if self.status.pending:
            _paint_body(painter, body, PALE, edge=PALE)
            dashes = round_pen(blend(owner.colour, DARK, 0.15), 9)
            dashes.setCapStyle(Qt.PenCapStyle.FlatCap)
            dashes.setDashPattern([1.7, 0.9])
            painter.strokePath(body, dashes)
            painter.fillPath(initials, blend(owner.colour, DARK, 0.45))
        else:
            _paint_body(painter, body, owner.colour)
            painter.fillPath(initials, QColor(owner.ink))
        if shape.crest:
            painter.fillPath(figure(shape.crest), QColor(_GOLD))
            painter.strokePath(figure(shape.crest), round_pen(DARK, 4))
        if not self.status.linked:
            for colour, width in ((PALE, 15), (_ALARM, 8)):
                painter.strokePath(figure("M 18 16 38 36 M 38 16 18 36"), round_pen(colour, width))

    @property
    def _shape(self) -> _Shape:
        return _SHAPES.get(self.status.kind, _OTHER_MARKER)


@dataclass(frozen=True)
class ArmyCounter:
    force: Force
    initialled: bool = True  # unless the place shows whose it is
    sabres: bool = True

    def bounds(self) -> QRectF:
        width = _caption_width(_caption(self.force, self.initialled)) + (54 if self.sabres else 20)
        return QRectF(-width / 2, -26, width, 52)

    def paint(self, painter: QPainter) -> None:
        owner, box = livery(self.force.power), self.bounds()
        body = QPainterPath()
        body.addRoundedRect(box.adjusted(2, 2, -2, -2), 15, 15)
        _paint_body(painter, body, owner.colour)
        if self.sabres:
            painter.strokePath(figure(_SABRES).translated(box.left() + 24, 0), round_pen(owner.ink, 4.5))
        room = box.adjusted(43 if self.sabres else 9, 10, -9, -10)
        painter.fillPath(_lettering(_caption(self.force, self.initialled), "sans", room), QColor(owner.ink))


@dataclass(frozen=True)
class FleetCounter:
    force: Force
    initialled: bool = True

    def bounds(self) -> QRectF:
        width = max(76, _caption_width(_caption(self.force, self.initialled)) + 40)
        return QRectF(-width / 2, -40, width, 68)

    def paint(self, painter: QPainter) -> None:
        owner, bow = livery(self.force.power), self.bounds().right() - 2
        funnels = figure("M -17 -16 -20 -38 -7 -38 -4 -16 Z M 6 -16 3 -38 16 -38 19 -16 Z")
        painter.strokePath(funnels, round_pen(faded(PALE, 0.85), 7))
        painter.fillPath(funnels, QColor(DARK))
        _paint_body(painter, figure(f"M {-bow} -18 {bow} -21 {bow - 15} 26 {13 - bow} 26 Z"), owner.colour)
        room = QRectF(15 - bow, -11, 2 * bow - 31, 30)
        painter.fillPath(_lettering(_caption(self.force, self.initialled), "sans", room), QColor(owner.ink))


@dataclass(frozen=True)
class MerchantCounter:
    power: str

    def bounds(self) -> QRectF:
        return QRectF(-31, -40, 62, 76)

    def paint(self, painter: QPainter) -> None:
        owner = livery(self.power)
        painter.strokePath(figure("M 0 -38 0 24"), round_pen(DARK, 4))
        _paint_body(painter, figure("M -29 20 29 20 18 34 -20 34 Z"), "#6b4423")
        sail = figure("M -22 -31 21 -31 Q 31 -8 25 14 Q 0 9 -26 14 Q -19 -8 -22 -31 Z")
        _paint_body(painter, sail, owner.colour)
        painter.fillPath(_lettering(owner.initials, "serif", QRectF(-17, -24, 38, 29)), QColor(owner.ink))


@dataclass(frozen=True)
class Sign:
    """What is not any power's: a flame for unrest, a thunderbolt for a dispute, and a canal."""

    kind: Literal["unrest", "dispute", "canal"]

    def bounds(self) -> QRectF:
        return QRectF(-31, -40, 62, 80) if self.kind == "unrest" else QRectF(-34, -34, 68, 68)

    def paint(self, painter: QPainter) -> None:
        if self.kind == "unrest":
            flame = (
                "M 3 -40 C 8 -22 29 -12 29 12 29 46 -29 46 -29 12 Q -28 -6 -17 -18 L -11 -6 Q -9 -28 3 -40 Z"
            )
            _paint_body(painter, figure(flame), _ALARM)
            heart = figure("M 2 -8 C 5 4 15 10 15 20 15 37 -15 37 -15 20 Q -13 6 2 -8 Z")
            painter.fillPath(heart, QColor("#ffd84a"))
        elif self.kind == "dispute":
            _paint_body(painter, figure("O 0 0 31"), DARK, edge=_ALARM)
            painter.fillPath(figure("M 10 -28 -18 6 -3 6 -10 28 18 -7 3 -7 Z"), QColor("#ffd84a"))
        else:
            _paint_body(painter, figure("O 0 0 31"), "#e8d6a4")
            painter.fillPath(figure("M -13 -27 13 -27 13 27 -13 27 Z"), QColor("#2b83c6"))
            painter.strokePath(figure("M -13 -6 0 -15 13 -6 M -13 15 0 6 13 15"), round_pen(PALE, 5))
            painter.strokePath(figure("M -13 -27 -13 27 M 13 -27 13 27"), round_pen(DARK, 4))


@dataclass(frozen=True)
class Figures:
    """An area's economic value and its natives' strength, as printed on the board."""

    value: int
    strength: int

    def bounds(self) -> QRectF:
        width = sum(self._widths()) + 46
        return QRectF(-width / 2, -19, width, 38)

    def paint(self, painter: QPainter) -> None:
        box, (first, second) = self.bounds(), self._widths()
        painter.setPen(round_pen(faded(DARK, 0.55), 2))
        painter.setBrush(faded(PALE, 0.82))
        painter.drawRoundedRect(box.adjusted(1, 2, -1, -2), 7, 7)
        value, strength = (
            QRectF(box.left() + 7, -11, first, 22),
            QRectF(box.right() - 7 - second, -11, second, 22),
        )
        painter.fillPath(_lettering(f"£{self.value}", "sans", value), QColor(DARK))
        painter.fillPath(_lettering(str(self.strength), "sans", strength), QColor("#8c1c12"))
        sabres = QTransform(0.65, 0, 0, 0.65, strength.left() - 12, 0).map(figure(_SABRES))
        painter.strokePath(sabres, round_pen("#8c1c12", 3))

    def _widths(self) -> tuple[int, int]:
        return 17 * len(f"£{self.value}"), 17 * len(str(self.strength))


def _caption(force: Force, initialled: bool) -> str:
    return f"{livery(force.power).initials} {force.strength}" if initialled else str(force.strength)


def _caption_width(caption: str) -> int:
    return sum(9 if character == " " else 25 for character in caption)


def _paint_body(painter: QPainter, body: QPainterPath, colour: str, edge: str = DARK) -> None:
    box = body.boundingRect()
    painter.strokePath(body.translated(2, 4), round_pen(faded(DARK, 0.3), 9))
    painter.strokePath(body, round_pen(faded(PALE, 0.85), 9))
    shine = QLinearGradient(box.topLeft(), box.bottomLeft())
    shine.setStops([(0, blend(colour, PALE, 0.16)), (0.45, QColor(colour)), (1, blend(colour, DARK, 0.12))])
    painter.fillPath(body, shine)
    painter.strokePath(body, round_pen(edge, 4))


def _lettering(text: str, face: Literal["serif", "sans"], room: QRectF) -> QPainterPath:
    """The text as large as the room allows. It is narrowed a little before it is made smaller."""
    path = _outlines(text, face)
    box = path.boundingRect()
    if box.isEmpty():
        return path
    across = min(room.width() / box.width(), room.height() / box.height())
    down = min(room.height() / box.height(), 1.3 * across)
    fit = QTransform(across, 0, 0, down, room.center().x(), room.center().y())
    return fit.map(path.translated(-box.center()))


@lru_cache(maxsize=512)
def _outlines(text: str, face: Literal["serif", "sans"]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(QPointF(), (serif if face == "serif" else sans)(60, bold=True, pixels=True), text)
    return path
