"""The emblems that a rule set can name, drawn sharp at any size and display scale."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from hotw_qt.storage.folders import RESOURCES

DEFAULT = "default"
_FOLDER = RESOURCES / "art" / "emblems"


@cache
def emblem_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))


def emblem_path(name: str | None) -> Path:
    """A variant's text never becomes a path: any name but one of ours gives the default."""
    return _FOLDER / f"{name if name in emblem_names() else DEFAULT}.svg"


def paint_emblem(painter: QPainter, name: str | None, square: QRectF) -> None:
    _renderer(emblem_path(name)).render(painter, square)


def emblem(name: str | None, size: int, scale: float | None = None) -> QPixmap:
    """`size` is in logical pixels. `scale` defaults to that of the sharpest screen."""
    if scale is None:
        scale = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1.0)
    return QPixmap(_pixmap(emblem_path(name).stem, size, scale))


@lru_cache(maxsize=128)
def emblem_icon(name: str | None) -> QIcon:
    return QIcon(str(emblem_path(name)))


@cache
def _renderer(path: Path) -> QSvgRenderer:
    return QSvgRenderer(str(path))


@lru_cache(maxsize=256)
def _pixmap(name: str, size: int, scale: float) -> QPixmap:
    pixels = max(1, round(size * scale))
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_emblem(painter, name, QRectF(0, 0, pixels, pixels))
    pixmap.setDevicePixelRatio(scale)
    return pixmap
