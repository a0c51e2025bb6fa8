"""Offers the latest autosave after a crash, and the earlier ones of the game in play at any time."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hotw_qt.storage.autosaves import claim_abandoned, earlier_autosaves
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu

    from hotw_qt.ui.window.main_window import MainWindow

BANNER = "crash"


def _saved_at(path: Path) -> str:
    try:
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}"
    except OSError:  # another running copy has just pruned it
        return "an unknown time"


def _offer_after_crash(window: MainWindow) -> None:
    if (path := claim_abandoned()) is not None:
        text = f"The program stopped unexpectedly during a game. It was last saved on {_saved_at(path)}."
        buttons = {"Carry on with it": partial(window.open_file, path)}
        window.stage.show_banner(BANNER, text, "warning", buttons, closable=True)


def _list_earlier(window: MainWindow, menu: QMenu) -> None:
    autosave = window.session.autosave if window.session else None
    for path in earlier_autosaves(autosave.path) if autosave else ():
        move = path.stem.rpartition("-")[2].lstrip("0")
        menu.addAction(f"Move {move}, {_saved_at(path)}", partial(window.open_file, path))
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)


FEATURE = Feature(
    commands=(Command("earlier", "Earlier autosa&ves", "Game", submenu=_list_earlier, order=55),),
    on_launch=_offer_after_crash,
)
