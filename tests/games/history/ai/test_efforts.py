from functools import reduce

import pytest
from msgspec.structs import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.efforts import effort_of, no_overrun, with_effort
from hotw_qt.games.history.engine.battle import Battle, fight, win_chance

PLAIN = Battle(1, 6, 2, 1)
GARRISON = Battle(3, 6, 2, 2, defence_bonus=1)


def chance_of_finishing(strength, *efforts):
    overrun = reduce(with_effort, efforts, no_overrun(strength))
    return overrun.chances[strength - sum(effort.least for effort in efforts)]


def test_the_chance_of_finishing_a_plan_agrees_with_real_battles():
    dice, strength, trials, finished = SeededChance(1), 7, 3000, 0
    for _ in range(trials):
        left = strength
        for battle in (PLAIN, GARRISON):
            while battle.defenders and left:
                left -= 1
                battle = replace(battle, defenders=battle.defenders - fight(battle, dice).killed)
        finished += not battle.defenders
    chance = chance_of_finishing(strength, effort_of(PLAIN), effort_of(GARRISON))
    assert chance == pytest.approx(finished / trials, abs=0.03)


def test_an_owed_fleet_fights_once_with_no_strength():
    assert chance_of_finishing(0, effort_of(PLAIN, 1, True)) == pytest.approx(win_chance(PLAIN))


def test_the_strength_left_counts_nothing_for_a_plan_that_fails():
    chance = win_chance(PLAIN)
    assert with_effort(no_overrun(3), effort_of(PLAIN)).left[2] == pytest.approx(
        2 * chance + (1 - chance) * chance
    )


def test_a_hopeless_battle_is_never_finished():
    assert chance_of_finishing(20, effort_of(replace(PLAIN, defence_bonus=9))) == 0
