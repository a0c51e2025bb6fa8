"""A drawing as the bytes of a PNG or SVG file."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPicture
from PySide6.QtSvg import QSvgGenerator

PICTURES = {".png": "PNG picture", ".svg": "SVG drawing"}
# Whoever opens a drawing is unlikely to have our typefaces.
_STAND_INS = {b"Source Sans Pro": b"Calibri, Arial, sans-serif", b"Source Serif Pro": b"Georgia, serif"}
STAND_IN_SPREAD = 1.15  # how much wider their lettering may be
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def picture_bytes(
    suffix: str, size: QSize, title: str, paint: Callable[[QPainter], None], scale: int = 1
) -> bytes:
    """`scale` is a PNG's pixels to each unit of `size`."""
    return _svg(size, title, paint) if suffix == ".svg" else _png(size, scale, paint)


def _svg(size: QSize, title: str, paint: Callable[[QPainter], None]) -> bytes:
    buffer, drawing = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    drawing.setOutputDevice(buffer)
    drawing.setResolution(QPicture().logicalDpiX())  # or whatever pyqtgraph has recorded is rescaled
    drawing.setSize(size)
    drawing.setViewBox(QRect(QPoint(), size))
    drawing.setTitle(title)
    drawing.setDescription(title)
    with QPainter(drawing) as painter:
        painter.setRenderHints(_HINTS)
        paint(painter)
    text = bytes(buffer.data().data())
    for ours, usual in _STAND_INS.items():
        text = text.replace(b'font-family="%s"' % ours, b'font-family="%s, %s"' % (ours, usual))
    return text


def _png(size: QSize, scale: int, paint: Callable[[QPainter], None]) -> bytes:
    buffer, image = QBuffer(), QImage(size * scale, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHints(_HINTS)
        painter.scale(scale, scale)
        paint(painter)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
