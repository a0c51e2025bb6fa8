import csv
import io
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from hotw_qt.core.past import view_at
from hotw_qt.core.processes.worker import Thinker
from hotw_qt.core.protocol.messages import Files
from hotw_qt.games.history.story.telling import tell
from hotw_qt.games.history.ui.facts.career import career
from hotw_qt.games.history.ui.facts.turns_left import has_turn_to_come
from hotw_qt.storage.autosaves import Autosave
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.charts.chances import chances_chart
from hotw_qt.ui.features.game_menu.files import remember
from hotw_qt.ui.features.replay.opening import replay_of
from hotw_qt.ui.features.story.choosing import GameChooser
from hotw_qt.ui.features.story.decisions import BANNER
from hotw_qt.ui.features.story.ending import ClosingChances, ClosingReview
from hotw_qt.ui.features.story.window import StoryWindow
from hotw_qt.ui.window.storytelling import FAILURE, Storytelling
from tests.games.history.ui.screens import press
from tests.games.history.ways import match_with
from tests.ui.charts.recorded_games import begun, finished, hand_over, on_screen, renamed, under_way

LEFT, PATIENCE = Qt.MouseButton.LeftButton, 120_000
NAMES = ("=1+1", "<b>x & José")


def ended():
    return renamed(finished("hc"), *NAMES)


@cache
def story():
    return tell(ended().view(None), 0)


@pytest.fixture
def told(window, qtbot, monkeypatch):
    """A finished game's window, whose story is told only once for all the tests."""

    async def run(*arguments, **options):
        return story()

    monkeypatch.setattr(Thinker, "run", run)
    on_screen(window, ended())
    qtbot.waitUntil(lambda: window.game.part(Storytelling).story is not None, timeout=PATIENCE)
    return window


def opened(window, qtbot, title="Chances to win"):
    window.action("story").trigger()
    shown = window.findChild(StoryWindow)
    qtbot.waitUntil(lambda: shown.page is not None, timeout=PATIENCE)
    index = [page.title for page in shown.pages].index(title)
    qtbot.mouseClick(shown.tabs, LEFT, pos=shown.tabs.tabRect(index).center())
    return shown


def test_the_ending_shows_the_chances_first_and_a_flag_opens_the_map_before_and_after(told, qtbot):
    plot = told.findChild(ClosingChances).plot
    assert plot.isVisible()
    qtbot.wait(1)
    qtbot.mousePress(plot.viewport(), LEFT, pos=plot.flags()[0][0].toPoint())
    shown, (first, second) = told.findChild(StoryWindow), story().turning_points[:2]
    page = shown.page
    assert shown.isVisible() and first.text in page.caption.text()
    qtbot.keyClick(page.points, Qt.Key.Key_Down)
    change = page.maps.change
    assert second.text in page.caption.text() and change.before != change.after and change.places
    press(qtbot, page.watch)
    replay = replay_of(told.game)
    assert not shown.isVisible() and (replay.entry, replay.is_playing) == (second.deed[0], True)


def test_the_review_adds_up_for_any_seat_against_the_average_or_a_rival(told, qtbot):
    shown, scores = opened(told, qtbot, "Review"), story().scores
    page = shown.page
    assert sum(page.waterfall.drawing.steps) == scores[0] - story().reviews[0].average
    qtbot.keyClick(shown.player, Qt.Key.Key_Down)
    qtbot.keyClick(page.against, Qt.Key.Key_Right)
    assert sum(page.waterfall.drawing.steps) == scores[1] - scores[0]
    assert page.summary.text().startswith(f"{NAMES[1]} finished")


def test_a_costly_decision_opens_on_the_map_as_its_player_saw_it(told, qtbot):
    first, second = story().reviews[0].mistakes[:2]
    press(qtbot, told.findChild(ClosingReview).links[0])
    session = told.session
    assert len(session.view.journal) == first.entry and session.view.to_act == session.view.seat == 0
    assert first.better in told.stage.banners[BANNER].text
    shown = opened(told, qtbot, "Review")
    press(qtbot, shown.page.mistakes.cards[1].do)
    assert not shown.isVisible() and len(session.view.journal) == second.entry
    session.show_present()
    assert BANNER not in told.stage.banners and not told.game_screen.atlas.badges


