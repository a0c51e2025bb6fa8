"""Rule sets and games with other ways to play."""

from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.history.scenarios.staging import open_play, staged
from hotw_qt.storage import rule_sets
from tests.ui.people import new_match


def rules_with(**settings):
    standard = rule_sets.standard("history")
    rows = [{"name": name, "value": str(value)} for name, value in settings.items()]
    return replace(standard, name="Other ways", tables={**standard.tables, "settings": rows})


def match_with(kinds, *options, **settings):
    return new_match(kinds, *options, rules=rules_with(**settings))


def staged_with(kinds, settings, *moves, **scenario):
    """A scenario's position after some moves. Its players are the seats' colours."""
    match = match_with(kinds, **settings)
    scenario["players"] = [seat.id for seat in match.setup.seats]
    state, context = staged(scenario, match.game.rules), Context(SeededChance(1))
    open_play(state, scenario, context)
    for move in map(match.game.parse, moves):
        assert match.game.check(state, move) is None
        match.game.apply(state, move, context)
    return match.branch(state, match.setup)


def play(match, *moves):
    for move in moves:
        match.play(match.to_act, match.game.parse(move))
