"""Lasting help to a player's defenders."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine.battle import MOST_BONUS, Battle
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.parts.base import Keeping, Purpose
from hotw_qt.games.history.engine.parts.battles import FLEETS, InBattle, rerolling
from hotw_qt.games.history.engine.parts.modifier import DURATIONS, duration
from hotw_qt.games.history.engine.parts.stakes import epochs_of_danger, stake_in
from hotw_qt.games.history.engine.state import Lasting, State
from hotw_qt.games.history.engine.words import counted, listed

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


class DefenceBonus(InBattle):
    """It serves your lands that fit, whatever their empire, against every attack."""

    name = "defence-bonus"
    label = "Defence bonus"
    example = "bonus=1"

    lasts: str = duration("epoch", of_battles=True)
    dice: int = number("Fewest defence dice", 2, MOST_DICE, 0)
    ties: str = choice("Ties", {"win": "The defender wins them"}, "")

    def _helps(self) -> list[str]:
        found = [f"defend with at least {counted(self.dice, 'die')}"] * bool(self.dice)
        found += [f"add {self.bonus} in defence"] * bool(self.bonus)
        found += [f"in defence {rerolling(self.reroll)}"] * bool(self.reroll)
        return found + ["win ties in defence"] * bool(self.ties)

    def text(self, rules: Rules) -> str:
        where = f" in {self.lands_text(rules, -1)}" if self.is_filtered else ""
        until = f", or until you have lost {counted(self.losses, 'defender')}" if self.losses else ""
        length = "Against the next attack" if self.lasts == "next-attack" else DURATIONS[self.lasts]
        helps = listed(self._helps()) or "defend as usual"
        return f"{length}{until}, your {self.units_text(rules)}{where} {helps}."

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        if not self._helps():
            yield "it gives no dice, bonus, rerolls or ties"

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.lasts == "turn":
            return "nobody attacks you in your own turn"
        if self.units == FLEETS and rules.settings.lends_fleets:
            return "fleets never fight under these rules"
        if self.owner in ("rival", "nobody"):
            return "it defends only lands that you hold"
        return self.lands_futility(rules)

    def until(self, state: State) -> int:
        return state.rules.last_epoch if self.lasts == "next-attack" else super().until(state)

    def defended(self, state: State, entry: Lasting, battle: Battle, land: int) -> Battle:
        if not self.bears_on(state, entry, land, entry.player):
            return battle
        return replace(
            battle,
            defence_dice=max(battle.defence_dice, self.dice),
            defence_bonus=min(MOST_BONUS, battle.defence_bonus + self.bonus),
            holds_ties=battle.holds_ties or bool(self.ties),
            defence_reroll=max(battle.defence_reroll, self.reroll),
        )

    def after_defence(self, state: State, entry: Lasting, land: int, killed: int) -> Lasting | None:
        if not self.bears_on(state, entry, land, entry.player):
            return entry
        return None if self.lasts == "next-attack" else entry._replace(losses=entry.losses + killed)

    def is_even(self) -> bool:
        return False

    def purpose(self) -> Purpose:
        return "harvest"

    def keeping(self) -> Keeping | None:
        return Keeping("reinforce", 1.0)

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        lands = self.lands(state, entry.player, entry.chosen) & state.held[entry.player] * (
            self.units != FLEETS
        )
        might = min(3.0, self.bonus + 0.7 * (max(0, self.dice - 1) + bool(self.ties)) + 0.2 * self.reroll)
        saved = (
            0.1 * might * stake_in(state, lands) * epochs_of_danger(state, entry, state.rivals(entry.player))
        )
        return {
            entry.player: min(saved, 0.4 * might * (self.losses or 1))
            if self.losses or self.lasts == "next-attack"
            else saved
        }
