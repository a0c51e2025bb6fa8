import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from hotw_qt.cli.main import main
from hotw_qt.core.journal import Change
from hotw_qt.games.history.engine.position import TURN
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import write_save
from tests.games.history.ai.positions import recorded
from tests.reading import open_match

KEPT = Path(__file__).parents[1] / "formats"
SHORT = Path(__file__).parents[2] / "resources/history/variants/ancient-world.hotwrules"
UNFINISHED, PAX = KEPT / "history-save-1.hotw", KEPT / "pax-save-1.hotw"


pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    match = recorded(("random", "random"), 20, rule_sets.open_rules(SHORT))
    write_save(match, path := tmp_path_factory.mktemp("saves") / "short.hotw")
    return match, path


def test_it_tells_each_story_in_words(finished, capsys):
    match, path = finished
    assert main(["analyse", str(path), str(UNFINISHED)]) == 0
    first, second = capsys.readouterr().out.split(f"\n{UNFINISHED}:\n")
    [winner] = match.game.winners(match.state)
    assert f"{match.setup.seats[winner].name} won with {match.state.banked[winner]} " in first
    assert "\nReview\n" in first and "Review" not in second and "% to win" in second


def test_json_has_a_line_for_each_save_and_an_entry_for_each_turn(finished, capsys):
    match, path = finished
    assert main(["analyse", "--json", str(path), str(UNFINISHED)]) == 0
    over, going_on = map(json.loads, capsys.readouterr().out.splitlines())
    assert [turn["epoch"] for turn in over["turns"]] == sorted([*match.game.rules.epochs] * 2)
    assert over["winners"] == match.game.winners(match.state) and going_on["winners"] == []
    assert over["turns"][-1]["chances"][over["winners"][0]] == 1


def test_a_save_that_cannot_be_analysed_does_not_stop_the_others(finished, tmp_path, capsys):
    damaged = open_match(finished[1])
    at = next(at for at, entry in enumerate(damaged.journal) if TURN in dict(entry.changes))
    damaged.journal[at] = replace(
        damaged.journal[at], changes=(*damaged.journal[at].changes, Change(TURN, None))
    )
    write_save(damaged, tmp_path / "damaged.hotw")
    saves = (tmp_path / "missing.hotw", PAX, tmp_path / "damaged.hotw", UNFINISHED)
    assert main(["analyse", "--json", *map(str, saves)]) == 2
    printed = capsys.readouterr()
    missing, broken = printed.err.splitlines()
    assert "missing.hotw" in missing and "earlier moves is damaged" in broken
    assert len(printed.out.splitlines()) == 2


def test_it_loads_no_qt():
    script = (
        "import sys; from hotw_qt.cli.analyse import GAMES; GAMES['history'].storyteller(); "
        "print('PySide6' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
