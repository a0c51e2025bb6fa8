"""The highlight of a place whose counters are so many that they hide its ring."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from hotw_qt.games.pax.ui.board.liveries import PALE
from hotw_qt.ui.map.layout import Layout
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.theme.painting import round_pen

RING = 0.72  # the radius, in counters, of the ring that highlights a small place
_MARGIN, _CORNER = 2, 8


def outline_wide_stacks(
    painter: QPainter, scene: AtlasScene, layout: Layout, plane: QTransform, ratio: float
) -> None:
    """`plane` leads to the painter's device pixels."""
    size = ratio * layout.counter_at(plane.m11() / ratio) / layout.counter
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for style in (Highlight.LEGAL, Highlight.ATTACK):
        for place in scene.highlights.get(style, frozenset()) & layout.marker_boxes.keys():
            box, spot = layout.marker_boxes[place], layout.spots[place]
            if box.width() <= 2 * RING * layout.counter or not scene.terrain.places[place].kind.is_land:
                continue
            around = box.translated(-spot * layout.scale).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
            shown = QTransform.fromScale(size, size).mapRect(around).translated(plane.map(spot))
            for colour, width in ((QColor(PALE), 4), (scene.terrain.palette.highlight(style), 2)):
                painter.setPen(round_pen(colour, width * ratio))
                painter.drawRoundedRect(shown, _CORNER * ratio, _CORNER * ratio)
