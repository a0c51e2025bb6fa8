"""What goes into the frozen game, and which parts of Qt stay out."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from steps import GENERATORS, ROOT

PACKAGES = ("hotw_qt", "rules_db")
UNUSED_MODULES: tuple[str, ...] = (
    "tkinter",
    "setuptools",
    "readline",
    "curses",
    "pyqtgraph.opengl",
    "pyqtgraph.examples",
)
# Pillow only handles GIF, PNG and JPEG, and each of these would bring large libraries with it.
UNUSED_MODULES += ("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk")
# pyqtgraph imports these, whether or not the game does.
_BASE_QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "Test"}
_PLATFORM_LIBRARIES = {"DBus", "XcbQpa", "WaylandClient"}
_PLUGINS = {
    "platforms": ("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
    "styles": ("qmodernwindowsstyle", "qmacstyle"),
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg", "qjpeg"),
}
_PLUGIN = re.compile(r"^PySide6/(?:Qt/)?plugins/([^/]+)/(?:lib)?([^/.]+)")
# libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework/..., QtGui.abi3.so and the links to them.
_QT_LIBRARY = re.compile(r"^(?:PySide6/(?:Qt/lib/)?)?(?:lib)?Qt6?([A-Z]\w+)(?:\.|$)")
_UNUSED_FILE = re.compile(
    r"^PySide6/(Qt/)?translations/"  # the game is in English
    r"|opengl32sw\.dll$|pyside6qml"
    r"|^font_source_.*\.otf$"  # the same fonts are there as .ttf
    r"|\.dist-info/(?!METADATA$)"  # the rest describes the machine that built it
)


def _sources() -> Iterator[Path]:
    for package in PACKAGES:
        yield from sorted((ROOT / package).rglob("*.py"))


def own_modules() -> list[str]:
    """All of them, since commands, games and features are imported by name."""
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in _sources())
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def own_data() -> list[tuple[str, str]]:
    """Pairs of source and destination, laid out as in the wheel."""
    data = [(str(ROOT / "docs" / "manual"), "hotw_qt/resources/manual")]
    for path in sorted(set((ROOT / "resources").iterdir()) - {GENERATORS}):
        data.append((str(path), f"hotw_qt/resources/{path.name}" if path.is_dir() else "hotw_qt/resources"))
    return data


def qt_modules() -> set[str]:
    used = set(_BASE_QT_MODULES)
    for path in _sources():
        for line in re.findall(r"(?:from|import) PySide6.*", path.read_text(encoding="utf-8")):
            used.update(re.findall(r"\bQt([A-Z]\w+)", line))
    return used


def is_wanted(destination: str, modules: Collection[str]) -> bool:
    """Whether to keep a file that PyInstaller found, given the Qt modules in use."""
    path = destination.replace("\\", "/")
    if _UNUSED_FILE.search(path):
        return False
    if plugin := _PLUGIN.match(path):
        return plugin[2] in _PLUGINS.get(plugin[1], ())
    if library := _QT_LIBRARY.match(path):
        return library[1] in modules or library[1] in _PLATFORM_LIBRARIES
    return True
