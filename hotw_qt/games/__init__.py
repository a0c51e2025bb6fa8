"""The games in this application. Each is loaded when it is first asked for."""

from importlib import import_module

from hotw_qt.core.game import GameDefinition

# Each has a package hotw_qt.<id>, in which `definition` holds DEFINITION and `ui.table` its window parts.
GAME_IDS = ("history", "pax")
DEFAULT_GAME = GAME_IDS[0]


def definition(game_id: str) -> GameDefinition:
    """Raises KeyError for a game that this version does not have."""
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    found: GameDefinition = import_module(f"hotw_qt.{game_id}.definition").DEFINITION
    return found
