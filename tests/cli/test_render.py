import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from hotw_qt.cli.main import main
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import write_save
from tests.core.invariants import new_match
from tests.ui.charts.recorded_games import begun, finished, under_way


@pytest.fixture
def save(tmp_path, qapp):
    write_save(finished(), tmp_path / "game.hotw")
    return str(tmp_path / "game.hotw")


def test_a_chart_is_drawn_with_no_display_whatever_platform_is_asked_for(save, tmp_path):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | {
        "QT_QPA_PLATFORM": "xcb"
    }
    command = [
        sys.executable,
        "-m",
        "hotw_qt",
        "render",
        save,
        str(tmp_path / "Armies.PNG"),
        "--chart",
        "armies",
    ]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert QImage(str(tmp_path / "Armies.PNG"), "png").width() > 1500


@pytest.mark.parametrize(
    ("name", "word"), [("Score", "Epoch VII"), ("sources", "Monuments"), ("dice", "Expected")]
)
def test_a_chart_in_svg_is_text_and_lines(save, tmp_path, name, word):
    assert main(["render", save, str(tmp_path / "chart.svg"), "--chart", name]) == 0
    drawing = ElementTree.parse(tmp_path / "chart.svg").getroot()
    assert word in drawing.itertext() and drawing.find(".//{*}image") is None


def test_an_svg_chart_looks_like_its_png(save, tmp_path):
    for name in ("chart.png", "chart.svg"):
        main(["render", save, str(tmp_path / name), "--chart", "armies"])
    png, svg = (QImage(str(tmp_path / name)).scaled(94, 52) for name in ("chart.png", "chart.svg"))
    points = [(x, y) for x in range(94) for y in range(52)]
    assert sum(png.pixelColor(*point) == svg.pixelColor(*point) for point in points) > 0.85 * len(points)


@pytest.mark.parametrize("game_id", GAMES.ids)
def test_any_games_board_and_score_can_be_drawn(tmp_path, qapp, game_id):
    write_save(new_match(GAMES.definition(game_id), rule_sets.standard(game_id), 4, 1), tmp_path / "new.hotw")
    assert main(["render", str(tmp_path / "new.hotw"), str(tmp_path / "board.png")]) == 0
    board = QImage(str(tmp_path / "board.png"))
    assert len({board.pixel(x, board.height() // 2) for x in range(0, board.width(), 20)}) > 20
    assert main(["render", str(tmp_path / "new.hotw"), str(tmp_path / "score.png"), "--chart", "score"]) == 0


def test_games_that_differ_only_in_their_secrets_give_the_same_board(tmp_path, qapp):
    for seed in (1, 2):
        write_save(begun(seed=seed), tmp_path / "game.hotw")
        main(["render", str(tmp_path / "game.hotw"), str(tmp_path / f"{seed}.png")])
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()


def test_the_board_in_svg_is_well_formed(tmp_path, qapp):
    write_save(under_way(), tmp_path / "game.hotw")
    assert main(["render", str(tmp_path / "game.hotw"), str(tmp_path / "board.svg")]) == 0
    assert len(ElementTree.parse(tmp_path / "board.svg").findall(".//{*}path")) > 100


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.hotw", "out.png"], "missing.hotw could not be opened"),
        (["notes.txt", "out.png"], "notes.txt is not a saved game"),
        (["game.hotw", "out.jpg"], "must end in .png, .svg, .pdf or .gif"),
        (["game.hotw", "nowhere/out.png"], "there is no folder nowhere"),
        (["game.hotw", "folder.png", "--chart", "score"], "folder.png cannot be written"),
        (["game.hotw", "out.png", "--chart", "navy"], "no chart “navy”. Choose from: chances, score, lead"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(save, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("hello")
    (tmp_path / "folder.png").mkdir()
    assert main(["render", *words]) == 2
    assert cause in capsys.readouterr().err
    assert {path.name for path in tmp_path.iterdir() if path.is_file()} == {"game.hotw", "notes.txt"}
