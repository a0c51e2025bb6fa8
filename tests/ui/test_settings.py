import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.settings_file import SettingsFile
from hotw_qt.ui.features.new_game.plan import last_plan
from hotw_qt.ui.features.options.dialog import OptionsDialog
from hotw_qt.ui.settings import Setting, settings_file
from hotw_qt.ui.theme import theme
from hotw_qt.ui.window.main_window import AUTOSAVE
from hotw_qt.ui.window.pacing import SPEED

FORMAT_1 = Path(__file__).parents[1] / "formats" / "settings-1.json"


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / "settings.json"


def test_a_file_of_format_1_still_opens(path):
    shutil.copy(FORMAT_1, path)
    assert (theme.THEME.value, SPEED.value, AUTOSAVE.value) == ("dark", 6, False)
    plan = last_plan(GAMES["history"].window())
    assert (plan.count, plan.players[0].name, plan.options) == (5, "José", ["fortresses"])


def test_two_running_copies_keep_each_others_changes(path):
    first, second = SettingsFile(path), SettingsFile(path)
    first.put("theme", "dark")
    second.put("autosave", False)
    assert SettingsFile(path).values == {"theme": "dark", "autosave": False}


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "val', b"[]", b"\xff\xfe\x00", b'{"format": 1, "values": 3}', b"[" * 99_999],
    ids=["empty", "cut-off", "list", "binary", "wrong-shape", "nested"],
)
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_bytes(damage)
    assert SPEED.value == SPEED.default
    assert path.with_name("settings.damaged.json").read_bytes() == damage
    assert "damaged" in settings_file().problem


@pytest.mark.parametrize("stored", [99, "4", True, None, [4]])
def test_a_value_that_does_not_fit_gives_the_default(path, stored):
    path.write_text(json.dumps({"format": 1, "values": {SPEED.key: stored}}))
    assert SPEED.value == SPEED.default


def test_a_later_versions_values_survive_a_change(path):
    path.write_text(json.dumps({"format": 2, "values": {"holograms": True}}))
    SPEED.set(1)
    assert json.loads(path.read_text()) == {"format": 2, "values": {"holograms": True, SPEED.key: 1}}


def test_an_unwritable_folder_keeps_the_option_for_this_run(home):
    home.write_text("in the way")
    SPEED.set(2)
    assert SPEED.value == 2
    assert "could not be saved" in settings_file().problem


def test_the_dialog_is_generated_from_the_declarations(loop, qtbot):
    volume = Setting("volume", 5, "Volume", "How loud.", limits=(0, 10))
    tunes = Setting("tunes", ["a", "b"], "Tunes", "Which.", choices={"a": "Air", "b": "Ballad"})
    dialog = OptionsDialog([AUTOSAVE, SPEED, volume, tunes])
    qtbot.addWidget(dialog)
    dialog.findChild(QCheckBox, AUTOSAVE.key).click()
    qtbot.keyClick(dialog.findChild(QComboBox, SPEED.key), Qt.Key.Key_Down)
    qtbot.keyClick(dialog.findChild(QSlider, "volume"), Qt.Key.Key_End)
    next(box for box in dialog.findChildren(QCheckBox) if box.text() == "Air").click()
    assert (AUTOSAVE.value, SPEED.value, volume.value, tunes.value) == (False, 5, 10, ["b"])
    AUTOSAVE.set(True)
    assert dialog.findChild(QCheckBox, AUTOSAVE.key).isChecked()


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    path = tmp_path / "settings.json"
    for damage in ("first", "second"):
        path.write_text(damage)
        SettingsFile(path)
    assert {each.read_text() for each in tmp_path.glob("settings.damaged*")} == {"first", "second"}
