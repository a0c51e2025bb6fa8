"""Drawing and discarding cards."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from hotw_qt.core.game import Context
from hotw_qt.core.parameters import choice, number, reference
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import HIDDEN, NONE, mask_of
from hotw_qt.games.history.engine.parts.base import MOST_UNITS, Aiming, Offer, Step
from hotw_qt.games.history.engine.parts.gains import ForPlayers
from hotw_qt.games.history.engine.parts.players import PLAYERS, players_meant, they
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Card, Rules


def draw(state: State, player: int, deck: list[int], count: int, context: Context) -> bool:
    """Takes them out of `deck`."""
    drawn = [deck.pop(context.chance.draw(range(len(deck)))) for _ in range(min(count, len(deck)))]
    if drawn:
        is_hidden = HIDDEN in state.hands[player]
        state.hands[player] += (HIDDEN,) * len(drawn) if is_hidden else tuple(drawn)
        context.tell(notes.CardsDrawn(player=player, count=len(drawn)))
        ids = tuple(state.rules.cards[card].id for card in drawn)
        context.tell(notes.CardsSeen(audience=player, player=player, cards=ids))
    return bool(drawn)


def _discard(state: State, player: int, at: int, context: Context) -> None:
    hand = state.hands[player]
    state.hands[player] = hand[:at] + hand[at + 1 :]
    if hand[at] != HIDDEN:
        state.discards[player] += (hand[at],)
        context.tell(notes.Discarded(player=player, card=state.rules.cards[hand[at]].id))


class Draw(ForPlayers):
    """Cards are drawn from those that nobody has held, and whose last epoch has not passed. They may run
    out."""

    name = "draw"
    label = "Draw cards"
    family = "Cards"

    group: int = reference("From the group; with none, from all", "event_groups", NONE)

    def text(self, rules: Rules) -> str:
        source = "" if self.group == NONE else f" from {rules.groups[self.group].name}"
        return f"{they(self.who, 'draw')} {self.amount_text(rules, 'card')}{source}."

    def _deck(self, rules: Rules) -> list[int]:
        groups = rules.groups if self.group == NONE else [rules.groups[self.group]]
        return [card for group in groups for card in group.deck]

    def futility(self, rules: Rules, card: Card) -> str | None:
        groups = rules.groups if self.group == NONE else [rules.groups[self.group]]
        hands = 0 if rules.settings.deals_each_epoch else rules.constants.min_players
        if any(len(group.deck) > group.dealt * hands for group in groups):
            return super().futility(rules, card)
        return "no card is left for it to draw, once the hands are dealt"

    def play(self, state: State, context: Context) -> bool:
        rules, count = state.rules, self.amount(state)
        seen = Counter(card for cards in (*state.hands, *state.discards) for card in cards)
        unseen = (Counter(self._deck(rules)) - seen).elements()
        deck = [card for card in unseen if rules.cards[card].last_epoch >= state.epoch]
        drew = [draw(state, player, deck, count, context) for player in self.players(state)]
        return any(drew)

    def must_fail(self) -> bool:
        return True

    def yield_(self, state: State) -> float:
        return self.count * (1.0 if self.who == "me" else -0.3)


class Discard(Step):
    """You pick your own. Other players lose theirs at random. Everybody sees what is discarded."""

    name = "discard"
    label = "Discard cards"
    family = "Cards"

    count: int = number("Cards", 1, MOST_UNITS, 1)
    who: str = choice("Who", PLAYERS, "me")

    def text(self, rules: Rules) -> str:
        return (
            f"{they(self.who, 'discard')} {counted(self.count, 'card')}{' at random' * (self.who != 'me')}."
        )

    def refusal(self, state: State) -> str | None:
        others = len(state.hands[state.turn.player]) - (state.turn.card == NONE)
        if self.who == "me" and others < self.count:
            return f"It needs {counted(self.count, 'card', 'other')} to discard."
        return None

    def play(self, state: State, context: Context) -> bool:
        players = players_meant(self.who, state, state.turn.player, state.turn.chosen)
        holders = [player for player in players if state.hands[player]]
        for player in holders:
            for _ in range(min(self.count, len(state.hands[player]))):
                _discard(state, player, context.chance.draw(range(len(state.hands[player]))), context)
        return bool(holders)

    def pick_count(self) -> int:
        return self.count if self.who == "me" else 0

    def target_table(self) -> str:
        return "cards"

    def targets(self, state: State) -> int:
        return mask_of(card for card in state.hands[state.turn.player] if card != HIDDEN)

    def prompt(self, state: State) -> str:
        return "Pick a card to discard."

    def pick(self, state: State, target: int, context: Context) -> bool:
        player = state.turn.player
        _discard(state, player, state.hands[player].index(target), context)
        return True

    def refers_to(self) -> Offer:
        return Offer(player=self.who == "picked")

    def must_fail(self) -> bool:
        return True

    def aiming(self) -> Aiming:
        return "discard"
