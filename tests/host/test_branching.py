from dataclasses import replace

import pytest

from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.core.verification import first_difference
from hotw_qt.host.branching import branch_at
from tests.ui.charts.recorded_games import finished, play_until, under_way


def test_a_branch_of_a_finished_game_keeps_the_position_and_plays_to_a_sound_end():
    match = finished("hhh", ("email", "passwords"))
    branch = branch_at(match, 150, alone_as=2)
    assert branch.game.position(branch.state) == match.game.position(view_at(match.view(None), 150).state)
    assert [seat.is_human for seat in branch.setup.seats] == [False, False, True]
    assert branch.origin.branched and not branch.setup.options
    assert first_difference(play_until(branch)) is None


def test_a_branch_of_a_solo_game_gives_away_none_of_its_secrets():
    match = under_way()
    hands = view_at(replace(match.view(0), journal=match.journal), 2).state.hands
    branch = branch_at(match, 2)
    assert branch.state.hands[0] == hands[0] and branch.state.hands[1:] != hands[1:]


def test_a_game_that_other_people_are_playing_cannot_be_branched():
    with pytest.raises(DamagedJournalError, match="other people are still playing"):
        branch_at(under_way("hhc"), 2)
