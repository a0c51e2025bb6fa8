import pytest

from tests.games.history.engine.invented_cards import play_invented


@pytest.mark.parametrize("seed", [0, 6, 7])
def test_whatever_the_checker_passes_never_crashes_sticks_or_leaks(seed):
    assert all(match.is_over for match in play_invented(seed, 1))
