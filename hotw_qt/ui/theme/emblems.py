"""The emblems that a rule set can name, and the cards' pictures, sharp at any size and display scale.

In place of a name, each function takes a variant's own picture, as `rules_db.pictures.shown_as` gives it.
"""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPagedPaintDevice, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.theme.own_pictures import is_own, paint_own

DEFAULT = "default"
_EMBLEMS, _CARDS = "emblems", "cards"
_PRINTED_SCALE = 3.0  # a page is printed or zoomed far beyond its own resolution
_ICON_PIXELS = (32, 128)
_ART = RESOURCES / "art"


def emblem_names() -> tuple[str, ...]:
    return _names(_EMBLEMS)


def card_picture_names() -> tuple[str, ...]:
    return _names(_CARDS)


def picture_named(name: str) -> str | None:
    """With its folder, if it is a card's picture or an emblem."""
    if is_own(name):
        return f"{_CARDS}/{name}"
    return next((f"{folder}/{name}" for folder in (_CARDS, _EMBLEMS) if name in _names(folder)), None)


def emblem_named(name: str | None) -> str:
    """With its folder. The default, if there is no such emblem."""
    return f"{_EMBLEMS}/{name if is_own(name) else emblem_path(name).stem}"


def emblem_path(name: str | None) -> Path:
    return _path(_EMBLEMS, name)


def paint_emblem(painter: QPainter, name: str | None, square: QRectF) -> None:
    draw_picture(painter, emblem_named(name), square)


def emblem(name: str | None, size: int, scale: float | None = None) -> QPixmap:
    """`size` is in logical pixels. `scale` defaults to that of the sharpest screen."""
    return picture(emblem_named(name), size, scale)


def picture(name: str, size: int, scale: float | None = None) -> QPixmap:
    """Like `emblem`, for a name with its folder: "cards/volcano" or "emblems/egypt"."""
    if scale is None:
        scale = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1.0)
    return QPixmap(_pixmap(name, size, scale))


def picture_icon(name: str) -> QIcon:
    if not is_own(name.partition("/")[2]):
        return QIcon(str(_picture_path(name)))
    made = QIcon()
    for pixels in _ICON_PIXELS:
        made.addPixmap(picture(name, pixels, 1.0))
    return made


def paint_picture(painter: QPainter, name: str, square: QRectF) -> None:
    """From a cached pixmap, which is many times quicker than the drawing."""
    is_printed = isinstance(painter.device(), QPagedPaintDevice)
    scale = _PRINTED_SCALE if is_printed else painter.deviceTransform().m11()
    pixmap = picture(name, round(square.width()), scale)
    painter.drawPixmap(square.topLeft().toPoint(), pixmap)


def draw_picture(painter: QPainter, name: str, square: QRectF) -> None:
    """From the drawing itself."""
    folder, _, stem = name.partition("/")
    if is_own(stem):
        paint_own(painter, stem, square, is_round=folder == _EMBLEMS)
    else:
        _renderer(_picture_path(name)).render(painter, square)


@lru_cache(maxsize=128)
def emblem_icon(name: str | None) -> QIcon:
    return picture_icon(emblem_named(name))


@cache
def _names(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_ART / folder).glob("*.svg")))


def _path(folder: str, name: str | None) -> Path:
    """A variant's text never becomes a path: any name but one of ours gives the default."""
    return _ART / folder / f"{name if name in _names(folder) else DEFAULT}.svg"


def _picture_path(name: str) -> Path:
    folder, _, stem = name.partition("/")
    return _path(folder, stem) if folder in (_EMBLEMS, _CARDS) else _path(_CARDS, DEFAULT)


@cache
def _renderer(path: Path) -> QSvgRenderer:
    return QSvgRenderer(str(path))


@lru_cache(maxsize=256)
def _pixmap(name: str, size: int, scale: float) -> QPixmap:
    pixels = max(1, round(size * scale))
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_picture(painter, name, QRectF(0, 0, pixels, pixels))
    pixmap.setDevicePixelRatio(scale)
    return pixmap
