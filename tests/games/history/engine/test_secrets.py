import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.journal import position_after
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.storage import rule_sets
from tests.core.invariants import new_match


def states_of_a_game(options):
    match, chance = new_match(DEFINITION, rule_sets.standard("history"), 5, 3, options), SeededChance(3)
    while not match.is_over:
        yield match
        match.play(match.to_act, chance.draw(match.game.candidates(match.state)))


@pytest.mark.parametrize("options", [(), ("auto-select",)])
def test_an_imagined_state_is_whole_and_looks_the_same_to_its_viewer(options):
    chance = SeededChance(8)
    for match in states_of_a_game(options):
        game, seat = match.game, match.to_act
        seen = game.redacted(match.state, seat)
        imagined = game.imagine(seen, chance)
        assert HIDDEN not in (*imagined.empires, imagined.drawn, *sum(imagined.hands, ()))
        assert game.position(game.redacted(imagined, seat)) == game.position(seen)


def test_a_players_share_of_the_journal_rebuilds_their_view():
    for step, match in enumerate(states_of_a_game(())):
        if step % 9 == 0:
            view = match.view(step % 5)
            rebuilt = match.game.restore(position_after(view.journal), match.setup)
            assert (rebuilt.hands, rebuilt.empires, rebuilt.drawn) == (
                view.state.hands,
                view.state.empires,
                view.state.drawn,
            )


def test_the_receiver_of_an_empire_does_not_learn_which_it_is():
    match = new_match(DEFINITION, rule_sets.standard("history"), 3, 1)
    giver = match.to_act
    receiver = (giver + 1) % 3
    drawn = match.state.drawn
    match.play(giver, match.game.parse(f"pass {match.setup.seats[receiver].id}"))
    assert match.view(giver).state.empires[receiver] == drawn
    assert match.view(receiver).state.empires[receiver] == HIDDEN
