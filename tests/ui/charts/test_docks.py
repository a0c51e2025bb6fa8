import csv
import io
import subprocess
import sys
from xml.etree import ElementTree

import pyqtgraph as pg
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from hotw_qt.ui.charts.files import chart_bytes
from hotw_qt.ui.features.charts.closing_chart import ClosingChart
from hotw_qt.ui.features.replay.opening import replay_of, seek
from hotw_qt.ui.theme import theme
from tests.ui.charts.recorded_games import begun, finished, on_screen, renamed, under_way
from tests.ui.windows import match_of

LEFT = Qt.MouseButton.LeftButton


def curves(plot):
    return {
        each.name(): list(each.yData) for each in plot.plotItem.items if isinstance(each, pg.PlotCurveItem)
    }


def opened(window, qtbot, match, dock_id="history-chart"):
    on_screen(window, match)
    dock = window.show_dock(dock_id)
    dock.choose("score")
    qtbot.wait(1)
    return dock


def export_to(dock, qtbot, path):
    qtbot.mouseClick(dock.export_button, LEFT)
    qtbot.waitUntil(lambda: any(each.isVisible() for each in dock.findChildren(QFileDialog)))
    dialog = next(each for each in dock.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_the_lines_end_on_the_final_scores_and_a_switch_hides_one(window, qtbot):
    match = finished()
    dock = opened(window, qtbot, match)
    assert [values[-1] for values in curves(dock.plot).values()] == match.game.scores(match.state)
    qtbot.mouseClick(dock.switches.buttons[1], LEFT)
    dock.detail.setCurrentIndex(1)
    assert {name: len(values) for name, values in curves(dock.plot).items()} == {"Red": 8, "Green": 8}


def test_each_grid_direction_has_its_own_switch(window, qtbot):
    dock = opened(window, qtbot, under_way())
    qtbot.mouseClick(dock.vertical_grid, LEFT)
    assert dock.plot.getAxis("left").grid and not dock.plot.getAxis("bottom").grid
    qtbot.mouseClick(dock.horizontal_grid, LEFT)
    assert not dock.plot.getAxis("left").grid


def test_the_history_follows_play_and_undo(window, qtbot):
    dock = opened(window, qtbot, under_way())
    dock.choose("strength")
    session, before = window.session, curves(dock.plot)
    session.submit(match_of(session).game.parse("start"))
    qtbot.waitUntil(lambda: curves(dock.plot) != before)
    assert curves(dock.plot)["Red"][-1] == session.view.state.accumulated[0] > before["Red"][-1]


@pytest.mark.parametrize("dock_id", ["history-chart", "summary-chart"])
def test_every_chart_draws_before_the_first_move_and_with_nobody_switched_on(window, qtbot, dock_id):
    dock = opened(window, qtbot, begun("hh"), dock_id)
    for row in range(dock.chooser.count()):
        dock.chooser.setCurrentIndex(row)
        for switch in dock.switches.buttons:
            switch.toggle()
        qtbot.keyClick(dock.plot, Qt.Key.Key_Right)
        assert dock.plot.chart.title == dock.chooser.currentText()
        assert not dock.grab().isNull()


def test_a_click_on_a_point_puts_it_on_the_map_and_the_replay_moves_the_charts(window, qtbot):
    dock = opened(window, qtbot, finished())
    plot, mark = dock.plot, dock.plot.lines.marks[10]
    qtbot.mouseClick(plot.viewport(), LEFT, pos=plot.at(10, 0).toPoint())
    assert len(window.session.view.journal) - 1 == plot.replay_entry == mark.entry
    seek(window.game, 77)
    assert plot.replay_entry == 77
    summary, view = window.show_dock("summary-chart"), window.session.view
    assert summary.plot.bars.parts[0].values == view.game.scores(view.state)


def test_the_arrow_keys_read_out_the_values(window, qtbot):
    match = finished()
    plot = opened(window, qtbot, match).plot
    qtbot.keyClick(plot, Qt.Key.Key_Left)
    assert f"Blue {match.game.scores(match.state)[1]}" in plot.accessibleDescription()


def test_a_click_in_the_race_on_the_closing_screen_opens_the_replay_there(window, qtbot):
    on_screen(window, finished())
    chart = window.stage.panels["closing"].findChild(ClosingChart)
    window.stage.panels["closing"].widget.views.setCurrentWidget(chart)
    qtbot.wait(1)
    plot = chart.plot
    qtbot.mousePress(plot.viewport(), LEFT, pos=plot.at(10, 0).toPoint())
    assert replay_of(window.game).entry == plot.lines.marks[9].entry
    assert "closing" not in window.stage.panels and window.docking.docks["history-chart"].isVisible()


def test_a_chart_follows_the_theme(window, qtbot):
    plot = opened(window, qtbot, under_way()).plot
    try:
        theme.THEME.set("dark")
        assert plot.backgroundBrush().color().name() == theme.DARK.field
    finally:
        theme.THEME.set("light")


def test_names_stay_text_in_every_export(window, qtbot, tmp_path):
    match = renamed(finished(), "=1+1", "<b>x & José")
    dock = opened(window, qtbot, match)
    export_to(dock, qtbot, tmp_path / "score.csv")
    qtbot.waitUntil((tmp_path / "score.csv").exists)
    table = list(csv.reader(io.StringIO((tmp_path / "score.csv").read_text("utf-8-sig"))))
    assert table[0] == ["Epoch", "Turn", "Played by", "'=1+1", "<b>x & José", "Green"]
    assert list(map(int, table[-1][3:])) == match.game.scores(match.state)
    assert not any(cell.startswith("=") for row in table for cell in row)
    chart, charts = dock.plot.chart, dock.maker.charts
    assert "<b>x & José" in ElementTree.fromstring(chart_bytes(chart, charts, ".svg")).itertext()
    assert QImage.fromData(chart_bytes(chart, charts, ".png")).width() > 1500


def test_an_export_of_an_unknown_kind_says_so(window, qtbot, tmp_path):
    dock = opened(window, qtbot, under_way())
    export_to(dock, qtbot, tmp_path / "score.jpg")
    qtbot.waitUntil(lambda: dock.findChild(QMessageBox) is not None)
    assert "must end in .png or .svg or .csv" in dock.findChild(QMessageBox).text()
    dock.findChild(QMessageBox).accept()
    assert not (tmp_path / "score.jpg").exists()


def test_the_launch_loads_no_chart_replay_or_high_score():
    script = (
        "import sys; from hotw_qt import application; application.common_features(application.GAMES);"
        "heavy = ('pyqtgraph', 'hotw_qt.ui.charts.chart', 'hotw_qt.ui.charts.record',"
        " 'hotw_qt.ui.features.replay.replay', 'hotw_qt.storage.player_record.file');"
        "print([name for name in heavy if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
