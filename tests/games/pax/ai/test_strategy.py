"""How `normal` spends tension, pursues awards, treats the leader and uses its navy."""

import random

import pytest

from hotw_qt.games.pax.ai import foresight
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.ai.ambitions import coveted
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.ai.strategy import estimate, war_plan
from hotw_qt.games.pax.ai.ventures import Market
from hotw_qt.games.pax.engine import events
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.markers import placement_refusal
from hotw_qt.games.pax.engine.records import War
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, Phase
from tests.games.pax.ai.test_normal_player import choice, play_on
from tests.games.pax.engine.generated_variants import errors
from tests.games.pax.engine.situations import (
    AMERICA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    RUSSIA,
    Situation,
    variant,
)


def outlook(table, player):
    return Outlook(table.state, player, Temperament())


def at(turn, tension=0, **scores):
    table = Situation(turn=turn)
    table.state.tension = tension
    table.state.points.update({(player, "treasury"): points for player, points in scores.items()})
    return table


def ideas(table):
    return {str(idea.move): idea for idea in ranked_ideas(table.state, Temperament())}


def fight(table):
    """Everybody plays the war out. Gives the moves."""
    made = []
    table.run(Phase.WAR, dice=[5, 4] * 40)
    while table.asked:
        made.append(choice(table))
        table.play(made[-1])
    return made


def test_tension_is_dear_when_it_runs_ahead_of_the_calendar():
    ahead, on_course, late = (outlook(at(*when), ITALY).tension_price for when in ((4, 70), (4, 30), (9, 70)))
    assert ahead > 1.5 * on_course and late < on_course / 10


def test_a_power_that_is_being_outgrown_minds_tension_less():
    table = at(6, 50)
    assert outlook(table, BRITAIN).tension_price < 0.6 * outlook(table, GERMANY).tension_price


def test_it_avoids_becoming_the_one_whom_an_event_would_blame():
    def cost(provoked):
        table = at(4, 96)
        table.state.order, table.state.provoked = table.state.players, provoked
        return outlook(table, ITALY).tension_cost(2)

    assert cost({FRANCE: 1}) > cost({FRANCE: 9}) + 20


@pytest.mark.parametrize(("score", "ends_it"), [(400, True), (90, False)])
def test_a_sure_winner_starts_the_great_war(score, ends_it):
    table = at(9, 97, germany=score).fund(GERMANY, 30).go(GERMANY)
    assert ("despite the blame" in advise(table.view())[0].reason) == ends_it
    while table.asked == ("go", GERMANY):
        table.play(choice(table))
    assert (table.state.great_war == GERMANY) == ends_it


@pytest.mark.parametrize(("leader", "drives_out"), [(ITALY, True), (JAPAN, False)])
def test_it_pays_to_drive_out_the_leader_and_nobody_else(leader, drives_out):
    table = at(8, 40, **{leader: 300}).mark(BRITAIN, "protectorate", "kenya", "a1")
    table.mark(ITALY, "interest", "kenya").fund(BRITAIN, 20)
    ventures = Market(outlook(table, BRITAIN), BRITAIN).ventures(20)
    assert (("possession", "kenya") in [venture[:2] for venture in ventures]) == drives_out


def test_influence_that_costs_upkeep_waits_for_the_last_turn():
    def raises(turn):
        table = at(turn).mark(ITALY, "interest", "persia").fund(ITALY, 900)
        ventures = Market(outlook(table, ITALY), ITALY).ventures(900)
        return ("influence", "persia") in [venture[:2] for venture in ventures]

    assert (raises(8), raises(10)) == (False, True)


def test_america_stays_in_the_caribbean_and_claims_panama():
    made = play_on(Situation().fund(AMERICA, 35).go(AMERICA))
    assert "place united-states influence panama" in made
    assert not any(move.startswith("merchant") for move in made)


def test_it_digs_the_canal_before_a_rival_can():
    table = at(2).mark(AMERICA, "influence", "panama").mark(BRITAIN, "influence", "central-america")
    table.sail(AMERICA, "caribbean", "north-pacific").fund(AMERICA, 30)
    assert choice(table.go(AMERICA)) == "canal united-states panama"


def test_it_sees_the_steps_to_its_own_awards_from_the_start():
    table = Situation()
    assert {"cuba", "porto-rico"} <= coveted(outlook(table, AMERICA)).keys()
    assert "cuba" not in coveted(outlook(table, ITALY))


def test_it_takes_a_poor_colony_that_completes_a_chain():
    def worth(*held):
        table = at(5)
        for area in held:
            table.mark(ITALY, "protectorate", area, "a1")
        return coveted(outlook(table, ITALY)).get("soudan", 0)

    assert worth("kongo") > worth() + 1


def test_it_arms_for_the_war_that_an_event_offers_and_wins_it():
    table = at(4).fund(AMERICA, 90)
    events.happen(table.state, table.state.rules.events["yellow-press"], table.context)
    assert play_on(table.go(AMERICA))[0].startswith("buy united-states f10")
    table.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT, dice=[6] * 4)
    fight(table)
    assert sum(AMERICA in table.markers(area) for area in ("cuba", "porto-rico", "philippines")) >= 2


def test_britain_blockades_the_leader_and_takes_its_colonies():
    table, colonies = at(6, germany=80).quarrel(BRITAIN, GERMANY), ("kenya", "nigeria", "tanganyika")
    for area in colonies:
        table.mark(GERMANY, "protectorate", area, "a1")
    made = fight(table.station(BRITAIN, "great-britain/main", "f10"))
    assert "move great-britain f10 great-britain/main north-atlantic" in made
    assert all(table.markers(area) == {BRITAIN: "protectorate"} for area in colonies)


