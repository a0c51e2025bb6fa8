"""Dims the map around some places, for as long as something points at them."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from hotw_qt.ui.map.terrain.painter import Terrain
from hotw_qt.ui.theme.painting import faded


class Spotlight:
    def __init__(self) -> None:
        self.lit: Mapping[str, float] = {}  # how brightly, up to 1
        self._veil: tuple[object, QImage] | None = None

    def paint(self, painter: QPainter, terrain: Terrain, plane: QTransform, size: QSize) -> None:
        """`plane` leads to the painter's units, in which the view has that size."""
        if not self.lit:
            self._veil = None
            return
        key = self.lit, terrain, plane, size
        if self._veil is None or self._veil[0] != key:
            veil = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            veil.fill(faded("#120d08", 0.62 if terrain.palette.dark else 0.45))
            with QPainter(veil) as cutter:
                cutter.setRenderHint(QPainter.RenderHint.Antialiasing)
                cutter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
                cutter.setTransform(plane)
                for place in self.lit.keys() & terrain.lines.paths.keys():
                    cutter.fillPath(terrain.lines.paths[place], faded("#000000", self.lit[place]))
            self._veil = key, veil
        painter.drawImage(0, 0, self._veil[1])
