"""What a game gives the application. Each part is loaded when it is first wanted, so this imports no Qt."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hotw_qt.core.game import AnyMove, GameDefinition
from hotw_qt.storage.rule_checking import RuleChecker

if TYPE_CHECKING:
    from hotw_qt.core.collection import Collection
    from hotw_qt.core.story.story import Storyteller
    from hotw_qt.editor.plugin import EditorPlugin
    from hotw_qt.ui.window.context import AppContext, GameContext
    from hotw_qt.ui.window.feature import GameWindow
    from rules_db.summary.topics import Summariser


@dataclass(frozen=True)
class GamePlugin:
    id: str
    definition: Callable[[], GameDefinition]  # its engine and its computer players
    window: Callable[[], GameWindow]  # its screen and its own features
    editor: Callable[[], EditorPlugin]
    summariser: Callable[[], Summariser]  # how a variant differs from other rules, for a player to read
    make_move: Callable[[GameContext, AnyMove], None]  # with the mouse on the real widgets, for the self-test
    start_tutor: Callable[[AppContext], None] | None = None
    open_encyclopedia: Callable[[AppContext], None] | None = None
    collection: Callable[[], Collection] | None = None  # its own page of the record
    storyteller: Callable[[], Storyteller] | None = None


class Catalogue:
    """The games of one application. The first is the default."""

    def __init__(self, plugins: Sequence[GamePlugin]) -> None:
        self._plugins = {plugin.id: plugin for plugin in plugins}
        self.ids = tuple(self._plugins)
        self.default = self.ids[0]
        self.checker = RuleChecker(self.definition)

    def __iter__(self) -> Iterator[GamePlugin]:
        return iter(self._plugins.values())

    def __getitem__(self, game_id: str) -> GamePlugin:
        """Raises KeyError for a game that this version does not have."""
        return self._plugins[game_id]

    @property
    def skills(self) -> set[str]:
        """Of every game's computer players."""
        return {skill for game in self.ids for skill in self.definition(game).skills}

    def definition(self, game_id: str) -> GameDefinition:
        return self[game_id].definition()
