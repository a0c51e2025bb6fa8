import subprocess
import sys

import miniaudio
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from hotw_qt.ui.features.sound import channel as channel_module
from hotw_qt.ui.features.sound import feature
from hotw_qt.ui.features.sound import jukebox as jukebox_module
from hotw_qt.ui.features.sound.channel import Channel
from hotw_qt.ui.features.sound.dialog import MusicDialog
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.features.sound.options import CHOSEN, EFFECTS, IN_ORDER, MUSIC, MUSIC_VOLUME, ORDER, REPEAT
from hotw_qt.ui.features.sound.recordings import THEMES, Effect, Theme
from tests.ui.features.sound.listening import effects_in, listen


@pytest.fixture
def heard(monkeypatch):
    return listen(monkeypatch)


@pytest.fixture
def jukebox(window, heard, monkeypatch):
    monkeypatch.setattr(jukebox_module, "_WATCH_MS", 10)
    made = jukebox_of(window.context)
    made.switch_on(audible=False)
    yield made
    made.switch_off()


@pytest.fixture
def dialog(window, jukebox, qtbot):
    window.action("music-and-sound").trigger()
    qtbot.waitUntil(lambda: window.findChild(MusicDialog) is not None)
    shown = window.findChild(MusicDialog)
    yield shown
    shown.accept()
    qtbot.waitUntil(lambda: window.findChild(MusicDialog) is None)


def test_declaring_the_feature_loads_no_sound_library():
    code = f"import sys, {feature.__name__}; sys.exit(bool({{'miniaudio', 'numpy'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_window_with_no_screen_makes_no_sound(window, heard):
    feature.FEATURE.on_launch(window.context)
    jukebox_of(window.context).start_music()
    jukebox_of(window.context).play_effect(Effect.BUILD)
    assert heard == []


def test_a_new_cue_changes_the_theme_and_the_same_cue_does_not(jukebox, heard):
    jukebox.cue(THEMES[1])
    jukebox.start_music()
    jukebox.cue(THEMES[1])
    jukebox.cue(THEMES[2])
    assert heard == ["theme-2", "theme-3"]


def test_themes_follow_one_another_then_stop_until_they_are_to_repeat(jukebox, heard, monkeypatch, qtbot):
    monkeypatch.setattr(
        Theme, "path", property(lambda theme: (Effect.REFUSAL, Effect.BUILD)[theme.number - 1].path)
    )
    ORDER.set(IN_ORDER)
    CHOSEN.set([1, 2])
    REPEAT.set(False)
    jukebox.start_music()
    qtbot.waitUntil(lambda: jukebox.playing is None, timeout=30_000)
    assert heard == ["refusal", "build"]
    REPEAT.set(True)
    assert jukebox.playing == THEMES[0]


def test_music_and_effects_are_turned_off_separately(window, jukebox, heard):
    jukebox.start_music()
    window.action("music").trigger()
    jukebox.play_effect(Effect.CARD)
    assert jukebox.playing is None
    window.action("sound-effects").trigger()
    window.action("music").trigger()
    jukebox.play_effect(Effect.FORT)
    assert heard == ["theme-1", "card", "theme-1"]
    assert (MUSIC.value, EFFECTS.value) == (True, False)


def test_each_volume_reaches_its_own_channel(jukebox, monkeypatch):
    channels = []
    monkeypatch.setattr(Channel, "play", lambda channel, path: channels.append(channel))
    jukebox.start_music()
    jukebox.play_effect(Effect.CARD)
    MUSIC_VOLUME.set(50)
    assert [channel.volume for channel in channels] == pytest.approx([0.25, 0.64])


def test_a_busy_move_makes_only_its_most_important_sound(jukebox, heard):
    jukebox.play_foremost({Effect.BUILD, Effect.BATTLE_WON})
    jukebox.play_foremost(set())
    assert heard == ["battle-won"]


@pytest.fixture
def toy_with_sound(toy):
    toy.append(feature.FEATURE)


