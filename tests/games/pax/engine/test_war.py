"""P12 and P13: risings, declarations, campaigns and peace."""

from hotw_qt.games.pax.engine import bookkeeping, notes
from hotw_qt.games.pax.engine.front import Front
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
)

DECLARER_FIRST, TARGET_FIRST = [6, 1], [1, 6]


def at_war(declarer, target, table=None, dice=DECLARER_FIRST):
    table = (table or Situation()).quarrel(declarer, target).run(Phase.WAR)
    return table.until("declare", declarer).play(f"declare {target}", dice=dice)


def reach(table, power, unit, origin):
    return bookkeeping.destinations(table.state, power, (unit,), origin)


def test_new_control_brings_the_ottomans_to_war_but_an_upgrade_does_not():
    for established, due in (("", ("ottoman",)), ("protectorate", ())):
        table = Situation().mark(ITALY, established, "tripoli", "a1", pending="possession")
        assert table.run(Phase.ADJUSTMENT).state.risings_due == due


def test_a_winner_in_a_rising_buys_a_protectorate_without_tension_or_resentment():
    table = (
        Situation()
        .mark(JAPAN, "interest", "shan-tung")
        .mark(FRANCE, "influence", "shan-tung")
        .fund(JAPAN, 15)
    )
    table.state.resentment = 100
    table.run(Phase.RESENTMENT, Phase.WAR).until("expedition", JAPAN)
    table.play("move japan a10 japan shan-tung", "done", dice=[6]).play("yes", dice=[6])
    assert table.markers("shan-tung") == {JAPAN: "protectorate", FRANCE: "interest"}
    assert (table.state.tension, table.state.resentment, table.state.treasury[JAPAN]) == (0, 0, 0)
    assert table.markers("hong-kong") == {}


def test_an_empire_left_without_armies_loses_every_marker():
    table = Situation().mark(JAPAN, "influence", "manchuria")
    table.state.resentment = 95
    table.run(Phase.RESENTMENT, Phase.WAR).finish(dice=[6])
    assert (table.markers("manchuria"), table.state.rising) == ({}, None)


def test_war_needs_a_casus_belli():
    assert "no casus belli" in Situation().quarrel(FRANCE, ITALY).run(Phase.WAR).refusal("declare japan")


def test_a_defensive_partner_must_declare_or_break_its_treaty():
    table = at_war(AMERICA, JAPAN, Situation().bind(JAPAN, BRITAIN))
    assert table.asked == ("declare", BRITAIN)
    table.play("done")
    assert (table.state.treaties, table.state.tension) == ((), 10)
    assert (JAPAN, BRITAIN) in table.claims()


def test_a_betrayed_partner_is_asked_again_before_the_fighting_starts():
    table = at_war(ITALY, FRANCE, Situation().bind(FRANCE, AMERICA))
    assert table.asked == ("declare", AMERICA)
    assert table.play("done").asked == ("declare", FRANCE)
    assert not table.told(notes.WarRoundOpened)


def test_allies_join_one_war_and_the_aggressor_cannot_call_on_its_own_partner():
    table = at_war(AMERICA, JAPAN, Situation().bind(JAPAN, BRITAIN).bind(AMERICA, FRANCE)).play(
        "declare united-states"
    )
    assert [war.sides for war in table.state.wars] == [((AMERICA,), (BRITAIN, JAPAN))]
    assert (FRANCE, BRITAIN) not in table.claims()


def test_an_offensive_treaty_obliges_and_declaring_on_a_partner_breaks_any_treaty():
    table = at_war(
        JAPAN, RUSSIA, Situation().bind(JAPAN, AMERICA, "offensive", RUSSIA).bind(JAPAN, RUSSIA, "peace")
    )
    assert table.state.tension_causes == {"declaration": 5, "breach": 5}
    assert table.asked == ("declare", AMERICA)


def test_allies_cannot_be_set_against_each_other():
    table = at_war(AMERICA, JAPAN, Situation().quarrel(RUSSIA, JAPAN).quarrel(RUSSIA, AMERICA))
    assert table.play("declare japan").asked[0] != "declare"
    assert table.state.wars[0].sides == ((RUSSIA, AMERICA), (JAPAN,))


def test_a_supporter_that_will_not_fight_is_shamed():
    table = Situation()
    table.state.supporters["spain"] = FRANCE
    at_war(AMERICA, "spain", table).play("done")
    assert (table.state.supporters, table.state.score(FRANCE), table.state.tension) == ({}, -5, 8)


