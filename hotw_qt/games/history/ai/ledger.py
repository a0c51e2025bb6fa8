"""A move's worth as named parts whose shown figures add up, and the gap between two moves in words."""

from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.engine.words import listed


class Part(NamedTuple):
    heading: str
    meaning: str
    phrase: str  # for a difference in it; the blank is such as "1.2 more"
    is_cost: bool = False  # the phrase's "more" is then the worse


SCORE = Part("Score", "What this move adds to your score this turn, times its odds.", "scores {} now")
LATER = Part("Later", "What this move should score in later epochs.", "scores {} in later epochs")
RIVALS = Part("Rivals", "A share of what they lose by it, greatest for the leaders.", "takes {} from rivals")
REST = Part(
    "Rest of turn",
    "All that the moves after it should gain: now, later and from rivals.",
    "leaves {} for the rest of the turn",
)
CARDS = Part("Cards", "What the cards to be played would be worth if kept.", "spends {} in cards", True)
FLEET = Part("Fleet at risk", "What losing the fleet would cost, times its odds.", "puts {} at risk", True)
EMPIRE = Part("Your empire", "What yours should score beyond an average empire.", "brings you {}")
EMPIRES = Part(
    "Rivals’ shortfall",
    "A share of how far their empires should fall below average, greatest for the leaders.",
    "brings rivals {}",
    True,
)
PRICE = Part("Price", "Your bid, times the chance that it stands.", "costs {}", True)
TEAM = Part("Team mates", "What they gain or lose by it, which counts as your own.", "brings team mates {}")
PARTS = (SCORE, LATER, RIVALS, TEAM, REST, CARDS, FLEET, EMPIRE, PRICE, EMPIRES)

# Parts that are told as one, when there would otherwise be more than two to tell.
_ITSELF, _WHOLE_TURN = Part("", "", "gains {} by itself"), Part("", "", "gains {} over the turn")
_GROUPS = {_ITSELF: (SCORE, LATER, RIVALS, TEAM), _WHOLE_TURN: (_ITSELF, SCORE, LATER, RIVALS, TEAM, REST)}

Points = dict[Part, float]
Ledger = dict[Part, int]  # in tenths of a point, so that it adds up exactly


def tenths(points: float) -> int:
    return round(10 * points)


def total(ledger: Ledger) -> int:
    return sum(ledger.values())


def with_remainder(points: Points, part: Part, worth: float) -> Points:
    return {**points, part: worth - add_up(points.values())}


def rounded(points: Points, worth: float) -> Ledger:
    """The greatest estimate bears the rounding, so that an exact score stays exact."""
    ledger = {part: tenths(each) for part, each in points.items()}
    greatest = max(points, key=lambda part: (part != SCORE, abs(points[part])))
    ledger[greatest] += tenths(worth) - total(ledger)
    return ledger


def aligned(ledgers: list[Ledger]) -> list[Ledger]:
    """With the same parts in each, and none that is nought in all."""
    parts = [part for part in PARTS if any(ledger.get(part) for ledger in ledgers)]
    return [{part: ledger.get(part, 0) for part in parts or list(ledgers[0])[:1]} for ledger in ledgers]


def comparison(ledger: Ledger, best: Ledger) -> str:
    """Such as "0.8 worse: gains 1.2 more by itself, but leaves 2.0 less for the rest of the turn."."""
    gap, differences = total(best) - total(ledger), _differences(ledger, best)
    gains: list[str] = []
    losses: list[str] = []
    for part, difference in sorted(differences.items(), key=lambda pair: -pair[1]):
        size = f"{abs(difference) / 10:.1f} "
        if len(differences) == 1:  # the gap is the same figure
            size = ""
        elif len(differences) == 2 and gains and not gap:
            size = "that much "
        way = "more" if (difference > 0) != part.is_cost else "less"
        (gains if difference > 0 else losses).append(part.phrase.format(size + way))
    verdict = f"{gap / 10:.1f} worse" if gap else "As good"
    account = ", but ".join(filter(None, (listed(gains), listed(losses))))
    return f"{verdict}: {account}." if account else f"{verdict}."


def _differences(ledger: Ledger, best: Ledger) -> Ledger:
    found = {part: ledger[part] - best[part] for part in ledger if ledger[part] != best[part]}
    for group, parts in _GROUPS.items():
        grouped = [part for part in parts if part in found]
        if 1 < len(grouped) < len(found) and (difference := sum(found.pop(part) for part in grouped)):
            found[group] = difference
    return found
