import gzip
import os
from dataclasses import replace

from PySide6.QtWidgets import QMenu

from hotw_qt.storage.autosaves import Autosave
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.features.game_menu.files import remember
from tests.storage.autosaving import play_and_save
from tests.toy_game import toy_match


def listed(window):
    window.menus.commands["recent"].command.submenu(window.context, menu := QMenu(window))
    return [action.text() for action in menu.actions() if action.text()]


def test_an_autosave_is_listed_with_its_period_and_people_from_its_first_bytes(toy, window):
    match = toy_match("hc")
    match.definition = replace(match.definition, period_of=lambda state: "Lap 1")
    match.reseat(0, replace(match.setup.seats[0], name="Işıl & 100%"))
    play_and_save(match, saver := Autosave(match), 2)
    saver.close()
    assert gzip.decompress(saver.path.read_bytes()).startswith(b'{"format":"hotw-save"')
    saver.path.write_bytes(saver.path.read_bytes()[:200])
    [label] = listed(window)
    assert "Lap 1, move 2: Işıl && 100% (" in label


def test_games_that_would_be_listed_alike_are_told_apart(toy, window, tmp_path):
    for second, folder in enumerate(("home", "work")):
        saver = Autosave(match := toy_match())
        write_save(match, saver.path)  # with no caption, as release 1.0 wrote it
        saver.close()
        os.utime(saver.path, (1_800_000_000 + second,) * 2)
        write_save(match, named := tmp_path / folder / "Ours.hotw")
        remember(named)
    assert len(set(listed(window))) == 4
