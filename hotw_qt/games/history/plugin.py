"""History of the World, as the application finds it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.game import AnyMove, GameDefinition
from hotw_qt.plugin import GamePlugin

if TYPE_CHECKING:
    from hotw_qt.core.collection import Collection
    from hotw_qt.core.story.story import Storyteller
    from hotw_qt.editor.plugin import EditorPlugin
    from hotw_qt.ui.window.context import AppContext, GameContext
    from hotw_qt.ui.window.feature import GameWindow
    from rules_db.summary.topics import Summariser


def _definition() -> GameDefinition:
    from hotw_qt.games.history.definition import DEFINITION

    return DEFINITION


def _window() -> GameWindow:
    from hotw_qt.games.history.ui.window import WINDOW

    return WINDOW


def _editor() -> EditorPlugin:
    from hotw_qt.games.history.editor.plugin import EDITOR

    return EDITOR


def _summariser() -> Summariser:
    from hotw_qt.games.history.editor.draft_summary import summarise_drafts

    return summarise_drafts


def _make_move(context: GameContext, move: AnyMove) -> None:
    from hotw_qt.games.history.ui.ui_driver import make_move

    make_move(context, move)


def _start_tutor(app: AppContext) -> None:
    from hotw_qt.games.history.ui.features.tutor.opening import start_tutor

    start_tutor(app)


def _open_encyclopedia(app: AppContext) -> None:
    from hotw_qt.games.history.ui.features.encyclopedia.opening import open_encyclopedia

    open_encyclopedia(app)


def _collection() -> Collection:
    from hotw_qt.games.history.ui.features.collection.empires import empire_collection

    return empire_collection()


def _storyteller() -> Storyteller:
    from hotw_qt.games.history.story.telling import tell

    return tell


HISTORY = GamePlugin(
    "history",
    _definition,
    _window,
    _editor,
    _summariser,
    _make_move,
    _start_tutor,
    _open_encyclopedia,
    _collection,
    _storyteller,
)
