"""Starts the prepared game, with the tutor beside it."""

from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.ui.features.tutor.guide import Guide
from hotw_qt.storage import rule_sets
from hotw_qt.ui.theme.player_colours import player_colour
from hotw_qt.ui.window.main_window import MainWindow

# With this deal the learner draws first, gets Egypt, and holds Civil Service and Weaponry.
_DEAL = 2139
# With these dice Sumeria stands next to the Levant, the first attack fails, and the second succeeds.
_DICE = 1116
_PLAYERS = (("red", "Athena", None), ("blue", "Odin", Computer("fair")), ("green", "Isis", Computer("fair")))


def prepared_match() -> Match[State, Move]:
    """It counts as begun from a position, and so earns no high score."""
    seats = tuple(Seat(id_, name, player_colour(id_).fill, computer) for id_, name, computer in _PLAYERS)
    dealt = Match.begin(DEFINITION, rule_sets.standard(DEFINITION.id), Setup(seats), _DEAL)
    origin = replace(dealt.origin, seed=_DICE, branched=True)
    return Match(DEFINITION, dealt.game, origin, dealt.setup, dealt.state, SeededChance(_DICE), dealt.journal)


def start_tutor(window: MainWindow) -> None:
    # Not autosaved until the learner plays on, so that Continue still opens their own game.
    if window.start(prepared_match(), autosave=False) is not None:
        Guide(window)
