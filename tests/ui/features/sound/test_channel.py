import os

import miniaudio
import numpy as np
import pytest

from hotw_qt.ui.features.sound.channel import FADE_FRAMES, RATE, Channel
from hotw_qt.ui.features.sound.recordings import THEMES, Effect


def mixed(*effects, volume=1.0):
    channel = Channel()
    channel.volume = volume
    for effect in effects:
        channel.play(effect.path)
    return channel.mix(RATE)


def test_sounds_add_up_and_are_scaled_by_the_volume():
    both = mixed(Effect.BUILD, Effect.CARD, volume=0.5)
    assert both.any()
    assert np.allclose(both, (mixed(Effect.BUILD) + mixed(Effect.CARD)) / 2, atol=1e-6)


def test_a_fading_theme_dies_away():
    channel = Channel()
    voice = channel.play(THEMES[2].path)
    voice.fading = True
    mix = np.abs(channel.mix(2 * FADE_FRAMES))
    assert voice.finished
    assert mix[:4000].max() > 0.02
    assert mix[FADE_FRAMES - 100 :].max() < 0.002


@pytest.mark.parametrize("content", [None, b"", b"not sound", Effect.FORT.path.read_bytes()[:300]])
def test_a_missing_or_damaged_recording_is_silent(tmp_path, content):
    path, channel = tmp_path / "sound.ogg", Channel()
    if content is not None:
        path.write_bytes(content)
    voice = channel.play(path)
    assert not channel.mix(1000).any()
    assert voice.finished


def test_the_device_plays_a_sound_to_its_end(qtbot):
    channel = Channel()
    assert channel.open(30, audible=False)
    voice = channel.play(Effect.REFUSAL.path)
    qtbot.waitUntil(lambda: voice.finished, timeout=30_000)
    channel.close()


def test_without_a_device_nothing_is_raised_or_printed(monkeypatch, capfd):
    def no_card(*arguments, **options):
        os.write(2, b"ALSA lib confmisc.c: cannot find card '0'\n")
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_card)
    assert not Channel().open(30, audible=True)
    os.write(2, b"restored")
    assert capfd.readouterr().err == "restored"
