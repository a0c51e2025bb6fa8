from itertools import pairwise

from hotw_qt.ui.features.sound.options import CHOSEN, IN_ORDER, ORDER, REPEAT, SHUFFLED
from hotw_qt.ui.features.sound.playlist import Playlist
from hotw_qt.ui.features.sound.recordings import THEMES


def numbers(count, cued=None):
    playlist, played = Playlist(), []
    playlist.cued = cued
    while len(played) < count and (theme := playlist.next()):
        playlist.note_heard(theme)
        played.append(theme.number)
    return played


def test_the_cued_theme_repeats_or_is_played_once():
    assert numbers(3, THEMES[3]) == [4, 4, 4]
    REPEAT.set(False)
    assert numbers(3, THEMES[3]) == [4]


def test_the_chosen_themes_play_in_order_whatever_is_cued():
    ORDER.set(IN_ORDER)
    CHOSEN.set([2, 4, 7])
    assert numbers(5, THEMES[3]) == [2, 4, 7, 2, 4]
    REPEAT.set(False)
    assert numbers(5) == [2, 4, 7]


def test_a_theme_that_was_not_chosen_gives_way_to_those_that_were():
    CHOSEN.set([1, 2])
    assert numbers(3, THEMES[3]) == [1, 2, 1]
    CHOSEN.set([])
    assert numbers(3, THEMES[3]) == []


def test_a_shuffle_plays_each_theme_in_each_round_and_none_twice_running():
    ORDER.set(SHUFFLED)
    played = numbers(7 * 40)
    rounds = {tuple(played[start : start + 7]) for start in range(0, len(played), 7)}
    assert len(rounds) > 1
    assert all(sorted(each) == [1, 2, 3, 4, 5, 6, 7] for each in rounds)
    assert all(first != second for first, second in pairwise(played))
