from pathlib import Path

import pytest

from hotw_qt.cli.main import main
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.scenarios.reading import read_scenario
from hotw_qt.games.history.scenarios.running import failures
from hotw_qt.storage import rule_sets

SCENARIOS = Path(__file__).parent.parent / "games" / "history" / "scenarios"
SOUND = """title = "Café"
players = ["red", "blue"]
epoch = 1
actions = ["start"]
empires = { red = "sumeria", blue = "aryans" }
[expect]
strength_left = 3
lands = { lower-tigris = "sumeria 1 capital" }
"""


@pytest.fixture(scope="module")
def rules():
    return Rules(rule_sets.standard("history"))


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, encoding="utf-8"):
        path = tmp_path / "case.toml"
        path.write_bytes(text.encode(encoding))
        return main(["scenario", str(path)]), capsys.readouterr().out

    return run


@pytest.mark.parametrize("path", sorted(SCENARIOS.rglob("*.toml")), ids=lambda path: path.stem)
def test_rule(path, rules):
    assert failures(read_scenario(path), rules) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_reads_however_notepad_saved_it(run, encoding):
    assert run(SOUND.replace("\n", "\r\n"), encoding) == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("= 3", "= 2", "strength_left: expected 2, got 3"),
        (
            'lower-tigris = "sumeria 1 capital"',
            "",
            'lands.lower-tigris: expected "", got "sumeria 1 capital"',
        ),
        ('["start"]', '["!start"]', "move 1, “!start”: expected it to be refused"),
        ('["start"]', '["end"]', "it was refused: The empire must be started first."),
        ("epoch = 1", "epoch = 1\ndice = [4]", "dice: expected all to be used, got [4] left over"),
    ],
)
def test_a_failure_names_the_field_and_both_values(run, old, new, said):
    status, output = run(SOUND.replace(old, new))
    assert status == 1
    assert "case.toml" in output and said in output and output.endswith("0 passed, 1 failed\n")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("epoch = 1", "epoch = ", "not valid TOML"),
        ("epoch = 1", "epoch = 1\nepochs = 2", "unknown key “epochs”; did you mean “epoch”?"),
        ("epoch = 1", "epoch = 9", "epoch must be from 1 to 7"),
        ("epoch = 1", 'epoch = "1"', "epoch must be a whole number"),
        ('red = "sumeria"', 'red = "sumer"', "did you mean “sumeria”?"),
        ("epoch = 1", 'epoch = 1\nlands = { levant = "egypt 1" }', "egypt has pieces, but is in neither"),
        ("epoch = 1", 'epoch = 1\nlands = { levant = "aryans 4" }', "too many armies"),
    ],
)
def test_an_unreadable_file_names_its_fault_and_exits_2(run, old, new, said):
    status, output = run(SOUND.replace(old, new))
    assert status == 2
    assert said in output


def test_the_rest_still_run_after_a_missing_file(tmp_path, capsys):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "sound.toml").write_text(SOUND, encoding="utf-8")
    (tmp_path / "notes.txt").write_text("not a scenario")
    assert main(["scenario", str(tmp_path / "missing.toml"), str(tmp_path)]) == 2
    assert capsys.readouterr().out.endswith("1 passed, 1 failed\n")
