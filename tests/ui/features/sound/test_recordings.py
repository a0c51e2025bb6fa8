import miniaudio
import numpy as np
import pytest

from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.features.sound.recordings import THEMES, Effect


def decoded(path):
    sound = miniaudio.decode(path.read_bytes(), miniaudio.SampleFormat.FLOAT32)
    return np.frombuffer(sound.samples, np.float32), sound.duration


def test_the_themes_last_about_a_minute_at_an_even_level_without_clipping():
    levels = set()
    for theme in THEMES:
        samples, seconds = decoded(theme.path)
        assert 45 <= seconds <= 75
        assert np.abs(samples).max() < 0.9
        assert np.abs(samples[-200:]).max() < 0.002
        levels.add(20 * np.log10(samples.std()))
    assert len(levels) == 7
    assert max(levels) - min(levels) < 1.5


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_prompt_and_short_and_ends_without_a_click(effect):
    samples, seconds = decoded(effect.path)
    assert seconds < 6
    assert 0.1 < np.abs(samples).max() < 0.6
    assert np.abs(samples[:8820]).max() > 0.02
    assert np.abs(samples[-200:]).max() < 0.002


def test_the_resources_stay_under_15_mb():
    assert sum(path.stat().st_size for path in RESOURCES.rglob("*") if path.is_file()) < 15_000_000
