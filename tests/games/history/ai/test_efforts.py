import pytest
from msgspec.structs import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.efforts import effort_of, spend, strength_after
from hotw_qt.games.history.engine.battle import Battle, fight, win_chance

PLAIN = Battle(1, 6, 2, 1)
GARRISON = Battle(3, 6, 2, 2, defence_bonus=1)


def test_the_chance_of_finishing_a_plan_agrees_with_real_battles():
    dice, strength, trials, finished = SeededChance(1), 7, 3000, 0
    for _ in range(trials):
        left = strength
        for battle in (PLAIN, GARRISON):
            while battle.defenders and left:
                left -= 1
                battle = replace(battle, defenders=battle.defenders - fight(battle, dice).killed)
        finished += not battle.defenders
    reserve = spend(spend(strength_after(strength), effort_of(PLAIN)), effort_of(GARRISON))
    assert reserve.chance == pytest.approx(finished / trials, abs=0.03)


def test_an_owed_fleet_fights_once_with_no_strength():
    assert spend(strength_after(0), effort_of(PLAIN, 1, True)).chance == pytest.approx(win_chance(PLAIN))
    assert spend(strength_after(0), effort_of(PLAIN, 1)).chance == 0


def test_a_hopeless_battle_is_never_finished():
    assert spend(strength_after(20), effort_of(replace(PLAIN, defence_bonus=9))).chance == 0
