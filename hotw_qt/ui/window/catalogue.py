"""Finds each game's window parts, by the layout that `games` describes."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from hotw_qt import games
from hotw_qt.ui.window.feature import Feature, features_in

if TYPE_CHECKING:
    from hotw_qt.ui.window.game_screen import Table


def table_class(game_id: str) -> type[Table]:
    found: type[Table] = import_module(f"hotw_qt.{game_id}.ui.table").TABLE
    return found


def game_features(game_id: str) -> list[Feature]:
    return features_in(f"hotw_qt.{game_id}.ui.features")


def shell_features() -> list[Feature]:
    return features_in("hotw_qt.ui.features")


def game_ids() -> list[str]:
    """The games that can be played in a window."""
    return [game_id for game_id in games.GAME_IDS if _has_table(game_id)]


def _has_table(game_id: str) -> bool:
    try:
        return find_spec(f"hotw_qt.{game_id}.ui.table") is not None
    except ModuleNotFoundError:
        return False
