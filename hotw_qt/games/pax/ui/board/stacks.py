"""Arranges everything on one place in rows, showing more as the map is magnified."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.ui.board.contents import Contents, Force
from hotw_qt.games.pax.ui.board.counters import (
    ArmyCounter,
    Figures,
    FleetCounter,
    MerchantCounter,
    Sign,
    StatusCounter,
)
from hotw_qt.games.pax.ui.board.liveries import livery
from hotw_qt.ui.map.markers import Marker

Piece = tuple[Marker, float]  # with its scale
Row = tuple[Piece, ...]

_MERE_GARRISON = 1  # every control marker has at least this, so the world view takes it as read


class Detail(IntEnum):
    WORLD = 0
    REGION = 1
    CLOSE = 2

    @classmethod
    def at(cls, magnification: float) -> "Detail":
        return cls.WORLD if magnification < 1.9 else cls.REGION if magnification < 2.7 else cls.CLOSE


@dataclass(frozen=True)
class Stack:
    rows: tuple[Row, ...]

    def bounds(self) -> QRectF:
        return QRectF(self._arranged[0])

    def paint(self, painter: QPainter) -> None:
        for marker, scale, spot in self._arranged[1]:
            painter.save()
            painter.translate(spot)
            painter.scale(scale, scale)
            marker.paint(painter)
            painter.restore()

    @cached_property
    def _arranged(self) -> tuple[QRectF, list[tuple[Marker, float, QPointF]]]:
        """The whole box, and each piece's origin. A row's origins are level, and rows are centred."""
        placed, widest, y = [], 0.0, 0.0
        for row in self.rows:
            boxes = [(marker.bounds(), scale) for marker, scale in row]
            width = sum(box.width() * scale for box, scale in boxes)
            x, y = -width / 2, y - min(box.top() * scale for box, scale in boxes)
            for (marker, _), (box, scale) in zip(row, boxes, strict=True):
                placed.append((marker, scale, QPointF(x - box.left() * scale, y)))
                x += box.width() * scale
            widest, y = max(widest, width), y + max(box.bottom() * scale for box, scale in boxes)
        middle = QPointF(0, y / 2)
        centred = [(marker, scale, spot - middle) for marker, scale, spot in placed]
        return QRectF(-widest / 2, -y / 2, widest, y), centred


def stack_of(
    contents: Contents,
    detail: Detail,
    control: frozenset[str],
    home_of: str,
    figures: Figures | None,
    liveries: Liveries,
) -> Stack:
    """`control` is the kinds of marker that control an area, and `home_of` the power whose country it is."""
    far = detail is Detail.WORLD
    controllers = [status.power for status in contents.markers if status.kind in control]
    evident = home_of or (controllers[0] if len(controllers) == 1 else "")
    signs = [
        (contents.unrest, Sign("unrest")),
        (contents.disputed, Sign("dispute")),
        (contents.canal, Sign("canal")),
    ]
    markers: list[Piece] = [
        (
            StatusCounter(status, livery(liveries, status.power)),
            1 if not far else 0.88 if status.kind in control else 0.8,
        )
        for status in sorted(contents.markers, key=lambda status: status.kind not in control)
    ]
    markers += [(sign, 0.85 if far else 1) for shown, sign in signs if shown]
    size = 0.85 if far else 1.0
    unspoken = [Force(power, _MERE_GARRISON) for power in controllers] if far else []
    armies = [army for army in contents.armies if army not in unspoken]
    forces: list[Piece] = [
        (ArmyCounter(army, livery(liveries, army.power), army.power != evident, not far), size)
        for army in armies
    ]
    forces += [
        (FleetCounter(fleet, livery(liveries, fleet.power), fleet.power != evident), size)
        for fleet in contents.fleets
    ]
    merchants: list[Piece] = [
        (MerchantCounter(livery(liveries, power)), 0.8 if far else 1) for power in contents.merchants
    ]
    rows = [*_wrapped(markers, 3), *_wrapped(merchants, 4), *_wrapped(forces, 3 if merchants else 2)]
    if figures and detail is Detail.CLOSE:
        rows.append(((figures, 1),))
    return Stack(tuple(rows))


def _wrapped(pieces: list[Piece], longest: int) -> list[Row]:
    """As few rows as will do, of even length."""
    if not pieces:
        return []
    across = math.ceil(len(pieces) / math.ceil(len(pieces) / longest))
    return [tuple(pieces[start : start + across]) for start in range(0, len(pieces), across)]
