"""Offers the latest autosave after a crash, and the earlier ones of the game in play at any time."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from hotw_qt.storage.autosaves import claim_abandoned, earlier_autosaves
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature

BANNER = "crash"


def _saved_at(path: Path) -> str:
    try:
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}"
    except OSError:  # another running copy has just pruned it
        return "an unknown time"


def _offer_after_crash(app: AppContext) -> None:
    if (path := claim_abandoned()) is not None:
        text = f"The program stopped unexpectedly during a game. It was last saved on {_saved_at(path)}."
        buttons = {"Carry on with it": partial(app.open_file, path)}
        app.stage.show_banner(BANNER, text, "warning", buttons, closable=True)


def _list_earlier(game: GameContext, menu: QMenu) -> None:
    app, autosave = game.app, game.session.files.autosave
    for path in earlier_autosaves(Path(autosave)) if autosave else ():
        move = path.stem.rpartition("-")[2].lstrip("0")
        menu.addAction(f"Move {move}, {_saved_at(path)}", partial(app.open_file, path))
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)


FEATURE = Feature(
    game_commands=(Command("earlier", "Earlier autosa&ves", "Game", submenu=_list_earlier, order=55),),
    on_launch=_offer_after_crash,
)
