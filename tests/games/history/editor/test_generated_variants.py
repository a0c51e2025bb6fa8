import pytest

from tests.games.history.editor.generated_variants import play_generated


@pytest.mark.parametrize("seed", [0, 5, 8, 11])
def test_whatever_the_checker_passes_can_be_played(seed):
    at_random, by_computers = play_generated(seed, 40, ("fair", "normal", "random"))
    assert at_random.is_over and by_computers.is_over