def test_it_buys_a_pretext_for_a_war_that_would_pay():
    table = at(7, 30, italy=200).mark(ITALY, "", "somalia", "a1", pending="protectorate")
    for area in ("kenya", "egypt", "tanganyika"):
        table.mark(ITALY, "protectorate", area, "a1")
    agenda = table.fund(BRITAIN, 10).go(BRITAIN).state.agenda
    agenda[-1] = agenda[-1]._replace(number=2)
    assert "casus belli" in ideas(table)["place great-britain influence somalia"].reason


def test_a_treaty_counts_against_a_war_and_a_fresh_one_most():
    def worth(*since):
        table = at(7, 30, russia=60).mark(RUSSIA, "protectorate", "kenya", "a1").quarrel(BRITAIN, RUSSIA)
        for turn in since:
            table.bind(BRITAIN, RUSSIA, since=turn)
        return ideas(table.run(Phase.WAR))["declare russia"].points

    assert worth() > worth(5) + 5 > worth(7) + 10


@pytest.mark.parametrize(("options", "net"), [((), 21), (("revised-codominions",), 17)])
def test_advice_counts_the_garrison_and_a_pending_rival(options, net):
    table = Situation(options=options).mark(RUSSIA, "", "korea", "a10", pending="protectorate")
    advice = ideas(table.fund(JAPAN, 20).go(JAPAN))["place japan protectorate korea with a10 from japan"]
    assert f"nets £{net} a turn with its garrison paid" in advice.reason
    assert "angers Russia" in advice.reason


def _random_conflicts(rng):
    rule_set = variant()
    rows = rule_set.tables["marker_conflicts"]
    for column in ("if_established", "if_pending") * 6:
        row = rng.choice(rows)
        kept, row[column] = row[column], rng.choice(rows)[column]
        if column == "if_pending" and row[column] == "forbidden":
            row[column] = kept
    assert not errors(rule_set)
    return PaxGame(rule_set)


@pytest.mark.parametrize("seed", range(3))
def test_its_quick_answers_are_the_engines_under_any_table_of_conflicts(seed):
    rng = random.Random(seed)
    table = Situation(game=_random_conflicts(rng)).bind(ITALY, FRANCE, "keep-out", "kenya")
    state, areas = table.state, ("kenya", "persia", "burma", "egypt", "serbia", "tunis")
    state.unrest = ("serbia",)
    for _ in range(60):
        power, area = rng.choice([*state.seat_of, "spain"]), rng.choice(areas)
        legal = [kind for kind in BASIC_MARKERS if not placement_refusal(state, power, kind, area)]
        if power in state.seat_of:
            assert Market(outlook(table, state.party(power)), power).kinds_open(area) == legal
        for kind in legal:
            truth, quick = aftermath(state, power, kind, area), foresight.sequel(state, power, kind, area)
            angered = sorted(holder for holder, target in quick.claims if target == state.party(power))
            assert (quick.tension, tuple(angered)) == (truth.tension, truth.angers)
        if legal and not state.marker(power, area):
            established, pending = rng.sample(["", rng.choice(legal)], 2)
            table.mark(power, established, area, pending=pending)


def rebellion():
    table = at(6).mark(RUSSIA, "interest", "mongolia").mark(JAPAN, "interest", "shan-tung")
    table.state.resentment = 100
    return table.fund(RUSSIA, 60).fund(JAPAN, 60).run(Phase.RESENTMENT, Phase.WAR)


def test_it_sends_a_whole_army_to_take_and_hold_a_rich_province_in_a_rebellion():
    assert choice(rebellion().until("expedition", RUSSIA)) == "move russia a10,a10,a10,a10 russia manchuria"


def test_a_landing_is_safer_while_the_host_has_a_weaker_garrison_for_every_attack_left():
    table, landing = rebellion().until("expedition", JAPAN), "move japan a10 japan manchuria"
    exposed = ideas(table)[landing].points
    for area in ("tibet", "yunnan"):
        table.mark(BRITAIN, "protectorate", area, "a1")
    assert ideas(table)[landing].points > 3 * exposed


def test_with_money_to_spare_it_contests_a_colony_in_one_move():
    table = at(3, 10, germany=200).mark(GERMANY, "", "kenya", "a1", pending="protectorate")
    for area in ("nigeria", "egypt", "tanganyika"):
        table.mark(GERMANY, "protectorate", area, "a1")
    made = play_on(table.fund(BRITAIN, 400).go(BRITAIN))
    assert [move.split()[2] for move in made if move.startswith("place") and "kenya" in move.split()[3]] == [
        "protectorate"
    ]


def test_allies_each_expect_a_share_of_the_conquests():
    table = at(3).station(AMERICA, AMERICA, "a1", "a1").station(AMERICA, "united-states/atlantic", "f10")
    table.station(ITALY, ITALY, "a1", "a1", "a1").sail(
        ITALY, "mediterranean", "north-atlantic", "north-pacific"
    )
    war = War(AMERICA, ((ITALY, AMERICA), ("spain",)))
    assert all(estimate(outlook(table, ally), war, 0).spoils > 0 for ally in (ITALY, AMERICA))


def test_an_early_war_that_an_event_offers_is_not_put_off_like_one_of_its_own_making():
    def worth(cause):
        table = at(1).station(AMERICA, "united-states/atlantic", "f10").quarrel(AMERICA, "spain")
        table.state.casus_belli = tuple(each._replace(cause=cause) for each in table.state.casus_belli)
        return war_plan(outlook(table, AMERICA), "spain").points

    assert worth("event") > 0 > worth("rival-control")