def test_the_score_sheet_opens_into_sources_that_add_up(told, qtbot):
    page = opened(told, qtbot, "Score sheet").page
    epoch = page.model.index(2, 1)
    qtbot.mouseClick(page.tree.viewport(), LEFT, pos=page.tree.visualRect(epoch).center())
    assert page.tree.isExpanded(epoch.siblingAtColumn(0))
    for line in page.model.lines:
        assert line.cells[0].points == sum(part.cells[0].points or 0 for part in line.parts)
    assert tuple(cell.points for cell in page.model.lines[-1].cells) == story().scores


def test_the_arrow_keys_read_a_drawing(told, qtbot):
    view = opened(told, qtbot, "Areas").page.view
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Left):
        qtbot.keyClick(view, key)
    assert view.accessibleDescription().startswith(f"{story().details.areas[1].name}: Epoch VII")


def test_every_page_is_drawn_and_exported_with_names_as_text(told, qtbot):
    shown = opened(told, qtbot)
    for index, page in enumerate(shown.pages):
        shown.tabs.setCurrentIndex(index)
        assert not page.grab().isNull()
        cells = [cell for row in csv.reader(io.StringIO(page.to_bytes(".csv").decode())) for cell in row]
        assert f"'{NAMES[0]}" in cells and not any(cell.startswith("=") for cell in cells)
        if ".svg" in page.kinds:
            assert NAMES[0] in ElementTree.fromstring(page.to_bytes(".svg")).itertext()


def test_the_title_page_opens_the_story_of_a_save(told, qtbot, tmp_path):
    write_save(ended(), tmp_path / "game.hotw")
    told.show_title()
    press(qtbot, told.stage.content.entries["story-of-a-save"])
    qtbot.wait(1)
    if chooser := told.findChild(GameChooser):
        press(qtbot, chooser.browse)
    qtbot.waitUntil(lambda: told.findChild(QFileDialog) is not None)
    told.findChild(QFileDialog).findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "game.hotw"))
    told.findChild(QFileDialog).accept()
    qtbot.waitUntil(lambda: any(each.isVisible() and each.page for each in told.findChildren(StoryWindow)))


def test_a_finished_game_is_offered_first_by_name_and_its_story_closes_to_the_title(told, qtbot, tmp_path):
    told.show_title()
    saver = Autosave(ended())
    saver.name = "Friday"
    saver.write()
    saver.close()
    write_save(under_way("hc"), tmp_path / "Friday.hotw")
    remember(tmp_path / "Friday.hotw")
    told.action("story-of-a-save").trigger()
    qtbot.waitUntil(lambda: told.findChild(GameChooser) is not None)
    assert told.findChild(GameChooser).games.currentItem().text().startswith("Friday: finished, ")
    told.findChild(GameChooser).accept()
    qtbot.waitUntil(lambda: told.session is not None)
    assert told.session.name == "Friday"
    qtbot.keyClick(told.game.part(StoryWindow), Qt.Key.Key_Escape)
    assert told.session is None


def test_exit_offers_to_save_an_ending_that_its_file_lacks(told, qtbot):
    told.session.files = Files("Friday.hotw", None, True, "Friday", is_named_behind=True)
    told.action("exit").trigger()
    qtbot.waitUntil(lambda: told.findChild(QMessageBox) is not None)
    press(qtbot, told.findChild(QMessageBox).button(QMessageBox.StandardButton.Cancel))
    qtbot.wait(1)
    assert told.session is not None