def test_a_fourth_european_power_starts_the_great_war_counting_austria():
    table = at_war(FRANCE, GERMANY, Situation().quarrel(RUSSIA, GERMANY), dice=[])
    assert table.state.great_war is None
    state = table.play("declare germany").state
    assert (state.great_war, state.points[RUSSIA, "great-war"], state.decision) == (RUSSIA, -300, None)


def test_armies_keep_out_of_homes_and_neutral_land_and_cannot_cross_a_guarded_coast():
    places = reach(
        at_war(ITALY, FRANCE, Situation().sail(ITALY, "mediterranean", "north-atlantic")), ITALY, "a3", ITALY
    )
    assert places == ["guiana"]  # a French fleet lies off Algiers


def test_fleets_stop_on_meeting_the_enemy():
    table = at_war(ITALY, FRANCE, Situation().station(FRANCE, "mediterranean", "f1"))
    assert reach(table, ITALY, "f10", "italy/main") == ["mediterranean"]


def test_a_passage_closes_to_its_keepers_enemies_and_a_neutral_may_close_it():
    def sails_to_the_black_sea(table):
        return "black-sea" in Front(table.state, 0).reach("italy/main")

    assert not sails_to_the_black_sea(
        at_war(ITALY, FRANCE, Situation().mark(FRANCE, "protectorate", "anatolia", "a1"))
    )
    table = at_war(ITALY, FRANCE, Situation().mark(JAPAN, "protectorate", "anatolia", "a1"))
    assert sails_to_the_black_sea(table)
    assert not sails_to_the_black_sea(table.play("close straits italy"))
    assert (ITALY, JAPAN) in table.claims()


def test_entering_a_codominion_offends_its_neutral_partners():
    table = at_war(GERMANY, FRANCE).play("move germany a3 germany guiana")
    assert (BRITAIN, GERMANY) in table.claims()


def test_a_beaten_garrison_retreats_and_its_colony_is_taken_at_the_peace():
    table = at_war(GERMANY, FRANCE).play("move germany a10 germany senegambia", "done").play("yes", dice=[1])
    assert table.units(FRANCE, FRANCE) == ["a1", "a1", "a1", "a3"]  # as near as Guiana, and first by id
    table.until("peace", GERMANY).play("propose", "yes")
    assert table.markers("senegambia") == {GERMANY: "possession"}
    assert [lost.reason for lost in table.told(notes.MarkerLost)] == ["conquered"]
    assert (table.state.wars, table.claims(), table.state.tension) == ((), set(), 7)


def test_terms_replace_conquest():
    table = at_war(GERMANY, FRANCE).play("move germany a10 germany senegambia", "done").play("yes", dice=[6])
    table.until("peace", FRANCE).play("propose cede cochin-china france germany", "yes")
    assert (table.markers("senegambia"), table.units(GERMANY, "senegambia")) == ({FRANCE: "possession"}, [])
    assert table.told(notes.MarkerGained) == [
        notes.MarkerGained(GERMANY, "possession", "cochin-china", giver=FRANCE)
    ]


def test_blockaded_armies_surrender():
    table = at_war(JAPAN, AMERICA).play("move japan f10 japan/main north-pacific").until("peace")
    assert table.told(notes.Surrendered) == [notes.Surrendered(AMERICA, "alaska", strength=1)]


def test_a_war_ends_after_four_rounds():
    table = at_war(JAPAN, ITALY, dice=[3, 3, *TARGET_FIRST * 4]).finish()
    assert (len(table.told(notes.WarRoundOpened)), table.state.tension) == (4, 5 + 4 * 2)


def test_an_ally_can_make_a_separate_peace():
    table = at_war(AMERICA, JAPAN, Situation().quarrel(RUSSIA, JAPAN)).play("declare japan")
    table.until("leave", RUSSIA).play("propose", "yes")
    assert table.state.wars[0].sides == ((AMERICA,), (JAPAN,))
    assert (table.claims(), table.state.tension) == ({(AMERICA, JAPAN)}, 15)


def test_an_unsupported_minor_only_defends():
    table = at_war(AMERICA, "spain", dice=TARGET_FIRST)
    assert table.asked == ("manoeuvre", AMERICA)
    assert "Nobody supports" in table.until("peace").refusal("propose cede cuba spain united-states")
