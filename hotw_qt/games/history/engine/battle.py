"""One description of a battle, from which come both its dice and its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from hotw_qt.core.chance import Chance
from hotw_qt.games.history.engine.constants import MOST_DICE

T = TypeVar("T")

TRIPLE = 3
MOST_BONUS = 12
VICTORY = 1 << 30  # more hits than any battle needs

Small = Annotated[int, msgspec.Meta(ge=0, le=MOST_BONUS)]
Dice = Annotated[int, msgspec.Meta(ge=0, le=MOST_DICE)]


class Battle(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A hit is a loss of the defender's: an army, a fleet, or a fort that shields them."""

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

    reroll: Small = 0  # the highest face that is rolled again, once
    defence_reroll: Small = 0
    ties_kill: bool = False  # a tie that neither side wins is a hit, and ends the attacker too
    shielded: bool = False  # the fort takes the first hit
    shield_bonus: Small = 0  # the part of the defender's bonus that falls with it
    storms: bool = False  # a win over the shield takes a defender as well

    def verdict(self, highest: int, highest_defence: int) -> int:
        """1 if the attacker wins the roll, -1 if the defender does, and 0 for a tie."""
        margin = highest + self.bonus - highest_defence - self.defence_bonus
        if margin:
            return 1 if margin > 0 else -1
        return self.wins_ties - self.holds_ties

    @property
    def hits_to_empty(self) -> int:
        return self.defenders + self.shielded

    @property
    def hits_of_a_win(self) -> int:
        return 2 if self.shielded and self.storms else 1

    def after_triples(self) -> "Battle":
        return replace(self, dice=self.dice_after_triples, dice_after_triples=0)

    def after_hits(self, hits: int) -> "Battle":
        if not (hits and self.shielded):
            return replace(self, defenders=self.defenders - hits)
        return replace(
            self,
            defenders=self.defenders - hits + 1,
            defence_bonus=max(0, self.defence_bonus - self.shield_bonus),
            holds_ties=self.holds_ties and self.fort != "fortress",
            fort="",
            shielded=False,
            shield_bonus=0,
        )


Throw = tuple[int, ...]


class Outcome(NamedTuple):
    won: bool
    killed: int
    tripled: bool
    rolls: tuple[tuple[Throw, Throw], ...]  # the attacker's dice and the defender's, for each roll
    razed: bool = False  # the fort took a hit


class Foregone:
    """Chance for looking ahead. Each attacker loses after so many hits, and no other die kills."""

    def __init__(self, hits: int = VICTORY) -> None:
        self.hits = hits

    def roll(self, sides: int = 6) -> int:
        return sides + MOST_BONUS

    def draw(self, options: Sequence[T]) -> T:
        return options[0]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return list(items)


def _has_triple(dice: Sequence[int]) -> bool:
    return any(dice.count(die) >= TRIPLE for die in dice)


def _rerolled(throw: Throw, highest: int, sides: int, chance: Chance) -> Throw:
    return tuple([chance.roll(sides) if die <= highest else die for die in throw])


def _outcome(
    battle: Battle, won: bool, hits: int, tripled: bool, rolls: list[tuple[Throw, Throw]]
) -> Outcome:
    razed = battle.shielded and hits > 0
    return Outcome(won, hits - razed, tripled, tuple(rolls), razed)


def fight(battle: Battle, chance: Chance) -> Outcome:
    """H7.1."""
    needed = battle.defenders + battle.shielded
    if type(chance) is Foregone:
        return _outcome(battle, chance.hits >= needed + battle.ties_kill, min(chance.hits, needed), False, [])
    roll, sides, now = chance.roll, battle.sides, battle
    hits, tripled, rolls = 0, False, []
    while hits < needed:
        attack = tuple(map(roll, (sides,) * now.dice))
        if now.reroll:
            attack = _rerolled(attack, now.reroll, sides, chance)
        defence = tuple(map(roll, (sides,) * now.defence_dice))
        if now.defence_reroll:
            defence = _rerolled(defence, now.defence_reroll, sides, chance)
        rolls.append((attack, defence))
        if now.dice_after_triples and _has_triple(attack):
            now, tripled = now.after_triples(), True
        verdict = now.verdict(max(attack), max(defence))
        if verdict > 0 and now.shielded:
            hits, now = hits + now.hits_of_a_win, now.after_hits(now.hits_of_a_win)
        elif verdict > 0:
            hits += 1
        elif verdict < 0 or now.ties_kill:
            return _outcome(battle, False, hits + (verdict == 0), tripled, rolls)
    return _outcome(battle, True, hits, tripled, rolls)


@lru_cache(maxsize=64)
def _throws(dice: int, sides: int, reroll: int) -> dict[tuple[int, bool], float]:
    """The chance of each highest die, with and without a triple."""
    reroll = min(reroll, sides)
    ways = {face: reroll + sides * (face > reroll) for face in range(1, sides + 1)}  # of two rolls
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for throw in combinations_with_replacement(ways, dice):
        orders = factorial(dice) // prod(factorial(count) for count in Counter(throw).values())
        chances[throw[-1], _has_triple(throw)] += (
            orders * prod(map(ways.__getitem__, throw)) / sides ** (2 * dice)
        )
    return dict(chances)


@lru_cache(maxsize=4096)
def hit_chances(battle: Battle) -> tuple[float, ...]:
    """The chance that the attacker is lost after no hit, after one, and so on. The last is of victory."""
    chances = [0.0] * (battle.hits_to_empty + battle.ties_kill + 1)
    if not battle.defenders:
        return (*chances[1:], 1.0)
    unchanged = 0.0
    defences = _throws(battle.defence_dice, battle.sides, battle.defence_reroll)
    for (highest, triple), attack_chance in _throws(battle.dice, battle.sides, battle.reroll).items():
        following = battle.after_triples() if triple and battle.dice_after_triples else battle
        for (highest_defence, _), defence_chance in defences.items():
            chance = attack_chance * defence_chance
            verdict = battle.verdict(highest, highest_defence)
            if verdict < 0 or (verdict == 0 and battle.ties_kill):
                chances[verdict + 1] += chance
            elif verdict == 0 and following is battle:
                unchanged += chance
            else:
                dealt = verdict * battle.hits_of_a_win
                for hits, later in enumerate(hit_chances(following.after_hits(dealt)), start=dealt):
                    chances[hits] += chance * later
    return tuple(chance / (1 - unchanged) for chance in chances)


def win_chance(battle: Battle) -> float:
    return hit_chances(battle)[-1]
