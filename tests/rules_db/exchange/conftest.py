import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.exchange.importing import Spreadsheets


@pytest.fixture(scope="session")
def standards(standard):
    return {"history": standard, "pax": rule_sets.standard("pax")}


@pytest.fixture
def load(standards, tmp_path):
    """Imports these CSV files over the standard rules."""

    def load(game="history", **files):
        folder = tmp_path / "tables"
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            (folder / f"{name}.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return Spreadsheets(folder).imported(GAMES.checker.schema(game), standards[game].tables)

    return load


@pytest.fixture
def load_book(standards, tmp_path):
    def load(book, game="history"):
        book.save(tmp_path / "book.xlsx")
        return Spreadsheets(tmp_path / "book.xlsx").imported(
            GAMES.checker.schema(game), standards[game].tables
        )

    return load
