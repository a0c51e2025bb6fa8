"""Tries a bot out for a few moves."""

from hotw_qt.core.bots import BotProgram
from hotw_qt.core.chance import SeededChance, fresh_seed
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer
from hotw_qt.host.bots.player import BotPlayer
from hotw_qt.host.simulation import default_setup
from rules_db.rows import RuleSet

_MOVES = 5


async def try_out(program: BotProgram, definition: GameDefinition, rule_set: RuleSet) -> int:
    """How many moves it made against players who move at random. Raises BotError."""
    game, chance, moves = definition.load(rule_set), SeededChance(fresh_seed()), 0
    others = [Computer(definition.skills[0])] * (game.player_counts()[0] - 1)
    setup = default_setup(definition, game, [Computer.for_bot(program.name), *others], frozenset())
    match, player = Match.begin(definition, rule_set, setup), BotPlayer(program)
    try:
        player.sit(match, 0)
        while moves < _MOVES and (seat := match.to_act) is not None:
            if seat == 0:
                match.play(seat, await player.choose_in_background())
                moves += 1
            else:
                match.play(seat, chance.draw(match.view(seat).moves()))
    finally:
        player.process.close(0 if player.is_thinking else 1)
    return moves
