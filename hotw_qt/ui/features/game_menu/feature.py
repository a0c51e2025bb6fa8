"""The Game menu: beginning, saving, undoing and leaving."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from hotw_qt.storage.autosaves import AUTOSAVE, autosaves, latest_autosave
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.widgets.text import literal, tooltip
from hotw_qt.ui.window.feature import Command, Feature

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu

    from hotw_qt.ui.window.main_window import MainWindow
    from hotw_qt.ui.window.session import Session

_AUTOSAVES_LISTED = 8


def _continue(window: MainWindow) -> None:
    if path := latest_autosave():
        window.open_file(path)


def _quick_game(window: MainWindow) -> None:
    from hotw_qt.ui.features.new_game.quick import start_quick_game

    with busy():
        start_quick_game(window)


async def _new_game(window: MainWindow) -> None:
    from hotw_qt.ui.features.new_game.dialog import ask_for_game

    await ask_for_game(window)


def _undo(window: MainWindow) -> None:
    if window.session is not None:
        window.session.undo()


def _redo(window: MainWindow) -> None:
    if window.session is not None:
        window.session.redo()


def _list_recent(window: MainWindow, menu: QMenu) -> None:
    menu.setToolTipsVisible(True)
    for path in files.recent_games():
        menu.addAction(literal(path.stem), partial(window.open_file, path)).setToolTip(tooltip(str(path)))
    menu.addSeparator()
    for path in autosaves()[:_AUTOSAVES_LISTED]:
        try:
            saved = datetime.fromtimestamp(path.stat().st_mtime)
        except OSError:  # another running copy has just pruned it
            continue
        game = path.stem.partition("-")[0].capitalize()
        menu.addAction(f"{literal(game)} autosave, {saved:%d %b %H:%M}", partial(window.open_file, path))
    if menu.isEmpty():
        menu.addAction("No games yet").setEnabled(False)


def _announce_trouble(window: MainWindow, session: Session) -> None:
    def not_saved(reason: str) -> None:
        save_as = {"Save as…": window.action("save-as").trigger}
        window.stage.show_banner(files.FILE_BANNER, f"Autosave failed. {reason}", "error", save_as, True)

    def undecided(seat: int) -> None:
        name = session.present.setup.seats[seat].name
        text = f"{name} could not decide, through a fault in the program. Resuming makes one move at random."
        window.stage.show_banner("undecided", text, "error", closable=True)

    session.thinking_failed.connect(undecided)
    session.refused.connect(lambda reason: window.stage.toast(reason, "warning"))
    session.save_failed.connect(not_saved)


FEATURE = Feature(
    commands=(
        Command(
            "continue",
            "&Continue",
            "Game",
            _continue,
            help="Carry on with the game that you played last.",
            order=10,
            needs_game=False,
            enabled=lambda window: window.session is None and latest_autosave() is not None,
            title_page=True,
        ),
        Command(
            "quick-game",
            "&Quick game",
            "Game",
            _quick_game,
            shortcut="Ctrl+Shift+N",
            help="Start at once against computer players.",
            order=20,
            needs_game=False,
            title_page=True,
        ),
        Command(
            "new-game",
            "&New game…",
            "Game",
            _new_game,
            shortcut="Ctrl+N",
            help="Choose the game, the players and the options.",
            opens_window=True,
            order=30,
            needs_game=False,
            title_page=True,
            closing_screen=True,
        ),
        Command(
            "load",
            "&Load…",
            "Game",
            files.load,
            shortcut="Ctrl+O",
            help="Open a saved game.",
            order=40,
            needs_game=False,
            title_page=True,
        ),
        Command("recent", "&Recent games", "Game", submenu=_list_recent, order=50, needs_game=False),
        Command(
            "save",
            "&Save",
            "Game",
            files.save,
            shortcut="Ctrl+S",
            icon="floppy-disk",
            order=100,
            toolbar=True,
        ),
        Command("save-as", "Save &as…", "Game", files.save_as, shortcut="Ctrl+Shift+S", order=110),
        Command(
            "undo",
            "&Undo",
            "Game",
            _undo,
            shortcut="Ctrl+Z",
            icon="arrow-u-up-left",
            help="Goes back as far as the last die rolled or secret shown.",
            order=200,
            enabled=lambda window: window.session is not None and window.session.can_undo,
            toolbar=True,
        ),
        Command(
            "redo",
            "Re&do",
            "Game",
            _redo,
            shortcut="Ctrl+Shift+Z | Ctrl+Y",
            icon="arrow-u-up-right",
            order=210,
            enabled=lambda window: window.session is not None and window.session.can_redo,
            toolbar=True,
        ),
        Command("title", "Leave for the &title page", "Game", lambda window: window.show_title(), order=900),
        Command(
            "exit",
            "E&xit",
            "Game",
            lambda window: window.close(),
            shortcut="Ctrl+Q",
            order=910,
            needs_game=False,
        ),
    ),
    settings=(AUTOSAVE,),
    on_session=_announce_trouble,
    order=0,
)
