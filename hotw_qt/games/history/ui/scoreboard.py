"""What the strip of players says: score, accumulated strength, empire and whether they have played."""

from functools import cache

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.scoring import shown_score
from hotw_qt.games.history.engine.state import DRAFT, State
from hotw_qt.games.history.engine.words import counted
from hotw_qt.ui.theme.player_colours import player_colour, swatch
from hotw_qt.ui.widgets.player_tiles import TileFacts

_swatch = cache(swatch)


def tile_facts(view: HistoryView, player: int) -> TileFacts:
    state, seat = view.state, view.setup.seats[player]
    score, strength = shown_score(state, player), state.accumulated[player]
    empire, progress = _empire(view, player), _progress(state, player)
    kind = f"{seat.computer.skill} computer" if seat.computer else "human"
    in_full = (
        f"{seat.name} ({player_colour(seat.id).name.lower()}, {kind})\n"
        f"Score {score}, accumulated strength {strength}, {counted(len(state.hands[player]), 'card')}\n"
        f"{', '.join(filter(None, (empire, progress)))}\nClick for the score in detail."
    )
    return TileFacts(_swatch(seat.id), seat.name, score, empire, f"Strength {strength}", progress, in_full)


def _empire(view: HistoryView, player: int) -> str:
    empire, giver = view.state.empires[player], view.state.givers[player]
    if empire >= 0:
        return view.state.rules.empires[empire].name
    if empire == NONE:
        return "No empire yet"
    return f"From {view.setup.seats[giver].name}" if giver >= 0 and giver != player else "Secret empire"


def _progress(state: State, player: int) -> str:
    if state.finished >> player & 1:
        return "played"
    if state.phase == DRAFT:
        return ""
    return "playing" if state.turn.player == player else "to play"
