"""Pax Britannica, as the rest of the program knows it."""

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import ALWAYS, AnyGame, GameDefinition, Player
from hotw_qt.core.random_player import RandomPlayer
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax import passing
from hotw_qt.games.pax.ai.player import NormalPlayer
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.options import OPTIONS
from hotw_qt.games.pax.engine.rule_checks import check_rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.rule_columns import variable_columns
from hotw_qt.games.pax.standing_orders.obeying import ordered_move


def make_player(computer: Computer, chance: SeededChance) -> Player[State, Move]:
    return RandomPlayer(chance) if computer.skill == "random" else NormalPlayer(computer)


def _seat_colour(game: AnyGame, power: str) -> str:
    assert isinstance(game, PaxGame)
    return game.rules.liveries.colour(power)


def _period(state: State) -> str:
    return str(state.year)


DEFINITION = GameDefinition(
    id="pax",
    title="Pax Britannica",
    revision=2,
    options=OPTIONS,
    skills=("random", "normal"),
    default_skill="normal",
    load=PaxGame,
    make_player=make_player,
    check_rules=check_rules,
    period_of=_period,
    seat_colour=_seat_colour,
    variable_columns=variable_columns,
    is_quiet=passing.is_quiet,
    question=passing.question,
    habits={passing.UNLESS_QUARRELLING: passing.pass_without_a_quarrel, ALWAYS: ordered_move},
    has_secrets=False,
)
