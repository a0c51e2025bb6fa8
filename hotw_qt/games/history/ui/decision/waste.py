"""Warns before a chance is thrown away."""

from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import END_MOVE, START_MOVE, Move
from hotw_qt.games.history.engine.words import counted, listed
from hotw_qt.games.history.ui.facts.coins import coins


def waste_warning(view: HistoryView, move: Move) -> str | None:
    """What a legal `start` or `end` would throw away."""
    state, legal = view.state, view.moves()
    if move not in (START_MOVE, END_MOVE) or move not in legal:
        return None
    rules, warnings = state.rules, []
    if any(other.verb in moves.BUILDS for other in legal):
        strength, left = state.turn.strength, coins(state)
        unspent = [f"{strength} strength"] * bool(strength or not left) + [counted(left, "coin")] * bool(left)
        warnings.append(f"{listed(unspent)} {'are' if len(unspent) > 1 or left > 1 else 'is'} unspent")
    playable = (
        rules.cards[rules.card_names.index[other.target]] for other in legal if other.verb == moves.PLAY
    )
    expiring = [card.name for card in playable if min(card.last_epoch, rules.last_epoch) == state.epoch]
    if expiring:
        warnings.append(f"this is the last chance to play {listed(expiring)}")
    text = ", and ".join(warnings)
    return f"{text[0].upper()}{text[1:]}." if text else None
