"""Bargaining with computers on the real screen."""

from dataclasses import replace

from hotw_qt.games.pax.engine import disputes
from hotw_qt.games.pax.engine.costs import cost
from hotw_qt.games.pax.engine.moves import DONE, NO, Codominion, Pay, Propose, Sign, Withdraw
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.bargaining.comparison import compare
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.bargaining.forms import FORMS
from hotw_qt.games.pax.ui.bargaining.replies import replies
from hotw_qt.games.pax.ui.bargaining.reply_sheet import REPLIES
from hotw_qt.games.pax.ui.cost_text import cost_line
from hotw_qt.games.pax.ui.narration import messages
from hotw_qt.games.pax.ui.ui_driver import add_clause
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, ITALY, Situation
from tests.games.pax.ui.screens import is_wholly_in_sight, make_move, new_match, press, sit_down, texts_in


def among_computers(situation, person):
    state = situation.state
    state.agenda.insert(0, Step("turn", number=state.turn + 1))
    match = new_match(person, count=len(state.players))
    return match.branch(state, match.setup)


def test_a_refusal_is_explained_and_a_counter_offer_is_answered(window, qtbot):
    situation = Situation(turn=4).fund(ITALY, 150).run(Phase.NEGOTIATION).until("offer", ITALY)
    screen = sit_down(window, qtbot, among_computers(situation, ITALY))
    make_move(screen, Propose((Sign(ITALY, BRITAIN, "defensive", 3),)))
    qtbot.waitUntil(lambda: screen.session.can_act and screen.play.step_kind == "answer", timeout=10_000)
    panel, view = screen.decisions.panel, screen.session.view
    assert "Great Britain: “" in texts_in(screen.stage.panels[REPLIES])
    assert panel.note.startswith("“On these terms we would agree.") and panel.draft is None
    assert [each.is_news for each in messages(view.journal[-1], view) if "refuses" in each.text] == [False]
    assert not replies(replace(view, seat=1), view.journal[-1:])
    make_move(screen, NO)
    qtbot.waitUntil(lambda: REPLIES not in screen.stage.panels)


def test_a_person_counters_from_the_offer_in_hand(window, qtbot):
    situation = Situation().fund(FRANCE, 70).run(Phase.NEGOTIATION).until("offer", FRANCE)
    situation.play("propose treaty france great-britain defensive 3")
    screen = sit_down(window, qtbot, among_computers(situation, BRITAIN))
    assert "We would score by it every turn." in screen.decisions.panel.note
    qtbot.waitUntil(lambda: is_wholly_in_sight(screen.decisions.panel.draft))
    press(qtbot, screen.decisions.panel.draft)
    dialog = screen.decisions.dialog
    add_clause(dialog, Pay(FRANCE, BRITAIN, 70))
    assert dialog.proposal.clauses == (Sign(FRANCE, BRITAIN, "defensive", 3), Pay(FRANCE, BRITAIN, 70))
    verdict = dialog.verdict.page.text()
    assert "+£70 now, 1 defensive partner (4 earn 20 VP at the end), +7" in verdict
    assert "Brings £70" in verdict and "France to refuse: “It is not worth that much" in verdict
    press(qtbot, dialog.send)
    qtbot.waitUntil(lambda: REPLIES in screen.stage.panels, timeout=10_000)
    assert "at most" in texts_in(screen.stage.panels[REPLIES])


def test_a_share_and_promises_are_drafted_with_every_button_in_sight(qtbot):
    situation = Situation(options=("revised-codominions",)).fund(BRITAIN, 50).run(Phase.NEGOTIATION)
    dialog = ProposalDialog(situation.view(), None)
    qtbot.addWidget(dialog)
    dialog.show()
    clauses = (
        Codominion("algiers", (FRANCE, BRITAIN)),
        Sign(BRITAIN, FRANCE, "keep-out", 3, "bismarck-archipelago"),
        Sign(BRITAIN, FRANCE, "vote", 1, "egypt"),
    )
    for clause in clauses:
        add_clause(dialog, clause)
    assert dialog.proposal.clauses == clauses and dialog.send.isEnabled()
    qtbot.waitUntil(lambda: all(is_wholly_in_sight(row.remove) for row in dialog.rows))


