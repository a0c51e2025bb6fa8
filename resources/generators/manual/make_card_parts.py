"""Writes the manual's reference of card parts from their declarations.

Run `python resources/generators/manual/make_card_parts.py` whenever a part changes.
"""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.games.history.editor.first_values import first_values, names_minor_empire
from hotw_qt.games.history.editor.part_help import families, help_of, sentence_of
from hotw_qt.games.history.engine.lasting import MOST_IN_FORCE
from hotw_qt.games.history.engine.parts.amounts import MOST_AMOUNT, Counted
from hotw_qt.games.history.engine.parts.base import Condition, Part
from hotw_qt.games.history.engine.parts.control import MOST_REPEATS
from hotw_qt.games.history.engine.parts.picking import OnLands, OnPlaces
from hotw_qt.games.history.engine.parts.places import Lands, Waters
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.script import MOST_PARTS
from hotw_qt.storage import rule_sets

PAGE = Path(__file__).parents[3] / "docs" / "manual" / "card-parts.md"

_OPENING = f"""# Card parts

These are the parts that a card or an ability is put together from, each with an example of its text.
[Making a variant](making-a-variant.md#inventing-a-card) shows how. In a spreadsheet you may write either the
editor's words or those in `this type`.

| Limit | | Past it |
|---|---|---|
| Parts in a card | {MOST_PARTS} | The card is refused |
| Repeats of a step | {MOST_REPEATS} | The card is refused; a repeat with no limit of its own stops |
| An amount, once it is multiplied | {MOST_AMOUNT} | It counts as {MOST_AMOUNT} |
| Lasting effects in force at once | {MOST_IN_FORCE} | Any more have no effect |
"""
_NOUNS = {
    "lands": "A land",
    "waters": "A water",
    "areas": "An area",
    "empires": "An empire",
    "event_groups": "A group",
}


def _own(declaring: type, *bases: type) -> list[Parameter]:
    inherited = {parameter for base in bases for parameter in parameters_of(base)}
    return [parameter for parameter in parameters_of(declaring) if parameter not in inherited]


# Each has its heading, what is said of it, and its parameters.
_SHARED = (
    ("What it decides", "A condition on a step passes over that step alone.", _own(Condition)),
    ("Picks", "The player picks among the places that fit, or all of them are affected.", _own(OnPlaces)),
    ("Whole areas", "Instead of picking lands one by one.", _own(OnLands, Lands, OnPlaces)),
    (
        "Which lands",
        "Every filter that is set must fit. “The places before” are those of an earlier step.",
        _own(Lands),
    ),
    ("Which waters", "Every filter that is set must fit.", _own(Waters)),
    (
        "How many",
        "“For each” multiplies the amount by whatever fits the filters for lands.",
        _own(Counted, Lands),
    ),
)


def _values(parameter: Parameter) -> str:
    if parameter.kind == "number":
        return f"{parameter.low} to {parameter.high}"
    if parameter.kind == "reference":
        return "A minor empire" if names_minor_empire(parameter) else _NOUNS[parameter.table]
    if parameter.kind == "flag":
        return "Yes or no"
    words = dict(parameter.words)
    return "; ".join(f"{words.get(each, each.capitalize())} `{each}`" for each in parameter.choices)


def _table(parameters: Sequence[Parameter]) -> str:
    lines = ["| Setting | Values | If left out |", "|---|---|---|"]
    for each in parameters:
        usual = dict(each.words).get(each.default or "", (each.default or "None").capitalize())
        lines.append(
            f"| {each.label} `{each.name}` | {_values(each)} | {'Needed' if each.required else usual} |"
        )
    return "\n".join(lines)


def _entry(kind: type[Part], example: str) -> Iterator[str]:
    yield f"### {kind.label}"
    yield textwrap.fill(f"`{kind.name}`. {help_of(kind)}", 120, break_on_hyphens=False)
    yield textwrap.fill(f"*{example}*", 120, break_on_hyphens=False)
    declared = parameters_of(kind)
    shared = [(heading, group) for heading, _, group in _SHARED if set(group) <= set(declared)]
    if own := [each for each in declared if all(each not in group for _, group in shared)]:
        yield _table(own)
    if shared:
        links = (f"[{heading}](#{heading.lower().replace(' ', '-')})" for heading, _ in shared)
        yield f"{'Also' if own else 'Its settings'}: {', '.join(links)}."


def page() -> str:
    standard = rule_sets.standard("history")
    rules, blocks = Rules(standard), [_OPENING.strip()]
    for family, kinds in families().items():
        blocks.append(f"## {family}")
        for kind in kinds:
            blocks += _entry(kind, sentence_of(rules.declared(kind, first_values(standard, kind)), rules))
    blocks.append("## Settings that parts share")
    for heading, text, parameters in _SHARED:
        blocks += [f"### {heading}", text, _table(parameters)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1] if len(sys.argv) > 1 else PAGE).write_text(page(), encoding="utf-8", newline="\n")
