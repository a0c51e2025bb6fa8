import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.writing import encoded


@pytest.fixture(scope="session")
def standard():
    """Shared between tests: change only copies of it."""
    return rule_sets.standard("history")


@pytest.fixture(scope="session")
def schema():
    return GAMES.checker.schema("history")


@pytest.fixture(scope="session")
def standard_bytes(standard):
    return encoded(standard)


@pytest.fixture
def variant_file(standard_bytes, tmp_path):
    path = tmp_path / "theirs.hotwrules"
    path.write_bytes(standard_bytes)
    return path
