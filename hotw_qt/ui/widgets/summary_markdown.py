"""A variant's summary as Markdown, for the top of the manual's rules."""

import re
from collections.abc import Iterable, Sequence

from rules_db.rows import RuleSet
from rules_db.summary.topics import Topic, by_heading
from rules_db.wording import first_lines

_MOST_DETAILS = 100


def plain(text: str) -> str:
    """A maker's words are never Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def section(heading: str, items: Iterable[str]) -> str:
    bullets = "\n".join(f"- {item}" for item in items)
    return f"### {heading}\n\n{bullets}" if bullets else ""


def variant_preface(rule_set: RuleSet, topics: Sequence[Topic], *more: str) -> str:
    """`more` is the game's own Markdown, which goes between the summary and its details."""
    detailed = [topic for topic in topics if topic.details]
    blocks = [
        f"## This game: {plain(rule_set.name or 'a variant')}",
        plain(rule_set.description),
        "You are playing a variant. Where this section differs from "
        "[the standard rules](#the-standard-rules) below, this section holds."
        + (" [The details](#the-differences-in-detail) follow this summary." if detailed else ""),
        *(
            f"**{heading}**\n\n" + "\n".join(f"- {plain(topic.line)}" for topic in own)
            for heading, own in by_heading(topics).items()
        ),
        *more,
        section("The differences in detail", map(_in_detail, detailed)),
        "## The standard rules",
    ]
    return "\n\n".join(filter(None, blocks))


def _in_detail(topic: Topic) -> str:
    details = (f"\n    - {plain(each)}" for each in first_lines(topic.details, _MOST_DETAILS))
    return f"**{plain(topic.gist)}**{''.join(details)}"
