"""The counters: a player's shape and colour with the epoch's emblem, and the buildings about it."""

import math
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from hotw_qt.games.history.ui.board.contents import Force, LandContents
from hotw_qt.ui.theme.drawings import paint_drawing
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend, circle, faded, round_pen
from hotw_qt.ui.theme.player_colours import player_colour

_DARK, _PALE, _NOBODY = "#20160e", "#fffaf0", "#9b9892"
_EPOCHS_DRAWN = 7  # a variant's later epochs use the emblems again
_RESTING = 0.88  # the size of a counter beside the active empire's
_FLEET_PITCH = 114


@dataclass(frozen=True)
class LandCounter:
    contents: LandContents

    def bounds(self) -> QRectF:
        land = self.contents
        box = QRectF()
        if land.armies:
            box = _token_bounds(land.armies)
        if land.defence:
            box |= QRectF(-58, 6, 116, 58)
        for spot, size in self._building_spots():
            box |= QRectF(spot.x() - 33 * size, spot.y() - 38 * size, 66 * size, 66 * size)
        return box

    def paint(self, painter: QPainter) -> None:
        land = self.contents
        buildings: list[tuple[str, dict[str, str]]] = [(land.settlement, {})] if land.settlement else []
        if land.monument:
            fill = player_colour(land.monument_colour).fill if land.monument_colour else _NOBODY
            buildings.append(("monument", {"fill": fill, "light": blend(fill, "#ffffff", 0.45).name()}))
        if land.armies:
            _paint_token(painter, land.armies, "army")
        for (name, colours), (spot, size) in zip(buildings, self._building_spots(), strict=True):
            _paint_building(painter, name, spot, size, **colours)
        if land.defence:
            _paint_building(painter, land.defence, QPointF(0, 41), 1)
        if land.armies:
            _paint_count(painter, land.armies)

    def _building_spots(self) -> list[tuple[QPointF, float]]:
        """They stand on the army's shoulders, or take its place in a vacant land."""
        land = self.contents
        sides = [side for side, built in ((-1, land.settlement), (1, land.monument)) if built]
        if land.armies:
            return [(QPointF(29 * side, -56), 0.88) for side in sides]
        return [(QPointF(32 * side * (len(sides) - 1), 0), 1.1) for side in sides]


@dataclass(frozen=True)
class Flotilla:
    """The fleets in one water, side by side in rows."""

    fleets: tuple[Force, ...]

    def bounds(self) -> QRectF:
        box = QRectF()
        for fleet, spot in zip(self.fleets, self._spots(), strict=True):
            box |= _token_bounds(fleet).translated(spot)
        return box

    def paint(self, painter: QPainter) -> None:
        for fleet, spot in zip(self.fleets, self._spots(), strict=True):
            painter.save()
            painter.translate(spot)
            _paint_token(painter, fleet, "fleet")
            _paint_count(painter, fleet)
            painter.restore()

    def _spots(self) -> list[QPointF]:
        count = len(self.fleets)
        across = max(2, math.floor(math.sqrt(count)))
        rows = math.ceil(count / across)
        spots = []
        for index in range(count):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            spots.append(QPointF(column - (in_row - 1) / 2, row - (rows - 1) / 2) * _FLEET_PITCH)
        return spots


def _paint_building(painter: QPainter, name: str, spot: QPointF, size: float, **colours: str) -> None:
    painter.save()
    painter.translate(spot)
    painter.scale(size, size)
    paint_drawing(painter, f"history/{name}", **colours)
    painter.restore()


def _token_bounds(force: Force) -> QRectF:
    shape = player_colour(force.colour).path().boundingRect()
    if force.active:
        box = shape.adjusted(-14, -14, 14, 14)
    else:
        box = QRectF(shape.topLeft() * _RESTING, shape.size() * _RESTING).adjusted(-3, -3, 3, 8)
    return box | QRectF(13, 8, 52, 52) if force.count > 1 else box


def _paint_token(painter: QPainter, force: Force, unit: Literal["army", "fleet"]) -> None:
    colour = player_colour(force.colour)
    shape = colour.path()
    painter.save()
    if force.active:
        painter.strokePath(shape, round_pen(_DARK, 32))
        painter.strokePath(shape, round_pen("#fff3b0", 24))
    else:
        painter.scale(_RESTING, _RESTING)
        painter.strokePath(shape, round_pen(faded(_PALE, 0.55), 14))
        painter.setPen(round_pen(_DARK, 6))
        painter.setBrush(blend(colour.fill, _DARK, 0.55))
        painter.drawPath(shape.translated(1.5, 7))  # the edge of the cardboard
    face = QLinearGradient(0, -50, 0, 50)
    face.setColorAt(0, blend(colour.fill, _PALE, 0.14))
    face.setColorAt(1, blend(colour.fill, _DARK, 0.08))
    painter.setPen(round_pen(_DARK, 5.5))
    painter.setBrush(face)
    painter.drawPath(shape)
    ink = colour.ink
    if force.pirate:
        painter.fillPath(circle(38), QColor(_DARK))
        painter.scale(0.85, 0.85)
        ink = _PALE
    elif force.minor:
        painter.fillRect(QRectF(-27, 19, 54, 13), QColor(ink))
        painter.translate(0, -12)
        painter.scale(0.76, 0.76)
    emblem = "pirates" if force.pirate else f"{unit}-{(force.epoch - 1) % _EPOCHS_DRAWN + 1}"
    paint_drawing(painter, f"history/{emblem}", ink=ink)
    painter.restore()


def _paint_count(painter: QPainter, force: Force) -> None:
    """A counter with no figure is one piece."""
    if force.count < 2:
        return
    centre = QPointF(39, 34)
    painter.setPen(round_pen(_DARK, 5))
    painter.setBrush(QColor(_PALE))
    painter.drawEllipse(centre, 24, 24)
    digits = QPainterPath()
    digits.setFillRule(Qt.FillRule.WindingFill)
    digits.addText(0, 0, sans(54 if force.count < 10 else 38, bold=True, pixels=True), str(force.count))
    painter.fillPath(digits.translated(centre - digits.boundingRect().center()), QColor(_DARK))
