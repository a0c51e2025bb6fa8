"""P8 and P9: battles with the natives, and the quarrels that new markers bring."""

from fractions import Fraction

import pytest

from hotw_qt.games.pax.engine import bookkeeping, notes
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.terms import Phase
from tests.games.pax.engine.situations import (
    AUSTRIA,
    BRITAIN,
    FRANCE,
    GERMANY,
    ITALY,
    RUSSIA,
    Situation,
    standard_game,
)


@pytest.mark.parametrize(
    ("attack", "defence", "table", "ratio"),
    [
        (4, 20, 1, (1, 10)),
        (1, 20, 1, (1, 10)),
        (5, 5, 2, (1, 1)),
        (14, 10, 2, (1, 1)),
        (29, 3, 1, (3, 1)),
        (7, 10, 2, (2, 3)),
    ],
)
def test_a_battle_takes_the_highest_ratio_that_it_reaches(attack, defence, table, ratio):
    battle = Battle(standard_game().rules, attack, defence)
    assert (battle.table, (battle.column.attack, battle.column.defence)) == (table, ratio)


def test_the_larger_side_of_an_exchange_loses_as_much_or_half():
    losses = [outcome[:3] for outcome in Battle(standard_game().rules, 7, 10).outcomes()]
    assert losses == [("ar", 0, 0), ("hx", 7, 4), ("hx", 7, 4), ("ex", 7, 7), ("ex", 7, 7), ("dr", 0, 0)]


@pytest.mark.parametrize("area", ["aden", "tunis", "egypt", "afghanistan"])
@pytest.mark.parametrize("army", ["a1", "a3", "a10"])
def test_the_odds_shown_are_those_of_the_real_battle(area, army):
    wins = 0
    for die in range(1, 7):
        table = Situation().mark(FRANCE, "", area, army, pending="protectorate")
        shown = bookkeeping.battle_at(table.state, FRANCE, area).chance_to_win()
        wins += bool(table.run(Phase.COLONIAL_COMBAT, dice=[die]).finish().markers(area))
    assert shown == Fraction(wins, 6)


def test_strength_0_loses_without_a_roll():
    table = Situation().mark(FRANCE, "", "new-hebrides", "a1", pending="protectorate")
    assert table.run(Phase.COLONIAL_COMBAT).finish().state.pacified == ("new-hebrides",)


def test_a_repulse_keeps_the_old_marker_and_sends_the_army_home():
    table = Situation().mark(ITALY, "influence", "tunis", "a3", pending="protectorate")
    table.run(Phase.COLONIAL_COMBAT, dice=[2])
    assert (table.markers("tunis"), table.units(ITALY, ITALY)) == (
        {ITALY: "influence"},
        ["a1", "a1", "a3", "a3"],
    )


def test_an_owner_chooses_between_losses_that_differ():
    table = (
        Situation()
        .mark(FRANCE, "", "tunis", "a10", "a3", pending="protectorate")
        .run(Phase.COLONIAL_COMBAT, dice=[1])
    )
    assert sorted(map(str, table.view().moves())) == ["lose a10", "lose a3"]
    assert "just enough" in table.refusal("lose a10,a3")
    assert table.play("lose a3").units(FRANCE, "tunis") == ["a10"]


def test_strength_without_a_counter_is_lost():
    table = Situation().mark(AUSTRIA, "", "tunis", pending="protectorate").clear(AUSTRIA, AUSTRIA)
    table.station(AUSTRIA, "tunis", "a10").run(Phase.COLONIAL_COMBAT, dice=[1])
    assert table.units(AUSTRIA, "tunis") == ["a1"] * 4


def test_one_win_pacifies_for_every_garrison():
    table = Situation()
    table.state.unrest = ("guiana",)
    table.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT, dice=[1, 6]).finish()
    assert [battle.attackers for battle in table.told(notes.Fought)] == [(BRITAIN,), (FRANCE,)]
    assert len(table.markers("guiana")) == 3


def test_unpacified_unrest_removes_every_marker_without_tension():
    table = Situation().mark(ITALY, "interest", "marocco")
    table.state.unrest = ("marocco",)
    table.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT)
    assert (table.markers("marocco"), table.state.tension, table.state.unrest) == ({}, 0, ())


@pytest.mark.parametrize(
    ("italian", "claims"),
    [
        ("interest", set()),
        ("influence", {(ITALY, FRANCE)}),
        ("protectorate", {(ITALY, FRANCE), (FRANCE, ITALY)}),
    ],
)
def test_new_control_quarrels_with_influence_and_control(italian, claims):
    table = (
        Situation()
        .mark(FRANCE, "", "tunis", "a1", pending="protectorate")
        .mark(ITALY, "", "tunis", "a1", pending=italian)
    )
    assert table.run(Phase.ADJUSTMENT).claims() == claims


def test_control_in_a_sphere_offends_even_as_an_upgrade_but_not_ones_partner():
    table = Situation().mark(RUSSIA, "protectorate", "burma", "a1", pending="possession")
    table.mark(GERMANY, "", "serbia", "a1", pending="protectorate")
    assert table.run(Phase.ADJUSTMENT).claims() == {(BRITAIN, RUSSIA)}


def test_quarrels_end_by_default_in_a_codominion_with_influence_forced_down():
    table = Situation().mark(GERMANY, "influence", "tunis")
    for power in (FRANCE, ITALY):
        table.mark(power, "", "tunis", "a1", pending="protectorate")
    table.run(Phase.ADJUSTMENT, Phase.WAR).finish()
    assert table.markers("tunis") == {FRANCE: "protectorate", ITALY: "protectorate", GERMANY: "interest"}
    assert [(rise.amount, rise.blamed) for rise in table.told(notes.TensionRose)] == [(1, ITALY)]
