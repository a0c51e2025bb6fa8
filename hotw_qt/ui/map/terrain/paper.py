"""The soft parts of the map: grain, stipple, and the veil that makes flat fills look hand-tinted."""

import random
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.theme.painting import faded

_VEIL_SIZE = 1000
_Mode = QPainter.CompositionMode


def clear_image(size: QSize) -> QImage:
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def veil(bounds: QRectF, lands: Iterable[QPainterPath], edges: list[QPolygonF], palette: Palette) -> QImage:
    """Paper colour that thins out towards the edges, where the tint beneath shows at full strength.

    It is clear wherever two colours meet, so it can be stretched to any zoom and blur nothing.
    """
    size = bounds.size().scaled(_VEIL_SIZE, _VEIL_SIZE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    image = clear_image(size)
    image.fill(faded(palette.open_water, 0.42))
    with QPainter(image) as painter:
        painter.save()
        _look_at(painter, image, bounds)
        painter.setCompositionMode(_Mode.CompositionMode_Source)
        for land in lands:
            painter.fillPath(land, faded(palette.paper, 0.42 if palette.dark else 0.56))
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        near = _traced(size / 2, bounds, edges)
        middle = _shrunk(near, 2)
        far = _shrunk(_shrunk(middle, 2), 1.3)
        for blurred in (far, far, middle, near):
            painter.drawImage(image.rect(), blurred)
        painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
        for cells, strength in ((14, 0.05), (60, 0.04), (240, 0.03)):
            painter.drawImage(image.rect(), _noise(cells, cells * 3 // 5, strength, palette.dark))
    return image


def _look_at(painter: QPainter, image: QImage, bounds: QRectF) -> None:
    painter.scale(image.width() / bounds.width(), image.height() / bounds.height())
    painter.translate(-bounds.topLeft())


def _traced(size: QSize, bounds: QRectF, edges: list[QPolygonF]) -> QImage:
    image = clear_image(size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _look_at(painter, image, bounds)
        painter.setPen(QPen(QColor("black"), 0))
        for edge in edges * 2:
            painter.drawPolyline(edge)
    return image


def _shrunk(image: QImage, factor: float) -> QImage:
    size = (image.size() / factor).expandedTo(QSize(1, 1))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _noise(width: int, height: int, strength: float, dark: bool) -> QImage:
    stain, bleach = ("#000000", "#8090b0") if dark else ("#6b4a1c", "#fffbea")
    levels = random.Random(width).randbytes(width * height)
    image = QImage(levels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(
        [
            faded(stain if level < 128 else bleach, strength * abs(level - 128) / 80).rgba()
            for level in range(256)
        ]
    )
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@cache
def grain(dark: bool) -> QImage:
    """Repeats without a seam."""
    return _noise(256, 256, 0.022 if dark else 0.035, dark)


@cache
def stipple(ink: str, ratio: float) -> QImage:
    """Scattered dots that repeat without a seam."""
    chance = random.Random(1)
    side, cells = round(120 * ratio), 24
    image = clear_image(QSize(side, side))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / cells, side / cells)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(ink, 0.42))
        for cell in range(cells * cells):
            row, column = divmod(cell, cells)
            radius = chance.uniform(0.07, 0.15)
            spot = QPointF(column + chance.uniform(0.15, 0.85), row + chance.uniform(0.15, 0.85))
            painter.drawEllipse(spot, radius, radius)
    return image


@cache
def hatching(ink: str, spacing: int) -> QImage:
    image = clear_image(QSize(8 * spacing, 8 * spacing))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(spacing, spacing)
        painter.setPen(QPen(faded(ink, 0.4), 0.16))
        for line in range(17):
            painter.drawLine(line + 1, -1, -1, line + 1)
    return image
