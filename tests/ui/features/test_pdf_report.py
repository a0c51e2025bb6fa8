from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from hotw_qt.cli.main import main
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.theme import theme
from tests.games.history.ai.positions import recorded
from tests.ui.charts.recorded_games import on_screen, under_way

PAX = Path(__file__).parents[2] / "formats/pax-save-1.hotw"
NAME = "<b>Zoë</b> &amp;"


def words_of(path):
    return " ".join(word for page in PdfReader(path).pages for word in page.extract_text().split())


def rendered(save, path):
    assert main(["render", str(save), str(path)]) == 0
    return words_of(path)


def test_a_finished_games_report_has_every_section_and_names_stay_text(qapp, tmp_path, no_search):
    match = recorded(("random", "random"), 2)
    [winner] = match.game.winners(match.state)
    match.reseat(winner, replace(match.setup.seats[winner], name=NAME))
    write_save(match, save := tmp_path / "game.hotw")
    words = rendered(save, tmp_path / "report.PDF")
    for heading in ("Final standings", "Turning points", "Score sheet", "fall of empires", "Luck and skill"):
        assert heading in words
    assert f"{NAME} won with {match.state.banked[winner]} points" in words


def test_a_game_with_no_story_has_its_charts_and_tables(qapp, tmp_path):
    words = rendered(PAX, tmp_path / "report.pdf")
    assert "Standings so far" in words and "Treasury" in words and "Turning points" not in words
    standings = words.partition("Standings so far")[2].partition("Score if the game ended now.")[0]
    state = open_match(PAX, RuleChecker(lambda _: DEFINITION)).state
    scores = sorted((standing(state, player) for player in state.players), reverse=True)
    assert [int(word) for word in standings.split() if word.isdigit()] == scores


def test_a_chart_cannot_be_a_report(tmp_path, capsys):
    assert main(["render", str(PAX), str(tmp_path / "a.pdf"), "--chart", "score"]) == 2
    assert "report" in capsys.readouterr().err and not list(tmp_path.glob("*.pdf"))


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_menu_saves_a_light_report_unless_it_is_cancelled(
    window, qtbot, tmp_path, monkeypatch, is_cancelled
):
    on_screen(window, under_way("hc"))
    monkeypatch.setattr(theme, "_current", theme.DARK)
    window.action("pdf-report").trigger()
    qtbot.waitUntil(lambda: window.findChild(QFileDialog) is not None)
    dialog = window.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    qtbot.waitUntil(lambda: window.findChild(QProgressDialog) is not None)
    if is_cancelled:
        window.findChild(QProgressDialog).close()
    qtbot.waitUntil(lambda: window.findChild(QProgressDialog) is None, timeout=30_000)
    assert len(list(tmp_path.glob("*.pdf"))) == (not is_cancelled)
    assert theme.colours().dark
    for path in tmp_path.glob("*.pdf"):
        assert "% to win" in words_of(path)
        chart = PdfReader(path).pages[1].images[0].image
        assert chart.convert("L").getpixel((2, 2)) > 200
