"""Changes of strength, in as few lines as their pattern allows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hotw_qt.games.history.summary.words import doing, epoch_name
from rules_db.summary.comparison import Comparison
from rules_db.summary.topics import Topic
from rules_db.wording import capitalised, listed

EMPIRES = "Empires"
_FEWEST_IN_A_PATTERN = 3
_MOST_SPELT_OUT = 6
_EMPIRES_TO_AN_EXCEPTION = 10


class _Strength(NamedTuple):
    name: str
    epoch: int
    is_major: bool
    was: int
    now: int

    @property
    def step(self) -> int:
        return self.now - self.was

    @property
    def clause(self) -> str:
        how = "stronger" if self.step > 0 else "weaker"
        return f"{doing(self.name, 'is', 'are')} {how}, {self.was} to {self.now}"


def topics(comparison: Comparison) -> Iterator[Topic]:
    before = comparison.was.rows_by_id("empires")
    left = [
        _Strength(
            comparison.name("empires", id_),
            row["epoch"] or 0,
            row["kind"] == "major",
            before[id_]["strength"] or 0,
            row["strength"] or 0,
        )
        for id_, row in reversed(comparison.now.rows_by_id("empires").items())
        if id_ in before
    ]
    left.sort(key=lambda each: each.epoch)
    for epoch in (None, *dict.fromkeys(each.epoch for each in left)):
        opening = "" if epoch is None else f"{epoch_name(epoch)}: "
        if pattern := _pattern([each for each in left if epoch in (None, each.epoch)]):
            words, alike = pattern
            yield Topic(EMPIRES, capitalised(opening + words), (), _details(alike))
            told = set(alike)
            left = [each for each in left if each not in told]
    yield from _one_by_one([each for each in left if each.step])


def _pattern(empires: list[_Strength]) -> tuple[str, list[_Strength]] | None:
    """If nearly all the major ones have changed alike. None can fall below 1."""
    majors = [each for each in empires if each.is_major]
    if len(majors) < _FEWEST_IN_A_PATTERN:
        return None
    [(step, _)] = Counter(each.step for each in majors).most_common(1)
    alike = [each for each in empires if each.now == max(1, each.was + step)]
    others = [each.name for each in majors if each.now != max(1, each.was + step)]
    if not step or len(others) > len(majors) // _EMPIRES_TO_AN_EXCEPTION:
        return None
    kind = "empire" if len(alike) + len(others) == len(empires) else "major empire"
    but = f" but {listed(others)}" if others else ""
    return f"every {kind}{but} has {abs(step)} {'more' if step > 0 else 'less'} strength", alike


def _one_by_one(changed: list[_Strength]) -> Iterator[Topic]:
    for how, own in (
        ("weaker", [each for each in changed if each.step < 0]),
        ("stronger", [each for each in changed if each.step > 0]),
    ):
        if len(own) > _MOST_SPELT_OUT:
            least, most = (pick(abs(each.step) for each in own) for pick in (min, max))
            gist = f"{len(own)} empires are {how}, by {least if least == most else f'{least} to {most}'}"
            names = [each.name for each in sorted(own, key=lambda each: -abs(each.step))]
            yield Topic(EMPIRES, gist, names, _details(own))
            changed = [each for each in changed if each.step * own[0].step < 0]
    clauses = defaultdict(list)
    for each in changed:
        clauses[each.epoch].append(each.clause)
    for epoch, told in clauses.items():
        yield Topic(EMPIRES, f"{capitalised(epoch_name(epoch))}: {'; '.join(told)}")


def _details(empires: list[_Strength]) -> list[str]:
    return [f"{capitalised(epoch_name(each.epoch))}: {each.clause}." for each in empires if each.step]
