"""The screen's sums add up, and it says what a move means before it is made."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.decision import wording
from hotw_qt.games.history.ui.place_text import forbidden_line, stakes_lines
from hotw_qt.games.history.ui.recap.score_sheets import epoch_page, last_epoch_end
from hotw_qt.games.history.ui.reports.variant_page import variant_page
from hotw_qt.games.history.ui.team_text import present_places
from hotw_qt.games.history.ui.ui_driver import make_move
from hotw_qt.ui.features.closing.screen import ClosingScreen
from tests.games.history.ui.screens import held, press, seat_at, staged_match, variant
from tests.games.history.ways import play, staged_with

ASSYRIA = {"epoch": 2, "empires": {"red": "assyria"}}
EGYPT = {"past": {"blue": ["egypt"]}, "lands": {"levant": "egypt 1"}}


def test_the_ending_adds_the_secret_bonuses_to_the_turns(window, qtbot):
    match = staged_with("hc", {}, "start", "fleet north-sea", epoch=7, empires={"red": "germany"})
    match.state.pre_eminence[0] = (3, 4)
    match = match.branch(match.state, match.setup)
    screen = seat_at(window, qtbot, match)
    make_move(window.game, match.game.parse("end"))
    qtbot.waitUntil(lambda: "closing" in window.stage.panels)
    closing, total = window.findChild(ClosingScreen), screen.session.view.state.banked[0]
    assert closing.reckoning.text() == f"{total - 7} in these turns + 7 in secret bonuses = {total}"
    assert "secret bonuses +7" in closing.standings.tiles[0].facts.in_full
    assert not screen.race.heading.tiles[0].facts.has_needs


def test_the_epochs_sheet_ranks_by_what_is_banked():
    match = staged_with("hc", {}, "start", scores={"blue": 5}, **ASSYRIA)
    play(match, "end")
    view = match.view(0)
    heading, *rows = epoch_page(view, last_epoch_end(view)).rows
    assert heading.figures == ("scored", "banked")
    assert {row.text for row in rows[:2]} == {"Athena", "Odin"}
    assert [int(row.figures[-1]) for row in rows[:2]] == sorted(view.state.banked, reverse=True)


def test_outbidding_a_team_mate_is_warned_of(window, qtbot):
    scores = dict.fromkeys(("red", "blue", "green", "yellow"), 20)
    match = staged_with("hccc", {"draft": "auction", "team_size": 2}, epoch=2, scores=scores)
    match.state.draft_order = (2, 0, 1, 3)
    match = match.branch(match.state, match.setup)
    play(match, "bid persia 1")
    decision, empires = seat_at(window, qtbot, match).decision, match.game.rules.empire_names.index
    assert "one bid" in decision.prompt.text() and "leftover" in decision.prompt.text()
    choices = decision.choices.widget
    press(qtbot, choices.by_empire[empires["persia"]])
    assert choices.warning.isVisible() and "Isis (your team mate)" in choices.warning.text()
    press(qtbot, choices.by_empire[empires["assyria"]])
    assert not choices.warning.isVisible()


def test_an_attack_on_a_team_mates_fleet_says_so():
    position = {"epoch": 7, "empires": {"red": "germany"}, "past": {"green": ["portugal"]}}
    pieces = {"lands": {"albion": "portugal 1"}, "waters": {"north-sea": "portugal 1"}}
    match = staged_with("hccc", {"team_size": 2}, "start", scores={"green": 90}, **position, **pieces)
    lines = stakes_lines(match.view(0), match.game.parse("fleet north-sea"))
    assert lines[:2] == ["► Attack with a fleet in the North Sea", "This attacks your team mate"]
    assert "for Isis (your team mate)" in lines[-1]
    assert present_places(match.view(0)) == [1, 2, 1, 2]


def move_over(tile, by):
    none, at = Qt.MouseButton.NoButton, QPointF(QCursor.pos() + QPoint(by, 0))
    event = QMouseEvent(QEvent.Type.MouseMove, QPointF(5, 5), at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(tile, event)


def test_a_card_is_enlarged_only_by_a_pointer_that_moves_and_never_over_a_pick(window, qtbot):
    match = staged_with("hc", {}, hands={"red": ["pestilence", "leader", "weaponry"]}, **ASSYRIA, **EGYPT)
    screen = seat_at(window, qtbot, match)
    tile = held(screen, "leader")
    QApplication.sendEvent(tile, QEvent(QEvent.Type.Enter))
    move_over(tile, 2)
    assert screen.hand.enlarged is None
    move_over(tile, 30)
    assert screen.hand.enlarged.card.id == "leader"
    press(qtbot, held(screen, "pestilence"))
    move_over(tile, 60)
    assert screen.hand.enlarged is None


def test_cards_are_counted_and_none_is_urged_in_vain():
    match = staged_with("hc", {}, hands={"red": ["pestilence", "leader"]}, **ASSYRIA, **EGYPT)
    assert wording.prompt(match.view(0)) == "Play up to 2 lit cards, or start your empire."
    play(match, "start")
    match.state.turn.strength = 0
    match = match.branch(match.state, match.setup)
    assert match.game.parse("play leader") in match.view(0).moves()
    assert wording.prompt(match.view(0)) == "There is nothing more to build."


def test_a_variants_long_tables_are_counted():
    rule_set = variant("edition-2001")
    page = variant_page(rule_set, Rules(rule_set))
    summary, details = page.split("### The differences in detail")
    assert "29 empires are weaker" in summary and "25 to 20" not in summary and "25 to 20" in details


def test_a_protected_land_says_so_in_its_holders_turn():
    position = 'players = ["red", "blue"]\nepoch = 2\nempires.red = "assyria"\nhands.red = ["diplomacy"]'
    match = staged_match(
        f'{position}\npast.red = ["egypt"]\nlands.levant = "egypt 1"', variant("age-of-invention")
    )
    play(match, "start", "play diplomacy", "pick blue")
    assert forbidden_line(match.view(0), "levant") == "Diplomacy protects it from Blue"
