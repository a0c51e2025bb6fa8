"""H4.2: which cards may be played, and an empire's ability. `resolving` carries them out."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import lasting, notes, resolving
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, State
from hotw_qt.games.history.engine.words import counted, epoch_span


def _is_namesake(state: State, card: int) -> bool:
    cards = state.rules.cards
    return any(cards[each].name == cards[card].name for each in state.turn.played)


def moves(state: State) -> list[Move]:
    turn, rules = state.turn, state.rules
    found: list[Move] = []
    if turn.empire != turn.major or len(turn.played) >= rules.constants.cards_per_turn:
        return found
    timely = rules.timely_cards[state.epoch][turn.started]
    for index in filter(timely.__contains__, state.hands[turn.player]):
        if (
            rules.cards[index].script.can_be_played(state, index)
            and not (rules.settings.one_of_a_name and _is_namesake(state, index))
            and rules.play_moves[index] not in found
        ):
            found.append(rules.play_moves[index])
    return found


def play_refusal(state: State, target: str) -> str | None:
    turn, rules = state.turn, state.rules
    index = rules.card_names.index.get(target)
    if index is None or index not in state.hands[turn.player]:
        return "That card is not in your hand."
    card = rules.cards[index]
    if not card.first_epoch <= state.epoch <= card.last_epoch:
        return f"It can be played only in {epoch_span(card.first_epoch, card.last_epoch)}."
    if turn.empire != turn.major:
        return "No card can be played while a minor empire builds."
    if len(turn.played) >= rules.constants.cards_per_turn:
        return f"No more than {counted(rules.constants.cards_per_turn, 'card')} may be played in a turn."
    if card.is_before == turn.started:
        return f"It is played {'before' if card.is_before else 'after'} the empire starts."
    if rules.settings.one_of_a_name and _is_namesake(state, index):
        return "Two cards of one name may not be played in a turn."
    return card.script.refusal(state, index)


def play(state: State, target: str, context: Context) -> None:
    turn = state.turn
    index = state.rules.card_names.index[target]
    hand = state.hands[turn.player]
    at = hand.index(index)
    state.hands[turn.player] = hand[:at] + hand[at + 1 :]
    state.discards[turn.player] += (index,)
    turn.played += (index,)
    context.tell(notes.CardPlayed(player=turn.player, card=target, epoch=state.epoch))
    resolving.begin(state, index, context)


def use_ability(state: State, context: Context) -> None:
    """As the turn begins, or once the empire has started. If it cannot be played then, it is lost."""
    turn = state.turn
    index = state.rules.empires[turn.major].ability
    card = state.rules.cards[index]
    if state.phase != (BEFORE if card.is_before else BUILD) or turn.empire != turn.major:
        return
    turn.is_ability_due, turn.card = False, index
    if card.script.refusal(state, index):
        turn.card = NONE
        return
    context.tell(notes.AbilityUsed(player=turn.player, card=card.id))
    resolving.begin(state, index, context)


def is_in_force(state: State, card: int) -> bool:
    """Whether a card that was played this turn still has something to give."""
    in_force = (entry.card for _, entry in lasting.in_force(state, state.turn.player))
    steps = state.rules.cards[card].script.steps
    return card == state.turn.card or card in in_force or any(step.is_in_force(state) for step in steps)
