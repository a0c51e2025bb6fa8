"""A summary is a list of topics. Each is one line, with its details behind it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from rules_db.diff import Change
from rules_db.rows import RuleSet
from rules_db.schema import Schema
from rules_db.wording import listed

_MOST_NAMED = 4


class Topic:
    def __init__(
        self,
        heading: str,
        gist: str,
        names: Iterable[str] = (),
        details: Iterable[str] = (),
        *,
        needs_names: bool = False,
    ) -> None:
        """`details` is not run through until they are wanted, since the texts of cards are slow to make."""
        self.heading, self.gist = heading, gist
        self.line = f"{gist}: {named}" if (named := a_few(names)) else gist
        self.brief = self.line if needs_names else gist  # for where there is little room
        self._details = details

    @cached_property
    def details(self) -> list[str]:
        """None that only repeats the line."""
        return [each for each in self._details if each.removesuffix(".") != self.line]

    @property
    def has_details(self) -> bool:
        return isinstance(self._details, Iterator) or bool(self.details)


Summariser = Callable[[Schema, RuleSet, RuleSet], list[Topic]]  # from the old rules to the new


def a_few(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) > _MOST_NAMED + 1:
        distinct[_MOST_NAMED:] = [f"{len(distinct) - _MOST_NAMED:,} more"]
    return listed(distinct) if distinct else ""


def in_full(names: Iterable[str]) -> list[str]:
    """The details of a line that has room for only some of these."""
    distinct = list(dict.fromkeys(names))
    return [f"{listed(distinct)}."] if len(distinct) > _MOST_NAMED + 1 else []


def by_number(count: int, one: str, many: str) -> str:
    """`many` has {} where the number goes."""
    return one if count == 1 else many.replace("{}", f"{count:,}", 1)


def sentences(changes: Iterable[Change]) -> list[str]:
    return [change.sentence for change in changes]


def by_heading(topics: Sequence[Topic]) -> dict[str, list[Topic]]:
    grouped: dict[str, list[Topic]] = {}
    for topic in topics:
        grouped.setdefault(topic.heading, []).append(topic)
    return grouped


def outline(topics: Sequence[Topic], with_details: bool = False) -> Iterator[str]:
    """As indented lines of plain text."""
    for heading, own in by_heading(topics).items():
        yield heading
        for topic in own:
            yield f"  {topic.line}"
            if with_details:
                yield from (f"    {detail}" for detail in topic.details)
