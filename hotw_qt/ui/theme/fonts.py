"""The bundled typefaces, so that the game looks the same on every system."""

from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtGui import QFont, QFontDatabase

_STYLES = ("Regular", "It", "Bold", "BoldIt")


def serif(size: float, *, bold: bool = False, italic: bool = False, pixels: bool = False) -> QFont:
    """Source Serif Pro, for titles and the map. `size` is in points unless `pixels` is set."""
    family = _load(font_source_serif_pro.font_directory, "SourceSerifPro", "Serif")
    return QFont(_font(family, size, bold, italic, pixels))


def sans(size: float, *, bold: bool = False, italic: bool = False, pixels: bool = False) -> QFont:
    """Source Sans Pro, for controls and figures. `size` is in points unless `pixels` is set."""
    family = _load(font_source_sans_pro.font_directory, "SourceSansPro", "Sans Serif")
    return QFont(_font(family, size, bold, italic, pixels))


@lru_cache(maxsize=128)
def _font(family: str, size: float, bold: bool, italic: bool, pixels: bool) -> QFont:
    """Its copies share the typeface that Qt has looked up for it."""
    font = QFont(family)
    if pixels:
        font.setPixelSize(max(1, round(size)))
    else:
        font.setPointSizeF(size)
    font.setBold(bold)
    font.setItalic(italic)
    return font


@cache
def _load(folder: str, stem: str, fallback: str) -> str:
    """Registers one family with Qt and returns its name."""
    families: list[str] = []
    for style in _STYLES:
        number = QFontDatabase.addApplicationFont(str(Path(folder) / f"{stem}-{style}.ttf"))
        families += QFontDatabase.applicationFontFamilies(number)
    return families[0] if families else fallback
