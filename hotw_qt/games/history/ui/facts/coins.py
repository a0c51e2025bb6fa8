"""The coins of the empire now building, and what they can buy."""

from hotw_qt.games.history.engine import building
from hotw_qt.games.history.engine.moves import ARMY, COIN
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted


def coins(state: State) -> int:
    return building.grants(state).count(COIN)


def pays_with_coin(state: State, unit: str) -> bool:
    return unit in building.coin_units(state) and unit not in building.grants(state)


def coins_text(state: State) -> str:
    """Empty if there are none."""
    if not (count := coins(state)):
        return ""
    army = "an army once one has fallen"
    if ARMY in building.coin_units(state):
        army = f"an army in place of one that fell ({state.turn.fallen} did)"
    return f"{counted(count, COIN).capitalize()}: {'each' if count > 1 else 'it'} buys a fort, or {army}."
