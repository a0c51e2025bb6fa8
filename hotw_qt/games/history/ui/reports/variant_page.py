"""How a variant differs from the standard game, as Markdown for the top of the manual's rules."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.words import counted, listed
from hotw_qt.games.history.ui.cards.face import card_terms
from hotw_qt.games.history.ui.cards.of_empires import ability_text
from hotw_qt.games.history.ui.phrases import standings_text
from hotw_qt.games.history.ui.reports.variant_words import changed_constants, ways_to_play
from hotw_qt.storage import rule_sets
from rules_db.diff import differences
from rules_db.games import schema_for
from rules_db.rows import RuleSet
from rules_db.schema import Table, key_of

_MOST_SPELT_OUT = 4  # of one table's changes; more are only counted
_TOLD_IN_WORDS = {"constants", "settings", "deals", "pre_eminence", "abilities"}
_OF_CARDS = {"event_groups", "events", "event_parameters", "parts", "part_parameters"}
_DECORATION = {"card_looks", "pictures", "encyclopedia", "extents", "area_colours", "shapes"}
_IN_FULL = (
    "The Reports menu has this game’s tables in full, and [Variants and their cards](history-variants.md) "
    "sums up each variant that comes with the game."
)


def variant_page(rule_set: RuleSet, rules: Rules) -> str:
    """Empty for the standard game."""
    if rule_sets.is_standard(rule_set):
        return ""
    standard_set = rule_sets.standard(rule_set.game)
    standard = Rules(standard_set)
    abilities = [
        f"**{_plain(empire.name)}**. {_plain(text)}"
        for empire in rules.empires
        if (text := ability_text(rules, empire))
    ]
    changes = list(_other_changes(rule_set, standard_set))
    blocks = [
        f"## This game: {_plain(rule_set.name or 'a variant')}",
        _plain(rule_set.description),
        "You are playing a variant. Where this section differs from "
        "[the standard rules](#the-standard-rules) "
        "below, this section holds. [Variants and their cards](history-variants.md) explains coins, "
        "abilities and lasting effects.",
        _section("Its rules", [_plain(line) for line in _rules(rules, standard)]),
        _section("Its abilities", abilities),
        _section("Its empires and map", changes),
        _IN_FULL if changes else "",
        *_cards(rules, standard),
        "## The standard rules",
    ]
    return "\n\n".join(filter(None, blocks))


def _plain(text: str) -> str:
    """A maker's words are never Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def _section(heading: str, items: list[str]) -> str:
    return f"### {heading}\n\n" + "\n".join(f"- {item}" for item in items) if items else ""


def _rules(rules: Rules, standard: Rules) -> Iterator[str]:
    yield from ways_to_play(rules)
    yield from changed_constants(rules, standard)
    if standings_text(rules) != standings_text(standard):
        yield standings_text(rules)
    if rules.pre_eminence:
        pool = listed([str(points) for points in sorted(rules.pre_eminence)])
        yield f"Each epoch’s sole leader draws a secret bonus, from {pool}."


def _other_changes(rule_set: RuleSet, standard: RuleSet) -> Iterator[str]:
    """Table by table, so that a long list of one kind does not hide the others."""
    schema = schema_for(rule_set.game)
    for name, table in schema.tables.items():
        if name in _TOLD_IN_WORDS | _OF_CARDS | _DECORATION or rule_set.tables[name] == standard.tables[name]:
            continue
        without = replace(rule_set, tables=rule_set.tables | {name: standard.tables[name]})
        if found := differences(without, rule_set, schema):
            counts = _counts(table, rule_set, standard) if len(found) > _MOST_SPELT_OUT else ""
            yield f"**{table.label}**. {counts or _plain(' '.join(found))}"


def _counts(table: Table, rule_set: RuleSet, standard: RuleSet) -> str:
    new, old = ({key_of(table, row): row for row in each.tables[table.name]} for each in (rule_set, standard))
    counts = {
        "changed": sum(new[key] != old[key] for key in new.keys() & old.keys()),
        "added": len(new.keys() - old.keys()),
        "removed": len(old.keys() - new.keys()),
    }
    told = [f"{count} {how}" for how, count in counts.items() if count]
    return f"{listed(told)}." if told else ""


def _cards(rules: Rules, standard: Rules) -> Iterator[str]:
    if _decks(rules) == _decks(standard):
        yield "Its cards are those of the standard game."
        return
    usual = {card.name: card.text(standard) for card in standard.cards}
    for group in rules.groups:
        cards = [rules.cards[index] for index in dict.fromkeys(group.deck)]
        heading = f"{_plain(group.name)}: {counted(group.dealt, 'card')} for each player"
        yield _section(heading, [_card(rules, card, usual.get(card.name)) for card in cards])
    dealt = {card.name for card in rules.cards if card.is_dealt}
    if gone := [name for name in usual if name not in dealt]:
        yield f"These standard cards are left out: {_plain(listed(gone))}."


def _decks(rules: Rules) -> list[tuple[int, list[str]]]:
    return [
        (group.dealt, [_card(rules, rules.cards[at], None) for at in group.deck]) for group in rules.groups
    ]


def _card(rules: Rules, card: Card, usual: str | None) -> str:
    text = card.text(rules)
    novelty = "new · " if usual is None else "changed · " if usual != text else ""
    return f"**{_plain(card.name)}** ({novelty}×{card.copies} · {card_terms(card)}). {_plain(text)}"
