"""The turn so far, as arrows from each place that an empire has reached to the next."""

from itertools import takewhile

from hotw_qt.core.journal import Note, notes_in
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.board import Board
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.ui.map.annotations import Arrow

_STEPS = (notes.Entered, notes.Launched, notes.Fought, notes.Betrayed)


def is_loan(note: Note, rules: Rules) -> bool:
    """Whether it tells of a lent fleet, which is no step of the march until an army crosses by it."""
    return rules.settings.lends_fleets and isinstance(note, notes.Launched)


def march(view: HistoryView) -> list[Arrow]:
    """A dashed one is an attack that has not succeeded."""
    state = view.state
    if state.turn.player == NONE:
        return []
    entries = list(takewhile(lambda entry: not entry.last(notes.TurnBegan), reversed(view.journal)))
    colour, reached, arrows = view.setup.seats[state.turn.player].colour, list[str](), dict[str, Arrow]()
    for note in notes_in(reversed(entries), notes.PlaceNote):
        if isinstance(note, notes.Started | notes.BarbariansRose):
            reached = (
                [*reached, note.place] if isinstance(note, notes.Started) and not arrows else [note.place]
            )
        elif is_loan(note, state.rules):
            reached.append(note.place)
        elif isinstance(note, _STEPS) and note.place not in reached:
            has_failed = isinstance(note, notes.Fought) and not note.won
            near = [place for place in reversed(reached) if _touches(state.rules.board, place, note.place)]
            if origin := min(near, key=state.rules.board.waters.index.__contains__, default=None):
                arrows[note.place] = Arrow(origin, note.place, colour, dashed=has_failed)
            reached += [note.place] * (not has_failed)
    return list(arrows.values())


def _touches(board: Board, first: str, second: str) -> bool:
    is_at_sea = first in board.waters.index
    origin = (board.waters if is_at_sea else board.lands).index[first]
    if second in board.waters.index:
        return bool(
            (board.water_adjacent if is_at_sea else board.shores)[origin] >> board.waters.index[second] & 1
        )
    return bool((board.coast if is_at_sea else board.adjacent)[origin] >> board.lands.index[second] & 1)
