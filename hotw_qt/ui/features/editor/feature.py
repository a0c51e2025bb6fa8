"""The Rules menu, which leads to the editor. The editor is loaded when it is first wanted."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.plugin import Catalogue
from hotw_qt.ui.screens import bring_forward
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.window.context import AppContext, GameContext
from hotw_qt.ui.window.feature import Command, Feature, Opener
from hotw_qt.ui.window.main_window import FILE_BANNER
from rules_db.reading import SQLITE_MAGIC, SUFFIX
from rules_db.rows import RuleSetError

if TYPE_CHECKING:
    from hotw_qt.editor.windows import EditorWindows

_RECOVERY_BANNER = "unsaved-variant"
_TRIAL_BANNER = "trial"


class EditorCommands:
    def __init__(self, games: Catalogue) -> None:
        self._games = games

    def windows(self, app: AppContext) -> EditorWindows:
        return app.part(self._make_windows)

    def show_library(self, app: AppContext) -> None:
        app.stage.close_banner(_RECOVERY_BANNER)
        self.windows(app).show_library(_game_in_play(app))

    def edit_rules_in_play(self, game: GameContext) -> None:
        self.windows(game.app).edit(game.session.rule_set)

    async def choose_file(self, app: AppContext) -> None:
        await self.windows(app).choose_file(app.widget)

    async def import_tables(self, app: AppContext, from_folder: bool = False) -> None:
        await self.windows(app).import_tables(app.widget, _game_in_play(app), from_folder)

    def open(self, app: AppContext, path: Path) -> None:
        try:
            self.windows(app).open_file(path)
        except RuleSetError as error:
            app.stage.show_banner(FILE_BANNER, str(error), "error", closable=True)

    def offer_recovery(self, app: AppContext) -> None:
        from hotw_qt.editor.drafts import abandoned_drafts

        if abandoned_drafts():
            text = "The rules editor closed before your work was saved. It has been kept."
            buttons = {"Recover it…": partial(self.show_library, app)}
            app.stage.show_banner(_RECOVERY_BANNER, text, "warning", buttons, closable=True)

    def _make_windows(self, app: AppContext) -> EditorWindows:
        with busy():
            from hotw_qt.editor.windows import EditorWindows
            from hotw_qt.ui.features.new_game.dialog import ask_for_game

        async def play(game_id: str, rules: Path | None) -> None:
            app.reopen()
            await ask_for_game(self._games, app, game_id, rules)

        plugins = {game.id: game.editor for game in self._games}
        return EditorWindows(app.widget, self._games.checker, plugins, play, partial(_try_game, app))


def _try_game(app: AppContext, game: NewGame, words: str, editor: QWidget) -> None:
    def go_back() -> None:
        if isValid(editor):  # it may have been closed meanwhile
            bring_forward(editor)

    def say(text: str) -> None:
        app.stage.show_banner(_TRIAL_BANNER, text, "info", {"Back to the editor": go_back}, closable=True)

    def move_on(*_: object) -> None:
        """The words are about the opening position."""
        if (shown := app.stage.banners.get(_TRIAL_BANNER)) and shown.text == words:
            say("This is a sample game. It is not saved or recorded.")

    app.reopen()
    with busy():
        if app.play(app.hosting.begin(game)):
            say(words)
            if app.game:
                app.game.session.moved.connect(move_on)
    bring_forward(app.widget)


def _game_in_play(app: AppContext) -> str | None:
    return app.game.session.definition.id if app.game else None


def feature(games: Catalogue) -> Feature:
    editor = EditorCommands(games)
    return Feature(
        commands=(
            Command(
                "rules-editor",
                "Rules &editor…",
                "Rules",
                editor.show_library,
                shortcut="Ctrl+Shift+E",
                icon="pencil-simple",
                help="Make, check, balance, share and play variants.",
                order=55,
                title_page=True,
                opens_window=True,
            ),
            Command(
                "open-variant",
                "&Open a variant…",
                "Rules",
                editor.choose_file,
                help="Check, compare, export or play a variant that somebody has sent you.",
                order=100,
            ),
            Command("import-workbook", "&Import a workbook…", "Rules", editor.import_tables, order=110),
            Command(
                "import-folder",
                "Import a folder of &CSV files…",
                "Rules",
                partial(editor.import_tables, from_folder=True),
                order=120,
            ),
        ),
        game_commands=(
            Command(
                "edit-these-rules",
                "Make a &variant of this game’s rules…",
                "Rules",
                editor.edit_rules_in_play,
                help="Edits a copy. The game in progress is not changed.",
                order=56,
                opens_window=True,
            ),
        ),
        openers=(Opener(SUFFIX, SQLITE_MAGIC, editor.open),),
        on_launch=editor.offer_recovery,
    )
