"""Qt takes every file name to be UTF-8, while Python goes by the locale. They have to agree."""

import os
import sys

_UTF_8 = "C.UTF-8"  # on a system that lacks it, Python falls back to UTF-8 by itself


def restart_unless_file_names_are_utf8() -> None:
    """Python's choice is fixed as it starts, so this replaces the process. The user's language is kept."""
    encoding, settings = sys.getfilesystemencoding(), dict(os.environ)
    if encoding == "utf-8" or (settings.get("LC_ALL") or settings.get("LC_CTYPE")) == _UTF_8:
        return
    if overriding := settings.get("LC_ALL"):
        settings = {name: value for name, value in settings.items() if not name.startswith("LC_")}
        settings["LANG"] = overriding
    settings["LC_CTYPE"] = _UTF_8
    settings.setdefault("PYTHONIOENCODING", encoding)  # which the terminal still expects
    arguments = sys.argv if getattr(sys, "frozen", False) else sys.orig_argv
    os.execve(sys.executable, [sys.executable, *arguments[1:]], settings)
