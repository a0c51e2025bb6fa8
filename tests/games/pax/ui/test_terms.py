"""What the sheet of clauses opens with, suggests and foretells."""

from hotw_qt.games.pax.ai.bargaining.explanations import pitch
from hotw_qt.games.pax.ai.bargaining.haggling import gist
from hotw_qt.games.pax.ai.bargaining.suggestions import suggestions
from hotw_qt.games.pax.ai.outlook import Temperament
from hotw_qt.games.pax.engine import disputes
from hotw_qt.games.pax.engine.moves import YES, Cede, Codominion, Pay, Propose, Sign, Withdraw
from hotw_qt.games.pax.engine.records import Step, War
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.story.crises import ClimbDown, climb_downs
from hotw_qt.games.pax.story.telling import tell
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.bargaining.expectations import expectations
from hotw_qt.games.pax.ui.bargaining.forms import form_for
from hotw_qt.games.pax.ui.bargaining.replies import replies, replies_page
from hotw_qt.games.pax.ui.decision_panel import DecisionPanel
from hotw_qt.games.pax.ui.pages.digest import digest
from hotw_qt.games.pax.ui.phrases import number
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, Situation
from tests.games.pax.ui.screens import new_match

DISPUTED = ("egypt", "kenya")


def rivals():
    situation = Situation(players=4)
    for area in DISPUTED:
        for holder, against in ((BRITAIN, GERMANY), (GERMANY, BRITAIN)):
            situation.mark(holder, "protectorate", area, "a1")
            disputes.grant(
                situation.state, holder, against, "rival-control", situation.context, area, (holder, against)
            )
    return situation.sail(GERMANY, "north-atlantic", "mediterranean", "indian-ocean")


def negotiating(situation, player=BRITAIN):
    return situation.run(Phase.NEGOTIATION, Phase.WAR).until("offer", player)


def at_the_peace():
    """Britain occupies Egypt, Kenya and Korea, and has left Australia bare."""
    situation = rivals().mark(GERMANY, "protectorate", "korea").station(BRITAIN, "korea", "a1")
    for area in DISPUTED:
        situation.clear(GERMANY, area)
    state = situation.clear(BRITAIN, "australia").clear(BRITAIN, BRITAIN).state
    state.phase, state.wars = Phase.WAR, (War(declarer=BRITAIN, sides=((BRITAIN,), (GERMANY,)), round=3),)
    state.agenda = [Step("end-quarrels"), Step("close-war-round"), Step("peace", BRITAIN)]
    return situation


def match_from(situation):
    state = situation.state
    state.agenda.insert(0, Step("turn", number=state.turn + 1))
    match = new_match(BRITAIN)
    return match.branch(state, match.setup)


def play(match, *moves):
    for text in moves:
        match.play(match.to_act, match.game.parse(text))
    return match.view(0)


def sheet(qtbot, view, *clauses):
    dialog = ProposalDialog(view, None)
    qtbot.addWidget(dialog)
    if clauses:
        dialog.start_from(Propose(clauses))
    return dialog


def test_peace_terms_start_from_the_conquests_and_name_what_goes_back(qtbot):
    dialog = sheet(qtbot, at_the_peace().view())
    assert dialog.proposal.clauses == tuple(Cede(area, GERMANY, BRITAIN) for area in (*DISPUTED, "korea"))
    assert "Korea: to Great Britain, from Germany." in dialog.verdict.page.text()
    assert "Australia: lost by Great Britain" in dialog.verdict.page.text()
    dialog.start_from(Propose(dialog.proposal.clauses[:1]))
    verdict = dialog.verdict.page.text()
    assert "Kenya: occupied, but Germany keeps its protectorate" in verdict
    assert "Korea: lost by Germany" in verdict  # it goes back, but Germany has no link for a garrison


def test_a_cession_that_cannot_be_garrisoned_says_what_is_lacking(qtbot):
    verdict = sheet(qtbot, at_the_peace().view(), Cede("hong-kong", BRITAIN, GERMANY)).verdict.page.text()
    assert "Hong Kong: Germany would lose it at once, having no army there and no link" in verdict
    verdict = sheet(qtbot, at_the_peace().clear(BRITAIN, "korea").view(), Cede("korea", GERMANY, BRITAIN))
    assert "it needs an army there or at home" in verdict.verdict.page.text()


def test_a_colony_with_no_link_is_no_good_news(qtbot):
    situation = at_the_peace().sail(BRITAIN, "north-atlantic")
    rows = sheet(qtbot, situation.view(), Cede("korea", GERMANY, BRITAIN)).verdict.page.rows
    gain, warning = (row for row in rows if "Korea" in row.text)
    assert (gain.tone, warning.tone) == ("warning", "error")
    assert "no link to Korea, which would earn nothing and cost £" in warning.text


def test_another_cession_goes_the_same_way_and_a_reversed_one_cannot_be_sent(qtbot):
    first = Cede("egypt", BRITAIN, GERMANY)
    dialog = sheet(qtbot, at_the_peace().view(), first)
    dialog.adders[form_for(dialog.view.state, first)].click()
    second = dialog.proposal.clauses[1]
    assert second.giver == BRITAIN and second.area != "egypt" and dialog.send.isEnabled()
    dialog.start_from(Propose((first, Cede("egypt", GERMANY, BRITAIN))))
    assert not dialog.send.isEnabled() and "Egypt there and back" in dialog.fault.text()


