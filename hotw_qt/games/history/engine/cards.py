"""H4.2 and H10: playing a card and asking for its targets. What each does is in `effects`."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import epoch_span


def current_effect(state: State) -> Effect:
    return state.rules.cards[state.turn.card].effect


def moves(state: State) -> list[Move]:
    turn, rules = state.turn, state.rules
    found: list[Move] = []
    if turn.empire != turn.major or len(turn.played) >= rules.constants.cards_per_turn:
        return found
    for index in state.hands[turn.player]:
        card = rules.cards[index]
        if (
            card.is_before != turn.started
            and card.first_epoch <= state.epoch <= card.last_epoch
            and not card.effect.refusal(state)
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
        return f"No more than {rules.constants.cards_per_turn} may be played in a turn."
    if card.is_before == turn.started:
        return f"It is played {'before' if card.is_before else 'after'} the empire starts."
    return card.effect.refusal(state)


def play(state: State, target: str, context: Context) -> None:
    turn = state.turn
    index = state.rules.card_names.index[target]
    hand = state.hands[turn.player]
    at = hand.index(index)
    state.hands[turn.player] = hand[:at] + hand[at + 1 :]
    state.discards[turn.player] += (index,)
    turn.played += (index,)
    turn.card = index
    context.tell(notes.CardPlayed(player=turn.player, card=target, epoch=state.epoch))
    effect = current_effect(state)
    effect.play(state, context)
    if effect.pick_count():
        state.phase = TARGET
    elif state.phase != RETREAT or turn.empire != turn.major:
        turn.card = NONE


def pick(state: State, target: int, context: Context) -> None:
    effect = current_effect(state)
    goes_on = effect.pick(state, target, context)
    state.turn.picks += (target,)
    if not goes_on or len(state.turn.picks) >= effect.pick_count() or not effect.targets(state):
        _finish(state)


def resume_after_retreat(state: State, context: Context) -> None:
    state.phase = BUILD if state.turn.started else BEFORE
    current_effect(state).play(state, context)
    if state.phase != RETREAT:
        _finish(state)


def _finish(state: State) -> None:
    turn = state.turn
    turn.card, turn.picks, turn.taken, turn.victim = NONE, (), 0, NONE
    state.phase = BUILD if turn.started else BEFORE
