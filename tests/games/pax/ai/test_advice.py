"""Advice and offers that a person would otherwise find silly or misleading."""

from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser
from hotw_qt.games.pax.ai.bargaining.drafts import dealings
from hotw_qt.games.pax.ai.bargaining.suggestions import suggestions
from hotw_qt.games.pax.engine.moves import YES, Sign
from hotw_qt.games.pax.engine.records import Step, War
from hotw_qt.games.pax.engine.terms import KEEP_OUT, Phase
from hotw_qt.games.pax.engine.units import spare_units
from tests.games.pax.ai.test_normal_player import play_on
from tests.games.pax.ai.test_strategy import at, ideas, outlook
from tests.games.pax.ai.test_threats import crisis
from tests.games.pax.ai.test_voyages import with_a_new_fleet
from tests.games.pax.engine.situations import AMERICA, BRITAIN, FRANCE, GERMANY, ITALY, JAPAN

AUSTRIA = "austria-hungary"


def offered(table, author, terms):
    table.run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", author)
    return advise(table.play(f"propose {terms}").view())


def test_two_powers_never_promise_each_other_the_same_area():
    table = at(2)
    for power in (FRANCE, BRITAIN):
        table.mark(power, "interest", "kongo").mark(power, "interest", "egypt")
    table.run(Phase.NEGOTIATION)
    swaps = [
        terms
        for other in (BRITAIN, GERMANY, ITALY)
        for terms in dealings(Appraiser(outlook(table, FRANCE)), other)
        if len(terms) == 2 and all(isinstance(each, Sign) and each.kind == KEEP_OUT for each in terms)
    ]
    assert swaps and all(first.subject != second.subject for first, second in swaps)


def test_advice_on_an_offer_names_what_weighs_most():
    advice = offered(at(2), "russia", "treaty russia germany defensive 3")
    reason = next(each.reason for each in advice if each.move == YES)
    assert "points each turn +" in reason and "the effect on rivals -" in reason


def test_a_treaty_that_would_deter_an_attack_is_recommended_for_that():
    table = crisis("togoland").station(JAPAN, "japan/main", *["f10"] * 12)
    best = offered(table, JAPAN, "treaty japan germany defensive 3")[0]
    assert best.move == YES and "deterring Great Britain +" in best.reason


def test_nobody_starts_the_great_war_by_giving_way():
    table = crisis("togoland", lead=0).run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", GERMANY)
    table.state.points[BRITAIN, "treasury"] = 400
    table.state.turn, table.state.tension = 9, 99
    assert not any("withdraw germany" in move for move in ideas(table))


def test_a_suggested_peace_gives_a_conquest_to_the_power_that_has_a_link():
    table = at(1).clear(FRANCE, "senegambia").station(AUSTRIA, "senegambia", "a3")
    table.station(GERMANY, GERMANY, "a1")
    table.state.wars = (War(GERMANY, ((GERMANY,), (FRANCE,)), round=4),)
    table.state.agenda = [Step("peace", GERMANY)]
    table.state.phase = Phase.WAR
    assert "cede senegambia france germany" in map(str, suggestions(table.state, 3)[0].terms)


def test_a_landing_in_the_face_of_a_stronger_navy_carries_a_warning():
    table = at(1).station(GERMANY, GERMANY, "a10").quarrel(GERMANY, FRANCE)
    table.run(Phase.WAR, dice=[6, 1] * 4).until("declare", GERMANY).play("declare france")
    landings = [idea for move, idea in ideas(table.until("manoeuvre", GERMANY)).items() if " a10 " in move]
    assert landings and all("a stronger navy may cut it off" in idea.reason for idea in landings)


def test_the_advice_to_move_a_merchant_fleet_names_what_it_cuts_off():
    table = with_a_new_fleet(2, "caribbean").mark(AMERICA, "interest", "venezuela").go(AMERICA)
    assert "cuts off your interest in Venezuela" in advise(table.view())[0].reason


def test_it_tops_up_money_that_would_be_forfeited():
    table = at(7).fund(AMERICA, 100).go(AMERICA)
    table.state.events, table.state.effects["yellow-press"] = ("yellow-press",), 8
    table.station(AMERICA, "alaska", *["a1"] * spare_units(table.state, AMERICA, "a1"))
    assert play_on(table)[0] == "buy united-states a3"


def test_a_conquest_that_would_be_a_burden_is_given_back_for_nothing():
    table = at(1).clear(AMERICA, "alaska").station(FRANCE, "alaska", "a3")
    table.state.wars = (War(FRANCE, ((FRANCE,), (AMERICA,)), round=4),)
    table.state.agenda, table.state.phase = [Step("peace", FRANCE)], Phase.WAR
    assert str(advise(table.view())[0].move) == "propose treaty france united-states peace 1"


def test_the_income_of_an_upgrade_is_what_it_adds():
    table = at(2).fund(FRANCE, 200).mark(FRANCE, "influence", "kongo").go(FRANCE)
    reasons = [idea.reason for idea in ideas(table).values() if idea.space == "kongo"]
    assert "nets £10 a turn, compared with your influence, with its garrison paid" in reasons[0]
