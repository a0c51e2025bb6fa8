"""Opening and saving games from the window. A failure is explained, and the current game is kept."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from hotw_qt.core.company_options import EMAIL
from hotw_qt.storage.autosaves import SAVE_SUFFIX, autosaves, earlier_autosaves, is_autosave
from hotw_qt.storage.folders import saves_folder
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.tasks import answer, busy, spawn
from rules_db.rows import RuleSetError

if TYPE_CHECKING:
    from hotw_qt.ui.window.main_window import MainWindow

RECENT: Setting[list[str]] = Setting("recent_games", [])
FILE_BANNER = "file"
_MOST_RECENT = 8


def recent_games() -> list[Path]:
    return [Path(name) for name in RECENT.value if isinstance(name, str) and Path(name).is_file()]


def remember(path: Path) -> None:
    others = [str(other) for other in recent_games() if other != path.absolute()]
    RECENT.set([str(path.absolute()), *others][:_MOST_RECENT])


def open_save(window: MainWindow, path: Path) -> bool:
    """A save, or an e-mail with one attached."""
    from hotw_qt.storage.saves.opening import is_bare_save, open_match  # not needed for the title page

    try:
        with busy():
            match, can_be_saved_over = open_match(path), is_bare_save(path)
    except (SaveError, RuleSetError) as error:
        report_unreadable(window, str(error), path)
        return False
    if EMAIL.id in match.setup.options:
        from hotw_qt.ui.features.email.arrival import receive

        is_open = receive(window, match, path)
    else:
        is_open = window.start(match, path if can_be_saved_over else None) is not None
    if is_open and not is_autosave(path):
        remember(path)
    return is_open


def report_unreadable(window: MainWindow, reason: str, path: Path | None = None) -> None:
    """Says why a file could not be opened, and offers the last autosave that is not already in play."""
    session = window.session
    in_play = session.autosave.path if session and session.autosave else None
    # Only older ones, or two damaged autosaves would each offer the other.
    found = autosaves()
    if path is not None and is_autosave(path) and (earlier := earlier_autosaves(path)):
        found = earlier
    older = found[found.index(path) + 1 :] if path in found else found
    buttons: dict[str, Callable[[], object]] = {}
    if fallback := next((each for each in older if each != in_play), None):
        buttons["Open the last autosave"] = lambda: window.open_file(fallback)
    kept = " Your current game is unchanged." if session else ""
    window.stage.show_banner(
        FILE_BANNER, "\n".join(reason.splitlines()[:4]) + kept, "error", buttons, closable=True
    )


def warn_of_loss(window: MainWindow) -> None:
    text = "This game could not be saved automatically. Save it somewhere else, or leave again to abandon it."
    window.stage.show_banner(FILE_BANNER, text, "error", {"Save as…": lambda: spawn(save_as(window))}, True)


async def load(window: MainWindow) -> None:
    suffixes = dict.fromkeys([SAVE_SUFFIX, *(suffix for each in window.features for suffix in each.openers)])
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog = QFileDialog(window, "Load a game", str(_usual_folder()), f"Games ({patterns});;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    if await answer(dialog):
        window.open_file(Path(dialog.selectedFiles()[0]))


async def save(window: MainWindow) -> None:
    if window.session is not None and window.session.path is not None:
        save_to(window, window.session.path)
    else:
        await save_as(window)


async def save_as(window: MainWindow) -> None:
    if (session := window.session) is None:
        return
    dialog = QFileDialog(window, "Save the game", str(_usual_folder()), f"Saved games (*{SAVE_SUFFIX})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SAVE_SUFFIX)
    title = re.sub(r"[^\w ]", "", session.definition.title)
    dialog.selectFile(str(session.path or f"{title} {date.today()}{SAVE_SUFFIX}"))
    if await answer(dialog) and window.session is session:
        save_to(window, Path(dialog.selectedFiles()[0]))


def save_to(window: MainWindow, path: Path) -> None:
    from hotw_qt.storage.saves.writing import write_save

    assert window.session is not None
    try:
        write_save(window.session.match, path)
    except SaveError as error:
        elsewhere = {"Save as…": lambda: spawn(save_as(window))}
        window.stage.show_banner(FILE_BANNER, str(error), "error", elsewhere, closable=True)
        return
    window.session.path = path
    window.session.status_changed.emit()
    remember(path)
    window.stage.close_banner(FILE_BANNER)
    window.stage.toast(f"Saved as {path.name}", "good")


def _usual_folder() -> Path:
    if recent := recent_games():
        return recent[0].parent
    with suppress(OSError):
        saves_folder().mkdir(parents=True, exist_ok=True)
    return saves_folder()
