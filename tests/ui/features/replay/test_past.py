from dataclasses import replace

import pytest

from hotw_qt.core.journal import Change, Slot
from hotw_qt.core.past import DamagedJournalError, end_of_last_turn, seen_by, view_at
from hotw_qt.core.verification import first_difference
from hotw_qt.host.branching import branch_at, can_branch
from tests.toy_game import toy_match
from tests.ui.charts.recorded_games import begun, finished, play_until, under_way


def test_every_earlier_position_is_just_what_the_player_saw_at_the_time():
    seen = []
    match = play_until(begun("hhh"), lambda match: seen.append(match.game.position(match.view(1).state)))
    through_blue = seen_by(match.view(None), 1)
    assert [match.game.position(view_at(through_blue, entry).state) for entry in range(len(seen))] == seen


def test_a_finished_game_shows_every_hand():
    assert all(card >= 0 for hand in view_at(finished().view(None), 5).state.hands for card in hand)


def test_a_damaged_entry_is_named_as_such():
    view = finished().view(None)
    spoilt = replace(view.journal[3], changes=(Change(Slot("game"), "nonsense"),))
    with pytest.raises(DamagedJournalError, match="earlier moves is damaged"):
        view_at(replace(view, journal=(*view.journal[:3], spoilt)), 3)


def test_without_turns_of_ones_own_the_last_run_of_moves_counts():
    match = toy_match("hh")
    for move in ("step", "end", "step", "end", "step"):
        match.play(match.to_act, move)
    assert [end_of_last_turn(match.view(seat), [], seat) for seat in (0, 1)] == [2, 4]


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
    assert not can_branch(under_way("hhc"))