def test_a_step_splits_by_epoch_and_a_watched_turn_leads_back_to_the_story(told, qtbot):
    shown = opened(told, qtbot, "Review")
    page = shown.page
    for against in (0, 1):
        page.against.setCurrentIndex(against)
        for step, [spot] in zip(page.waterfall.drawing.steps, page.waterfall.spots, strict=False):
            qtbot.mouseClick(page.waterfall, LEFT, pos=spot.box.center().toPoint())
            assert sum(share.points for share in page.breakdown.shares) == step
    page.waterfall.row_picked.emit(2)
    press(qtbot, page.breakdown.buttons[3])
    assert not shown.isVisible() and told.session.view.you == 0
    replay_of(told.game).look_through(1)
    assert told.session.view.you is None
    told.game.docking.docks["replay"].hide()
    assert shown.isVisible() and not told.session.in_past
    qtbot.keyClick(shown, Qt.Key.Key_Escape)
    assert "closing" in told.stage.panels


def test_the_ending_and_the_story_count_an_empires_lands_alike():
    majors = [each for each in story().details.empires if each.is_major and each.seat == 1]
    for chapter, empire in zip(career(ended().view(None), 1, {}), majors, strict=True):
        lands = empire.lands[empire.turn]
        assert not lands or chapter.deeds.startswith(f"{lands}\u00a0land")


def test_nothing_is_to_be_gained_after_the_last_turn():
    view = ended().view(None)
    last_but_one = story().turns[-2]
    past = view_at(view, last_but_one.after)
    assert [has_turn_to_come(replace(past, seat=seat)) for seat in (0, 1)] == [
        seat != last_but_one.seat for seat in (0, 1)
    ]


def test_play_waits_for_the_story_of_a_running_game_and_a_hand_over_drops_it(window, qtbot):
    session = on_screen(window, under_way("hh"))
    session.pacing.set_paused(False)
    shown = opened(window, qtbot)
    assert session.pacing.pace is None and "Review" not in [page.title for page in shown.pages]
    qtbot.keyClick(shown, Qt.Key.Key_Escape)
    assert session.pacing.pace is not None
    opened(window, qtbot)
    hand_over(window)
    qtbot.waitUntil(lambda: window.findChild(StoryWindow) is None)


def test_the_dock_charts_the_chances_and_has_them_told_again_only_as_a_turn_ends(window, qtbot):
    session = on_screen(window, under_way("hc"))
    dock, telling = window.show_dock("history-chart"), window.game.part(Storytelling)
    qtbot.waitUntil(lambda: bool(dock.plot.lines.parts), timeout=PATIENCE)
    stops = len(dock.plot.lines.marks)
    assert sum(part.values[-1] for part in dock.plot.lines.parts) == pytest.approx(100)
    session.submit(session.view.game.parse("start"))
    dock.refresh()
    assert not telling.is_busy
    while session.can_act and session.view.state.turn.player == 0:
        session.submit(
            next((each for each in session.view.moves() if each.verb == "end"), session.view.moves()[0])
        )
    qtbot.waitUntil(lambda: len(dock.plot.lines.marks) == stops + 1, timeout=PATIENCE)


def test_a_story_opens_before_the_first_move(window, qtbot):
    on_screen(window, begun("hc"))
    page = opened(window, qtbot).page
    assert page.caption.text() == "No turn has ended yet." and not page.grab().isNull()


def test_a_record_that_cannot_be_followed_gets_a_message(window, qtbot):
    match = finished("hc")
    first = next(index for index, entry in enumerate(match.journal) if entry.seat == 0)
    match.journal[first] = replace(match.journal[first], move="dance")
    on_screen(window, match)
    qtbot.waitUntil(lambda: window.findChild(ClosingReview).summary.text() == FAILURE, timeout=PATIENCE)


def test_team_mates_share_a_band():
    view = match_with("hccc", team_size=2).view(None)
    parts = chances_chart(tell(view), view, focus=1).figure.parts
    assert [part.name[:6] for part in parts] == ["Team B", "Team A"]


def test_the_haze_ends_where_the_chances_begin_to_tell():
    view, turns = ended().view(None), story().turns
    even, lopsided = (replace(story().opening, chances=each) for each in ((0.52, 0.48), (0.9, 0.1)))
    staged = [replace(turn, standing=even if turn.period.number <= 4 else lopsided) for turn in turns]
    lines = chances_chart(replace(story(), turns=tuple(staged)), view).figure
    assert lines.hazy_until == max(turn.after for turn in turns if turn.period.number == 4)
