"""Keeps the editor's windows, and is their way back to the game."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.editor import exchange, library
from hotw_qt.editor.document import Document
from hotw_qt.editor.drafts import Draft
from hotw_qt.editor.library_window import LibraryWindow
from hotw_qt.editor.map import tracing
from hotw_qt.editor.map.new_map import ask_for_map
from hotw_qt.editor.plugin import EditorPlugin
from hotw_qt.editor.saving import choose_destination
from hotw_qt.editor.widgets.questions import report, reporting_failure
from hotw_qt.editor.window import EditorWindow
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.ui.screens import bring_forward, cascade
from hotw_qt.ui.tasks import busy
from rules_db.ids import unused
from rules_db.rows import RuleSet, RuleSetError


class EditorWindows(QObject):
    def __init__(
        self,
        window: QWidget,
        checker: RuleChecker,
        plugins: Mapping[str, Callable[[], EditorPlugin]],
        new_game: Callable[[str, Path | None], Awaitable[None]],
        try_game: Callable[[NewGame, str, QWidget], None],
    ) -> None:
        """`plugins` are by game. `new_game` opens that dialog in the main window, for a variant.

        `try_game` plays a game there under some words, with a way back to the editor that asked.
        """
        super().__init__(window)
        self._window, self._new_game, self._try_game = window, new_game, try_game
        self._checker, self._plugins = checker, plugins
        self.editors: list[EditorWindow] = []
        self.library: LibraryWindow | None = None

    def show_library(self, game: str | None = None) -> LibraryWindow:
        if self.library is None:
            self.library = LibraryWindow(self._window, self, self._checker, self._plugins)
        if game:
            self.library.games.setCurrentIndex(list(self._plugins).index(game))
        self.library.refresh()
        bring_forward(self.library)
        return self.library

    def editor_of(self, path: Path | None) -> EditorWindow | None:
        homes = {each.document.path.resolve(): each for each in self.editors if each.document.path}
        return homes.get(path.resolve()) if path else None

    def open_file(self, path: Path) -> EditorWindow:
        """Raises RuleSetError."""
        return self.edit(rule_sets.open_rules(path), path)

    def edit(self, rule_set: RuleSet, path: Path | None = None) -> EditorWindow:
        """Rules that have no file, or one that must not change, are edited as a copy."""
        if library.is_protected(path):
            rule_set, path = library.copy_of(rule_set), None
        return self._show(self.editor_of(path) or self._editor(rule_set, path))

    def recover(self, draft: Draft) -> EditorWindow:
        """Raises RuleSetError."""
        rule_set, path = draft.read()
        if not draft.claim():
            raise RuleSetError("That work has been recovered in another window.")
        return self._show(self._editor(rule_set, None if self.editor_of(path) else path, draft))

    async def choose_file(self, parent: QWidget) -> None:
        if path := await exchange.choose_existing(parent, "Open a variant", exchange.VARIANTS):
            async with reporting_failure(parent, "That file cannot be opened"):
                self.open_file(path)

    async def import_tables(self, parent: QWidget, game: str | None, from_folder: bool = False) -> None:
        """The import opens as new, unsaved work."""
        if rule_set := await exchange.imported(parent, self._checker, game, from_folder):
            document = self._show(self._editor(rule_set, draft=Draft())).document
            document.autosave()
            document.say("Imported. Save it to keep it among your variants.")

    async def new_map(self, parent: QWidget) -> None:
        """For the game that can have one. It is saved at once, so that a picture can be kept with it."""
        game, maker = next(
            (game, maker) for game, load in self._plugins.items() if (maker := load().map.maker)
        )
        suggested = unused("My map", {each.name for each in library.variants(game)}, " ")
        async with reporting_failure(parent, "No map was made"):
            if not (made := await ask_for_map(parent, maker(), suggested)):
                return
            if not (destination := await choose_destination(parent, self, game, made.rule_set.name)):
                return
            path = library.save(replace(made.rule_set, name=destination.name), destination.path)
            tracing.keep(made.picture, path)
            editor = self.open_file(path)
            editor.pages.show_page("map")
            if not made.picture.isNull():
                editor.document.say("The picture is kept with this variant, on this computer only.")
            if made.notes:
                await report(editor, "Your map is ready", "This is what was mended or guessed:", made.notes)

    async def play(self, game: str, path: Path | None) -> None:
        if self.library is not None:
            self.library.close()
        if self._window.isVisible():
            bring_forward(self._window)
        await self._new_game(game, path)

    def _editor(
        self, rule_set: RuleSet, path: Path | None = None, draft: Draft | None = None
    ) -> EditorWindow:
        with busy():
            plugin = self._plugins[rule_set.game]()
            operations = plugin.operations(self._checker.schema(rule_set.game))
            document = Document(rule_set, self._checker, operations, plugin.titles, path, draft)
            editor = EditorWindow(self, document, plugin)
        if self.editors:
            cascade(editor, self.editors[-1])
        self.editors.append(editor)
        document.trial_requested.connect(lambda game, words: self._try_game(game, words, editor))
        editor.closed.connect(lambda: self._forget(editor))
        return editor

    def _show(self, editor: EditorWindow) -> EditorWindow:
        if self.library is not None:
            self.library.close()
        bring_forward(editor)
        return editor

    def _forget(self, editor: EditorWindow) -> None:
        if editor in self.editors:
            self.editors.remove(editor)
            editor.deleteLater()
