"""The options, the designer's revisions, and the rulings on cession, breach, blame and counter-offers."""

import pytest

from hotw_qt.games.pax.engine import notes, victory
from hotw_qt.games.pax.engine.administration import gross_income, marker_income
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.indexes import raise_tension
from hotw_qt.games.pax.engine.markers import spare_markers
from hotw_qt.games.pax.engine.terms import Phase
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

REVISED = ["revised-codominions"]


@pytest.mark.parametrize(("options", "hawaii", "guiana"), [((), 20, 10), (REVISED, 12, 10)])
def test_a_shared_area_earns_less_with_the_option(options, hawaii, guiana):
    it = Situation(options=options).mark(FRANCE, "interest", "hawaii").mark(AMERICA, "protectorate", "hawaii")
    alone = gross_income(it.state, AMERICA)
    it.mark(BRITAIN, "protectorate", "hawaii").mark(JAPAN, "protectorate", "hawaii")
    assert gross_income(it.state, AMERICA) == alone - 20 + hawaii
    assert marker_income(it.state, FRANCE, "interest", "hawaii") == 5
    assert marker_income(it.state, FRANCE, "possession", "guiana") == guiana


def test_a_crowded_area_never_earns_less_than_nothing():
    it = Situation(options=REVISED)
    for power in (AMERICA, GERMANY, ITALY):
        it.mark(power, "protectorate", "guiana")
    assert marker_income(it.state, FRANCE, "possession", "guiana") == 0


def test_with_the_option_rulers_admit_a_newcomer_who_pays():
    offer = "propose codominion cape-colony great-britain,france"
    assert "disputed" in Situation().run(Phase.NEGOTIATION).refusal(offer)
    it = Situation(options=REVISED).fund(FRANCE, 19).run(Phase.NEGOTIATION)
    assert "£20" in it.refusal(offer) and "link" in it.refusal(offer.replace("france", "russia"))
    it.fund(FRANCE, 25).play(offer, "yes")
    assert it.markers("cape-colony")[FRANCE] == "protectorate" and it.state.treasury[FRANCE] == 5


def test_an_early_round_of_offers_cannot_dodge_an_events_demands():
    it = Situation(options=["early-offers"]).fund(BRITAIN, 40)
    it.state.events, it.state.effects = ("conservative-victory",), {"conservative-victory": 30}
    it.run(Phase.MOVEMENT)
    assert it.asked == ("offer", BRITAIN) and "£10" in it.refusal("propose pay great-britain france 11")
    assert it.play(*["done"] * 7).asked == ("go", BRITAIN)


def test_a_minor_with_no_spare_marker_stays_inactive():
    it = Situation()
    areas = (area for area in it.state.rules.colonies if area not in it.state.markers)
    for kind in ("interest", "protectorate"):
        while spare_markers(it.state, "belgium", kind) > 0:
            it.mark("belgium", kind, next(areas))
    it.run(Phase.MINOR_POWERS, dice=[1, 6, 6, 6])
    assert not it.told(notes.MinorStirred) and not it.told(notes.Recruited)


def test_panama_is_in_south_america():
    assert "panama" in Situation().state.rules.groups["south-america"]


def test_separate_wars_are_fought_round_by_round_and_share_its_tension():
    it = Situation().quarrel(BRITAIN, ITALY).quarrel(AMERICA, JAPAN).run(Phase.WAR)
    it.play("declare italy").until("declare", AMERICA).play("declare japan", dice=[6, 1])
    it.until("peace", BRITAIN).play("propose", "yes", dice=[6, 1]).finish(dice=[6, 1] * 3)
    rounds = [(note.parties[0], note.round) for note in it.told(notes.WarRoundOpened)]
    assert rounds == [(BRITAIN, 1), *((AMERICA, number) for number in (1, 2, 3, 4))]
    assert it.state.tension_causes["war-round"] == 4 * 2


def test_one_wars_end_does_not_send_home_the_armies_of_another():
    it = Situation().quarrel(BRITAIN, ITALY).quarrel(AMERICA, JAPAN).mark(JAPAN, "possession", "korea", "a1")
    it.run(Phase.WAR).play("declare italy").until("declare", AMERICA).play("declare japan", dice=[6, 1])
    it.station(AMERICA, "korea", "a10")
    it.until("peace", BRITAIN).play("propose", "yes", dice=[6, 1])
    assert it.units(AMERICA, "korea") == ["a10"]


