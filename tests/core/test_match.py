import pytest

from hotw_qt.core.chance import SeededChance, derived_seed
from hotw_qt.core.game import IllegalMoveError, MalformedMoveError
from hotw_qt.core.journal import position_after
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.storage import rule_sets
from tests.core.invariants import new_match


@pytest.fixture
def match():
    """At the first turn of a game, before the start."""
    match = new_match(DEFINITION, rule_sets.standard("history"), 2, 1)
    for _ in range(2):
        play(match, "keep")
    return match


def play(match, text):
    return match.play(match.to_act, match.game.parse(text))


def test_undo_and_redo_restore_the_position_and_the_journal(match):
    seat, before = match.to_act, match.game.position(match.state)
    entry = play(match, "start")
    match.undo()
    assert match.game.position(match.state) == before == position_after(match.journal)
    assert match.can_redo(seat)
    assert match.redo() == entry


def test_undo_stops_at_a_secret_shown(match):
    assert not any(match.can_undo(seat) for seat in range(2))
    with pytest.raises(IllegalMoveError, match="last die rolled or secret shown"):
        match.undo()


def test_undo_stops_at_a_roll(match):
    chance = SeededChance(2)
    while not match.journal[-1].dice:
        match.play(match.to_act, chance.draw(match.game.candidates(match.state)))
    assert not match.can_undo(match.journal[-1].seat)


def test_a_malformed_move_and_an_illegal_one_are_different_errors(match):
    with pytest.raises(MalformedMoveError, match="is not a move"):
        play(match, "march levant")
    with pytest.raises(MalformedMoveError, match="followed by a land"):
        play(match, "army")
    with pytest.raises(IllegalMoveError, match="must be started first"):
        play(match, "end")


def test_the_dice_depend_only_on_the_seed_and_the_counter():
    straight = SeededChance(7)
    dice = [straight.roll() for _ in range(40)]
    resumed = SeededChance(7, counter=21)
    assert [resumed.roll() for _ in range(19)] == dice[21:]
    assert set(dice) == {1, 2, 3, 4, 5, 6}
    assert derived_seed(7, "red") not in (7, derived_seed(7, "blue"))
