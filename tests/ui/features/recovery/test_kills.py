from tests.ui.features.recovery.kills import kill_and_reopen


def test_a_killed_game_reopens_at_the_last_move_or_the_one_before(tmp_path):
    outcomes = kill_and_reopen(tmp_path, kills=4, seed=1, lives=2)
    assert outcomes["reopened at the last move"] + outcomes["reopened at the one before"] == 4
    assert outcomes["moves played"] >= 8
