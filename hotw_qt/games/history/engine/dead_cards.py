"""Warnings of cards that are never dealt, can never be played, or change nothing when they are."""

from collections.abc import Iterator

from hotw_qt.games.history.engine.rules import Rules
from rules_db.rows import Fault, Tables


def dead_cards(rules: Rules, tables: Tables) -> Iterator[Fault]:
    if rules.cards and not rules.constants.cards_per_turn:
        message = "No card can ever be played: the cards that may be played in a turn are 0."
        yield Fault(message, "constants", _constant_row(tables, "cards_per_turn"), "value", "warning")
    yield from _undealt_groups(rules, tables)
    for index, card in enumerate(rules.cards):
        title, effect = f"The card {card.name}", card.effect
        if not card.copies:
            yield Fault(
                f"{title} can never be played: it has no copies.", "events", index, "copies", "warning"
            )
        if effect.needs_last_empire and card.last_epoch == 1:
            message = f"{title} can never be played: nobody has a last empire in Epoch I."
            yield Fault(message, "events", index, "last_epoch", "warning")
        elif reason := effect.futility(rules, card):
            yield Fault(f"{title} can never do anything: {reason}.", "events", index, "effect", "warning")
        elif (effect.needs_last_empire or effect.needs_past_empires) and card.first_epoch == 1:
            message = f"{title} can never be played in Epoch I, when nobody has an earlier empire."
            yield Fault(message, "events", index, "first_epoch", "warning")


def _undealt_groups(rules: Rules, tables: Tables) -> Iterator[Fault]:
    deals = {row["group"]: index for index, row in enumerate(tables["deals"])}
    for group in rules.groups:
        if group.deck and not group.dealt:
            message = f"The cards of the group {group.name} can never be played: none are dealt."
            if group.number in deals:
                yield Fault(message, "deals", deals[group.number], "cards", "warning")
            else:
                yield Fault(
                    message, "constants", _constant_row(tables, "cards_per_group"), "value", "warning"
                )


def _constant_row(tables: Tables, name: str) -> int:
    return [row["name"] for row in tables["constants"]].index(name)
