"""Opening and saving games from the window. A failure is explained, and the current game is kept."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from hotw_qt.core.protocol import messages, requests
from hotw_qt.core.protocol.connection import Conflict
from hotw_qt.storage.autosaves import autosaves, earlier_autosaves, is_autosave
from hotw_qt.storage.folders import SAVE_SUFFIX, saves_folder
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.ui.settings import Setting
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.saving_dialog import ask_where_to_save, file_dialog
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.main_window import FILE_BANNER
from rules_db.rows import RuleSetError

RECENT: Setting[list[str]] = Setting("recent_games", [])
ARRIVAL_BANNER = "arrival"
_MOST_RECENT = 8


def recent_games() -> list[Path]:
    return [Path(name) for name in RECENT.value if isinstance(name, str) and Path(name).is_file()]


def remember(path: Path) -> None:
    others = [str(other) for other in recent_games() if other != path.absolute()]
    RECENT.set([str(path.absolute()), *others][:_MOST_RECENT])


def open_save(app: AppContext, path: Path) -> None:
    """A save, or an e-mail with one attached."""
    try:
        with busy():
            opened = app.hosting.open(path)
    except (SaveError, RuleSetError) as error:
        report_unreadable(app, str(error), path)
        return
    if isinstance(opened, Conflict):
        conflict = opened
        buttons: dict[str, Callable[[], object]] = {
            "Keep mine": partial(app.open_file, conflict.record),
            "Use the file": lambda: app.play(conflict.use_the_file()),
        }
        app.stage.show_banner(ARRIVAL_BANNER, conflict.text, "error", buttons, closable=True)
    elif app.play(opened) and not is_autosave(path):
        remember(path)


def report_unreadable(app: AppContext, reason: str, path: Path | None = None) -> None:
    """Says why a file could not be opened, and offers the last autosave that is not already in play."""
    in_play = app.game.session.files.autosave if app.game else None
    # Only older ones, or two damaged autosaves would each offer the other.
    found = autosaves()
    if path is not None and is_autosave(path) and (earlier := earlier_autosaves(path)):
        found = earlier
    older = found[found.index(path) + 1 :] if path in found else found
    buttons: dict[str, Callable[[], object]] = {}
    if fallback := next((each for each in older if str(each) != in_play), None):
        buttons["Open the last autosave"] = partial(app.open_file, fallback)
    kept = " Your current game is unchanged." if app.game else ""
    app.stage.show_banner(
        FILE_BANNER, "\n".join(reason.splitlines()[:4]) + kept, "error", buttons, closable=True
    )


def report_on_files(game: GameContext, message: messages.Message) -> None:
    app = game.app
    match message:
        case messages.Saved(path):
            remember(Path(path))
            game.stage.close_banner(FILE_BANNER)
            game.stage.toast(f"Saved as {Path(path).name}", "good")
        case messages.SaveFailed(reason, is_automatic):
            elsewhere = {"Save as…": lambda: app.action("save-as").trigger()}
            text = f"Autosave failed. {reason}" if is_automatic else reason
            game.stage.show_banner(FILE_BANNER, text, "error", elsewhere, closable=True)
        case messages.Notice(text):
            game.stage.show_banner(ARRIVAL_BANNER, text, "warning", closable=True)


async def ask_which(app: AppContext, title: str) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in app.file_suffixes)
    dialog = file_dialog(app.widget, title, str(_usual_folder()), f"Games ({patterns});;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if await answer(dialog) else None


async def load(app: AppContext) -> None:
    if path := await ask_which(app, "Load a game"):
        app.open_file(path)


async def save(game: GameContext) -> None:
    if game.session.files.named is None:
        await save_as(game)
    else:
        game.session.send(requests.Save())


async def save_as(game: GameContext) -> None:
    app, session = game.app, game.session
    if session.network.is_guest and not session.is_over:
        game.stage.toast("The host saves every move. You get a save of your own when the game is over.")
        return
    title = re.sub(r"[^\w ]", "", session.definition.title)
    name = re.sub(r"[^\w ]", "", session.files.name) or f"{title} {date.today()}"
    usual = Path(session.files.named or _usual_folder() / f"{name}{SAVE_SUFFIX}")
    path = await ask_where_to_save(app.front, "Save the game", usual, "Saved games", SAVE_SUFFIX)
    if path and app.game and app.game.session.game_id == session.game_id:  # somebody else may have the screen
        app.game.session.send(requests.Save(str(path)))


def _usual_folder() -> Path:
    if recent := recent_games():
        return recent[0].parent
    with suppress(OSError):
        saves_folder().mkdir(parents=True, exist_ok=True)
    return saves_folder()
