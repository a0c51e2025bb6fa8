"""Vector drawings kept as small images, because a frame has no time to draw hundreds afresh."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from hotw_qt.ui.map.terrain.paper import clear_image


@dataclass(frozen=True)
class Sprite:
    image: QImage
    corner: QPoint  # from the drawing's origin, in device pixels


def sprite(bounds: QRectF, scale: float, paint: Callable[[QPainter], None]) -> Sprite:
    box = QTransform.fromScale(scale, scale).mapRect(bounds).toAlignedRect()
    image = clear_image(box.size())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-box.topLeft())
        painter.scale(scale, scale)
        paint(painter)
    return Sprite(image, box.topLeft())


def draws_pixels(painter: QPainter) -> bool:
    """False for SVG, which should get the vectors themselves."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster
