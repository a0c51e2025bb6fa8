"""How a variant differs from the standard game, and its whole deck, for the top of the manual's rules."""

from collections.abc import Iterator

from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine.rules import Card, Rules
from hotw_qt.games.history.engine.words import counted
from hotw_qt.games.history.summary.cards import CARDS
from hotw_qt.games.history.summary.whole import summarise
from hotw_qt.games.history.ui.cards.face import card_terms
from hotw_qt.games.history.ui.cards.of_empires import ability_text
from hotw_qt.games.history.ui.phrases import standings_text
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import full_schema
from hotw_qt.ui.widgets.summary_markdown import plain, section, variant_preface
from rules_db.rows import Row, RuleSet

_ELSEWHERE = (
    "The Reports menu has this game’s tables in full, and [Variants and their cards](history-variants.md) "
    "explains coins, abilities and lasting effects."
)


def variant_page(rule_set: RuleSet, rules: Rules) -> str:
    """Empty for the standard game."""
    if rule_sets.is_standard(rule_set):
        return ""
    standard_set = rule_sets.standard(rule_set.game)
    standard = Rules(standard_set)
    loaded = {id(rule_set): rules, id(standard_set): standard}

    def card_text(of: RuleSet, row: Row) -> str:
        if id(of) not in loaded:
            loaded[id(of)] = Rules(of)  # the standard set, under the variant's ids
        own = loaded[id(of)]
        return f"“{own.cards[own.card_names.index[row['id']]].text(own)}”"

    topics = summarise(full_schema(DEFINITION), standard_set, rule_set, card_text)
    abilities = (
        f"**{plain(empire.name)}**. {plain(text)}"
        for empire in rules.empires
        if (text := ability_text(rules, empire))
    )
    return variant_preface(
        rule_set,
        topics,
        plain(standings_text(rules)) if standings_text(rules) != standings_text(standard) else "",
        _ELSEWHERE,
        section("Its abilities", abilities),
        *(_deck(rules) if any(topic.heading == CARDS for topic in topics) else ()),
    )


def _deck(rules: Rules) -> Iterator[str]:
    for group in rules.groups:
        heading = f"{plain(group.name)}: {counted(group.dealt, 'card')} for each player"
        yield section(heading, (_card(rules, rules.cards[index]) for index in dict.fromkeys(group.deck)))


def _card(rules: Rules, card: Card) -> str:
    return f"**{plain(card.name)}** (×{card.copies} · {card_terms(card)}). {plain(card.text(rules))}"
