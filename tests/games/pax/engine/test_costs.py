"""`python -m tests.games.pax.engine.test_costs GAMES` checks the stated costs in that many random games."""

import random
import sys
from collections import Counter

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes, sequence
from hotw_qt.games.pax.engine.costs import Cost, cost
from hotw_qt.games.pax.engine.declarations import binding_duties
from hotw_qt.games.pax.engine.movement import Action
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import (
    AMERICA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    RUSSIA,
    Situation,
    standard_game,
)


def cost_of(table, *texts):
    return cost(table.state, *map(table.game.parse, texts))


def moving(table, player):
    return table.fund(player, 99).run(Phase.MOVEMENT, Phase.WAR).until("go", player)


def test_an_upgrade_states_the_tension_that_phase_six_will_add():
    table = Situation().mark(FRANCE, "protectorate", "tunis", "a1").mark(BRITAIN, "interest", "tunis")
    table.mark(JAPAN, "interest", "tunis")
    stated = cost_of(moving(table, FRANCE), "place france possession tunis")
    assert (stated.pounds, stated.tension, stated.later, stated.blame) == (20, 0, 2, 2)
    assert table.play("place france possession tunis").finish().state.tension == 2


def test_a_harmless_action_bears_nothing_of_what_the_turn_brings_anyway():
    table = Situation().mark(FRANCE, "protectorate", "tunis", "a1").mark(BRITAIN, "interest", "tunis")
    moving(table, FRANCE)
    assert cost_of(table.play("place france possession tunis"), "buy france a1") == Cost(pounds=3)


def test_a_fleet_can_start_the_great_war_or_take_the_blame_for_one():
    table = moving(Situation(), RUSSIA)
    fleet = f"buy russia f10 {table.state.rules.berths[RUSSIA][0].partition('/')[2]}"
    assert not cost_of(table, fleet).takes_the_blame
    table.state.tension = 85
    assert cost_of(table, fleet).takes_the_blame
    table.state.provoked = {JAPAN: 4}
    assert not cost_of(table, fleet).takes_the_blame
    table.state.tension = 97
    assert (cost_of(table, fleet).great_war, cost_of(table, fleet).erupts_at_once) == (RUSSIA, True)


def test_passing_in_the_congress_costs_every_case_that_is_left():
    table = Situation().quarrel(FRANCE, JAPAN).quarrel(BRITAIN, AMERICA).run(Phase.CONGRESS, Phase.WAR)
    assert cost_of(table, "yes").causes == (("unresolved", 6), ("congress", 3))
    table.play("yes")
    assert (cost_of(table, "done").later, cost_of(table, "done").blame) == (6, 3)
    assert cost_of(table, "propose").later == 3


def test_a_declaration_counts_the_allies_who_must_follow_it_into_the_great_war():
    table = Situation().quarrel(BRITAIN, FRANCE).bind(BRITAIN, FRANCE, "peace").bind(FRANCE, GERMANY)
    stated = cost_of(table.run(Phase.WAR), "declare france")
    assert (stated.tension, stated.betrays, stated.draws_in) == (10, (FRANCE,), (GERMANY,))
    assert (stated.great_war, stated.erupts_at_once) == (GERMANY, False)
    assert stated.hinges_on == (GERMANY,) and len(stated.belligerents) == 4


def test_shirking_a_duty_by_passing_is_a_breach():
    table = Situation().quarrel(BRITAIN, JAPAN).bind(JAPAN, ITALY).run(Phase.WAR).play("declare japan")
    stated = cost_of(table.until("declare", ITALY), "done")
    assert (stated.tension, stated.blame, stated.betrays) == (5, 5, (JAPAN,))


def quietly_to_the_end_of_the_turn(game, state, moves, seed):
    """With the game's own loop and honest dice. Nothing if the dice fell otherwise than a cost supposes."""
    state, turn, told = state.copy(), state.turn, []
    context, votes = Context(SeededChance(seed), told), NO if moves == [NO] else YES
    while (step := state.decision) and state.turn == turn:
        duties = binding_duties(state, step.player) if step.kind == "declare" else []
        usual = {"vote": votes, "answer": YES, "comply": YES}.get(step.kind, NO)
        choices = [*moves[:1], *(Declare(duty.target) for duty in duties), DONE, usual]
        move = next((each for each in choices if not game.check(state, each)), None)
        game.apply(state, move or game.candidates(state)[0], context)
        moves = []
    ends = (at for at, note in enumerate(told) if isinstance(note, notes.TurnOpened))
    told = told[: next(ends, len(told))]
    is_chancy = any(isinstance(note, notes.Fought) and (not note.wins or note.defenders) for note in told)
    return None if is_chancy or any(isinstance(note, notes.MarkerFailed) for note in told) else told


def tension_in(told, blamed=None):
    rises = (note for note in told if isinstance(note, notes.TensionRose))
    return sum(note.amount for note in rises if blamed in (None, note.blamed))


def check_cost(game, state, move, seed):
    """Whether the dice allowed a comparison."""
    player, before, stated = state.decision.player, state.copy(), cost(state, move)
    assert state == before
    told, without = quietly_to_the_end_of_the_turn(game, state, [move], seed), []
    if isinstance(move, Action):
        paid = state.copy()
        game.apply(paid, move, Context(SeededChance(seed)))
        if paid.decision == state.decision:
            assert state.treasury[player] - paid.treasury[player] == stated.pounds
            assert paid.tension - state.tension == stated.tension
        without = quietly_to_the_end_of_the_turn(game, state, [], seed)
    if told is None or without is None:
        return False
    erupted = [note.blamed for note in told if isinstance(note, notes.GreatWarErupted)]
    assert stated.great_war == next(iter(erupted), None)
    if not erupted and not any(isinstance(note, notes.GreatWarErupted) for note in without):
        assert stated.all_tension == tension_in(told) - tension_in(without)
        assert stated.blame == tension_in(told, player) - tension_in(without, player)
    return True


def kinds_checked(seed):
    """Plays a random game, and checks the first move of each kind in each turn."""
    game, rng, asked = standard_game(), random.Random(seed), set()
    context = Context(SeededChance(seed))
    state = sequence.set_up(game.rules, tuple(game.seat_ids(7 - seed % 4)))
    sequence.run(state, context)
    while step := state.decision:
        move = rng.choice(game.candidates(state))
        kind = step.kind, type(move), state.turn
        if kind not in asked and step.kind != "attack" and check_cost(game, state, move, state.moves_made):
            yield step.kind
        asked.add(kind)
        game.apply(state, move, context)


def test_the_stated_cost_is_what_then_happens_in_random_games():
    checked = {kind for seed in (4, 5) for kind in kinds_checked(seed)}
    assert checked >= {"go", "answer", "support", "call-congress", "resolution", "vote", "declare", "peace"}


if __name__ == "__main__":
    print(Counter(kind for seed in range(int(sys.argv[1])) for kind in kinds_checked(seed)))
