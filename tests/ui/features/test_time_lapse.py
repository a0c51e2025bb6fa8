from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from hotw_qt.cli.main import main
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.ui.features.time_lapse.film import Film
from tests.ui.charts.recorded_games import finished, on_screen, under_way

KEPT = Path(__file__).parents[2] / "formats"


@pytest.fixture(autouse=True)
def few_frames(monkeypatch):
    monkeypatch.setattr("hotw_qt.ui.features.time_lapse.film._MOST_FRAMES", 2)


@pytest.mark.parametrize("game", ["history", "pax"])
def test_a_time_lapse_is_small_and_its_frames_add_up_to_the_last_position(game, qapp, tmp_path):
    save, path = KEPT / f"{game}-save-1.hotw", tmp_path / "map.gif"
    assert main(["render", str(save), str(path)]) == 0
    match = open_match(save, GAMES.checker)
    film = Film(GAMES[game].window().screen, match.view(None), match.origin.rule_set, save.stem)
    film.frame(len(film) - 1).save(str(tmp_path / "last.png"))
    with Image.open(path) as gif, Image.open(tmp_path / "last.png") as last:
        assert gif.n_frames == len(film) > 1 and path.stat().st_size < 1_000_000
        gif.seek(gif.n_frames - 1)
        difference = ImageChops.difference(gif.convert("RGB"), last.convert("RGB"))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_the_last_frame_of_a_finished_game_frames_its_winner(qapp):
    match = finished("hc")
    film = Film(GAMES["history"].window().screen, match.view(None), match.origin.rule_set, "Friday")
    assert list(film.framed(len(film) - 1)) == list(match.game.winners(match.state))


def test_a_chart_cannot_be_a_time_lapse(tmp_path, capsys):
    assert main(["render", str(KEPT / "pax-save-1.hotw"), str(tmp_path / "a.gif"), "--chart", "score"]) == 2
    assert "time-lapse" in capsys.readouterr().err


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_menu_saves_a_time_lapse_unless_it_is_cancelled(window, qtbot, tmp_path, is_cancelled):
    on_screen(window, under_way("hc"))
    window.action("time-lapse").trigger()
    qtbot.waitUntil(lambda: window.findChild(QFileDialog) is not None)
    dialog = window.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    qtbot.waitUntil(lambda: window.findChild(QProgressDialog) is not None)
    if is_cancelled:
        window.findChild(QProgressDialog).close()
    qtbot.waitUntil(lambda: window.findChild(QProgressDialog) is None, timeout=20_000)
    assert len(list(tmp_path.glob("*.gif"))) == (not is_cancelled)
    window.action("pdf-report").trigger()
    qtbot.waitUntil(lambda: window.findChild(QFileDialog) is not None)
    assert Path(window.findChild(QFileDialog).directory().path()) == tmp_path
    window.findChild(QFileDialog).reject()
