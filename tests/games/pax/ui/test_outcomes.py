"""What a conquest, a resolution or a bargain would really bring, and what is said of it afterwards."""

from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine import disputes, notes
from hotw_qt.games.pax.engine.moves import DONE, YES, Propose
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.ui.bargaining.reply_sheet import REPLIES
from hotw_qt.games.pax.ui.news import NEWS
from hotw_qt.games.pax.ui.pages.digest import digest
from hotw_qt.games.pax.ui.war.march import March
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, ITALY, Situation
from tests.games.pax.ui.screens import (
    is_wholly_in_sight,
    new_match,
    press,
    seat_at,
    sit_down,
    texts_in,
    toasts,
)
from tests.games.pax.ui.test_bargaining import among_computers
from tests.games.pax.ui.test_digest import EVERYBODY, go_of
from tests.games.pax.ui.test_diplomacy import asked
from tests.games.pax.ui.test_war_warnings import at_war, panel_of, tip

INVASION = "move france a3,a3 france alaska"


def off_alaska():
    table = Situation(players=4).station(FRANCE, FRANCE, "a3", "a3").station(FRANCE, "north-pacific", "f10")
    table.station(FRANCE, "south-pacific", "f1").quarrel(FRANCE, AMERICA)
    return table.run(Phase.WAR, Phase.WAR).until("declare", FRANCE).play("declare united-states", dice=[6, 1])


def test_an_invasion_warns_of_a_conquest_with_no_link():
    table = off_alaska()
    assert "no link to this conquest. It would earn nothing and cost £26 a turn" in tip(table, INVASION)
    assert "no link if taken" in March(table.state, table.game.parse(INVASION)).in_brief()
    table.sail(FRANCE, *table.state.rules.oceans)
    assert "no link" not in tip(table, INVASION)


def test_the_peace_panel_gives_that_cost_and_the_fate_of_cut_off_armies_above_its_buttons(window, qtbot):
    table = off_alaska().play(INVASION).until("peace", FRANCE).station(AMERICA, "mediterranean", "f10")
    panel = asked(seat_at(window, qtbot, table), qtbot, "peace")
    terms = panel.terms.page.text()
    assert "With no link, Alaska would earn nothing and cost £26 a turn." in terms
    assert "If you fight on, your armies in Algiers" in terms and "unless you clear Mediterranean" in terms
    assert is_wholly_in_sight(panel.terms)
    assert [row.tone for row in panel.briefing.page.rows if "You win Alaska" in row.text] == ["error"]
    qtbot.wait(400)


def test_a_peace_that_is_offered_gives_that_cost_too_and_a_sound_one_gives_none(qtbot):
    table = off_alaska().play(INVASION).until("peace", AMERICA).play("propose")
    assert "With no link, Alaska" in panel_of(table, qtbot).terms.page.text()
    assert len(panel_of(at_war().until("peace", BRITAIN), qtbot).terms.page.rows) == 1


def test_a_dismissal_foretells_a_defiance_and_the_news_tells_of_it(window, qtbot):
    table = Situation().station(AMERICA, "united-states/atlantic", "f10").quarrel(AMERICA, "spain")
    table.station(AMERICA, AMERICA, "a10", "a3", "a3")
    table.run(Phase.CONGRESS, Phase.WAR).play("yes").until("resolution", FRANCE)
    screen = sit_down(window, qtbot, among_computers(table, FRANCE))
    panel = asked(screen, qtbot, "resolution")
    dismiss = panel.buttons[Propose()]
    assert panel.costs[dismiss].lines == ["If passed and obeyed: no tension"]
    assert panel.prospects[dismiss].text().endswith("defied by United States: up to 5 more tension.")
    qtbot.wait(400)
    press(qtbot, dismiss)
    asked(screen, qtbot, "declare")
    added = [
        note
        for entry in screen.session.view.journal
        for note in entry.notes
        if isinstance(note, notes.TensionRose)
    ]
    assert sum(note.amount for note in added if note.cause in ("defiance", "unresolved")) == 5
    replies = texts_in(screen.stage.panels[REPLIES]) + screen.stage.panels[REPLIES].accessibleName()
    assert "Your resolution was defied" in replies
    assert "United States and United States" not in replies
    assert "but is void: United States defied it." in screen.stage.panels[NEWS].widget.page.text()
    qtbot.wait(400)


def three_in_egypt():
    table, rivals = Situation(), (BRITAIN, FRANCE, ITALY)
    for holder in rivals:
        table.mark(holder, "protectorate", "egypt", "a1")
    for pair in ((holder, against) for holder in rivals for against in rivals if holder != against):
        disputes.grant(table.state, *pair, "rival-control", table.context, "egypt", pair)
    return table.run(Phase.NEGOTIATION, Phase.CONGRESS).until("offer", BRITAIN)


def test_an_offer_says_whose_quarrel_ends_and_the_congress_hears_those_that_remain(qtbot):
    table = three_in_egypt().play("propose drop france great-britain egypt; drop great-britain france egypt")
    assert (
        "It ends the quarrel between France and Great Britain over Egypt, "
        "but leaves one of Italy with France and Great Britain over Egypt."
    ) in panel_of(table, qtbot).briefing.page.text()
    table.play("yes").until("call-congress").play("yes")
    assert table.told(notes.CaseHeard)[0].parties == (FRANCE, BRITAIN, ITALY)


def test_the_digest_tells_of_a_resolution_that_passed_once_the_parties_have_complied():
    table = three_in_egypt().until("call-congress")
    match, seat = among_computers(table, GERMANY), table.state.players.index(GERMANY)
    match.play(match.to_act, YES)
    while match.to_act != seat:
        match.play(match.to_act, DONE)
    match.play(seat, Propose())
    while match.state.proposal:
        assert not any("resolution" in line.text for line in digest(match.view(seat)).own)
        match.play(match.to_act, YES)
    found = digest(match.view(seat))
    assert found.is_weighty and found.own[0].text == "Your resolution on Egypt passed, with 5 of 5 votes."


def test_a_marker_s_fee_stands_with_the_terms(qtbot):
    table = Situation(players=4, options=("revised-codominions",)).fund(FRANCE, 99)
    table.sail(FRANCE, *table.state.rules.oceans).run(Phase.NEGOTIATION).until("offer", BRITAIN)
    panel = panel_of(table.play("propose codominion australia great-britain,france"), qtbot)
    assert "France also pays £20" in panel.terms.page.text() and "also pays" not in panel.briefing.page.text()


def test_news_of_a_place_goes_when_the_place_changes(window, qtbot):
    match = new_match(*EVERYBODY)
    go_of(match, FRANCE, "place france interest brasil")
    while match.state.decision.player != FRANCE:
        match.play(match.to_act, DONE)
    screen = sit_down(window, qtbot, match)
    view = screen.session.view
    view.state.points[FRANCE, "treasury"] = 500
    screen.show_digest()
    assert "to 1st." in screen.stage.panels[NEWS].widget.page.text()
    del view.state.points[FRANCE, "treasury"]
    screen.news.show_view(view)
    assert NEWS not in screen.stage.panels or "1st" not in screen.stage.panels[NEWS].widget.page.text()


def test_skipping_into_a_new_turn_clears_the_news_line(window, qtbot):
    screen = seat_at(window, qtbot, Situation(players=4).go(BRITAIN))
    screen.stage.toast("United States declares war on Spain.")
    screen.session.pacing.skipping = True
    screen.show_entries([Entry(None, None, notes=(new_match(FRANCE).journal[-1].last(notes.TurnOpened),))])
    assert not toasts(screen)
