"""Finds out whether a window can open, since Qt itself would abort the process without a clear word."""

import ctypes
import os
import sys
from importlib import import_module

# What Qt loads from a Linux system, and the Debian or Ubuntu package that holds it.
_ALWAYS = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# The second comes on Windows, and does not matter: the game brings its own fonts.
_OFFSCREEN_COMPLAINTS = ("This plugin does not support", "QFontDatabase: Cannot find font directory")
_WITHOUT_A_WINDOW = "To play computer games without a window, try: hotw simulate --players 4"


def why_no_window() -> str | None:
    if sys.platform.startswith("linux") and (reason := _linux_obstacle()):
        return reason
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        return f"Qt could not be loaded: {error}"
    return None


def why_no_window_even_offscreen() -> str | None:
    """For a command that prefers a real screen, but makes do without."""
    if why_no_window() is None:
        return None
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return why_no_window()


def hush_offscreen() -> None:
    """Drops the offscreen platform's complaints about what only a real screen can do."""
    from PySide6.QtCore import qInstallMessageHandler

    def pass_on(_kind: object, _context: object, message: str) -> None:
        if not message.startswith(_OFFSCREEN_COMPLAINTS):
            print(message, file=sys.stderr)

    qInstallMessageHandler(pass_on)


def _linux_obstacle() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    wayland, x11 = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("DISPLAY")
    uses_x11 = platform == "xcb" or not (platform or wayland)
    if uses_x11 and not x11:
        return f"there is no display to open a window on. {_WITHOUT_A_WINDOW}"
    needed = _ALWAYS | _FOR_X11 if uses_x11 else _ALWAYS
    if missing := [library for library in needed if not _loads(library)]:
        packages = " ".join(needed[library] for library in missing)
        return (
            f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
            f"On Debian or Ubuntu, install them with: sudo apt install {packages}"
        )
    if uses_x11 and not _x11_answers():
        return f"the display {x11} does not answer. {_WITHOUT_A_WINDOW}"
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


_connections: list[ctypes.c_void_p] = []


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server with no other client resets when this one goes, and would refuse Qt.
    _connections.append(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    return not xcb.xcb_connection_has_error(_connections[-1])
