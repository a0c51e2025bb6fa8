import pytest

from hotw_qt.storage.autosaves import (
    GAMES_KEPT,
    LINES_KEPT,
    Autosave,
    autosaves,
    claim_abandoned,
    earlier_autosaves,
)
from tests.reading import open_match
from tests.storage.autosaving import moves_in, play_and_save
from tests.toy_game import toy_match
from tests.ui.toy_fixtures import toy  # noqa: F401

pytestmark = pytest.mark.usefixtures("toy")


def test_earlier_autosaves_roll_along_behind_the_latest():
    saver = Autosave(match := toy_match())
    play_and_save(match, saver, 110)
    assert sorted(map(moves_in, earlier_autosaves(saver.path))) == [50, 75, 100]
    assert [moves_in(path) for path in autosaves()] == [110]


def test_two_copies_with_one_game_open_each_keep_their_own_autosave():
    first = Autosave(ours := toy_match())
    first.write()
    second = Autosave(theirs := open_match(first.path), first.path)
    play_and_save(ours, first, 2)
    play_and_save(theirs, second, 5)
    assert (moves_in(first.path), moves_in(second.path)) == (2, 5)
    assert claim_abandoned() is None


def test_opening_one_game_again_and_again_does_not_push_out_the_others():
    Autosave(toy_match()).write()
    match = toy_match()
    for _ in range(GAMES_KEPT + 5):
        Autosave(match).write()
    assert len(autosaves()) <= 1 + LINES_KEPT
    assert len({open_match(path).origin.game_id for path in autosaves()}) == 2
