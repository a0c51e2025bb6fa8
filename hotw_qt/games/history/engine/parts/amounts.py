"""How many of something a part means."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.parts.base import Offer, Step
from hotw_qt.games.history.engine.parts.places import Lands, sailed_by
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted, number_word, roman

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

MOST_AMOUNT: Final = 99

_HOW_MANY: Final = "How many"
_PER: Final = {
    "land": "Land that fits the places below",
    "army": "Army in such a land",
    "area": "Area with such a land",
    "sea": "Sea, held as below",
    "before": "Place of an earlier step",
    "epoch": "Epoch so far",
}
_SEAS: Final = {
    "": "",
    "mine": " that you hold",
    "empire": " that your empire holds",
    "past": " that your past empires hold",
    "rival": " that a rival holds",
    "picked": " that the same player holds",
    "leader": " that the leader holds",
    "anyone": " with fleets in it",
    "nobody": " with no fleet in it",
}


def seas_text(owner: str) -> str:
    return _SEAS[owner]


def count_of(what: str, where: Lands, state: State) -> int:
    """The lands, armies, areas or seas that fit."""
    turn, board = state.turn, state.rules.board
    if what == "sea":
        held = sailed_by(where.owner, state, turn.player, turn.chosen) if where.owner else -1
        return (board.seas & held).bit_count()
    lands = where.lands(state, turn.player, turn.chosen)
    if what == "army":
        return sum(state.armies[land] for land in members(lands))
    return (board.areas_of(lands) if what == "area" else lands).bit_count()


class Counted(Lands, Step):
    """A step with an amount, which never comes to more than `MOST_AMOUNT`."""

    count: int = number("Amount", 1, MOST_AMOUNT, 1)
    per: str = choice("For each", _PER, "", _HOW_MANY)
    later: int = number("A different amount in later epochs", 1, MOST_AMOUNT, 0, _HOW_MANY)
    later_from: int = number("From epoch", 2, 99, 0, _HOW_MANY)

    def amount(self, state: State) -> int:
        each = self.later if self.later and state.epoch >= self.later_from else self.count
        chosen = state.turn.chosen
        if self.per == "before":
            each *= chosen.lands.bit_count() + chosen.waters.bit_count()
        elif self.per:
            each *= state.epoch if self.per == "epoch" else count_of(self.per, self, state)
        return min(each, MOST_AMOUNT)

    def amount_text(self, rules: Rules, noun: str, adjective: str = "") -> str:
        """As in "two points for each sea that you hold"."""
        text = f"{self.count} strength" if noun == "strength" else counted(self.count, noun, adjective)
        if self.later:
            text += f" ({number_word(self.later)} from Epoch {roman(self.later_from)})"
        units = {
            "land": self.lands_text(rules),
            "army": f"each army in {self.lands_text(rules, 1)}",
            "area": f"each area with {self.lands_text(rules, 1)}",
            "sea": f"each sea{seas_text(self.owner)}",
            "before": "each of those places",
            "epoch": "each epoch so far",
        }
        return f"{text} for {units[self.per]}" if self.per else text

    def faults(self, rules: Rules) -> Iterator[str]:
        if bool(self.later) != bool(self.later_from):
            yield "a different amount in later epochs needs both the amount and its first epoch"
        if self.is_filtered and self.per in ("", "before", "epoch"):
            yield "it describes places, but its amount is not for each of them"
        elif self.per == "sea" and self.filters() - {"owner"}:
            yield "seas can be counted only by who holds them"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.per == "sea":
            return None if rules.board.seas else "the map has no sea"
        return self.lands_futility(rules)

    def refers_to(self) -> Offer:
        return self.lands_refer_to()._replace(places=self.per == "before" or self.lands_refer_to().places)
