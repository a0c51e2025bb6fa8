"""The screen says why something is wanted, what its numbers mean, and nothing that is no longer true."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hotw_qt.games.history.engine.notes import Fought
from hotw_qt.games.history.ui.recap.dice import BattleDice
from hotw_qt.ui.features.advisor.controller import BANNER
from hotw_qt.ui.map.annotations import Badge, tags_size
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.window.pacing import SPEED
from tests.games.history.ui.screens import click_place, last_move, press, seat_at, staged_match
from tests.ui.layout_audit import faults_of

PATIENCE = 60_000
DRAFT = 'players = ["red", "blue", "green"]\nepoch = 2'
ASSYRIA = """
players = ["red", "blue"]
epoch = 2
empires = { red = "assyria", blue = "persia" }
past = { red = ["sumeria"], blue = ["babylonia"] }
hands = { red = ["civil-service"] }
lands = { zagros = "babylonia 2 fort capital monument" }
"""
INVADED = """
players = ["red", "blue"]
epoch = 2
turn = "blue"
empires = { red = "persia", blue = "assyria" }
past = { red = ["sumeria"], blue = ["babylonia"] }
hands = { blue = ["famine"] }
[lands]
upper-tigris = "sumeria 1"
levant = "sumeria 1"
middle-tigris = "sumeria 1"
libya = "sumeria 2"
"""
LAST_EPOCH = 'players = ["red", "blue"]\nepoch = 7'


def after(position, *moves):
    match = staged_match(position)
    for move in moves:
        match.play(match.to_act, match.game.parse(move))
    return match


def news(screen):
    return screen.stage.toasts[0].text


def test_a_retreat_shows_its_cause_and_the_land_being_left(window, qtbot):
    screen = seat_at(window, qtbot, after(INVADED, "play famine", "pick north-africa", "start"))
    cause, panel = "Blue is starting Assyria in Upper Tigris.", screen.decision
    assert panel.prompt.text().startswith(cause) and news(screen) == cause
    assert panel.card.name.text() == "Sumeria" and panel.played.widget is None and panel.in_force.isHidden()
    assert screen.atlas.highlights[Highlight.SELECTED] == {"upper-tigris"}


def test_the_news_follows_ones_own_moves_an_undo_and_a_refusal(window, qtbot):
    screen = seat_at(window, qtbot, after(ASSYRIA, "play civil-service", "start"))
    click_place(qtbot, screen, "levant")
    assert news(screen) == "Ada occupies Levant."
    screen.session.undo()
    assert news(screen) == "Ada starts Assyria in Upper Tigris."
    click_place(qtbot, screen, "syrian-desert")
    screen.stage.news._reading.start(0)
    qtbot.waitUntil(lambda: news(screen) == "Ada starts Assyria in Upper Tigris.")

    assert screen.decision.card.subtitle.text() == "7 strength left, and two free armies"
    for place in ("levant", "middle-tigris"):
        click_place(qtbot, screen, place)
    assert screen.decision.in_force.text().startswith("Civil Service gave two free armies.")


def test_what_is_still_to_bank_counts_the_monuments_to_come(window, qtbot):
    unopposed = ASSYRIA.replace("zagros", "libya")
    screen = seat_at(window, qtbot, after(unopposed, "start", "army levant", "army zagros"))
    promised = screen.scoreboard.tiles[0].facts.facts.to_bank
    press(qtbot, screen.scoreboard.tiles[0])
    assert "Monuments to be raised, 1" in screen.stage.panels["score"].widget.page.text()
    screen.session.submit(screen.session.view.game.parse("end"))
    assert screen.session.view.state.banked[0] == promised


def test_a_fight_is_told_round_by_round_with_the_attackers_chance(window, qtbot):
    screen = seat_at(window, qtbot, after(ASSYRIA, "start", "army zagros"))
    assert news(screen).startswith("Ada (") and "% odds in this battle) " in news(screen)
    view = screen.session.view
    fight = msgspec.structs.replace(view.journal[-1].last(Fought), rolls=(((1, 3), (2,)), ((6, 5), (4,))))
    assert [each.roll for each in BattleDice(view, fight).throws] == [(1, 3), (2,), (6, 5), (4,)]

    layout = screen.map.arrangement()
    tag = layout.tag_box("zagros", tags_size([Badge("zagros", "lost")], layout.counter))
    assert not tag.translated(layout.spots["zagros"] * layout.scale).intersects(layout.marker_boxes["zagros"])


def test_the_map_draws_in_again_for_ones_own_turn(window, qtbot):
    screen = seat_at(window, qtbot, after(INVADED, "start"))
    close = screen.map.zoom
    screen.map.take_in(["brazil"])
    screen.session.submit(screen.session.view.game.parse("pick levant"))
    while not (screen.session.can_act and screen.session.view.state.phase == "before"):
        screen.session.pacing.skip()
        qtbot.waitUntil(lambda: screen.session.can_act, timeout=PATIENCE)
    assert screen.map.zoom > 0.9 * close


def test_the_draft_says_who_passed_the_secret_empire_and_keeps_the_keyboard(window, qtbot):
    match = staged_match(DRAFT)
    match.state.draft_order = (1, 0, 2)
    match = match.branch(match.state, match.setup)
    match.play(1, match.game.parse("pass red"))
    screen = seat_at(window, qtbot, match)
    qtbot.waitUntil(window.isActiveWindow)
    assert screen.decision.prompt.text().startswith("Blue passed you an empire, hidden from you")
    first, second = screen.decision.choices.widget.buttons.values()
    second.setFocus()
    qtbot.keyClick(second, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.focusWidget() is second
    qtbot.keyClick(second, Qt.Key.Key_Right)
    assert QApplication.focusWidget() is first and not faults_of(window)

    screen.map.setFocus(Qt.FocusReason.TabFocusReason)
    assert screen.map.card.isVisible(), "the map shows that it has the keyboard"
    window.action("advisor-play-out").trigger()
    qtbot.waitUntil(lambda: BANNER not in window.stage.banners, timeout=PATIENCE)
    assert last_move(screen).startswith("pass") and len(screen.session.view.journal) == len(match.journal)


def test_the_advisor_can_finish_the_game_and_be_hurried(window, qtbot):
    SPEED.set(1)
    screen = seat_at(window, qtbot, staged_match(LAST_EPOCH))
    assert not window.action("replace-player").isVisible()
    window.action("advisor-finish").trigger()
    assert screen.decision.prompt.isHidden() and screen.decision.choices.widget is None
    window.action("skip").trigger()
    qtbot.waitUntil(lambda: screen.session.is_over, timeout=PATIENCE)
    assert not window.stage.banners and not window.stage.news.isVisible()
