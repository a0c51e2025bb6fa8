import errno
import os
from pathlib import Path

from hotw_qt.storage.autosaves import (
    Autosave,
    autosave_folder,
    claim_abandoned,
)
from hotw_qt.ui.pointing import buttons_in
from tests.storage.autosaving import moves_in, play_and_save
from tests.toy_game import toy_match


def test_a_damaged_autosave_offers_an_earlier_one_of_the_same_game(toy, window):
    saver = Autosave(match := toy_match("hh"))
    play_and_save(match, saver, 30)
    saver.close()
    saver.path.write_bytes(saver.path.read_bytes()[:-9])
    window.action("continue").setEnabled(True)
    window.action("continue").trigger()
    banner = window.stage.banners["file"]
    assert "cut off" in banner.text
    buttons_in(banner)[0].click()
    assert len(window.match.journal) == 26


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
