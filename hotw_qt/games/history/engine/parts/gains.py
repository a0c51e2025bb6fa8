"""Points, strength and free units, and paying in them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number
from hotw_qt.games.history.engine import lasting, notes
from hotw_qt.games.history.engine.constants import MOST_STRENGTH
from hotw_qt.games.history.engine.moves import ARMY, COIN, FLEET, FORT
from hotw_qt.games.history.engine.parts.amounts import MOST_AMOUNT, Counted
from hotw_qt.games.history.engine.parts.base import (
    END,
    Keeping,
    Offer,
    Purpose,
    Step,
    card_id,
    playing_empires,
)
from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.parts.players import PLAYERS, players_meant, subject, they
from hotw_qt.games.history.engine.state import Chosen, Lasting, State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules

_GAINS: Final = "Points and strength"
_CHANGES: Final = {"gain": "Gain", "lose": "Lose"}


def _add_points(state: State, player: int, points: int, context: Context) -> bool:
    points = max(points, -state.banked[player])
    state.banked[player] += points
    if points:
        context.tell(notes.Gained(player=player, card=card_id(state), what="point", count=points))
    return bool(points)


def add_strength(state: State, strength: int, card: int, context: Context) -> bool:
    """To the major empire whose turn it is."""
    turn = state.turn
    strength = min(max(strength, -turn.strength), MOST_STRENGTH - turn.strength)
    turn.strength += strength
    turn.extra_strength += strength
    if strength:
        context.tell(
            notes.Gained(player=turn.player, card=state.rules.cards[card].id, what="strength", count=strength)
        )
    return bool(strength)


class ForPlayers(Counted):
    who: str = choice("Who", PLAYERS, "me")

    def players(self, state: State) -> list[int]:
        return players_meant(self.who, state, state.turn.player, state.turn.chosen)

    def refers_to(self) -> Offer:
        counted = super().refers_to()
        return Offer(counted.places, counted.player or self.who == "picked")


class Points(ForPlayers):
    """The points are banked, or taken away, at once. Nobody’s banked points go below 0."""

    name = "points"
    label = "Gain or lose points"
    family = _GAINS
    example = "count=2"

    change: str = choice("Change", _CHANGES, "gain")

    def text(self, rules: Rules) -> str:
        return f"{they(self.who, self.change)} {self.amount_text(rules, 'point')}."

    def signed(self, state: State) -> int:
        return self.amount(state) * (1 if self.change == "gain" else -1)

    def play(self, state: State, context: Context) -> bool:
        points = self.signed(state)
        changed = [_add_points(state, player, points, context) for player in self.players(state)]
        return any(changed)

    def refills(self) -> bool:
        return self.change == "gain"

    def must_fail(self) -> bool:
        return self.change == "lose" and self.who != "leader"

    def purpose(self) -> Purpose:
        return "harvest" if self.per else "board"

    def keeping(self) -> Keeping | None:
        return Keeping("pirates", 1.0) if self.per else None

    def yield_(self, state: State) -> float:
        share = 1.0 if self.who == "me" else 0.25 if self.who == "everyone" else -0.4
        return share * (self.signed(state) if self.per != "before" else self.count)


class Strength(ForPlayers, Modifier):
    """Your empire’s strength changes at once. Another player’s changes as their next turn begins."""

    name = "strength"
    label = "Gain or lose strength"
    family = _GAINS
    example = "count=2"

    lasts: str = "game"
    change: str = choice("Change", _CHANGES, "gain")

    def text(self, rules: Rules) -> str:
        whose = "Your empire" if self.who == "me" else f"The next empire of {subject(self.who)}"
        return f"{whose} {self.change}s {self.amount_text(rules, 'strength')}."

    def play(self, state: State, context: Context) -> bool:
        turn, amount, changed = state.turn, self.amount(state), []
        for player in self.players(state) if amount else ():
            entry = Lasting(
                turn.card,
                turn.step,
                turn.player,
                self.until(state),
                chosen=Chosen(player=player),
                tally=amount,
            )
            is_mine = player == turn.player
            changed.append(
                add_strength(state, self._signed(entry), turn.card, context)
                if is_mine
                else lasting.add(state, entry)
            )
        return any(changed)

    def _signed(self, entry: Lasting) -> int:
        return entry.tally if self.change == "gain" else -entry.tally

    def levy(self, state: State, entry: Lasting, player: int) -> int | None:
        return self._signed(entry) if entry.chosen.player == player else None

    def promise(self, state: State, entry: Lasting) -> dict[int, float]:
        player = entry.chosen.player
        is_too_late = state.epoch == state.rules.last_epoch and state.finished >> player & 1
        return {} if is_too_late else {player: 1.5 * self._signed(entry)}

    def refills(self) -> bool:
        return self.change == "gain"

    def granted(self) -> str:
        return "strength" if self.change == "gain" and self.who in ("me", "leader", "everyone") else ""

    def purpose(self) -> Purpose:
        return "advance"

    def keeping(self) -> Keeping | None:
        return Keeping("grant", self.count) if self.granted() else None

    def yield_(self, state: State) -> float:
        return self.count * (1.0 if (self.who == "me") == (self.change == "gain") else -1.0)


class GrantUnits(Counted):
    """The empire builds them for nothing this turn, and must if it can. A coin need not be spent: it buys a
    fort, or an army in place of one that the empire has lost in battle this turn."""

    name = "free-units"
    label = "Free units or coins"
    family = _GAINS
    example = "unit=army count=2"

    unit: str = choice("Unit", (ARMY, FLEET, FORT, COIN))

    def text(self, rules: Rules) -> str:
        if self.unit == COIN:
            return f"Take {self.amount_text(rules, COIN)}."
        return f"Your empire builds {self.amount_text(rules, self.unit, 'free')}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        if self.unit == FLEET and rules.settings.lends_fleets:
            return "fleets are never built under these rules"
        if self.unit == FLEET and not any(each.navigates for each in playing_empires(rules, card)):
            return "no empire that could play it navigates"
        return super().futility(rules, card)

    def play(self, state: State, context: Context) -> bool:
        count = min(self.amount(state), MOST_STRENGTH - len(state.turn.grants))
        state.turn.grants += (self.unit,) * count
        return count > 0

    def is_in_force(self, state: State) -> bool:
        return self.unit in state.turn.grants

    def granted(self) -> str:
        return self.unit

    def purpose(self) -> Purpose:
        return "units"

    def keeping(self) -> Keeping | None:
        return Keeping("grant", self.count * (1.0 if self.unit == ARMY else 0.5))

    def yield_(self, state: State) -> float:
        return self.count * (1.0 if self.unit == ARMY else 0.5)


class Pay(Step):
    """A card that begins with a cost cannot be played without the means. Further on, it ends the card."""

    name = "pay"
    label = "Pay a cost"
    family = "Costs"
    example = "count=2"
    is_cost = True

    count: int = number("Amount", 1, MOST_AMOUNT)
    means: str = choice("Paid in", {"points": "Banked points", "strength": "Strength"}, "points")

    def price(self) -> str:
        return counted(self.count, "point") if self.means == "points" else f"{self.count} strength"

    def text(self, rules: Rules) -> str:
        return f"Pay {self.price()}."

    def refusal(self, state: State) -> str | None:
        turn = state.turn
        purse = state.banked[turn.player] if self.means == "points" else turn.strength
        lack = f"you have banked {purse}" if self.means == "points" else f"your empire has {purse}"
        return None if purse >= self.count else f"It costs {self.price()}, and {lack}."

    def futility(self, rules: Rules, card: Card) -> str | None:
        gives_strength = any(
            step.granted() == "strength" for each in rules.cards for step in each.script.steps
        )
        most = max((each.strength for each in playing_empires(rules, card)), default=0)
        is_beyond = self.means == "strength" and self.count > most and not gives_strength
        return f"no empire that could play it has {self.price()}" if is_beyond else None

    def play(self, state: State, context: Context) -> bool:
        if self.refusal(state):
            return False
        if self.means == "points":
            return _add_points(state, state.turn.player, -self.count, context)
        return add_strength(state, -self.count, state.turn.card, context)

    def successor(self, state: State) -> int:
        return state.turn.step + 1 if state.turn.succeeded else END

    def purpose(self) -> Purpose:
        return "board" if self.means == "points" else "advance"

    def yield_(self, state: State) -> float:
        return -self.count
