"""The computer players, by skill."""

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Player
from hotw_qt.core.random_player import RandomPlayer
from hotw_qt.core.seats import Computer
from hotw_qt.games.history.ai.fair import FairPlayer
from hotw_qt.games.history.ai.strategist import Strategist
from hotw_qt.games.history.ai.style import STYLES, style_of
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import State

SKILLS = ("random", "fair", *STYLES)


def make_player(computer: Computer, chance: SeededChance) -> Player[State, Move]:
    if computer.skill in STYLES:
        return Strategist(style_of(computer), chance)
    return RandomPlayer(chance) if computer.skill == "random" else FairPlayer(chance)
