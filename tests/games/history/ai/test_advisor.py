import pickle
from dataclasses import replace

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.advisor import advise, best_move, plan_turn
from hotw_qt.games.history.ai.commentary import comment
from hotw_qt.games.history.ai.imagining import ready_to_build, succeeded
from hotw_qt.games.history.ai.ledger import RIVALS, SCORE
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.moves import BUILDS
from tests.games.history.ai.positions import (
    choice,
    mover_view,
    odd_variant,
    of_each_phase,
    recorded,
    sample_game,
    staged_view,
    states_of,
    views_of,
    with_strength,
)


def test_a_reason_gives_the_points_the_rival_and_the_odds():
    view = staged_view(
        "start",
        "army ganges-valley",
        epoch=3,
        empires={"red": "maurya", "blue": "han"},
        past={"blue": ["vedic"]},
        lands={"upper-indus": "vedic 1 capital"},
    )
    first = advise(with_strength(view, 1))[0]
    assert (first.title, first.table, first.place) == ("Attack Upper Indus", "lands", "upper-indus")
    assert first.reason == (
        "Gives you domination of India; sacks a capital and brings you a city; adds a resource; "
        "sets back Isis; 69% odds, for 4 points."
    )
    assert first.ledger[SCORE] == 28 and first.ledger[RIVALS] > 0


def test_it_advises_holding_fire_when_the_fleet_is_needed():
    view = staged_view(
        "start",
        "fleet atlantic-ocean",
        epoch=6,
        empires={"red": "portugal", "blue": "spain"},
        past={"blue": ["vikings"]},
        lands={"ireland": "vikings 1"},
        waters={"atlantic-ocean": "vikings 1"},
    )
    assert [advice.title for advice in advise(view)] == [
        "Hold fire in the Atlantic Ocean",
        "Engage Isis in the Atlantic Ocean",
    ]


def check_advice(view):
    advices = advise(view)
    assert pickle.loads(pickle.dumps(advices)) == advices
    assert len({advice.move for advice in advices}) == min(3, len(view.moves()))
    assert advices[0].move == best_move(view) == plan_turn(view)[0].move
    for advice in advices:
        assert view.refusal(advice.move) is None
        assert len(advice.reason) > 10 and advice.reason.endswith(".")
        assert not advice.table or advice.place in view.state.rules.names_of(advice.table).index
        if advice.move.verb in BUILDS:
            exact = forecast(view.state, advice.move)
            assert advice.chance == (exact.battle and exact.chance)


def test_every_kind_of_decision_gets_three_legal_moves_with_the_engines_odds():
    views = of_each_phase(views_of(sample_game()), 4)
    assert {view.state.phase for view in views} >= {
        "draft",
        "before",
        "build",
        "target",
        "retreat",
        "monument",
    }
    for view in views:
        check_advice(view)


@pytest.mark.parametrize("seed", [20, 21, 22])
def test_it_advises_in_variants(seed):
    match = recorded(("random", "normal"), seed, odd_variant(seed), ["fortresses", "auto-select"][: seed % 3])
    for view in of_each_phase(views_of(match), 2):
        check_advice(view)


def test_it_has_nothing_to_say_on_another_players_move():
    view = replace(views_of(sample_game())[40], seat=None)
    assert (advise(view), plan_turn(view), best_move(view)) == ((), (), None)


def test_secrets_change_neither_a_move_nor_the_advice():
    match, differed = sample_game(), 0
    for number, state in enumerate(states_of(match)[::29]):
        view = mover_view(match, state)
        other = match.game.imagine(view.state, SeededChance(number))
        differed += other.hands != state.hands
        twin = mover_view(match, other)
        assert [choice(view, skill) for skill in ("normal", "good")] == [
            choice(twin, skill) for skill in ("normal", "good")
        ]
        # Even when it is handed the whole state, the advisor looks only at its own share.
        assert advise(view) == advise(replace(view, state=other))
    assert differed > 5


def test_a_plan_is_a_legal_run_of_moves_each_from_a_place_already_reached():
    view = staged_view(epoch=3, empires={"red": "romans", "blue": "sassanids"})
    steps, state, reached = plan_turn(view), view.state, set()
    assert (steps[0].title, steps[-1].title) == ("Start Romans in Southern Apennines", "End the turn")
    assert {"army", "fleet"} <= {step.move.verb for step in steps}
    for step in steps[:-1]:
        assert view.game.check(state, step.move) is None
        is_new = step.move.verb != "start" and step.place not in reached
        assert step.origin in reached if is_new else step.move.verb == "fleet" or not step.origin
        reached.add(step.place)
        state = ready_to_build(succeeded(state, step.move))
    assert state.turn.strength == 0


def test_a_comment_names_the_place_the_sides_and_the_odds():
    match = sample_game()
    notes = [note for entry in match.journal for note in entry.notes]
    for note in (note for note in notes if note.kind == "battle" and note.empire):
        text = comment(match.view(note.player), note)
        assert match.setup.seats[note.defender].name in text
        assert ("you took" if note.won else "against you") in text.lower()
        assert f"{min(99, max(1, round(100 * note.odds)))}%" in text
    assert comment(match.view(0), notes[0]) == ""
