"""An export makes a folder inside the one that was chosen, so an import looks there too."""

from contextlib import suppress
from pathlib import Path

from rules_db.exchange.csv_files import CsvFolder
from rules_db.exchange.sheet_names import NoTablesError, sources_of_tables
from rules_db.exchange.sheets import Report
from rules_db.games import GAME_IDS, schema_for
from rules_db.rows import RuleSetError
from rules_db.wording import quoted, some_of


def where_tables_are(path: Path) -> Path:
    """The path itself, unless it is a folder with no tables and one folder in it has some."""
    if not path.is_dir() or _has_tables(path):
        return path
    found = []
    with suppress(OSError):  # the import says why it cannot be read
        found = [each for each in sorted(path.iterdir()) if _has_tables(each)]
    if len(found) > 1:
        names = some_of([quoted(each.name) for each in found])
        raise NoTablesError(f"{path} holds no tables, but these folders in it do: {names}. Choose one.")
    return found[0] if found else path


def _has_tables(folder: Path) -> bool:
    try:
        titles = CsvFolder(folder).titles() if folder.is_dir() else {}
    except (OSError, RuleSetError):
        return False
    return any(sources_of_tables(titles, schema_for(game), Report()) for game in GAME_IDS)
