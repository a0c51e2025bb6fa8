"""The command that runs a file, and the example that comes with the game."""

import shutil
import sys
from pathlib import Path

from hotw_qt.core.bots import BotProgram, command_of
from hotw_qt.storage.folders import RESOURCES

EXAMPLE = RESOURCES / "bots" / "example_bot.py"


def command_for(path: Path) -> str:
    return command_of([_python(), str(path)] if path.suffix.lower() == ".py" else [str(path)])


def example_bot() -> BotProgram:
    return BotProgram("Example", command_for(EXAMPLE))


def _python() -> str:
    """An installed game has none of its own that can run a script."""
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    own = names[0] if getattr(sys, "frozen", False) else sys.executable
    return next(filter(shutil.which, names), own)
