import pytest

from hotw_qt.storage import rule_sets
from tests.games.history.engine.random_play import play_random_game


@pytest.mark.parametrize("seed", range(0, 96, 7))
def test_random_games_keep_every_invariant(seed):
    assert play_random_game(rule_sets.standard("history"), seed).is_over
