"""Phosphor icons in the theme's ink. Importing qtawesome would load ten fonts, so only this one is read."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from hotw_qt.ui.theme import player_colours, theme


@cache
def _phosphor() -> tuple[str, dict[str, str]]:
    spec = find_spec("qtawesome")
    assert spec is not None and spec.submodule_search_locations
    folder = Path(spec.submodule_search_locations[0]) / "fonts"
    font = QFontDatabase.addApplicationFontFromData(next(folder.glob("phosphor*.ttf")).read_bytes())
    codes = json.loads(next(folder.glob("phosphor*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(font)[0], codes


class _Glyph(QIconEngine):
    def __init__(self, name: str, token: str) -> None:
        super().__init__()
        self._name, self._token = name, token
        self._family, codes = _phosphor()
        self._character = chr(int(codes[name], 16))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        font = QFont(self._family)
        font.setPixelSize(max(1, min(rect.width(), rect.height())))
        token = "faint" if mode == QIcon.Mode.Disabled else self._token
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(getattr(theme.colours(), token)))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._character)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        if not pixmap.isNull():
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _Glyph(self._name, self._token)


@cache
def icon(name: str, token: str = "ink") -> QIcon:
    """`name` is Phosphor's, such as "play" or "play-fill"; `token` is a field of theme.Colours."""
    return QIcon(_Glyph(name, token))


@cache
def swatch(colour: str) -> QIcon:
    """A player's colour in its own shape, or as a disc if the rules chose the colour."""
    for known in player_colours.PLAYER_COLOURS:
        if known.fill == colour:
            return player_colours.swatch(known.id)
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#7a6a52"))
        painter.drawEllipse(4, 4, 40, 40)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(7, 7, 34, 34)
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    made.addPixmap(pixmap, QIcon.Mode.Disabled)
    return made
