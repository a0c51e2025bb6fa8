"""The Game menu: beginning, saving, undoing and leaving."""

from functools import partial

from hotw_qt.storage.autosaves import latest_autosave
from hotw_qt.storage.folders import SAVE_SUFFIX
from hotw_qt.storage.joined_games import joined_games
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.features.game_menu.exiting import exit_program
from hotw_qt.ui.features.game_menu.recent import list_recent
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature, Opener
from hotw_qt.ui.window.main_window import AUTOSAVE


def _continue(app: AppContext) -> None:
    path, joined = latest_autosave(), joined_games()
    latest = next(iter(joined), None)
    if latest is not None and (path is None or joined[latest] > path.stat().st_mtime):
        from hotw_qt.ui.features.network.join_dialog import rejoin

        rejoin(app, latest)
    elif path is not None:
        app.open_file(path)


def _announce_trouble(game: GameContext) -> None:
    def end_notice(seat: int) -> None:
        if game.session.present.setup.seats[seat].is_human:
            game.stage.close_banner(files.ARRIVAL_BANNER)

    game.session.heard.connect(partial(files.report_on_files, game))
    game.session.refused.connect(lambda reason: game.stage.toast(reason, "warning"))
    game.session.moved.connect(end_notice)


FEATURE = Feature(
    commands=(
        Command(
            "continue",
            "&Continue",
            "Game",
            _continue,
            help="Carry on with the game that you played last.",
            order=10,
            is_occasional=True,
            enabled=lambda app: app.game is None and bool(latest_autosave() or joined_games()),
            title_page=True,
        ),
        Command(
            "load",
            "&Load…",
            "Game",
            files.load,
            shortcut="Ctrl+O",
            help="Open a saved game.",
            order=40,
            title_page=True,
        ),
        Command("recent", "&Recent games", "Game", submenu=list_recent, order=50),
        Command(
            "exit",
            "E&xit",
            "Game",
            exit_program,
            shortcut="Ctrl+Q",
            order=910,
        ),
    ),
    game_commands=(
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
            lambda game: game.session.undo(),
            shortcut="Ctrl+Z",
            icon="arrow-u-up-left",
            help="Goes back as far as the last die rolled or secret shown.",
            order=200,
            enabled=lambda game: game.session.can_undo,
            toolbar=True,
        ),
        Command(
            "redo",
            "Re&do",
            "Game",
            lambda game: game.session.redo(),
            shortcut="Ctrl+Shift+Z | Ctrl+Y",
            icon="arrow-u-up-right",
            order=210,
            enabled=lambda game: game.session.can_redo,
            toolbar=True,
        ),
        Command("title", "Leave for the &title page", "Game", lambda game: game.app.show_title(), order=900),
    ),
    settings=(AUTOSAVE,),
    openers=(Opener(SAVE_SUFFIX, b"\x1f\x8b", files.open_save),),
    on_session=_announce_trouble,
    order=0,
)
