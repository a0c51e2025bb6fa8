"""The counters. A marker's shape gives its kind; colour and initials give its power."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QTransform

from hotw_qt.games.pax.ui.board.contents import Force, Status
from hotw_qt.games.pax.ui.board.liveries import DARK, PALE, Livery
from hotw_qt.ui.theme.drawings import outline_bounds, paint_drawing
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import blend, circle, faded, polygon, round_pen, segments, shield


class _Shape(NamedTuple):
    outline: QPainterPath
    lettering: QRectF
    crest: str = ""  # the name of a drawing


_SQUARE = polygon((-33, -31), (33, -31), (33, 31), (-33, 31))
_HEXAGON = polygon((-18, -32), (18, -32), (36, 0), (18, 32), (-18, 32), (-36, 0))
_CAPITAL = QRectF(-27, -19, 54, 38)
_SHAPES = {
    "interest": _Shape(circle(27), QRectF(-20, -15, 40, 30)),
    "influence": _Shape(polygon((0, -37), (37, 0), (0, 37), (-37, 0)), QRectF(-19, -15, 38, 30)),
    "protectorate": _Shape(shield(32, top=-33, bulge=(30, 26), tip=39), QRectF(-25, -22, 50, 35)),
    "possession": _Shape(_SQUARE, _CAPITAL),
    "state": _Shape(_SQUARE, _CAPITAL, "pax/star"),
    "dominion": _Shape(_SQUARE, _CAPITAL, "pax/crown"),
}
_OTHER_MARKER = _Shape(_HEXAGON, QRectF(-22, -17, 44, 34))
_SABRES = segments(((-13, 13), (13, -14)), ((13, 13), (-13, -14)), ((-13, 4), (-4, 13)), ((13, 4), (4, 13)))


@dataclass(frozen=True)
class StatusCounter:
    """Pale inside a broken line while it is pending; crossed at a corner while it has no link."""

    status: Status
    owner: Livery

    def bounds(self) -> QRectF:
        shape = self._shape
        crest = outline_bounds(shape.crest) if shape.crest else QRectF()
        return shape.outline.boundingRect().united(crest).adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter) -> None:
        shape, owner = self._shape, self.owner
        body, initials = shape.outline, _lettering(owner.initials, "serif", shape.lettering)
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
            paint_drawing(painter, shape.crest)
        if not self.status.linked:
            paint_drawing(painter, "pax/no-link")

    @property
    def _shape(self) -> _Shape:
        return _SHAPES.get(self.status.kind, _OTHER_MARKER)


@dataclass(frozen=True)
class ArmyCounter:
    force: Force
    owner: Livery
    initialled: bool = True  # unless the place shows whose it is
    sabres: bool = True

    def bounds(self) -> QRectF:
        width = _caption_width(_caption(self)) + (54 if self.sabres else 20)
        return QRectF(-width / 2, -26, width, 52)

    def paint(self, painter: QPainter) -> None:
        owner, box = self.owner, self.bounds()
        body = QPainterPath()
        body.addRoundedRect(box.adjusted(2, 2, -2, -2), 15, 15)
        _paint_body(painter, body, owner.colour)
        if self.sabres:
            painter.strokePath(_SABRES.translated(box.left() + 24, 0), round_pen(owner.ink, 4.5))
        room = box.adjusted(43 if self.sabres else 9, 10, -9, -10)
        painter.fillPath(_lettering(_caption(self), "sans", room), QColor(owner.ink))


@dataclass(frozen=True)
class FleetCounter:
    force: Force
    owner: Livery
    initialled: bool = True

    def bounds(self) -> QRectF:
        width = max(76, _caption_width(_caption(self)) + 40)
        return QRectF(-width / 2, -40, width, 68)

    def paint(self, painter: QPainter) -> None:
        owner, bow = self.owner, self.bounds().right() - 2
        paint_drawing(painter, "pax/funnels")
        _paint_body(painter, polygon((-bow, -18), (bow, -21), (bow - 15, 26), (13 - bow, 26)), owner.colour)
        room = QRectF(15 - bow, -11, 2 * bow - 31, 30)
        painter.fillPath(_lettering(_caption(self), "sans", room), QColor(owner.ink))


@dataclass(frozen=True)
class MerchantCounter:
    owner: Livery

    def bounds(self) -> QRectF:
        return QRectF(-31, -40, 62, 76)

    def paint(self, painter: QPainter) -> None:
        owner = self.owner
        light, shade = _shine(owner.colour)
        paint_drawing(painter, "pax/merchant", light=light.name(), fill=owner.colour, shade=shade.name())
        painter.fillPath(_lettering(owner.initials, "serif", QRectF(-17, -24, 38, 29)), QColor(owner.ink))


@dataclass(frozen=True)
class Sign:
    """What is not any power's: a flame for unrest, a thunderbolt for a dispute, and a canal."""

    kind: Literal["unrest", "dispute", "canal"]

    def bounds(self) -> QRectF:
        return QRectF(-31, -40, 62, 80) if self.kind == "unrest" else QRectF(-34, -34, 68, 68)

    def paint(self, painter: QPainter) -> None:
        paint_drawing(painter, f"pax/{self.kind}")


@dataclass(frozen=True)
class Figures:
    """An area's economic value and its natives' strength, as printed on the board."""

    value: int
    strength: int
    shared: int | None = None  # the lower value on which shared control earns

    @property
    def pounds(self) -> str:
        return f"£{self.value}" if self.shared is None else f"£{self.value}/{self.shared}"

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
        painter.fillPath(_lettering(self.pounds, "sans", value), QColor(DARK))
        painter.fillPath(_lettering(str(self.strength), "sans", strength), QColor("#8c1c12"))
        sabres = QTransform(0.65, 0, 0, 0.65, strength.left() - 12, 0).map(_SABRES)
        painter.strokePath(sabres, round_pen("#8c1c12", 3))

    def _widths(self) -> tuple[int, int]:
        return 17 * len(self.pounds), 17 * len(str(self.strength))


def _caption(counter: ArmyCounter | FleetCounter) -> str:
    strength = counter.force.strength
    return f"{counter.owner.initials} {strength}" if counter.initialled else str(strength)


def _caption_width(caption: str) -> int:
    return sum(9 if character == " " else 25 for character in caption)


def _paint_body(painter: QPainter, body: QPainterPath, colour: str, edge: str = DARK) -> None:
    box = body.boundingRect()
    painter.strokePath(body.translated(2, 4), round_pen(faded(DARK, 0.3), 9))
    painter.strokePath(body, round_pen(faded(PALE, 0.85), 9))
    shine = QLinearGradient(box.topLeft(), box.bottomLeft())
    light, shade = _shine(colour)
    shine.setStops([(0, light), (0.45, QColor(colour)), (1, shade)])
    painter.fillPath(body, shine)
    painter.strokePath(body, round_pen(edge, 4))


def _shine(colour: str) -> tuple[QColor, QColor]:
    """At the top of a counter of that colour, and at its foot."""
    return blend(colour, PALE, 0.16), blend(colour, DARK, 0.12)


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