def test_the_price_of_a_share_s_marker_is_named(qtbot):
    situation = Situation(players=4, options=("revised-codominions",)).fund(FRANCE, 99)
    view = negotiating(situation.sail(FRANCE, *situation.state.rules.oceans), FRANCE).view()
    terms = Codominion("australia", (BRITAIN, FRANCE)), Pay(FRANCE, BRITAIN, 49)
    verdict = sheet(qtbot, view, *terms).verdict.page.text()
    assert "France also pays £20 for its marker in Australia." in verdict and "−£69 now" in verdict


def test_a_peace_is_scored_against_the_present(qtbot):
    situation = at_the_peace()
    dialog, before = sheet(qtbot, situation.view()), standing(situation.state, BRITAIN)
    dialog.clear.click()
    situation.state.agenda.insert(0, Step("offer", BRITAIN, number=1))  # where play stops after the peace
    change = standing(situation.play("propose", "yes").state, BRITAIN) - before
    row = next(row for row in dialog.verdict.page.rows if row.text.startswith("Great Britain: "))
    assert change and row.figures == (number(change, signed=True),)


def test_the_advisor_always_has_a_view_on_peace(qtbot):
    menu = sheet(qtbot, at_the_peace().view()).suggestions
    menu.aboutToShow.emit()
    assert "fight" in menu.actions()[0].text()


def test_the_story_tells_of_shares_won_and_garrisons_missed():
    story = tell(play(match_from(at_the_peace()), "propose", "yes"), 0)
    summary, first = story.summary, story.opening.chances.index(max(story.opening.chances))
    assert f"{story.names[first] if first else 'You'} began as the favourite" in summary
    assert "you won Egypt, Korea and Kenya, but lost Australia for want of a garrison" in summary


def test_suggestions_are_gains_come_once_and_include_a_swap():
    found = suggestions(negotiating(rivals()).state, 20)
    assert all(each.points > 0 for each in found)
    assert len({gist(each.terms) for each in found}) == len(found)
    swap = gist((Withdraw(GERMANY, "egypt", True), Withdraw(BRITAIN, "kenya", True)))
    assert swap in {gist(each.terms) for each in found}
    assert gist((Sign(BRITAIN, FRANCE, "peace", 1),)) == gist((Sign(FRANCE, BRITAIN, "peace", 1),))


def test_a_second_clause_of_a_kind_is_another_one(qtbot):
    situation = negotiating(rivals())
    dialog = sheet(qtbot, situation.view())
    for _ in DISPUTED:
        dialog.add_row(form_for(situation.state, Withdraw(GERMANY, "egypt")))
    assert tuple(each.area for each in dialog.proposal.clauses) == DISPUTED and dialog.send.isEnabled()


def test_a_refused_offer_is_named_and_kept_for_editing(qtbot):
    view = play(match_from(negotiating(rivals())), "propose withdraw germany egypt interest", "no")
    assert (
        "You proposed: Germany withdraws from Egypt"
        in replies_page(view, replies(view, view.journal[-1:])).text()
    )
    dialog = sheet(qtbot, view)
    assert (
        dialog.proposal.clauses == (Withdraw(GERMANY, "egypt", True),) and "refused" in dialog.remark.text()
    )


def test_a_power_stands_by_the_price_that_it_has_just_offered(qtbot):
    share = Codominion("egypt", (BRITAIN, GERMANY))
    match = match_from(negotiating(rivals().fund(BRITAIN, 3), GERMANY))
    view = play(match, "propose codominion egypt germany,great-britain; pay great-britain germany 2")
    assert "money" not in pitch(view.state, Temperament())
    assert "Our price is still £2." in expectations(view, Propose((share,)))[0].objection
    assert expectations(view, Propose((share, Pay(BRITAIN, GERMANY, 2))))[0].answer == YES
    panel = DecisionPanel(view)
    qtbot.addWidget(panel)
    panel.show()
    assert panel.terms.geometry().bottom() < panel.buttons[YES].y()


def test_a_counter_offer_is_foretold_and_a_new_partner_is_said_to_count_later(qtbot):
    view = match_from(negotiating(Situation(players=4).bind(BRITAIN, FRANCE).fund(BRITAIN, 300))).view(0)
    verdict = sheet(qtbot, view, Sign(BRITAIN, AMERICA, "defensive", 3)).verdict.page.text()
    assert "United States to counter" in verdict and "Great Britain pays United States" in verdict
    assert "counts for Alliance Web only from 1884" in verdict
    assert "Great Britain: −£30 now, −3" in sheet(qtbot, view, Pay(BRITAIN, FRANCE, 30)).verdict.page.text()


def test_a_climb_down_is_told_once_and_a_swap_is_none():
    match = match_from(negotiating(rivals(), GERMANY))
    view = play(match, "propose withdraw germany egypt interest; withdraw germany kenya interest")
    assert climb_downs(view.state, view.journal[-1].notes) == [ClimbDown(GERMANY, (BRITAIN,), DISPUTED)]
    found = digest(view)
    told = [line.text for line in found.own + found.abroad if "Egypt" in line.text]
    assert told == ["Germany backs down before you over Egypt and Kenya."]
    while match.state.turn == 1:
        view = play(match, "done")
    assert "Germany backed down before you over Egypt and Kenya in 1880." in tell(view, 0).summary
    swap = negotiating(rivals()).play(
        "propose withdraw germany egypt none; withdraw great-britain kenya none", "yes"
    )
    assert not climb_downs(swap.state, swap.notes)
