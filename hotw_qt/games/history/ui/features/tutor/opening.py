"""Starts the prepared game, with the tutor beside it."""

from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.seats import Computer, Seat, Setup
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.ui.features.tutor.guide import Guide
from hotw_qt.storage import rule_sets
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.player_colours import player_colour
from hotw_qt.ui.window.context import AppContext

# With this deal the learner draws first, gets Egypt, and holds Civil Service and Weaponry.
_DEAL = 2139
# With these dice Sumeria stands next to the Levant, the first attack fails, and the second succeeds.
_DICE = 1116
_PLAYERS = (("red", "Athena", None), ("blue", "Odin", Computer("fair")), ("green", "Isis", Computer("fair")))


def prepared_game() -> NewGame:
    """It is not autosaved until the learner plays on, so that Continue still opens their own game."""
    seats = tuple(Seat(id_, name, player_colour(id_).fill, computer) for id_, name, computer in _PLAYERS)
    return NewGame(DEFINITION, rule_sets.standard(DEFINITION.id), Setup(seats), seed=_DEAL, lesson_dice=_DICE)


def start_tutor(app: AppContext) -> None:
    with busy():
        if app.play(app.hosting.begin(prepared_game())) and app.game is not None:
            Guide(app.game)
