"""Parchment, ink and brass, by day and by lamplight."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.theme import fonts
from hotw_qt.ui.watchers import Watchers

THEME = Setting(
    "theme",
    "system",
    "Theme",
    "Parchment by day, dark leather by night, or whichever your system is using.",
    choices={"system": "Follow the system", "light": "Light", "dark": "Dark"},
)


@dataclass(frozen=True)
class Colours:
    dark: bool
    window: str  # bars, and the ground between docks
    panel: str  # docks, dialogs and panels
    field: str  # cards, lists and inputs
    stripe: str
    ink: str
    muted: str
    faint: str  # disabled text
    line: str
    brass: str
    accent: str  # the main button and links
    on_accent: str
    selection: str
    good: str
    warning: str
    error: str


LIGHT = Colours(
    dark=False,
    window="#e6d9bb",
    panel="#f2e9d2",
    field="#fbf6e8",
    stripe="#f4ecd8",
    ink="#2c2217",
    muted="#665741",
    faint="#a4967a",
    line="#c9b78f",
    brass="#96701f",
    accent="#7d2b20",
    on_accent="#fdf6e3",
    selection="#e5cd92",
    good="#2f6333",
    warning="#855200",
    error="#a3231a",
)
DARK = Colours(
    dark=True,
    window="#1a1613",
    panel="#25201b",
    field="#302922",
    stripe="#2a241e",
    ink="#eee3c9",
    muted="#b5a688",
    faint="#726655",
    line="#4d4232",
    brass="#c9a24f",
    accent="#d9b35e",
    on_accent="#201809",
    selection="#59472a",
    good="#93c98b",
    warning="#eab557",
    error="#f29585",
)

_BODY_PIXELS = 14
_watchers = Watchers()
_current = LIGHT


def colours() -> Colours:
    return _current


@contextmanager
def in_daylight() -> Iterator[None]:
    """For what is drawn for paper. Nothing inside may wait, or the window would be painted so too."""
    global _current
    chosen, _current = _current, LIGHT
    try:
        yield
    finally:
        _current = chosen


def watch(owner: QObject, changed: Callable[[], object]) -> None:
    """Calls `changed` after each change of theme, for as long as `owner` lives."""
    _watchers.add(owner, changed)


def install(application: QApplication) -> None:
    if application.property("themed"):
        return
    application.setProperty("themed", True)
    application.setStyle("Fusion")
    application.setFont(fonts.sans(_BODY_PIXELS * 72 / application.primaryScreen().logicalDotsPerInch()))
    THEME.watch(application, refresh)
    application.styleHints().colorSchemeChanged.connect(refresh)
    refresh()


def refresh() -> None:
    """Applies the theme that the option asks for."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = {"light": LIGHT, "dark": DARK}.get(THEME.value, DARK if system_is_dark else LIGHT)
    if wanted is _current and application.styleSheet():
        return
    _current = wanted
    folder = RESOURCES / "theme"
    sheet = Template((folder / "theme.qss").read_text(encoding="utf-8"))
    application.setPalette(_palette(wanted))
    application.setStyleSheet(
        sheet.substitute(asdict(wanted), art=folder.as_posix(), serif=fonts.serif(12).family())
    )
    _watchers.notify()


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.panel), QColor(colours.panel))
    inked = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for roles, colour in (
        (inked, colours.ink),
        ((role.Base, role.ToolTipBase), colours.field),
        ((role.AlternateBase,), colours.stripe),
        ((role.Highlight,), colours.selection),
        ((role.Link, role.LinkVisited, role.Accent), colours.accent),
        ((role.PlaceholderText,), colours.muted),
        ((role.Mid, role.Dark), colours.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inked:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Light, Qt.GlobalColor.transparent)  # no etching
    return palette
