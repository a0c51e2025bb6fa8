"""Warnings of cards that are never dealt, can never be played, or change nothing when they are."""

from collections.abc import Iterator

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.base import playing_empires
from hotw_qt.games.history.engine.parts.conditions import EmpireHas, InEpochs, IsLeading
from hotw_qt.games.history.engine.parts.hands import Draw
from hotw_qt.games.history.engine.rules import Card, Rules
from rules_db.rows import Fault, Tables


def dead_cards(rules: Rules, tables: Tables) -> Iterator[Fault]:
    if rules.cards and not rules.constants.cards_per_turn:
        message = "No card can ever be played: the cards that may be played in a turn are 0."
        yield Fault(message, "constants", _constant_row(tables, "cards_per_turn"), "value", "warning")
    if not rules.settings.deals_each_epoch:  # that deal is from every group
        yield from _undealt_groups(rules, tables)
    for index, card in enumerate(rules.cards):
        title, is_ability = f"The card {card.name}", any(each.ability == index for each in rules.empires)
        if not card.is_dealt and not is_ability:
            cause, column = ("it is in no group", "group") if card.copies else ("it has no copies", "copies")
            yield Fault(f"{title} can never be played: {cause}.", "events", index, column, "warning")
        lists = [card.script.list_from(start) for start in card.script.starts]
        needs_earlier = all(any(step.needs_earlier_empire() for step in steps[:1]) for steps in lists)
        epochs = [each.epoch for each in playing_empires(rules, card)] or [card.first_epoch, card.last_epoch]
        if reason := _futility(rules, card):
            whole = len(card.script.steps) == 1 or card.script.parts == card.effect.parts(rules)
            what = "can never do anything" if whole else "has a part that can never work"
            yield Fault(f"{title} {what}: {reason}.", "events", index, "effect", "warning")
        elif needs_earlier and max(epochs) == 1:
            message = f"{title} can never be played: nobody has a last empire in Epoch I."
            yield Fault(message, "events", index, "last_epoch", "warning")
        elif needs_earlier and min(epochs) == 1:
            message = f"{title} can never be played in Epoch I, when nobody has an earlier empire."
            yield Fault(message, "events", index, "first_epoch", "warning")


def _futility(rules: Rules, card: Card) -> str | None:
    script = card.script
    reasons = (part.futility(rules, card) for part in (card.effect, *script.parts))
    empires = playing_empires(rules, card)
    fixed = [each for each in script.conditions if isinstance(each, EmpireHas | InEpochs)]
    if reason := next(filter(None, reasons), None):
        return reason
    if empires and not any(all(each.fits(empire) for each in fixed) for empire in empires):
        return "no empire that could play it meets all of its conditions"
    placings = {each.placing for each in script.conditions if isinstance(each, IsLeading)}
    if any(f"not-{placing}" in placings for placing in placings):
        return "two of its conditions contradict each other"
    return (
        None
        if script.purposes or not script.steps
        else "it picks or rolls, but no step does anything with the result"
    )


def _undealt_groups(rules: Rules, tables: Tables) -> Iterator[Fault]:
    deals = {row["group"]: index for index, row in enumerate(tables["deals"])}
    for group in rules.groups:
        if group.deck and not group.dealt and not _is_drawn_from(rules, group.number):
            message = f"The cards of the group {group.name} can never be played: none are dealt."
            if group.number in deals:
                yield Fault(message, "deals", deals[group.number], "cards", "warning")
            else:
                yield Fault(
                    message, "constants", _constant_row(tables, "cards_per_group"), "value", "warning"
                )


def _is_drawn_from(rules: Rules, number: int) -> bool:
    draws = (step for card in rules.cards for step in card.script.steps if isinstance(step, Draw))
    return any(draw.group == NONE or rules.groups[draw.group].number == number for draw in draws)


def _constant_row(tables: Tables, name: str) -> int:
    return [row["name"] for row in tables["constants"]].index(name)
