"""How `normal` picks quarrels, gives way before a stronger navy, and what it will pay for peace."""

import pytest

from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser
from hotw_qt.games.pax.ai.pretexts import war_chest
from hotw_qt.games.pax.engine.markers import spare_markers
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.ai.test_normal_player import choice
from tests.games.pax.ai.test_strategy import at, ideas, outlook
from tests.games.pax.engine.situations import BRITAIN, GERMANY


def crisis(*areas, lead=150, has_counters=True, colonies=("kongo", "nigeria", "tanganyika")):
    """Germany has rich colonies, and Britain a casus belli over each of these new ones."""
    table = at(3, germany=lead)
    for area in colonies:
        table.mark(GERMANY, "protectorate", area, "a1")
    for area in areas:
        table.mark(BRITAIN, "influence", area).mark(GERMANY, "", area, "a1", pending="protectorate")
    for area in table.state.rules.areas_of_type["independent"]:
        if not has_counters and spare_markers(table.state, GERMANY, "interest"):
            table.mark(GERMANY, "interest", area)
    return table


def negotiate(table):
    table.run(Phase.ADJUSTMENT, Phase.NEGOTIATION)
    while table.asked:
        table.play(choice(table) if table.asked == ("offer", GERMANY) else passing(table))
    return table


def passing(table):
    return "no" if table.refusal("done") else "done"


@pytest.mark.parametrize(("has_counters", "left"), [(True, {GERMANY: "interest"}), (False, {})])
def test_a_leader_gives_up_every_area_that_would_bring_a_ruinous_war(has_counters, left):
    table = negotiate(crisis("gabon", "togoland", "ashantee", has_counters=has_counters))
    assert (BRITAIN, GERMANY) not in table.claims()
    assert table.markers("togoland") == {BRITAIN: "influence"} | left


def test_the_advice_to_give_way_names_the_threat():
    table = crisis("togoland").run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", GERMANY)
    reason = ideas(table)["propose withdraw germany togoland interest"].reason
    assert reason.startswith("Great Britain would gain by a war that could cost you")


def test_a_laggard_with_little_to_take_stands_its_ground():
    assert negotiate(crisis("kenya", lead=-200, colonies=())).markers("kenya")[GERMANY] == "protectorate"


def test_it_pays_no_more_for_peace_than_giving_way_would_cost():
    table = (
        crisis("togoland").fund(GERMANY, 300).run(Phase.ADJUSTMENT, Phase.NEGOTIATION).until("offer", BRITAIN)
    )
    appraiser = Appraiser(outlook(table, GERMANY))

    def worth(pounds):
        offer = table.game.parse(
            f"propose drop great-britain germany togoland; pay germany great-britain {pounds}"
        )
        return appraiser.worth(GERMANY, offer.clauses)

    assert worth(10) > 0 > worth(100)


@pytest.mark.parametrize(("lead", "is_pressed"), [(150, True), (-200, False)])
def test_a_strong_navy_contests_the_leaders_new_colony(lead, is_pressed):
    table = crisis(lead=lead).mark(GERMANY, "", "kenya", "a3", pending="protectorate")
    idea = ideas(table.fund(BRITAIN, 10).go(BRITAIN)).get("place great-britain influence kenya")
    assert bool(idea and "must then withdraw or risk a war" in idea.reason) == is_pressed


def test_it_keeps_money_for_pretexts_until_the_leader_has_moved():
    table = crisis().fund(BRITAIN, 60).go(BRITAIN)
    assert (
        war_chest(outlook(table, BRITAIN)) == 20 and "where the favourite goes" in ideas(table)["done"].reason
    )
    assert war_chest(outlook(table.play("buy great-britain a1", "done").until("go", BRITAIN), BRITAIN)) == 0
