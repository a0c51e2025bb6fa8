import pytest
from PySide6.QtCore import QPoint, Qt

from hotw_qt.core.journal import notes_in
from hotw_qt.core.past import view_at
from hotw_qt.games.history.engine.notes import CardPlayed, Drafted, Scored
from hotw_qt.games.history.ui.reports.tables import reports
from hotw_qt.ui.widgets.reports.sheet import as_cell
from tests.ui.charts.recorded_games import begun, finished, hand_over, on_screen, play_until, under_way


def rows(match, report_id, view):
    sheet = next(each for each in reports(match.origin.rule_set) if each.id == report_id).read(view)
    return [
        dict(zip(sheet.headings, (as_cell(cell).value for cell in row), strict=True)) for row in sheet.rows
    ]


def shown(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


@pytest.mark.parametrize("options", [("fortresses",), ("auto-select",)])
def test_every_table_can_be_read_at_any_point_of_a_game(options):
    match = finished(options=options)
    views = [view_at(match.view(None), entry) for entry in range(0, len(match.journal), 60)]
    for report in reports(match.origin.rule_set):
        assert [rows(match, report.id, view) for view in [*views, match.view(None)]][-1]


def test_the_rule_tables_hold_the_rule_set():
    match = begun()
    view, tables = match.view(0), match.origin.rule_set.tables
    assert rows(match, "areas", view)[0]["Epoch II"] == 3
    assert {row["Empire"] for row in rows(match, "empires", view)} == {
        row["name"] for row in tables["empires"]
    }
    assert sum(row["Copies"] for row in rows(match, "events", view)) == 63
    settings = {row["Item"]: row["In this game"] for row in rows(match, "set-up", view)}
    assert (settings["Fortresses"], settings["Auto-select"], settings["Red"]) == ("On", "Off", "Human")


def test_the_history_has_every_keep_pass_and_card():
    match = finished()
    view = match.view(None)
    majors = [row for row in rows(match, "empire-history", view) if row["How"] != "Event card"]
    names = [seat.name for seat in view.setup.seats]
    drafted = [(names[note.player], names[note.to]) for note in notes_in(view.journal, Drafted)]
    assert sorted((row["Passed by"] or row["Player"], row["Player"]) for row in majors) == sorted(drafted)
    assert all((row["How"] == "Kept") == (not row["Passed by"]) for row in majors)
    assert [row["Scored"] for row in majors] == [note.points for note in notes_in(view.journal, Scored)]
    played, totals = rows(match, "events-played", view), rows(match, "event-totals", view)
    assert len(played) == sum(row["Total"] for row in totals) == len(notes_in(view.journal, CardPlayed)) > 0
    assert sum(row["II"] or 0 for row in totals) == sum(row["Epoch"] == "II" for row in played)


def test_the_draft_names_only_the_empire_that_the_viewer_drew():
    match = play_until(begun("hhh"), lambda match: match.state.draft_step == 2)
    first = match.state.draft_order[0]
    drawn = match.state.rules.empires[match.state.empires[match.state.givers.index(first)]].name
    assert sorted(row["Empire"] for row in rows(match, "draft", match.view(first))) == sorted(
        ["", "Secret", drawn]
    )
    assert sorted(row["Empire"] for row in rows(match, "draft", match.view(None))) == ["", "Secret", "Secret"]


def test_only_the_viewers_hand_is_listed():
    match = under_way("hhh")
    assert {row["Held by"] for row in rows(match, "events", match.view(1))} == {"", "Blue"}


def test_a_heading_sorts_by_number_and_a_third_click_restores_the_order(window, qtbot):
    on_screen(window, under_way())
    browser = window.show_dock("tables")
    browser.choose("empires")
    table, header = browser.table, browser.table.horizontalHeader()
    printed = list(map(int, shown(table, 3)))
    heading = QPoint(header.sectionViewportPosition(3) + header.sectionSize(3) // 2, 10)
    for expected in (sorted(printed), sorted(printed, reverse=True), printed):
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=heading)
        assert list(map(int, shown(table, 3))) == expected


def test_an_empire_that_is_searched_for_and_clicked_is_shown_on_the_map(window, qtbot):
    on_screen(window, under_way())
    browser = window.show_dock("tables")
    browser.choose("empires")
    qtbot.keyClicks(browser.search, "MINOAN")
    assert shown(browser.table, 2) == ["Minoans"]
    cell = browser.table.visualRect(browser.table.model().index(0, 2)).center()
    qtbot.mouseClick(browser.table.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert window.game_screen.map.cursor_place == "crete"


def test_a_closed_table_forgets_the_last_players_hand(window):
    on_screen(window, under_way("hhh"))
    browser = window.show_dock("tables")
    browser.choose("events")
    assert "Red" in shown(browser.table, 6)
    window.docking.docks["tables"].hide()
    hand_over(window)
    browser = window.show_dock("tables")
    browser.choose("events")
    assert set(shown(browser.table, 6)) == {""}
