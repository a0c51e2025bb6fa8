"""H3.1 and H3.4: hiding what a player may not know, and guessing at it afresh."""

from collections import Counter

from hotw_qt.core.chance import Chance
from hotw_qt.games.history.engine.dealing import undealt
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.state import DRAFT, State


def is_revealed(state: State, player: int) -> bool:
    """Whether the player's empire of this epoch has begun its turn."""
    empire = state.empires[player]
    return empire >= 0 and state.owner[empire] == player


def redacted(state: State, seat: int | None) -> State:
    seen, is_face_up = state.copy(), state.rules.settings.is_face_up
    for player in range(len(state.players)):
        if player != seat:
            seen.hands[player] = (HIDDEN,) * len(state.hands[player])
            seen.pre_eminence[player] = (HIDDEN,) * len(state.pre_eminence[player])
        is_known = is_face_up or state.givers[player] == seat or is_revealed(state, player)
        if state.empires[player] != NONE and not is_known:
            seen.empires[player] = HIDDEN
    if state.phase == DRAFT and not is_face_up and state.draft_order[state.draft_step] != seat:
        seen.drawn = HIDDEN
    seen.pool = (HIDDEN,) * len(state.pool)
    return seen


def possible_empires(seen: State) -> list[int]:
    """This epoch's empires that could be any of the hidden ones, in order of play."""
    majors = seen.rules.epochs[seen.epoch].majors
    to_come = majors[majors.index(seen.turn.major) + 1 :] if seen.turn.major in majors else majors
    return [empire for empire in to_come if empire not in seen.empires and empire != seen.drawn]


def imagine(seen: State, chance: Chance) -> State:
    state = seen.copy()
    empires = chance.shuffled(possible_empires(seen))
    state.empires = [empires.pop() if empire == HIDDEN else empire for empire in seen.empires]
    if state.drawn == HIDDEN:
        state.drawn = empires.pop()
    if state.rules.settings.deals_each_epoch:
        _imagine_epoch_hands(state, chance)
    else:
        _imagine_hands(state, chance)
    _imagine_bonuses(state, chance)
    return state


def _imagine_hands(state: State, chance: Chance) -> None:
    hidden = [player for player, hand in enumerate(state.hands) if HIDDEN in hand]
    known = Counter(card for cards in (*state.hands, *state.discards) for card in cards)
    hands: dict[int, list[int]] = {player: [] for player in hidden}
    spare: list[int] = []  # for hands that have drawn more
    for group in state.rules.groups:
        deck = chance.shuffled(list((Counter(group.deck) - known).elements()))
        for player, hand in hands.items():
            spent = sum(state.rules.cards[card].group == group.number for card in state.discards[player])
            hand += [deck.pop() for _ in range(min(group.dealt - spent, len(deck)))]
        spare += deck
    for player, hand in hands.items():
        drawn = [spare.pop() for _ in range(min(len(state.hands[player]) - len(hand), len(spare)))]
        state.hands[player] = tuple((hand + drawn)[: len(state.hands[player])])


def _imagine_epoch_hands(state: State, chance: Chance) -> None:
    """A card of a later epoch is never dealt early, though another card may have drawn it."""
    deck = chance.shuffled(undealt(state))
    deck.sort(key=lambda card: state.rules.cards[card].first_epoch <= state.epoch)
    for player, hand in enumerate(state.hands):
        if HIDDEN in hand:
            state.hands[player] = tuple(deck.pop() for _ in hand[: len(deck)])


def _imagine_bonuses(state: State, chance: Chance) -> None:
    known = Counter(points for drawn in state.pre_eminence for points in drawn)
    pool = chance.shuffled(list((Counter(state.rules.pre_eminence) - known).elements()))
    state.pre_eminence = [
        tuple(pool.pop() if points == HIDDEN else points for points in drawn) for drawn in state.pre_eminence
    ]
    state.pool = tuple(pool)
