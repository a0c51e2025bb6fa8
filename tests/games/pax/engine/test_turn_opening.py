"""P1 and P4–P6: seats, events, administration and minor powers."""

import pytest

from hotw_qt.games.pax.engine import events, links
from hotw_qt.games.pax.engine.records import Merchant
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import (
    AMERICA,
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    RUSSIA,
    Situation,
    standard_game,
)


def happen(table, *names):
    for name in names:
        events.happen(table.state, table.state.rules.events[name], table.context)
    return table


def test_japan_russia_and_italy_join_as_the_table_grows():
    game = standard_game()
    assert game.player_counts() == range(4, 8)
    assert game.seat_ids(4) == (BRITAIN, FRANCE, GERMANY, AMERICA)
    assert game.seat_ids(7)[4:] == (JAPAN, RUSSIA, ITALY)
    assert Situation(4).state.powers_of(GERMANY) == [GERMANY, AUSTRIA]
    assert RUSSIA in Situation(5).state.minors


def test_repeated_events_and_a_second_election_are_rolled_again_but_unrest_is_not():
    dice = [4, *(1, 2), *(1, 2), *(1, 3), *(1, 1), *(4, 2), *(1, 1), *(4, 2), *(1, 2)]
    state = Situation().run(Phase.EVENTS, dice=dice).finish().state
    assert state.events == ("conservative-victory", "balkan-war", "unrest-a", "unrest-a")
    assert (state.unrest, state.tension) == (("aden", "angola"), 4)


def test_only_players_receive_merchant_fleets():
    state = Situation(4, turn=2).run(Phase.EVENTS, dice=[1, 1, 1]).state
    assert Merchant("") in state.merchants[AMERICA]
    assert Merchant("") not in state.merchants[JAPAN]


def test_an_unplayed_powers_event_adds_tension_and_nothing_else():
    state = happen(Situation(4), "pan-slav-agitation").state
    assert (state.tension, state.effects) == (2, {})


def test_the_yellow_press_gives_a_casus_belli_against_spain():
    assert happen(Situation(), "yellow-press").claims() == {(AMERICA, "spain")}


def test_upkeep_counts_as_military_spending_but_for_the_indian_garrison():
    table = happen(Situation(), "conservative-victory").run(Phase.ADMINISTRATION, dice=[3, 3, 3])
    assert events.shortfall(table.state, BRITAIN) == 30 - (58 - 30)


def test_money_owed_to_the_military_cannot_go_elsewhere_and_is_forfeited():
    table = happen(Situation(), "japanese-war-party").fund(JAPAN, 34).go(JAPAN)
    assert "£30 to be kept" in table.refusal("place japan interest korea")
    table.play("buy japan a3").finish()
    assert table.state.treasury[JAPAN] == 4


def test_only_fleets_meet_the_navy_league():
    table = happen(Situation(), "navy-league").fund(GERMANY, 20).go(GERMANY)
    assert table.refusal("buy germany a3")
    assert table.play("buy germany f3", "buy germany f3").finish().state.tension == 2


def test_the_liberals_cap_new_units():
    table = happen(Situation(), "liberal-victory").fund(BRITAIN, 99).go(BRITAIN).play("buy great-britain a1")
    assert "only £7 more" in table.refusal("buy great-britain a3")


@pytest.mark.parametrize(("moves", "points"), [((), -5), (("place great-britain dominion australia",), 0)])
def test_pressure_for_a_dominion_is_met_or_paid_for(moves, points):
    table = happen(Situation(), "australian-pressure").fund(BRITAIN, 20).go(BRITAIN).play(*moves).finish()
    assert table.state.score(BRITAIN) == points


def test_pressure_is_ignored_without_sole_possession():
    table = happen(Situation().mark(FRANCE, "protectorate", "australia", "a1"), "australian-pressure")
    assert table.go(BRITAIN).finish().state.score(BRITAIN) == 0


def test_an_event_opens_only_so_many_areas():
    table = happen(Situation(), "south-american-war").fund(AMERICA, 99).go(AMERICA)
    table.play("place united-states protectorate colombia with a1 from united-states")
    assert "only when it is in unrest" in table.refusal(
        "place united-states protectorate venezuela with a1 from united-states"
    )


def test_an_unlinked_marker_earns_nothing_and_a_deficit_costs_points_rounded_up():
    table = Situation().sail(BRITAIN).run(Phase.ADMINISTRATION, dice=[1, 1, 1])
    assert not links.has_link(table.state, BRITAIN, "bengal")
    assert table.state.ledgers[BRITAIN].net == 15 - 330 - 58
    assert (table.state.treasury[BRITAIN], table.state.score(BRITAIN)) == (0, -38)


def test_an_active_minor_recruits_and_sends_its_largest_army_to_a_new_protectorate():
    table = Situation().run(Phase.MINOR_POWERS, dice=[3, 3, 4, 6, 6, 6]).finish()
    assert table.markers("kongo") == {"belgium": "protectorate"}
    assert (table.units("belgium", "kongo"), table.units("belgium", "belgium")) == (
        ["a3"],
        ["a1", "a1", "a1"],  # both its counters of strength 3 were in use
    )


def test_a_minor_rolls_again_where_no_step_is_legal():
    table = (
        Situation()
        .mark(FRANCE, "possession", "uganda", "a1")
        .run(Phase.MINOR_POWERS, dice=[1, 1, 2, 4, 5, 6, 6, 6])
    )
    assert table.finish().markers("kamerun") == {"belgium": "protectorate"}


def test_an_inactive_minor_still_fights_unrest_and_its_relief_then_goes_home():
    table = Situation()
    table.state.unrest = ("philippines",)
    table.run(Phase.MINOR_POWERS, dice=[6, 6, 6, 6])
    assert table.units("spain", "philippines") == ["a1", "a1", "a1", "a3"]
    table.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT, dice=[6]).finish()
    assert (table.units("spain", "philippines"), table.units("spain", "spain")) == (
        ["a1"],
        ["a1", "a1", "a3"],
    )
