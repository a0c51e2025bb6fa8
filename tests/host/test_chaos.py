"""A small version of `chaos.py`."""

import pytest

from hotw_qt.host.joining import line
from tests.host.chaos import endure


@pytest.fixture
def home(shared_home):
    """The session's, in which the standard rules are built only once."""


def test_no_move_is_lost_or_played_twice_when_lines_drop_and_the_host_is_killed(
    finish, worker, tmp_path, monkeypatch
):
    monkeypatch.setattr(line, "_PAUSES", (0.05,))
    counts = finish(endure(3, 1, worker, tmp_path), timeout=90_000)
    assert (counts["kills"], counts["drops"]) == (1, 2) and counts["moves"] > 0