def test_any_game_has_music_and_a_sound_for_a_refusal(toy_with_sound, play, window, jukebox, heard):
    session = play()
    session.vetoes.append(lambda view, move: "Not now.")
    session.submit(session.view.moves()[0])
    assert (jukebox.playing, effects_in(heard)) == (THEMES[0], ["refusal"])
    window.show_title()
    assert jukebox.playing is None


def test_the_dialog_plays_a_theme_and_names_it_even_if_music_was_off(dialog, heard, qtbot):
    MUSIC.set(False)
    assert dialog.now_playing.text() == "Nothing"
    qtbot.mouseClick(dialog.play_buttons[THEMES[4]], Qt.MouseButton.LeftButton)
    assert (dialog.now_playing.text(), heard) == (THEMES[4].title, ["theme-5"])
    assert dialog.findChild(QCheckBox).isChecked() and MUSIC.value


def test_unticking_the_theme_that_is_playing_moves_on(dialog, jukebox, qtbot):
    jukebox.start_music()
    qtbot.keyClick(dialog.ticks[THEMES[0]], Qt.Key.Key_Space)
    assert CHOSEN.value == [2, 3, 4, 5, 6, 7]
    assert dialog.now_playing.text() == THEMES[1].title


def test_the_dialog_says_when_there_is_no_device(dialog, monkeypatch, qtbot):
    monkeypatch.setattr(Channel, "open", lambda *arguments: False)
    qtbot.mouseClick(dialog.play_buttons[THEMES[0]], Qt.MouseButton.LeftButton)
    assert dialog.detail.text() == "No sound device was found."


class Socket:
    """Where the sound device is plugged in. Its devices are miniaudio's own, playing to nowhere."""

    def __init__(self, make_device):
        self.is_plugged_in, self.devices, self._make_device = True, [], make_device
        self.periods_refused = set()

    def device(self, *arguments, **options):
        if not self.is_plugged_in:
            self.periods_refused.add(options["buffersize_msec"])
            raise miniaudio.MiniaudioError("failed to init device")
        self.devices.append(self._make_device(*arguments, **options))
        return self.devices[-1]

    def unplug(self, is_reported):
        self.is_plugged_in = False
        while self.devices:
            device = self.devices.pop()
            if is_reported:
                device.stop()
            else:
                device.callback_generator = None


@pytest.fixture
def socket(monkeypatch):
    made = Socket(miniaudio.PlaybackDevice)
    monkeypatch.setattr(miniaudio, "PlaybackDevice", made.device)
    return made


@pytest.mark.parametrize("is_reported", [True, False])
def test_sound_returns_with_its_device_and_the_dialog_tells_the_truth_meanwhile(
    socket, dialog, jukebox, heard, monkeypatch, qtbot, is_reported
):
    jukebox.start_music()
    jukebox.play_effect(Effect.CARD)
    with monkeypatch.context() as impatience:
        impatience.setattr(channel_module, "_STALLED_SECONDS", 0.3, raising=False)
        socket.unplug(is_reported)
        qtbot.waitUntil(lambda: len(socket.periods_refused) == 2, timeout=30_000)
    assert (dialog.now_playing.text(), dialog.detail.text()) == ("Nothing", "No sound device was found.")
    jukebox.play_effect(Effect.FORT)
    socket.is_plugged_in = True
    qtbot.waitUntil(lambda: len(socket.devices) >= 2 and not jukebox.device_missing, timeout=30_000)
    jukebox.play_effect(Effect.BUILD)
    assert dialog.now_playing.text() == THEMES[0].title
    assert heard == ["theme-1", "card", "build"]
    assert sum(device.running for device in socket.devices) == 2


def test_a_device_that_comes_late_plays_the_theme_that_suits_the_game_by_then(socket, jukebox, qtbot):
    socket.is_plugged_in = False
    jukebox.start_music()
    jukebox.cue(THEMES[3])
    assert jukebox.playing is None
    socket.is_plugged_in = True
    qtbot.waitUntil(lambda: jukebox.playing == THEMES[3], timeout=30_000)
    assert [device.running for device in socket.devices] == [True]
