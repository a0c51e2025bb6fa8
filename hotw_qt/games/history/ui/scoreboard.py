"""What the strip of players says: points banked and still to bank, the empire, and the strength so far."""

from hotw_qt.games.history.engine.forecast import points_to_bank
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import OVER
from hotw_qt.games.history.engine.words import counted
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.theme.player_colours import player_colour
from hotw_qt.ui.widgets.player_tiles import TileFacts


def tile_facts(view: HistoryView, player: int) -> TileFacts:
    state, seat = view.state, view.setup.seats[player]
    banked = state.banked[player]
    to_bank = None if state.finished >> player & 1 else points_to_bank(state, player)
    kind = seat.computer.in_words if seat.computer else "human"
    points = f"{banked} points banked" + (
        "" if to_bank is None else f", and {to_bank} to bank as things stand"
    )
    details = [f"Strength so far {state.accumulated[player]}", counted(len(state.hands[player]), "card")]
    if state.pre_eminence[player] and state.phase != OVER:
        details.append(counted(len(state.pre_eminence[player]), "bonus", "secret"))
    in_full = "\n".join(
        (
            f"{seat.name} ({player_colour(seat.id).name.lower()}, {kind})",
            points,
            _empire(view, player),
            ", ".join(details),
        )
    )
    line = "you" if player == view.you else ""
    return TileFacts(swatch(seat.colour), seat.name, banked, to_bank, line, _empire(view, player), in_full)


def _empire(view: HistoryView, player: int) -> str:
    empire, giver = view.state.empires[player], view.state.givers[player]
    if empire >= 0:
        return view.state.rules.empires[empire].name
    if empire == NONE:
        return "No empire yet"
    if giver == player:
        return "Kept a secret empire"
    return f"A secret empire from {view.setup.seats[giver].name}" if giver >= 0 else "A secret empire"