@pytest.mark.parametrize(("held", "tension"), [("", 0), ("influence", 2), ("possession", 3)])
def test_a_marker_that_disappears_by_cession_is_blamed_on_the_receiver(held, tension):
    it = Situation().mark(FRANCE, "protectorate", "tripoli", "a1").mark(ITALY, held, "tripoli")
    it.quarrel(FRANCE, ITALY).run(Phase.WAR).play("declare italy", dice=[6, 1]).until("peace", FRANCE)
    it.play("propose cede tripoli france italy", "yes")
    assert it.state.provoked.get(ITALY, 0) == it.state.tension_causes.get("downgrade", 0) == tension


def test_one_act_that_breaks_several_treaties_adds_tension_once():
    it = Situation().fund(BRITAIN, 10)
    for other in (FRANCE, GERMANY, RUSSIA):
        it.bind(BRITAIN, other, "keep-out", "siam")
    assert aftermath(it.state, BRITAIN, "influence", "siam").angers == (FRANCE, GERMANY, RUSSIA)
    it.go(BRITAIN).play("place great-britain influence siam")
    assert it.state.tension == 5 and len(it.claims()) == 3 and it.state.breaches == {BRITAIN: (1, 1, 1)}


@pytest.mark.parametrize(
    ("before", "now", "blamed"),
    [
        ({}, {}, ""),
        ({FRANCE: 5}, {ITALY: 3}, FRANCE),
        ({FRANCE: 3}, {ITALY: 3}, ITALY),
        ({ITALY: 2}, {ITALY: 2, FRANCE: 3}, ITALY),
    ],
)
def test_a_great_war_that_an_event_brings_is_blamed_on_whoever_added_most_lately(before, now, blamed):
    it = Situation()
    it.state.tension, it.state.provoked_before, it.state.provoked = 99, before, now
    raise_tension(it.state, 4, "balkan-war", "", it.context)
    assert it.state.great_war == blamed


def test_an_offer_can_be_answered_by_one_counter_offer():
    it = (
        Situation()
        .fund(BRITAIN, 50)
        .run(Phase.NEGOTIATION)
        .play("propose treaty great-britain france peace 1")
    )
    assert "must bind Great Britain" in it.refusal("propose treaty france italy peace 1")
    it.play("propose treaty great-britain france peace 1; pay great-britain france 20")
    assert it.asked == ("answer", BRITAIN) and "ordinary offer" in it.refusal(
        "propose pay great-britain france 1"
    )
    it.play("yes")
    assert it.state.treasury[BRITAIN] == 30 and len(it.state.treaties) == 1 and it.asked == ("offer", BRITAIN)


def test_voting_against_a_promise_breaks_it():
    it = (
        Situation()
        .mark(ITALY, "influence", "tripoli")
        .mark(BRITAIN, "", "tripoli", "a1", pending="protectorate")
    )
    it.bind(FRANCE, BRITAIN, "vote", "tripoli").run(Phase.ADJUSTMENT, Phase.CONGRESS)
    it.until("call-congress").play("yes", "propose", "no")
    assert (BRITAIN, FRANCE) in it.claims() and it.state.tension_causes["breach"] == 5


def test_the_standing_is_the_score_that_ending_now_would_give():
    it = Situation(turn=10).fund(FRANCE, 30).bind(FRANCE, RUSSIA).run(Phase.NEGOTIATION)
    standings = [victory.standing(it.state, player) for player in it.state.players]
    it.run(Phase.VICTORY_POINTS, Phase.FINAL_RECORD)
    assert standings == it.game.scores(it.state) == [victory.standing(it.state, p) for p in it.state.players]


@pytest.mark.parametrize(
    ("placed", "foreign", "outcome", "left", "tension"),
    [
        ("possession", "interest", "allowed", "interest", 0),
        ("protectorate", "interest", "interest-removed", None, 1),
        ("protectorate", "influence", "allowed", "influence", 0),
        ("protectorate", "influence", "interest-removed", None, 2),
        ("influence", "interest", "interest-removed", None, 1),
        ("interest", "interest", "interest-removed", None, 1),
    ],
)
def test_a_variant_of_the_conflicts_is_obeyed_and_foreseen(placed, foreign, outcome, left, tension):
    rules = variant()
    for row in rules.tables["marker_conflicts"]:
        if (row["placed"], row["foreign_marker"]) == (placed, foreign):
            row["if_established"] = outcome
    it = Situation(game=PaxGame(rules)).mark(ITALY, foreign, "tripoli")
    foreseen = aftermath(it.state, FRANCE, placed, "tripoli")
    it.mark(FRANCE, "", "tripoli", "a1", pending=placed).run(Phase.ADJUSTMENT)
    assert it.markers("tripoli").get(ITALY) == left and not it.claims()
    assert it.state.tension == foreseen.tension == foreseen.blame == tension
