import subprocess
import sys

import pytest

from hotw_qt.games.catalogue import GAMES


@pytest.mark.slow
def test_selftest_passes_for_every_game_and_leaves_the_users_files_alone(home):
    done = subprocess.run([sys.executable, "-m", "hotw_qt", "selftest"], capture_output=True, text=True)
    assert done.stdout.endswith(f"{4 * len(GAMES.ids)} passed, 0 failed\n"), done.stdout + done.stderr
    assert (done.returncode, done.stderr) == (0, "")
    assert not home.exists()
