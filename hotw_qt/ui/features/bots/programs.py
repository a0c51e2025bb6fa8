"""The command that runs a file, and the example that comes with the game."""

import shutil
import sys
from pathlib import Path

from hotw_qt.core.bots import BotProgram, command_of
from hotw_qt.storage.folders import RESOURCES, data_folder
from rules_db.atomic import write_atomically

EXAMPLE = RESOURCES / "bots" / "example_bot.py"


def command_for(path: Path) -> str:
    return command_of([_python(), str(path)] if path.suffix.lower() == ".py" else [str(path)])


def example_bot() -> BotProgram:
    """A copy, which the user can change, and which stays put when the game is moved or updated."""
    copy = data_folder() / "bots" / EXAMPLE.name
    try:
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, EXAMPLE.read_bytes())
    except OSError:
        copy = EXAMPLE
    return BotProgram("Example", command_for(copy))


def _python() -> str:
    """An installed game has none of its own that can run a script."""
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    own = names[0] if getattr(sys, "frozen", False) else sys.executable
    return next(filter(shutil.which, names), own)
