"""H3.1: dealing the cards, at the start of the game or as each epoch opens."""

from collections import Counter

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine.parts.hands import draw
from hotw_qt.games.history.engine.state import State


def deal_for_the_game(state: State, context: Context) -> None:
    hands: list[list[int]] = [[] for _ in state.players]
    for group in state.rules.groups:
        deck = context.chance.shuffled(group.deck)
        for player, hand in enumerate(hands):
            hand += deck[player * group.dealt : (player + 1) * group.dealt]
    state.hands = [tuple(hand) for hand in hands]


def deal_for_the_epoch(state: State, context: Context) -> None:
    """Played cards are shuffled back first. If the deck is short, everybody gets equally few."""
    cards, players = state.rules.cards, len(state.players)
    state.discards = [()] * players
    deck = [
        card for card in undealt(state) if cards[card].first_epoch <= state.epoch <= cards[card].last_epoch
    ]
    count = min(state.rules.settings.cards_per_epoch, len(deck) // players)
    for player in range(players):
        draw(state, player, deck, count, context)


def undealt(state: State) -> list[int]:
    """The cards of every group that are not seen to be in a hand or discarded."""
    seen = Counter(card for cards in (*state.hands, *state.discards) for card in cards)
    return list((Counter(card for group in state.rules.groups for card in group.deck) - seen).elements())
