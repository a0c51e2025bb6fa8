"""P2, P3 and P7: markers, links, garrisons and the actions of a go."""

import pytest

from hotw_qt.games.pax.engine import links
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
)


def rich(player, table=None):
    return (table or Situation()).fund(player, 500).go(player)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place france interest germany", "Home countries"),
        ("place france interest bengal", "bars any foreign interest"),
        ("place france protectorate greece with a1 from france", "only when it is in unrest"),
        ("place france protectorate tunis", "together with an army"),
        ("place france interest korea", "no link"),
        ("place france influence algiers", "already ranks"),
        ("place france dominion algiers", "cannot make Algiers a dominion"),
        ("place france protectorate tunis with a10 from algiers", "must stay to garrison"),
        ("place france protectorate tunis with f3 from algiers/main", "Only an army"),
        ("place germany interest tunis", "not yours to run"),
        ("move france a1 france tunis", "An army stops"),
        ("move france a1 france mediterranean", "on land"),
        ("move france a10 france algiers", "too few"),
        ("move france f10 france/main cape-horn", "A fleet stops"),
        ("move france f10 france/main bengal/main", "A fleet stops"),
        ("merchant france cape-horn from mediterranean", "ocean zone"),
        ("merchant france north-atlantic from mediterranean", "already has"),
        ("merchant france north-china-sea from south-china-sea", "no link"),
        ("merchant france caribbean", "waiting"),
        ("canal france panama", "established influence"),
        ("canal france egypt", "cannot be dug"),
        ("buy france a1 main", "Only a fleet"),
        ("declare germany", "cannot be done now"),
    ],
)
def test_an_illegal_action_says_why(move, reason):
    assert reason in rich(FRANCE).refusal(move)


def test_a_link_runs_through_merchant_fleets_capes_and_control():
    state = Situation().sail(FRANCE, "north-atlantic", "south-atlantic", "indian-ocean").state
    assert links.link_home(state, FRANCE, "kenya") == [
        "kenya",
        "indian-ocean",
        "cape-of-good-hope",
        "south-atlantic",
        "north-atlantic",
        FRANCE,
    ]
    assert links.link_home(state, FRANCE, "algiers") == []
    assert links.link_home(Situation().state, FRANCE, "taureg") == [
        "taureg",
        "algiers",
        "mediterranean",
        FRANCE,
    ]


def test_pending_control_opens_no_route():
    table = rich(FRANCE).play("place france protectorate kongo with a3 from france")
    assert "no link" in table.refusal("place france interest uganda")


def test_a_unit_moves_once_a_go_and_again_in_the_next():
    table = rich(FRANCE).play("move france a3 france algiers")
    assert "already moved" in table.refusal("move france a3 algiers france")
    table.play("done").until("go", FRANCE).play("move france a3 algiers france")
    assert table.units(FRANCE, "algiers") == ["a10"]


def test_movement_ends_after_a_round_of_passes_or_the_third_round():
    assert Situation().run(Phase.MOVEMENT).finish().state.moves_made == 7
    table = rich(BRITAIN)
    for _ in range(3):
        table.until("go", BRITAIN).play("buy great-britain a1", "done")
    assert table.finish().state.moves_made == 3 * 8


def test_britain_keeps_30_in_india_but_may_shuffle_it():
    table = rich(BRITAIN, Situation().station(BRITAIN, "punjab", "a1"))
    assert "strength 30" in table.refusal("move great-britain a10 punjab great-britain")
    assert table.refusal("move great-britain a10 punjab kashmir") is None
    assert table.refusal("move great-britain a1 punjab great-britain") is None


def test_counters_run_out_but_an_upgrade_within_a_column_needs_none():
    table = Situation()
    for area in ("aden", "kenya", "egypt", "tunis"):
        table.mark(AUSTRIA, "interest", area)
    table = rich(GERMANY, table).play("place austria-hungary interest serbia")
    assert "no interest counter" in table.refusal("place austria-hungary interest rumania")
    assert table.refusal("place austria-hungary influence serbia") is None
    assert "no counter of strength 3" in table.refusal("buy austria-hungary a3")


def test_germany_and_austria_share_a_treasury_but_never_control():
    table = Situation().mark(AUSTRIA, "protectorate", "tunis", "a1")
    table = rich(GERMANY, table).play("buy austria-hungary a1", "place germany influence tunis")
    assert table.state.treasury[GERMANY] == 487
    assert "may not both" in table.refusal("place germany protectorate tunis with a1 from germany")


def test_a_state_needs_an_established_possession_of_ones_own():
    table = rich(AMERICA).play("place united-states state alaska")
    table.play("place united-states possession hawaii with a1 from united-states")
    assert "established possession" in table.refusal("place united-states state hawaii")
    shared = rich(AMERICA, Situation().mark(JAPAN, "protectorate", "alaska", "a1"))
    assert "codominion" in shared.refusal("place united-states state alaska")


def test_a_protectorate_in_a_codominion_can_be_upgraded():
    table = Situation().mark(FRANCE, "protectorate", "tunis", "a1").mark(ITALY, "possession", "tunis", "a1")
    rich(FRANCE, table).play("place france possession tunis").finish().run(
        Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT
    )
    assert (table.markers("tunis"), table.claims()) == ({FRANCE: "possession", ITALY: "possession"}, set())


def test_fleets_are_built_on_a_chosen_coast_and_only_some_navies_alarm_europe():
    table = rich(RUSSIA)
    assert "one of the coasts" in table.refusal("buy russia f1")
    assert table.play("buy russia f3 baltic", "buy russia f10 pacific").state.tension == 4
    assert table.units(RUSSIA, "russia/baltic") == ["f1", "f3"]
    assert rich(BRITAIN).play("buy great-britain f10").state.tension == 0


def test_a_merchant_fleet_moves_once_a_turn():
    table = rich(JAPAN).play("merchant japan north-pacific from north-china-sea")
    assert "already moved" in table.refusal("merchant japan north-china-sea from north-pacific")


def test_a_canal_opens_at_once_and_only_the_first_scores():
    table = Situation().sail(AMERICA, "caribbean").mark(AMERICA, "influence", "panama")
    table = rich(AMERICA, table.mark(AMERICA, "influence", "central-america"))
    assert links.link_home(table.state, AMERICA, "south-pacific") == []
    table.play("canal united-states panama", "canal united-states central-america")
    assert links.link_home(table.state, AMERICA, "south-pacific") == ["south-pacific", "caribbean", AMERICA]
    assert (table.state.score(AMERICA), table.state.treasury[AMERICA]) == (15, 440)


def test_tidying_garrisons_from_home_or_gives_the_colony_up():
    table = Situation().clear(FRANCE, "algiers").clear(FRANCE, "cochin-china").sail(FRANCE, "mediterranean")
    table.run(Phase.ADJUSTMENT)
    assert table.units(FRANCE, "algiers") == ["a1"]
    assert table.markers("cochin-china") == {}
    assert table.units(FRANCE, "france/main") == ["f10", "f10", "f3"]
