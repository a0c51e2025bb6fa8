"""Lasting help to the attacks of the empire's own builds."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, flag, number
from hotw_qt.games.history.engine import lasting
from hotw_qt.games.history.engine.battle import MOST_BONUS, TRIPLE, Battle
from hotw_qt.games.history.engine.board import TERRAINS
from hotw_qt.games.history.engine.combat import LANDING, STRAIT
from hotw_qt.games.history.engine.constants import MOST_DICE
from hotw_qt.games.history.engine.parts.base import Keeping, Purpose, Step, playing_empires
from hotw_qt.games.history.engine.parts.battles import ARMIES, ENDING, FLEETS, InBattle, rerolling
from hotw_qt.games.history.engine.parts.modifier import DURATIONS, Easing, Modifier, duration
from hotw_qt.games.history.engine.parts.places import PLAYERS_OF_OWNER
from hotw_qt.games.history.engine.parts.players import subject
from hotw_qt.games.history.engine.state import THIS_TURN, Lasting, State
from hotw_qt.games.history.engine.words import counted, listed

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


_IGNORING: Final = "What it ignores"


def _until_losses(losses: int) -> str:
    return f"you have lost {counted(losses, 'unit', 'attacking')}"


class AttackBonus(InBattle):
    """It serves your major empire’s own builds, against the lands that fit. Bonuses add up, and of several
    numbers of dice the highest counts."""

    name = "attack-bonus"
    label = "Attack bonus"
    example = "bonus=1"

    lasts: str = duration("turn", of_battles=True)
    dice: int = number("Attack dice", 1, MOST_DICE, 0)
    ties: str = choice("Ties", {"win": "The attacker wins them"}, "")
    wins: bool = flag("Armies win without dice")
    dice_until: str = choice("The dice end after a roll of", {"triples": "Three of a kind"}, "", ENDING)
    dice_losses: int = number("The dice end after this many losses", 1, 20, 0, ENDING)
    ties_losses: int = number("Winning ties ends after this many losses", 1, 20, 0, ENDING)
    ignore_forts: bool = flag("Ignores forts and fortresses", _IGNORING)
    ignore_mountains: bool = flag("Ignores mountains", _IGNORING)
    ignore_forests: bool = flag("Ignores forests", _IGNORING)
    ignore_wall: bool = flag("Ignores the Great Wall", _IGNORING)
    ignore_straits: bool = flag("Ignores straits", _IGNORING)
    ignore_landings: bool = flag("Ignores the difficulty of landings", _IGNORING)
    landing_dice: int = number("Most dice of a defender against a landing", 1, MOST_DICE, 0, _IGNORING)
    storms: bool = flag("A win over a fort that takes the first loss kills an army too", _IGNORING)

    @cached_property
    def _easing(self) -> Easing:
        flags = (
            self.ignore_mountains,
            self.ignore_forests,
            self.ignore_wall,
            self.ignore_straits,
            self.ignore_landings,
        )
        kinds = (kind for kind, is_set in zip((*TERRAINS, STRAIT, LANDING), flags, strict=True) if is_set)
        return Easing(frozenset(kinds), self.ignore_forts, self.wins)

    def _ignored(self) -> list[str]:
        words = TERRAINS | {STRAIT: "straits", LANDING: "the difficulty of landings"}
        obstacles = [word for kind, word in words.items() if kind in self._easing.obstacles]
        return obstacles + ["forts and fortresses"] * self.ignore_forts

    def _helps(self) -> list[str]:
        found = ["win without dice"] * self.wins
        if self.dice:
            endings = ["you roll three of a kind"] if self.dice_until else []
            endings += [_until_losses(self.dice_losses)] if self.dice_losses else []
            found.append(
                f"attack with {counted(self.dice, 'die')}"
                + (f" until {' or '.join(endings)}" if endings else "")
            )
        found += [f"add {self.bonus} to their attack rolls"] * bool(self.bonus)
        found += [rerolling(self.reroll)] * bool(self.reroll)
        if self.ties:
            found.append(
                "win ties" + (f" until {_until_losses(self.ties_losses)}" if self.ties_losses else "")
            )
        found += [f"ignore {listed(self._ignored())}"] * bool(self._ignored())
        found += [f"face at most {counted(self.landing_dice, 'die')} in a landing"] * bool(self.landing_dice)
        return found + ["take a fort and an army with one win"] * self.storms

    def text(self, rules: Rules) -> str:
        only_on_land = not (self.dice or self.bonus or self.reroll or self.ties or self.ignore_forts)
        units = ARMIES if only_on_land else self.units_text(rules)
        against = f" against {self.lands_text(rules, 1)}" if self.is_filtered else ""
        if against and not self.is_for_land_only():
            against = f" against {subject(PLAYERS_OF_OWNER[self.owner])}"
        until = f", until {_until_losses(self.losses)}" if self.losses else ""
        helps = listed(self._helps()) or "attack as usual"
        return f"{DURATIONS[self.lasts]}{until},{against}{',' * bool(against)} your empire's {units} {helps}."

    def faults(self, rules: Rules) -> Iterator[str]:
        yield from super().faults(rules)
        if not self._helps():
            yield "it gives no dice, bonus or ties, and ignores nothing"
        if (self.dice_until or self.dice_losses) and not self.dice:
            yield "it says when its dice end, but gives no dice"
        elif self.dice_until and self.dice < TRIPLE:
            yield "triples cannot be rolled with fewer than three dice"
        if self.ties_losses and not self.ties:
            yield "it says when winning ties ends, but does not win ties"

    def futility(self, rules: Rules, card: Card) -> str | None:
        constants, on_land = rules.constants, self.units != FLEETS
        if not on_land and rules.settings.lends_fleets:
            return "fleets never fight under these rules"
        if (
            not on_land
            and self.lasts != "game"
            and not any(each.navigates for each in playing_empires(rules, card))
        ):
            return "no empire of its epochs navigates"
        if self.owner in ("mine", "empire", "past", "nobody"):
            return "no battle is fought for a land that is yours or vacant"
        forts_matter = constants.fort_bonus or constants.fortress_bonus or rules.settings.fort_takes_loss
        landing = rules.settings.landing_dice or constants.difficult_defence_dice
        eases = (
            self.wins
            or (self.ignore_forts and forts_matter)
            or (self.storms and rules.settings.fort_takes_loss)
            or (
                self._easing.obstacles
                and max(landing, constants.difficult_defence_dice) > constants.defence_dice
            )
            or 0 < self.landing_dice < landing
        )
        if self.dice > constants.attack_dice or self.bonus or self.ties or self.reroll or (eases and on_land):
            return self.lands_futility(rules)
        if self.dice:
            return f"an attacker already has {counted(constants.attack_dice, 'die')}"
        if self.ignore_forts:
            return "forts add nothing to a roll" if on_land else "fleets never meet a fort"
        return "what it ignores gives a defender no help under these rules"

    def refusal(self, state: State) -> str | None:
        """H4.3, between two plain bonuses from the hand."""
        for entry in state.lasting if state.lasting and self._is_plain() else ():
            earlier = lasting.modifier_of(state, entry)
            is_rival = (
                isinstance(earlier, AttackBonus) and earlier._is_plain() and entry.card in state.turn.played
            )
            if is_rival and any(
                getattr(self, part) and getattr(earlier, part) for part in ("dice", "bonus", "ties")
            ):
                return f"It cannot be combined with {state.rules.cards[entry.card].name} in one turn."
        return None

    def _is_plain(self) -> bool:
        return self.lasts == "turn" and not self.is_filtered

    def is_spent(self, entry: Lasting) -> bool:
        rest = self.bonus or self.reroll or self.landing_dice or self.storms or any(self._easing)
        return super().is_spent(entry) or not (rest or self._gives_dice(entry) or self._wins_ties(entry))

    def _gives_dice(self, entry: Lasting) -> bool:
        if not self.dice or (self.dice_until and entry.tripled):
            return False
        return not self.dice_losses or entry.losses < self.dice_losses

    def _wins_ties(self, entry: Lasting) -> bool:
        return bool(self.ties) and (not self.ties_losses or entry.losses < self.ties_losses)

    def easing(self, state: State, entry: Lasting, land: int, defender: int) -> Easing | None:
        return self._easing if self.bears_on(state, entry, land, defender) else None

    def improved(self, battle: Battle, entry: Lasting, rules: Rules) -> Battle:
        if self._gives_dice(entry) and (
            self.dice > battle.dice or battle.dice == rules.constants.attack_dice
        ):
            battle = replace(battle, dice=self.dice, dice_after_triples=battle.dice if self.dice_until else 0)
        if self.landing_dice and battle.obstacle == LANDING:
            battle = replace(battle, defence_dice=min(battle.defence_dice, self.landing_dice))
        return replace(
            battle,
            bonus=min(MOST_BONUS, battle.bonus + self.bonus),
            wins_ties=battle.wins_ties or self._wins_ties(entry),
            reroll=max(battle.reroll, self.reroll),
            storms=battle.storms or (self.storms and battle.shielded),
        )

    def losses_left(self, entry: Lasting) -> list[int]:
        limits = (self.dice_losses, self.ties_losses, self.losses)
        return [limit - entry.losses for limit in limits if limit > entry.losses and self.units != FLEETS]

    def is_even(self) -> bool:
        return not (self.is_filtered or self._easing.obstacles or self.landing_dice)

    def after_attack(self, entry: Lasting, bore: bool, lost: bool, tripled: bool) -> Lasting | None:
        if bore and self.lasts == "next-attack":
            return None
        if not (lost or tripled):
            return entry
        return entry._replace(losses=entry.losses + lost, tripled=entry.tripled or tripled)

    def purpose(self) -> Purpose:
        return "attack" if self.lasts == "next-attack" and not self.is_filtered else "battles"

    def keeping(self) -> Keeping | None:
        if self.wins or self.lasts == "next-attack":
            return Keeping("treachery" if self.wins else "surprise")
        is_narrow = self.ignore_forts or self._easing.obstacles or self.landing_dice
        return Keeping("attack-bonus", self._share_of_battles(), 0.125 * bool(is_narrow))

    def _share_of_battles(self) -> float:
        """Roughly, how much of an empire's attacking it serves."""
        share = 0.5 if self.dice_losses or self.ties_losses or self.losses else 1.0
        return share * (0.25 if self.units == FLEETS or self.is_filtered else 1.0)

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        """In later turns: this one's is in its plan."""
        turns = 0 if entry.until == THIS_TURN else entry.until - state.epoch
        return {entry.player: 2.5 * turns * self._share_of_battles()}


