"""Offers, the Congress and war on the real screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare, Pay, Propose, Sign
from hotw_qt.games.pax.engine.records import Rising, Step
from hotw_qt.games.pax.engine.steps import DECISIONS
from hotw_qt.games.pax.engine.terms import CHINESE_EMPIRE, Phase
from hotw_qt.games.pax.ui.decision_panel import TITLES
from hotw_qt.games.pax.ui.orders.marches import MAP_STEPS
from hotw_qt.games.pax.ui.ui_driver import add_clause
from hotw_qt.ui.map.palette import Highlight
from tests.games.pax.ai.test_threats import crisis
from tests.games.pax.engine.situations import BRITAIN, FRANCE, GERMANY, ITALY, JAPAN, RUSSIA, Situation
from tests.games.pax.ui.screens import (
    click_place,
    is_wholly_in_sight,
    make_move,
    moves_made,
    press,
    seat_at,
    type_keys,
)


def rivals_in_tunis():
    situation = Situation().fund(BRITAIN, 80).mark(FRANCE, "", "tunis", "a3", pending="protectorate")
    return situation.mark(BRITAIN, "", "tunis", "a10", pending="protectorate")


def asked(screen, qtbot, kind):
    """The panel, once it asks that, with all its answers in sight."""
    qtbot.waitUntil(lambda: screen.play.step_kind == kind, timeout=10_000)
    panel = screen.decisions.panel
    qtbot.waitUntil(lambda: all(map(is_wholly_in_sight, panel.answers)))
    return panel


def pass_until(screen, qtbot, kind):
    while screen.play.step_kind != kind:
        make_move(screen, NO if screen.session.view.refusal(DONE) else DONE)
        qtbot.waitUntil(lambda: screen.session.can_act)
    return asked(screen, qtbot, kind) if kind not in MAP_STEPS else None


def test_every_decision_has_a_panel_or_is_made_on_the_map():
    assert DECISIONS.keys() == {*TITLES, *MAP_STEPS}


def test_an_offer_is_drafted_judged_sent_and_accepted(window, qtbot):
    screen = seat_at(window, qtbot, Situation().fund(BRITAIN, 80).run(Phase.NEGOTIATION))
    press(qtbot, asked(screen, qtbot, "offer").draft)
    dialog = screen.decisions.dialog
    assert not dialog.send.isEnabled()
    add_clause(dialog, Sign(BRITAIN, ITALY, "defensive", 2))
    for _ in range(2):
        add_clause(dialog, Pay(BRITAIN, ITALY, 80))
    assert not dialog.send.isEnabled() and dialog.fault.text() == "Great Britain has only £0."
    press(qtbot, dialog.rows[-1].remove)
    verdict = dialog.verdict.page.text()
    assert "Italy: +£20 now, +2 VP a turn" in verdict and "Italy to accept" in verdict
    press(qtbot, dialog.send)

    panel = asked(screen, qtbot, "answer")
    assert "£80, which arrives as £20" in panel.terms.page.text()
    assert QApplication.focusWidget() is panel or not window.isActiveWindow()
    press(qtbot, panel.buttons[YES])
    assert screen.play.state.treasury[ITALY] == 20
    assert (
        "treaty between Great Britain and Italy, through 1884"
        in window.show_dock("affairs").sheet.page.text()
    )


def test_a_mutual_casus_belli_is_listed_once(window, qtbot):
    seat_at(window, qtbot, rivals_in_tunis().run(Phase.ADJUSTMENT, Phase.NEGOTIATION))
    lines = window.show_dock("affairs").sheet.page.text().splitlines()
    assert [line for line in lines if "rival control" in line] == [
        "France and Great Britain, each against the other over Tunis, for rival control"
    ]


def test_every_kind_of_clause_can_be_drafted(window, qtbot):
    situation = rivals_in_tunis().bind(BRITAIN, JAPAN).run(Phase.ADJUSTMENT, Phase.NEGOTIATION)
    screen = seat_at(window, qtbot, situation)
    press(qtbot, asked(screen, qtbot, "offer").draft)
    dialog = screen.decisions.dialog
    for text in (
        "treaty russia france offensive 1 spain; treaty italy great-britain keep-out 3 egypt",
        "withdraw france tunis interest; drop great-britain france tunis; pay great-britain france 7",
        "codominion tunis france,great-britain; cancel great-britain japan defensive",
    ):
        offer = screen.session.view.game.parse(f"propose {text}")
        while dialog.rows:
            press(qtbot, dialog.rows[0].remove)
        for clause in offer.clauses:
            add_clause(dialog, clause)
        assert dialog.proposal == offer and dialog.send.isEnabled()
    dialog.reject()
    assert not moves_made(screen) and screen.decisions.dialog is None


def test_one_answer_by_the_keyboard_passes_for_the_whole_negotiation(window, qtbot):
    screen = seat_at(window, qtbot, Situation(players=4).run(Phase.NEGOTIATION))
    panel = asked(screen, qtbot, "offer")
    type_keys(qtbot, Qt.Key.Key_Return)
    assert not moves_made(screen)
    type_keys(qtbot, *[Qt.Key.Key_Tab] * len(panel.answers), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: screen.session.viewer == 1 and screen.session.can_act)
    make_move(screen, Propose((Sign(FRANCE, GERMANY, "peace", 1),)))
    viewers = set()
    while screen.play.state.turn == 1:
        qtbot.waitUntil(lambda: screen.session.can_act)
        if screen.play.state.turn == 1:
            viewers.add(screen.session.viewer)
            make_move(screen, YES if screen.play.step_kind == "answer" else DONE)
    assert viewers == {1, 2, 3}


def test_a_congress_is_called_votes_on_a_cession_and_is_obeyed(window, qtbot):
    situation = rivals_in_tunis().run(Phase.ADJUSTMENT, Phase.CONGRESS).until("call-congress")
    screen = seat_at(window, qtbot, situation)
    press(qtbot, asked(screen, qtbot, "call-congress").buttons[YES])
    asked(screen, qtbot, "resolution")
    make_move(screen, screen.session.view.game.parse("propose cede tunis france great-britain"))
    assert "It needs 3 votes" in asked(screen, qtbot, "vote").terms.page.text()
    while screen.play.state.phase == Phase.CONGRESS:
        panel = asked(screen, qtbot, screen.play.step_kind)
        assert "France cedes Tunis to Great Britain" in panel.terms.page.text()
        press(qtbot, panel.buttons[YES])
        qtbot.waitUntil(lambda: screen.session.can_act)
    assert [marker.power for marker in screen.play.state.markers["tunis"]][:1] == [BRITAIN]
    assert not screen.play.state.marker(FRANCE, "tunis")


def test_a_war_is_declared_fought_and_ended_by_terms(window, qtbot):
    situation = Situation().quarrel(BRITAIN, FRANCE).station(BRITAIN, BRITAIN, "a10")
    situation.clear(FRANCE, situation.state.rules.berths["algiers"][0])
    screen = seat_at(window, qtbot, situation.run(Phase.WAR))
    press(qtbot, asked(screen, qtbot, "declare").buttons[Declare(FRANCE)])
    qtbot.waitUntil(lambda: screen.session.can_act)
    while screen.play.state.decision[:2] != ("manoeuvre", BRITAIN):
        make_move(screen, NO if screen.session.view.refusal(DONE) else DONE)
        qtbot.waitUntil(lambda: screen.session.can_act)
    click_place(qtbot, screen, BRITAIN)
    assert "algiers" in screen.board.highlights[Highlight.ATTACK]
    click_place(qtbot, screen, "algiers")
    assert "Algiers: " in screen.turn_dock.reminders.page.text()
    panel = pass_until(screen, qtbot, "attack")
    assert "Die " in panel.briefing.page.text()
    briefing = pass_until(screen, qtbot, "peace").briefing.page.text()
    assert briefing.index("Your side") < briefing.rindex("Britain") < briefing.index("The enemy")
    make_move(screen, screen.session.view.game.parse("propose cede algiers france great-britain"))
    press(qtbot, asked(screen, qtbot, "answer").buttons[YES])
    assert screen.play.state.marker(BRITAIN, "algiers") and not screen.play.state.wars


def test_the_last_round_of_a_rising_warns_of_the_markers_at_stake(window, qtbot):
    situation = Situation().clear(BRITAIN, "hong-kong").mark(RUSSIA, "influence", "manchuria")
    state = situation.state
    state.phase, state.rising = Phase.WAR, Rising(CHINESE_EMPIRE, 30, (RUSSIA,))
    state.agenda = [Step("end-rising"), Step("expedition", RUSSIA, number=3)]
    screen = seat_at(window, qtbot, situation)
    press(qtbot, screen.turn_dock.finish)
    assert "you lose 1 marker" in screen.turn_dock.reminders.page.text() and screen.turn_dock.warning.widget
    make_move(screen, screen.session.view.game.parse("move russia a10 russia manchuria"))
    assert "The host would attack Manchuria" in screen.turn_dock.reminders.page.text()
    assert screen.turn_dock.warning.widget is None


def test_a_threatened_player_is_warned_and_told_the_way_out(window, qtbot):
    situation = crisis("gabon", "togoland").run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", GERMANY)
    briefing = asked(seat_at(window, qtbot, situation), qtbot, "offer").briefing.page.text()
    assert "expects Great Britain to declare war on you" in briefing
    assert "Withdrawing from Togoland and Gabon would prevent it" in briefing