def test_a_resolution_shows_the_tension_of_a_cession_and_its_effect_on_the_score(qtbot):
    situation = Situation().mark(FRANCE, "", "tunis", "a1", pending="protectorate")
    situation.mark(BRITAIN, "", "tunis", "a1", pending="protectorate").run(Phase.ADJUSTMENT)
    situation.run(Phase.CONGRESS).play("yes")
    situation.state.agenda.insert(0, Step("turn", number=2))
    cession = situation.game.parse("propose cede tunis france great-britain")
    dialog = ProposalDialog(situation.view(), None)
    qtbot.addWidget(dialog)
    dialog.start_from(cession)
    assert "Tension +3 later · blame +3" in dialog.verdict.page.text()
    both = compare(situation.state, cession.clauses, "resolution")
    assert (both.score(FRANCE), both.score(GERMANY)) == (-6, 0)


def drafting(qtbot, situation):
    dialog = ProposalDialog(situation.view(), None)
    qtbot.addWidget(dialog)
    return dialog


def test_a_share_that_would_find_no_garrison_is_warned_of_and_earns_nothing(qtbot):
    share = Propose((Codominion("algiers", (FRANCE, BRITAIN)),))
    situation = Situation(options=("revised-codominions",)).fund(BRITAIN, 50).run(Phase.NEGOTIATION)
    kept = drafting(qtbot, situation)
    kept.start_from(share)
    assert not kept.fault.text() and "Great Britain: −£20 now, +£" in kept.verdict.page.text()
    lost = drafting(qtbot, situation.clear(BRITAIN, BRITAIN).run(Phase.NEGOTIATION, Phase.CONGRESS))
    lost.start_from(share)
    assert lost.fault.text().startswith("You have no army to garrison Algiers") and lost.send.isEnabled()
    assert "No garrison" in lost.verdict.page.text() and "a turn" not in lost.verdict.page.text()


def two_quarrels():
    situation = Situation(options=("revised-codominions",)).fund(AMERICA, 50)
    situation.sail(AMERICA, "caribbean", "north-atlantic", "mediterranean")
    situation.mark(GERMANY, "protectorate", "taureg", "a1").mark(FRANCE, "protectorate", "taureg", "a1")
    situation.mark(BRITAIN, "protectorate", "mexico", "a1").mark(AMERICA, "influence", "mexico")
    for holder, against, area in ((GERMANY, FRANCE, "taureg"), (AMERICA, BRITAIN, "mexico")):
        disputes.grant(situation.state, holder, against, "event", situation.context, area, (holder, against))
    return situation.run(Phase.NEGOTIATION, Phase.CONGRESS).until("offer", AMERICA)


def test_clauses_start_from_the_viewers_quarrel_with_the_other_side_giving_way(qtbot):
    dialog = drafting(qtbot, two_quarrels())
    for form in FORMS:
        if form.clause in (Withdraw, Codominion):
            dialog.add_row(form)
    withdrawal, codominion, share = dialog.proposal.clauses
    assert withdrawal == Withdraw(BRITAIN, "mexico", True)
    assert codominion == Codominion("mexico", (BRITAIN, AMERICA))
    assert share.powers[-1] == AMERICA and ", value " in dialog.rows[-1].boxes["area"].currentText()


def test_passing_says_that_the_turns_tension_is_others():
    situation = two_quarrels().run(Phase.NEGOTIATION, Phase.WAR).until("offer", AMERICA)
    assert cost_line(cost(situation.state, DONE)) == "No tension of yours · others add 1 later"


def test_an_agreed_withdrawal_is_blamed_only_on_a_party_to_it():
    def blamed(author, offer):
        situation = two_quarrels().fund(ITALY, 9).run(Phase.NEGOTIATION).until("offer", author).play(offer)
        return set(situation.play("yes").state.provoked)

    assert blamed(ITALY, "propose pay italy germany 3; withdraw germany taureg none") == {GERMANY}
    assert blamed(FRANCE, "propose withdraw germany taureg none") == {FRANCE}


def test_a_quarrel_always_has_suggestions(qtbot):
    dialog = drafting(qtbot, two_quarrels())
    dialog.suggestions.aboutToShow.emit()
    assert dialog.suggestions.moves and all(" VP" in each.text() for each in dialog.suggestions.actions()[1:])
