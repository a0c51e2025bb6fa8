"""Pax Britannica, as the application finds it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.game import AnyMove, GameDefinition
from hotw_qt.plugin import GamePlugin

if TYPE_CHECKING:
    from hotw_qt.core.story.story import Storyteller
    from hotw_qt.editor.plugin import EditorPlugin
    from hotw_qt.ui.window.context import AppContext, GameContext
    from hotw_qt.ui.window.feature import GameWindow
    from rules_db.summary.topics import Summariser


def _definition() -> GameDefinition:
    from hotw_qt.games.pax.definition import DEFINITION

    return DEFINITION


def _window() -> GameWindow:
    from hotw_qt.games.pax.ui.window import WINDOW

    return WINDOW


def _editor() -> EditorPlugin:
    from hotw_qt.games.pax.editor.plugin import EDITOR

    return EDITOR


def _summariser() -> Summariser:
    from hotw_qt.games.pax.summary import summarise

    return summarise


def _make_move(context: GameContext, move: AnyMove) -> None:
    from hotw_qt.games.pax.ui.ui_driver import make_move

    make_move(context, move)


def _start_tutor(app: AppContext) -> None:
    from hotw_qt.games.pax.ui.features.tutor.opening import start_tutor

    start_tutor(app)


def _storyteller() -> Storyteller:
    from hotw_qt.games.pax.story.telling import tell

    return tell


PAX = GamePlugin(
    "pax", _definition, _window, _editor, _summariser, _make_move, _start_tutor, storyteller=_storyteller
)
