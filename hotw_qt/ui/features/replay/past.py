"""Earlier positions, rebuilt from a view's own journal, so they hold no more than its viewer could see."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from hotw_qt.core.game import View
from hotw_qt.core.journal import position_after
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.ui.charts.declaration import Mark


class DamagedJournalError(SaveError):
    """Opening a save checks only its last position, so an earlier one may still make no sense."""


@contextmanager
def reading_journal() -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise DamagedJournalError("The record of this game's earlier moves is damaged.") from error


def view_at(view: View[Any, Any], index: int) -> View[Any, Any]:
    """The view just after the journal's entry `index`."""
    journal = view.journal[: index + 1]
    with reading_journal():
        return replace(view, state=view.game.restore(position_after(journal), view.setup), journal=journal)


def seen_by(finished: View[Any, Any], seat: int) -> View[Any, Any]:
    """A finished game with the journal as one player had it, for `view_at`."""
    return replace(finished, seat=seat, journal=tuple(entry.seen_by(seat) for entry in finished.journal))


def end_of_last_turn(view: View[Any, Any], marks: Sequence[Mark], seat: int) -> int:
    """The entry that ended the seat's last turn, or the first entry if it has not had one."""
    if any(mark.seat is not None for mark in marks):
        return max((mark.entry for mark in marks if mark.seat == seat), default=0)
    # The game has no turns of one player's own, so take the end of their last run of moves.
    movers = [(index, entry.seat) for index, entry in enumerate(view.journal) if entry.move is not None]
    while movers and movers[-1][1] == seat == view.to_act:
        movers.pop()
    return max((index for index, mover in movers if mover == seat), default=0)
