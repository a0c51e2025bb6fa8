import itertools
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.engine.battle import Battle, fight, hit_chances, win_chance

BATTLES = 1500
ATTACKS = ({"dice": 2}, {"dice": 3}, {"dice": 3, "dice_after_triples": 2})
FORTS = ({}, {"defence_bonus": 1}, {"defence_bonus": 1, "holds_ties": True})
MIXES = [
    Battle(defenders, 6, defence_dice=defence_dice, bonus=bonus, wins_ties=ties, **attack, **fort)
    for attack, fort, defenders, defence_dice, bonus, ties in itertools.product(
        ATTACKS, FORTS, (1, 3), (1, 2), (0, 1), (False, True)
    )
]


def test_two_dice_against_one_win_125_times_in_180():
    assert win_chance(Battle(1, 6, 2, 1)) == pytest.approx(float(Fraction(125, 180)))


def test_losing_the_third_die_to_triples_costs_a_little():
    two, leader, three = (win_chance(Battle(3, 6, defence_dice=1, **ATTACKS[index])) for index in (0, 2, 1))
    assert two < leader < three


def test_the_odds_agree_with_real_battles_for_every_mix_of_modifiers():
    chance = SeededChance(1)
    for battle in MIXES:
        seen = Counter(fight(battle, chance).killed for _ in range(BATTLES))
        assert sum(hit_chances(battle)) == pytest.approx(1)
        for killed, expected in enumerate(hit_chances(battle)):
            margin = 4 * sqrt(expected * (1 - expected) / BATTLES) + 2 / BATTLES
            assert seen[killed] / BATTLES == pytest.approx(expected, abs=margin), battle


@pytest.mark.parametrize("ties_kill", [False, True])
def test_the_odds_agree_with_real_battles_that_have_rerolls_and_shielding_forts(ties_kill):
    chance, fort = SeededChance(2), {"shielded": True, "defence_bonus": 1, "shield_bonus": 1, "fort": "fort"}
    for terms in (
        {"reroll": 1},
        {"defence_reroll": 2},
        fort,
        fort | {"storms": True},
        fort | {"wins_ties": True},
    ):
        for defenders in (1, 2):
            battle = Battle(defenders, 6, 2, 1, ties_kill=ties_kill, **terms)
            chances, outcomes = hit_chances(battle), (fight(battle, chance) for _ in range(BATTLES))
            seen = Counter(len(chances) - 1 if each.won else each.killed + each.razed for each in outcomes)
            assert sum(chances) == pytest.approx(1)
            for hits, expected in enumerate(chances):
                margin = 4 * sqrt(expected * (1 - expected) / BATTLES) + 2 / BATTLES
                assert seen[hits] / BATTLES == pytest.approx(expected, abs=margin), battle


def test_a_tie_that_kills_both_sides_is_no_victory():
    assert hit_chances(Battle(1, 6, 2, 1, ties_kill=True)) == pytest.approx((55 / 216, 36 / 216, 125 / 216))
