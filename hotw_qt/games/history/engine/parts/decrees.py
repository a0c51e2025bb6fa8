"""Lasting changes to who may attack, to what areas are worth, and to what monuments cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine import lasting, scoring
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.parts.base import Keeping, Offer, Purpose
from hotw_qt.games.history.engine.parts.modifier import DURATIONS, Modifier, duration
from hotw_qt.games.history.engine.parts.places import Lands
from hotw_qt.games.history.engine.parts.players import PLAYERS, players_meant, subject
from hotw_qt.games.history.engine.parts.stakes import epochs_of_danger, stake_in
from hotw_qt.games.history.engine.state import THIS_TURN, Chosen, Lasting, State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


class _Decree(Lands, Modifier):
    def futility(self, rules: Rules, card: Card) -> str | None:
        return self.lands_futility(rules)

    def refers_to(self) -> Offer:
        return self.lands_refer_to()


class Forbid(_Decree):
    """Neither their builds nor their cards’ armies may attack those lands. An empire still starts where it
    must."""

    name = "forbid"
    label = "Forbid attacks"
    example = "owner=mine"

    lasts: str = duration("epoch")
    who: str = choice("Who may not attack", PLAYERS, "rivals")

    def text(self, rules: Rules) -> str:
        who = {"rivals": "no rival may", "everyone": "nobody may"}.get(
            self.who, f"{subject(self.who)} may not"
        )
        return f"{DURATIONS[self.lasts]}, {who} attack {self.lands_text(rules, -1)}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.lasts == "turn" and self.who in ("rivals", "picked"):
            return "no rival attacks in your own turn"
        return (
            "no battle is fought for a vacant land"
            if self.owner == "nobody"
            else super().futility(rules, card)
        )

    def forbidden(self, state: State, entry: Lasting) -> int:
        is_bound = state.turn.player in players_meant(self.who, state, entry.player, entry.chosen)
        return self.lands(state, entry.player, entry.chosen) if is_bound else 0

    def refers_to(self) -> Offer:
        offer = super().refers_to()
        return Offer(offer.places, offer.player or self.who == "picked")

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        lands = self.lands(state, entry.player, entry.chosen)
        bound = players_meant(self.who, state, entry.player, entry.chosen)
        promises = {}
        for player, held in enumerate(state.held):
            spared = epochs_of_danger(state, entry, [other for other in bound if other != player])
            turns = max(0, entry.until - state.epoch) + (not state.finished >> player & 1)
            denied = (player in bound) * turns * stake_in(state, lands & state.occupied & ~held)
            promises[player] = 0.4 * spared * stake_in(state, lands & held) - 0.1 * denied
        return promises

    def purpose(self) -> Purpose:
        return "harvest"

    def keeping(self) -> Keeping | None:
        return Keeping("famine")


class AreaValue(_Decree):
    """The value changes for everybody, in each area that has a fitting land as the card is played. No value
    goes below 0."""

    name = "area-value"
    label = "Change an area’s value"
    example = "count=1 holds=capital owner=empire"

    lasts: str = duration("epoch")
    change: str = choice("Change", {"more": "Worth more", "less": "Worth less"}, "more")
    count: int = number("By", 1, 20)

    def text(self, rules: Rules) -> str:
        if self.filters() == {"area"}:
            areas = rules.board.areas.names[self.area]
        elif self.filters() == {"same"}:
            areas = "that area"
        else:
            areas = f"each area with {self.lands_text(rules, 1)}" if self.is_filtered else "every area"
        return f"{DURATIONS[self.lasts]}, {areas} is worth {self.count} {self.change}."

    def play(self, state: State, context: Context) -> bool:
        turn = state.turn
        lands = Chosen(self.lands(state, turn.player, turn.chosen))
        entry = Lasting(turn.card, turn.step, turn.player, self.until(state), chosen=lands)
        return bool(lands.lands) and lasting.add(state, entry)

    def _signed(self) -> int:
        return self.count if self.change == "more" else -self.count

    def revalue(self, state: State, entry: Lasting, values: list[int]) -> None:
        for area in members(state.rules.board.areas_of(entry.chosen.lands)):
            values[area] += self._signed()

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        rules, promises = state.rules, dict.fromkeys(range(len(state.players)), 0.0)
        later = 0.0 if entry.until == THIS_TURN else min(1.5, 0.7 * (entry.until - state.epoch))
        for area in members(rules.board.areas_of(entry.chosen.lands)):
            change = max(self._signed(), -rules.epochs[state.epoch].area_values[area])
            for player in promises:
                is_to_score = player == entry.player or (
                    entry.until != THIS_TURN and not state.finished >> player & 1
                )
                times = scoring.multiplier(state.held, player, rules.board.area_lands[area], rules)
                promises[player] += change * times * (is_to_score + later)
        return promises

    def purpose(self) -> Purpose:
        return "harvest"

    def keeping(self) -> Keeping | None:
        return Keeping("pirates", float(self.count))


class MonumentPrice(_Decree):
    """Fewer or more of your major empire’s resources pay for a monument, in the lands that fit."""

    name = "monument-price"
    label = "Change what monuments cost"
    example = "resources=1"

    resources: int = number("Resources that pay for a monument", 1, 20)

    def text(self, rules: Rules) -> str:
        where = f" in {self.lands_text(rules, -1)}" if self.is_filtered else ""
        pay = "pays" if self.resources == 1 else "pay"
        return f"{DURATIONS[self.lasts]}, {counted(self.resources, 'resource')}{where} {pay} for a monument."

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.resources == rules.constants.resources_per_monument:
            return "that is what a monument costs already"
        if not self.possible_lands(rules) & rules.board.resources:
            return "no land that it names has a resource"
        return super().futility(rules, card)

    def monument_price(self, state: State, entry: Lasting) -> tuple[int, int] | None:
        return self.resources, self.lands(state, entry.player, entry.chosen)

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        """In later turns: this one's monuments show in the position."""
        turns = 0 if entry.until == THIS_TURN else entry.until - state.epoch
        more = 2 / self.resources - 2 / state.rules.constants.resources_per_monument
        return {entry.player: 1.5 * more * turns * (0.4 if self.is_filtered else 1.0)}

    def purpose(self) -> Purpose:
        return "advance"

    def keeping(self) -> Keeping | None:
        return Keeping("pirates")
