"""A chart that paints itself, and so needs no window: on a page, in a picture or in a report."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from hotw_qt.ui.charts.key import Item


class Spot(NamedTuple):
    """A part of a drawing that has values to read."""

    box: QRectF
    heading: str
    items: Sequence[Item]
    card_at: QPointF | None = None  # if beside the box would cover something


class Drawing:
    title: str
    remark = ""  # how to read it
    key: Sequence[Item] = ()
    least_height: int
    greatest_height: int  # more room than this would only stretch it

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def spots(self, box: QRectF) -> Sequence[Sequence[Spot]]:
        """Row by row."""
        raise NotImplementedError

    def table(self) -> Iterable[Sequence[object]]:
        """Its numbers, under a row of headings."""
        raise NotImplementedError