class Surprise(Step):
    """One land is taken by surprise. It serves your major empire’s own builds."""

    name = "surprise"
    label = "Surprise"
    family = Modifier.family

    def text(self, rules: Rules) -> str:
        return (
            "In the next land where your empire attacks another player, terrain, landings and forts "
            "give the defender no help for the rest of the turn."
        )

    def futility(self, rules: Rules, card: Card) -> str | None:
        constants, settings = rules.constants, rules.settings
        terrain_helps = max(constants.difficult_defence_dice, settings.landing_dice) > constants.defence_dice
        if terrain_helps or constants.fort_bonus or constants.fortress_bonus or settings.fort_takes_loss:
            return None
        return "terrain and forts add nothing to a defender's roll"

    def play(self, state: State, context: Context) -> bool:
        state.turn.surprise = True
        return True

    def is_in_force(self, state: State) -> bool:
        turn = state.turn
        return turn.surprise or bool(turn.surprised & state.occupied & ~state.held[turn.player])

    def purpose(self) -> Purpose:
        return "attack"

    def keeping(self) -> Keeping | None:
        return Keeping("surprise")


class Treachery(Step):
    """The next attack needs no dice. To name the land beforehand, use an attack bonus that wins without
    dice."""

    name = "treachery"
    label = "Treachery"
    family = Modifier.family

    def text(self, rules: Rules) -> str:
        return "Your empire's next attack on another player's land wins without dice, whatever defends it."

    def play(self, state: State, context: Context) -> bool:
        state.turn.treachery = True
        return True

    def is_in_force(self, state: State) -> bool:
        return state.turn.treachery

    def purpose(self) -> Purpose:
        return "attack"

    def keeping(self) -> Keeping | None:
        return Keeping("treachery")
