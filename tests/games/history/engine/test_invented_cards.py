import pytest

from tests.games.history.engine.invented_cards import play_invented


@pytest.mark.parametrize(("seed", "skills"), [(0, ("fair", "normal", "random")), (6, ()), (7, ())])
def test_whatever_the_checker_passes_never_crashes_sticks_or_leaks(seed, skills):
    assert play_invented(seed, 2, skills) == 3 + bool(skills)
