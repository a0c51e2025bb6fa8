import os
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
)

from hotw_qt.storage.autosaves import autosaves
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.features.game_menu import files
from hotw_qt.ui.features.new_game.dialog import NewGameDialog
from hotw_qt.ui.window.docking import DOCKS_ON_TOP
from hotw_qt.ui.window.feature import Command, Feature, Opener
from hotw_qt.ui.window.placing import Dock
from tests.reading import open_match
from tests.toy_game import RULES, toy_match
from tests.ui.toy_fixtures import TOY_GAMES
from tests.ui.toy_screen import Charms, ToyScreen
from tests.ui.windows import Window


@pytest.fixture
def save(tmp_path):
    match = toy_match()
    match.play(0, "step")
    write_save(match, path := tmp_path / "A & B.hotw")
    return path


def visible_menus(window):
    return [name for name, menu in window.menus.menus.items() if menu.menuAction().isVisible()]


def test_any_key_on_the_title_page_starts_a_solo_game(toy, window, qtbot):
    assert list(window.stage.content.entries) == ["quick-game", "new-game", "load"]
    qtbot.keyClick(window.stage.content.entries["quick-game"], Qt.Key.Key_K)
    assert [seat.is_human for seat in window.session.view.setup.seats] == [True, False, False]


def test_continue_carries_on_from_the_last_move(play, window):
    play().submit("step")
    window.action("title").trigger()
    window.stage.content.entries["continue"].click()
    assert window.session.view.state.scores == [1, 0]
    assert len(autosaves()) == 1


def test_save_as_then_save_then_recent(play, window, qtbot, tmp_path):
    session = play()
    window.action("save").trigger()
    qtbot.waitUntil(lambda: window.findChild(QFileDialog) is not None)
    dialog = window.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(tmp_path / "mine"))
    dialog.accept()
    qtbot.waitUntil((tmp_path / "mine.hotw").exists)
    session.submit("step")
    window.action("save").trigger()
    qtbot.waitUntil(lambda: open_match(tmp_path / "mine.hotw").state.scores == [1, 0])
    assert files.recent_games() == [tmp_path / "mine.hotw"]
    assert window.windowTitle().startswith("mine – ")


def save_as(window, qtbot, path):
    window.action("save-as").trigger()
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.findChildren(QFileDialog)))
    [dialog] = [each for each in window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()


@pytest.mark.parametrize("name", ["Game vs. computer 25.12", "Turn 3.", "notes.txt"])
def test_a_name_with_a_dot_in_it_still_gets_the_suffix(play, window, qtbot, tmp_path, name):
    play()
    save_as(window, qtbot, tmp_path / name)
    qtbot.waitUntil((tmp_path / f"{name.rstrip('.')}.hotw").exists)
    assert not (tmp_path / name).exists()


def test_a_suffix_that_makes_it_another_files_name_asks_before_replacing_that(play, window, qtbot, tmp_path):
    (other := tmp_path / "25.12.hotw").write_bytes(b"another game")
    play()
    save_as(window, qtbot, tmp_path / "25.12")
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    window.findChild(QMessageBox).button(QMessageBox.StandardButton.No).click()
    qtbot.wait(20)
    assert other.read_bytes() == b"another game"


def test_save_does_not_write_over_what_another_window_has_saved_since(toy, window, qtbot, save):
    window.open_file(save)
    (later := open_match(save)).play(0, "step")
    write_save(later, save)
    window.action("save").trigger()
    qtbot.waitUntil(lambda: "file" in window.stage.banners)
    assert "changed by another window" in window.stage.banners["file"].text
    assert open_match(save).state.scores == [2, 0]


def test_continue_opens_the_game_last_played_whatever_the_dates_say(play, window):
    earlier = play().files.autosave
    play().submit("step")
    window.action("title").trigger()
    os.utime(earlier, (tomorrow := time.time() + 86_400, tomorrow))
    window.stage.content.entries["continue"].click()
    assert window.session.view.state.scores == [1, 0]


def test_loading_an_earlier_save_keeps_the_later_autosave(toy, window, qtbot, save):
    window.open_file(save)
    qtbot.waitUntil(lambda: window.session.can_act)
    window.session.submit("step")
    window.open_file(save)
    assert sorted(open_match(path).state.scores[0] for path in autosaves()) == [1, 2]


@pytest.mark.parametrize("content", [b"", b"\x1f\x8b\x08", b"Dear diary", None])
def test_a_bad_file_keeps_the_game_and_offers_the_last_autosave(play, window, tmp_path, content):
    play().submit("step")
    session = play()
    if content is not None:
        (tmp_path / "bad.hotw").write_bytes(content)
    window.open_file(tmp_path / "bad.hotw")
    banner = window.stage.banners["file"]
    assert window.session is session
    assert "bad.hotw" in banner.text
    banner.findChild(QAbstractButton).click()
    assert window.session.view.state.scores == [1, 0]


def test_a_dropped_save_opens(toy, window, save):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(save)])
    copy, left = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
    window.dropEvent(QDropEvent(QPointF(), copy, data, left, Qt.KeyboardModifier.NoModifier))
    assert window.session.files.named == str(save)


