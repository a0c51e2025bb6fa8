"""A variant's own pictures, set in the same brass rim as the game's."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPagedPaintDevice, QPainter, QPainterPath, QPen

from rules_db import pictures

_SIDE = 128  # of the square in which the game's own are drawn
_EDGE, _PAPER = "#5c4014", "#f6edd6"
_RIM = ((0.0, "#f8e3a0"), (0.5, "#cfa246"), (1.0, "#8f6620"))


def is_own(name: str | None) -> bool:
    """Whether it is one of `rules_db.pictures.shown_as`, and can be drawn."""
    return name is not None and name.startswith(pictures.INLINE) and _image(name) is not None


def paint_own(painter: QPainter, name: str, square: QRectF, is_round: bool) -> None:
    if (image := _image(name)) is None:
        return
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(square.center())
    painter.scale(square.width() / _SIDE, square.height() / _SIDE)
    rim = QLinearGradient(QPointF(-38, -62), QPointF(38, 62))
    for place, colour in _RIM:
        rim.setColorAt(place, QColor(colour))
    painter.setPen(QPen(QColor(_EDGE), 1.5))
    painter.setBrush(rim)
    painter.drawPath(_outline(62.5, 17, is_round))
    field = _outline(56.5, 11.5, is_round)
    painter.fillPath(field, QColor(_PAPER))
    if image.hasAlphaChannel():  # a drawing keeps clear of the rim, where a photo runs under it
        half = 43 if is_round else 51
        painter.drawImage(QRectF(-half, -half, 2 * half, 2 * half), _reduced(image, painter, 2 * half))
    else:
        painter.save()
        painter.setClipPath(field, Qt.ClipOperation.IntersectClip)
        painter.drawImage(field.boundingRect(), _reduced(image, painter, field.boundingRect().width()))
        painter.restore()
    painter.strokePath(field, QPen(QColor(_EDGE), 2))
    painter.restore()


def _outline(half: float, corner: float, is_round: bool) -> QPainterPath:
    path, radius = QPainterPath(), half if is_round else corner
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), radius, radius)
    return path


def _reduced(image: QImage, painter: QPainter, side: float) -> QImage:
    """A painter samples only the nearest pixels, which makes a small picture grainy. Paper gets them all."""
    if isinstance(painter.device(), QPagedPaintDevice):
        return image
    pixels = max(1, round(side * painter.deviceTransform().m11()))
    return image.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=48)
def _image(name: str) -> QImage | None:
    if (found := pictures.decoded(name.removeprefix(pictures.INLINE))) is None:
        return None
    pixels = found.convert("RGBA").tobytes()
    layout = QImage.Format.Format_RGBA8888 if found.has_transparency_data else QImage.Format.Format_RGBX8888
    return QImage(pixels, found.width, found.height, layout).copy()
