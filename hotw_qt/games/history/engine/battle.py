"""One description of a battle, from which come both its dice and its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from hotw_qt.core.chance import Chance
from hotw_qt.games.history.engine.constants import MOST_DICE

TRIPLE = 3


Small = Annotated[int, msgspec.Meta(ge=0, le=12)]
Dice = Annotated[int, msgspec.Meta(ge=0, le=MOST_DICE)]


class Battle(msgspec.Struct, frozen=True, cache_hash=True):
    defenders: Small
    sides: Annotated[int, msgspec.Meta(ge=2, le=12)]
    dice: Annotated[int, msgspec.Meta(ge=1, le=MOST_DICE)]
    defence_dice: Annotated[int, msgspec.Meta(ge=1, le=MOST_DICE)]
    bonus: Small = 0
    defence_bonus: Small = 0
    wins_ties: bool = False
    holds_ties: bool = False  # the defender wins ties
    dice_after_triples: Dice = 0  # 0 if triples change nothing
    # These two only explain the numbers above.
    obstacle: str = ""  # a kind of terrain, "strait" or "landing"
    fort: str = ""  # "fort" or "fortress", where it counts

    def verdict(self, highest: int, highest_defence: int) -> int:
        """1 if the defender loses a unit, -1 if the attacker does, and 0 to roll again."""
        margin = highest + self.bonus - highest_defence - self.defence_bonus
        if margin:
            return 1 if margin > 0 else -1
        return self.wins_ties - self.holds_ties

    def after_triples(self) -> "Battle":
        return replace(self, dice=self.dice_after_triples, dice_after_triples=0)


class Outcome(NamedTuple):
    won: bool
    killed: int
    tripled: bool
    rolls: tuple[
        tuple[tuple[int, ...], tuple[int, ...]], ...
    ]  # the attacker's dice and the defender's, for each roll


def _has_triple(dice: Sequence[int]) -> bool:
    return any(dice.count(die) >= TRIPLE for die in dice)


def fight(battle: Battle, chance: Chance) -> Outcome:
    """H7.1."""
    roll, sides = chance.roll, battle.sides
    killed, tripled, rolls = 0, False, []
    while killed < battle.defenders:
        attack = tuple([roll(sides) for _ in range(battle.dice)])
        defence = tuple([roll(sides) for _ in range(battle.defence_dice)])
        rolls.append((attack, defence))
        if battle.dice_after_triples and _has_triple(attack):
            battle, tripled = battle.after_triples(), True
        verdict = battle.verdict(max(attack), max(defence))
        if verdict < 0:
            return Outcome(False, killed, tripled, tuple(rolls))
        killed += verdict
    return Outcome(True, killed, tripled, tuple(rolls))


@lru_cache(maxsize=64)
def _throws(dice: int, sides: int) -> dict[tuple[int, bool], float]:
    """The chance of each highest die, with and without a triple."""
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for throw in combinations_with_replacement(range(1, sides + 1), dice):
        orders = factorial(dice) // prod(factorial(count) for count in Counter(throw).values())
        chances[throw[-1], _has_triple(throw)] += orders / sides**dice
    return dict(chances)


@lru_cache(maxsize=4096)
def kill_chances(battle: Battle) -> tuple[float, ...]:
    """The chance of each number of defenders lost. The last, all of them, is victory."""
    if not battle.defenders:
        return (1.0,)
    chances = [0.0] * (battle.defenders + 1)
    unchanged = 0.0
    for (highest, triple), attack_chance in _throws(battle.dice, battle.sides).items():
        following = battle.after_triples() if triple and battle.dice_after_triples else battle
        for (highest_defence, _), defence_chance in _throws(battle.defence_dice, battle.sides).items():
            chance = attack_chance * defence_chance
            verdict = battle.verdict(highest, highest_defence)
            if verdict < 0:
                chances[0] += chance
            elif verdict == 0 and following is battle:
                unchanged += chance
            else:
                rest = kill_chances(replace(following, defenders=battle.defenders - verdict))
                for killed, later in enumerate(rest, start=verdict):
                    chances[killed] += chance * later
    return tuple(chance / (1 - unchanged) for chance in chances)


def win_chance(battle: Battle) -> float:
    return kill_chances(battle)[-1]
