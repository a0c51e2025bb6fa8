import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from rules_db.rows import RuleSetError
from rules_db.standard import standard_rules
from tests.rules_db.edits import changed


class Installation:
    """A folder of tables and a data folder, which counts its builds."""

    def __init__(self, root, data):
        self.tables, self.folder, self.builds, self._data = root / "tables", root / "data", 0, data
        self.tables.mkdir()
        (self.tables / "lands.csv").write_text("id\n")

    def read(self):
        return standard_rules("history", self.tables, self.folder, self._build)

    def _build(self):
        self.builds += 1
        return self._data


@pytest.fixture
def installation(tmp_path, standard_bytes):
    return Installation(tmp_path, standard_bytes)


def test_the_database_is_built_once_and_is_read_only(installation, standard):
    assert installation.read() == installation.read() == standard
    (path,) = installation.folder.iterdir()
    assert installation.builds == 1
    assert not path.stat().st_mode & stat.S_IWUSR


def test_each_reader_has_rows_of_its_own(installation, standard):
    installation.read().tables["lands"][0]["name"] = "Scribble"
    installation.read().tables["empires"].clear()
    assert installation.read() == standard


def test_a_changed_table_replaces_the_database(installation):
    installation.read()
    (installation.tables / "lands.csv").write_text("ID\n")
    installation.read()
    assert (installation.builds, len(list(installation.folder.iterdir()))) == (2, 1)


def test_a_database_with_one_wrong_letter_is_rebuilt(installation, standard):
    installation.read()
    (path,) = installation.folder.iterdir()
    path.chmod(0o600)
    path.write_bytes(path.read_bytes().replace(b"Sumeria", b"Sumerix"))
    assert installation.read() == installation.read() == standard
    assert installation.builds == 2


def test_several_first_starts_at_once_all_get_the_rules(installation, standard):
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda _: installation.read(), range(6)))
    assert results == [standard] * 6
    assert len(list(installation.folder.iterdir())) == 1


def test_an_unusable_data_folder_still_gives_the_rules(installation, standard):
    installation.folder.write_text("not a folder")
    assert installation.read() == standard


def test_a_later_start_loads_no_heavy_library():
    rule_sets.standard("history")
    code = (
        "import sys; from hotw_qt.games.catalogue import GAMES; from hotw_qt.storage import rule_sets;"
        "GAMES.checker.playable(rule_sets.standard('history'));"
        "print(sorted({'sqlalchemy', 'shapely', 'openpyxl'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_standard_rules_have_no_faults(standard):
    assert GAMES.checker.faults(standard) == []


def test_rules_with_errors_are_not_playable(standard):
    with pytest.raises(RuleSetError, match="Romans: strength “0” must be from 1"):
        GAMES.checker.playable(changed(standard, "empires", "romans", strength=0))


def test_only_readable_variants_of_the_game_are_listed(standard, home):
    rule_sets.save_rules(standard, home / "variants" / "mine.hotwrules")
    (home / "variants" / "junk.hotwrules").write_text("junk")
    assert [path.name for path in rule_sets.variant_files("history") if home in path.parents] == [
        "mine.hotwrules"
    ]
    assert not [path for path in rule_sets.variant_files("pax") if home in path.parents]


def test_the_standard_database_cannot_be_saved_over(standard, home):
    with pytest.raises(RuleSetError, match="cannot be changed"):
        rule_sets.save_rules(standard, home / "standard" / "any.hotwrules")
