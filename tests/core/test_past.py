from dataclasses import replace

import pytest

from hotw_qt.core.journal import Change, Slot
from hotw_qt.core.past import DamagedJournalError, seen_by, view_at
from tests.ui.charts.recorded_games import begun, finished, play_until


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
