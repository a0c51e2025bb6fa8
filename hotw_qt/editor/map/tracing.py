"""The picture that a map is traced from. It is kept on this computer, and not in the variant's file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from hotw_qt.editor.library import tracing_file
from rules_db.atomic import write_atomically
from rules_db.limits import MEGABYTE
from rules_db.rows import RuleSetError

PICTURES = "Pictures (*.png *.jpg *.jpeg *.bmp)"

_FORMATS = ("png", "jpeg", "bmp")  # not SVG, which can name other files
_MOST_BYTES, _MOST_PIXELS = 30 * MEGABYTE, 50_000_000
_KEPT_SIZE = QSize(3000, 3000)


def read_picture(path: Path) -> QImage:
    """Raises RuleSetError."""
    if not path.is_file():
        raise RuleSetError(f"{path} is not a file.")
    if path.stat().st_size > _MOST_BYTES:
        raise RuleSetError(
            f"{path.name} is too large: the limit for a picture is {_MOST_BYTES // MEGABYTE} MB."
        )
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.format().toStdString() not in _FORMATS:
        raise RuleSetError(f"{path.name} cannot be read as a PNG, JPEG or BMP picture.")
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        raise RuleSetError(
            f"{path.name} is {size.width():,} by {size.height():,} pixels: "
            f"the limit is {_MOST_PIXELS // 1_000_000} million in all."
        )
    if size.boundedTo(_KEPT_SIZE) != size:
        reader.setScaledSize(
            size.scaled(_KEPT_SIZE, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        )
    if (picture := reader.read()).isNull():
        raise RuleSetError(f"{path.name} is damaged, and cannot be read as a picture.")
    paper = QImage(picture.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), picture)
    return paper


def kept_for(variant: Path | None) -> QImage:
    """A null image if there is none."""
    return QImage(str(tracing_file(variant))) if variant else QImage()


def keep(picture: QImage, variant: Path) -> None:
    """A null image removes the one that was kept. Raises RuleSetError."""
    try:
        if picture.isNull():
            tracing_file(variant).unlink(missing_ok=True)
        else:
            buffer = QBuffer()
            writer = QImageWriter(buffer, b"jpeg")
            writer.setQuality(92)
            writer.write(picture)
            write_atomically(tracing_file(variant), bytes(buffer.data().data()))
    except OSError as error:
        raise RuleSetError(f"The picture will be gone when this window closes: {error.strerror}.") from error
