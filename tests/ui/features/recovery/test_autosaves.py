import errno
import os
from pathlib import Path

from hotw_qt.storage.autosaves import (
    GAMES_KEPT,
    LINES_KEPT,
    Autosave,
    autosave_folder,
    autosaves,
    claim_abandoned,
    earlier_autosaves,
)
from tests.reading import open_match
from tests.toy_game import toy_match


def moves_in(path):
    return len(open_match(path).journal) - 1


def play_and_save(match, saver, moves):
    for _ in range(moves):
        match.play(match.to_act, "end")
        saver.write()


def test_earlier_autosaves_roll_along_behind_the_latest(toy):
    saver = Autosave(match := toy_match())
    play_and_save(match, saver, 110)
    assert sorted(map(moves_in, earlier_autosaves(saver.path))) == [50, 75, 100]
    assert [moves_in(path) for path in autosaves()] == [110]


def test_a_damaged_autosave_offers_an_earlier_one_of_the_same_game(toy, window):
    saver = Autosave(match := toy_match("hh"))
    play_and_save(match, saver, 30)
    saver.close()
    saver.path.write_bytes(saver.path.read_bytes()[:-9])
    window.action("continue").setEnabled(True)
    window.action("continue").trigger()
    banner = window.stage.banners["file"]
    assert "cut off" in banner.text
    banner.layout().itemAt(1).widget().click()
    assert len(window.match.journal) == 26


def test_two_copies_with_one_game_open_each_keep_their_own_autosave(toy):
    first = Autosave(ours := toy_match())
    first.write()
    second = Autosave(theirs := open_match(first.path), first.path)
    play_and_save(ours, first, 2)
    play_and_save(theirs, second, 5)
    assert (moves_in(first.path), moves_in(second.path)) == (2, 5)
    assert claim_abandoned() is None


def test_opening_one_game_again_and_again_does_not_push_out_the_others(toy):
    Autosave(toy_match()).write()
    match = toy_match()
    for _ in range(GAMES_KEPT + 5):
        Autosave(match).write()
    assert len(autosaves()) <= 1 + LINES_KEPT
    assert len({open_match(path).origin.game_id for path in autosaves()}) == 2


def test_leaving_a_game_is_not_taken_for_a_crash(play, window):
    play("hc").submit("step")
    window.show_title()
    assert claim_abandoned() is None and not list(autosave_folder().glob("*.lock"))


def test_a_full_disk_leaves_the_last_autosave_whole_and_says_so(play, window, monkeypatch):
    session = play("hc")
    session.submit("step")

    def fill(path, data):
        with path.open("wb") as file:
            file.write(data[:20])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill)
        session.submit("step")
    assert os.strerror(errno.ENOSPC) in window.stage.banners["file"].text
    assert moves_in(Path(session.files.autosave)) == 1 and not list(autosave_folder().glob(".*.tmp"))
    session.submit("step")
    assert moves_in(Path(session.files.autosave)) == 3
