"""Where the program's own resources are, and where the user's files go."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_APP_NAME = "history-of-the-world"

SAVE_SUFFIX = ".hotw"

RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
MANUAL = RESOURCES / "manual" if (RESOURCES / "manual").is_dir() else _PACKAGE.parent / "docs" / "manual"


@contextmanager
def scratch_home() -> Iterator[None]:
    """Keeps a self-test or a benchmark, and the processes that it starts, away from the user's own files."""
    import tempfile  # slow to import, and not needed at launch

    before = os.environ.get("HOTW_HOME", "")
    with tempfile.TemporaryDirectory(prefix="hotw-", ignore_cleanup_errors=True) as folder:
        os.environ["HOTW_HOME"] = folder
        try:
            yield
        finally:
            os.environ["HOTW_HOME"] = before


def _home_or(default: Path) -> Path:
    home = os.environ.get("HOTW_HOME")
    return Path(os.path.expanduser(home)) if home else default  # noqa: PTH111  (Path's raises for a stranger)


def data_folder() -> Path:
    """Holds the standard databases, autosaves, high scores and logs."""
    return _home_or(platformdirs.user_data_path(_APP_NAME, appauthor=False))


def settings_folder() -> Path:
    return _home_or(platformdirs.user_config_path(_APP_NAME, appauthor=False))


def cache_folder() -> Path:
    """Holds only what can be made again."""
    return _home_or(platformdirs.user_cache_path(_APP_NAME, appauthor=False)) / "cache"


def saves_folder() -> Path:
    return data_folder() / "saves"


def variants_folder() -> Path:
    return data_folder() / "variants"
