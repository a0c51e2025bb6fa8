"""H10.2 to H10.4: cards that help the major empire's attacks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag, number
from hotw_qt.games.history.engine.battle import TRIPLE, Battle
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.effects.base import Effect, playing_empires
from hotw_qt.games.history.engine.state import Bonus, State
from hotw_qt.games.history.engine.words import counted, listed

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

ARMIES: Final = "armies"
FLEETS: Final = "fleets"


def _until_losses(losses: int) -> str:
    return f"you have lost {counted(losses, 'unit', 'attacking')}"


@dataclass(frozen=True, kw_only=True)
class AttackBonus(Effect):
    name = "attack-bonus"
    label = "Attack bonus"

    units: str = choice("Units that it serves", ("all", ARMIES, FLEETS), "all")
    dice: int = number("Attack dice", 1, MOST_DICE, 0)
    dice_until: str = choice("The dice end after a roll of", ("triples",), "")
    dice_losses: int = number("The dice end after this many losses", 1, 20, 0)
    bonus: int = number("Added to the roll", 1, 9, 0)
    ties: str = choice("Ties", ("win",), "")
    ties_losses: int = number("Winning ties ends after this many losses", 1, 20, 0)
    ignore_forts: bool = flag("Ignores forts and fortresses")

    def text(self, rules: Rules) -> str:
        parts = []
        if self.dice:
            endings = ["you roll three of a kind"] if self.dice_until else []
            endings += [_until_losses(self.dice_losses)] if self.dice_losses else []
            until = f" until {' or '.join(endings)}" if endings else ""
            parts.append(f"attack with {counted(self.dice, 'die')}{until}")
        if self.bonus:
            parts.append(f"add {self.bonus} to their attack rolls")
        if self.ties:
            parts.append(
                "win ties" + (f" until {_until_losses(self.ties_losses)}" if self.ties_losses else "")
            )
        if self.ignore_forts:
            parts.append("ignore forts and fortresses")
        units = "armies and fleets" if self.units == "all" else self.units
        return f"This turn, your empire's {units} {listed(parts) or 'attack as usual'}."

    def faults(self, rules: Rules) -> Iterator[str]:
        if not (self.dice or self.bonus or self.ties or self.ignore_forts):
            yield "it gives no dice, bonus or ties, and does not ignore forts"
        if (self.dice_until or self.dice_losses) and not self.dice:
            yield "it says when its dice end, but gives no dice"
        elif self.dice_until and self.dice < TRIPLE:
            yield "triples cannot be rolled with fewer than three dice"
        if self.ties_losses and not self.ties:
            yield "it says when winning ties ends, but does not win ties"

    def futility(self, rules: Rules, card: Card) -> str | None:
        constants = rules.constants
        if self.units == FLEETS and not any(each.navigates for each in playing_empires(rules, card)):
            return "no empire of its epochs navigates"
        forts_matter = self.units != FLEETS and (constants.fort_bonus or constants.fortress_bonus)
        if (
            self.dice > constants.attack_dice
            or self.bonus
            or self.ties
            or (self.ignore_forts and forts_matter)
        ):
            return None
        if self.dice:
            return f"an attacker already has {counted(constants.attack_dice, 'die')}"
        return "fleets never meet a fort" if self.units == FLEETS else "forts add nothing to a roll"

    def refusal(self, state: State) -> str | None:
        """H4.3."""
        for earlier in state.turn.bonuses:
            card = state.rules.cards[earlier.card]
            if any(getattr(self, part) and getattr(card.effect, part) for part in ("dice", "bonus", "ties")):
                return f"It cannot be combined with {card.name} in one turn."
        return None

    def play(self, state: State, context: Context) -> None:
        turn = state.turn
        turn.bonuses += (Bonus(turn.card, turn.losses),)

    def in_force(self, state: State, card: int) -> bool:
        losses = state.turn.losses
        return bool(self.bonus or self.ignore_forts) or any(
            self._gives_dice(played, losses) or self._wins_ties(played, losses)
            for played in state.turn.bonuses
            if played.card == card
        )

    def serves(self, units: str) -> bool:
        return self.units in ("all", units)

    def improved(self, battle: Battle, played: Bonus, losses: int) -> Battle:
        if self._gives_dice(played, losses):
            battle = replace(battle, dice=self.dice, dice_after_triples=battle.dice if self.dice_until else 0)
        if self.bonus:
            battle = replace(battle, bonus=self.bonus)
        return replace(battle, wins_ties=True) if self._wins_ties(played, losses) else battle

    def _gives_dice(self, played: Bonus, losses: int) -> bool:
        if not self.dice or (self.dice_until and played.tripled):
            return False
        return not self.dice_losses or losses - played.losses_before < self.dice_losses

    def _wins_ties(self, played: Bonus, losses: int) -> bool:
        return bool(self.ties) and (not self.ties_losses or losses - played.losses_before < self.ties_losses)


@dataclass(frozen=True, kw_only=True)
class Surprise(Effect):
    name = "surprise"
    label = "Surprise"

    def text(self, rules: Rules) -> str:
        return (
            "In the next land where your empire attacks another player, terrain, landings and forts "
            "give the defender no help for the rest of the turn."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        constants = rules.constants
        terrain_helps = constants.difficult_defence_dice > constants.defence_dice
        if terrain_helps or constants.fort_bonus or constants.fortress_bonus:
            return None
        return "terrain and forts add nothing to a defender's roll"

    def play(self, state: State, context: Context) -> None:
        state.turn.surprise = True

    def in_force(self, state: State, card: int) -> bool:
        turn = state.turn
        return turn.surprise or bool(turn.surprised & state.occupied & ~state.held[turn.player])


@dataclass(frozen=True, kw_only=True)
class Treachery(Effect):
    name = "treachery"
    label = "Treachery"

    def text(self, rules: Rules) -> str:
        return "Your empire's next attack on another player's land wins without dice, whatever defends it."

    def play(self, state: State, context: Context) -> None:
        state.turn.treachery = True

    def in_force(self, state: State, card: int) -> bool:
        return state.turn.treachery
