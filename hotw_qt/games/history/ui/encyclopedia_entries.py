"""What a rule set says about each empire's history."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from rules_db.folding import folded
from rules_db.pictures import shown_as
from rules_db.rows import RuleSet

_TEXTS = ("dates", "summary", "history", "leader", "leader_history", "emblem")


@dataclass(frozen=True)
class Entry:
    """Whatever the rule set leaves out is empty."""

    empire: str
    name: str
    extent: tuple[str, ...]
    dates: str
    summary: str
    history: str
    leader: str
    leader_history: str
    emblem: str

    def mentions(self, query: str) -> bool:
        """Whether it has every word, whatever the case, accents and punctuation."""
        return all(word in self._text for word in _words(query))

    def is_named(self, query: str) -> bool:
        name = " ".join(_words(self.name))
        return all(word in name for word in _words(query))

    @cached_property
    def _text(self) -> str:
        texts = (self.name, self.dates, self.summary, self.history, self.leader, self.leader_history)
        return " ".join(_words(" ".join(texts)))


def _words(text: str) -> list[str]:
    return "".join(letter for letter in folded(text) if letter.isalnum() or letter.isspace()).split()


def entries(rule_set: RuleSet) -> dict[str, Entry]:
    """An entry for every empire, by its id."""
    tables = rule_set.tables
    own = shown_as(tables)
    written = {
        row["empire"]: row | {"emblem": own.get(row["emblem"], row["emblem"])}
        for row in tables.get("encyclopedia", ())
    }
    extents = defaultdict(list)
    for row in tables.get("extents", ()):
        extents[row["empire"]].append(row["land"])
    return {
        row["id"]: Entry(
            row["id"],
            row["name"] or row["id"],
            tuple(extents[row["id"]]),
            **{column: (written.get(row["id"], {}).get(column) or "").strip() for column in _TEXTS},
        )
        for row in tables["empires"]
    }