def test_a_macos_file_open_event_waits_for_the_window(toy, window, qapp, save):
    qapp.sendEvent(qapp, QFileOpenEvent(str(save)))
    qapp.deliver_files_to(window)
    assert window.session.files.named == str(save)


def test_one_declaration_adds_a_command_a_dock_a_file_type_and_a_hook(toy, worker, qtbot, tmp_path):
    heard = []
    toy.append(
        Feature(
            game_commands=(Command("hint", "Hint", "Advisor", lambda game: heard.append("hint")),),
            docks={Dock("extra", "Extra", visible=False): lambda game: heard.append("built") or Charms()},
            openers=(Opener(".eml", b"", lambda app, path: heard.append(path.name)),),
            on_session=lambda game: heard.append("session"),
        )
    )
    window = Window(worker, TOY_GAMES, toy)
    qtbot.addWidget(window)
    window.show()
    assert visible_menus(window) == ["Game", "View", "Options"]
    session = window.start(toy_match())
    qtbot.waitUntil(lambda: session.can_act)
    assert "Advisor" in visible_menus(window)
    window.action("hint").trigger()
    window.open_file(tmp_path / "turn.EML")
    assert window.show_dock("extra").text() == "charm of red"
    assert heard == ["session", "hint", "turn.EML", "built"]


def test_the_layout_is_remembered_and_can_be_reset(play, window):
    play()
    window.show_dock("spare")
    window.docking.docks["log"].close()
    play()
    docks = window.docking.docks
    assert (docks["spare"].isVisible(), docks["log"].isVisible()) == (True, False)
    window.action("default-layout").trigger()
    assert (docks["spare"].isVisible(), docks["log"].isVisible()) == (False, True)


def test_a_dock_left_on_a_lost_screen_comes_back(play, window):
    play()
    window.docking.docks["log"].setFloating(True)
    window.docking.docks["log"].move(QPoint(9000, 200))
    play()
    dock = window.docking.docks["log"]
    assert dock.isFloating()
    assert QGuiApplication.primaryScreen().geometry().contains(dock.geometry().center())


def test_a_floating_dock_becomes_an_ordinary_window_on_request(play, window, qtbot):
    play()
    dock = window.docking.docks["log"]
    dock.setFloating(True)
    DOCKS_ON_TOP.set(False)
    qtbot.waitUntil(lambda: dock.windowType() == Qt.WindowType.Window)
    window.action("default-layout").trigger()
    assert dock.isVisible() and not dock.isFloating()


def test_the_map_gets_most_of_a_small_window(play, window, qtbot):
    play()
    qtbot.wait(10)
    assert window.stage.width() * window.stage.height() > 0.6 * 1280 * 720


def test_the_log_follows_undo_filters_and_links_to_the_map(play, window, qtbot):
    session = play()
    log = window.show_dock("log")
    session.submit("step")
    session.submit("step")
    session.undo()
    assert [row.text for row in log.model.rows] == ["The race begins", "Red: step", "charm of red"]
    log.kinds.actions()[1].trigger()
    qtbot.keyClicks(log.search, "RED")
    assert [row.text for row in log.model.rows] == ["Red: step"]
    line = log.list.visualRect(log.model.index(0)).center()
    qtbot.mouseClick(log.list.viewport(), Qt.MouseButton.LeftButton, pos=line)
    assert window.game_screen.visited == ["track"]


def test_a_panel_fits_the_map_and_escape_closes_it(play, window, qtbot):
    play()
    huge = QLabel("Huge")
    huge.setMinimumSize(3000, 3000)
    panel = window.stage.show_panel("huge", huge)
    assert window.stage.rect().contains(panel.geometry())
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window.stage, Qt.Key.Key_Escape)
    assert window.stage.panels == {}


def test_a_board_is_drawn_without_a_window(qapp):
    view = toy_match().view(None)
    seats = (replace(view.setup.seats[0], colour="#ff0000"), view.setup.seats[1])
    image = ToyScreen.board_image(replace(view, setup=replace(view.setup, seats=seats)), RULES, QSize(8, 8))
    assert image.pixelColor(4, 4).name() == "#ff0000"


def test_every_control_has_a_name_for_screen_readers(play, window):
    play()
    dialog = NewGameDialog(window, TOY_GAMES, "toy")
    dialog.show()
    for kind in (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit):
        for control in window.findChildren(kind):
            if control.isVisible() and not control.inherits("QScrollBar"):
                assert control.accessibleName() or control.property("text"), control
