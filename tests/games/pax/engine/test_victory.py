"""P14: the Great War and the awards."""

import pytest

from hotw_qt.games.pax.engine.awards import awards_met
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

CAPE_TO_CAIRO = ("egypt", "soudan", "kongo", "rhodesia", "bechuanaland")


def awards(table, player):
    return {award.id for award in awards_met(table.state, player, "end")}


def holding(power, *areas, kind="protectorate"):
    table = Situation()
    for area in areas:
        table.mark(power, kind, area)
    return table


def test_the_opening_position_meets_only_the_awards_for_absence():
    table = Situation()
    assert {player: awards(table, player) for player in table.state.players if awards(table, player)} == {
        AMERICA: {"open-door"},
        ITALY: {"italian-sea"},
    }


@pytest.mark.parametrize(
    ("power", "areas", "award", "is_met"),
    [
        (BRITAIN, CAPE_TO_CAIRO, "africa-north-south", True),
        (BRITAIN, CAPE_TO_CAIRO[1:], "africa-north-south", False),
        (FRANCE, ("kongo", "tanganyika"), "africa-east-west", True),
        (BRITAIN, ("sudwest-afrika",), "africa-east-west", False),
        (JAPAN, ("fukien", "tibet", "yunnan"), "china-mastery", True),
        (JAPAN, ("fukien", "tibet"), "china-mastery", False),
        (RUSSIA, ("anatolia", "quwait", "tripoli"), "ottoman-mastery", True),
        (RUSSIA, ("anatolia", "quwait"), "ottoman-mastery", False),
        (JAPAN, ("fukien",), "japan-in-china", False),
        (AMERICA, ("fukien",), "open-door", False),
    ],
)
def test_an_award_follows_its_condition(power, areas, award, is_met):
    assert (award in awards(holding(power, *areas), power)) == is_met


def test_awards_look_at_rivals_minors_and_both_of_germanys_powers():
    assert "japan-in-china" in awards(holding(JAPAN, "fukien", kind="possession"), JAPAN)
    assert "italian-sea" not in awards(holding("spain", "egypt"), ITALY)
    assert "africa-east-west" in awards(
        holding(GERMANY, "kongo").mark(AUSTRIA, "protectorate", "soudan"), GERMANY
    )
    assert "naval-supremacy" in awards(Situation().clear(GERMANY, "germany/main"), BRITAIN)
    assert "india-lost" in awards(holding(BRITAIN, "bengal", "punjab"), BRITAIN)


@pytest.mark.parametrize(("since", "is_met"), [(9, True), (10, False)])
def test_the_alliance_web_counts_only_partners_kept_from_the_turn_before(since, is_met):
    table = (
        Situation(turn=10)
        .bind(ITALY, FRANCE)
        .bind(ITALY, JAPAN)
        .bind(ITALY, RUSSIA)
        .bind(ITALY, AMERICA, since=since)
    )
    assert ("alliance-web" in awards(table, ITALY)) == is_met


def test_treaties_score_each_turn_and_an_isolated_france_pays_germany():
    assert Situation().run(Phase.VICTORY_POINTS).state.points == {(GERMANY, "france-isolated"): 2}
    assert Situation().bind(BRITAIN, FRANCE).run(Phase.VICTORY_POINTS).state.points == {
        (FRANCE, "treaties"): 2
    }


def test_nobody_is_blamed_for_an_event_and_the_game_ends_at_once():
    table = Situation(turn=9)
    table.state.tension = 96
    state = table.run(Phase.EVENTS, dice=[2, 1, 1]).state
    assert {state.points[player, "great-war"] for player in state.players} == {-10}
    assert (state.great_war, state.decision) == ("", None)


def test_the_great_war_discards_pending_markers():
    table = Situation().fund(FRANCE, 99)
    table.state.tension = 99
    assert table.go(FRANCE).play("place france interest tunis", "buy france f1").markers("tunis") == {}


def test_a_tie_shares_victory():
    table = Situation()
    table.state.points = {(FRANCE, "treasury"): 9, (ITALY, "treasury"): 9}
    assert table.game.winners(table.state) == [1, 6]
