"""Earlier positions, rebuilt from a view's own journal, so they hold no more than its viewer could see."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import position_after


class DamagedJournalError(Exception):
    """Each part of a save is checked as it opens, but only in its last position that they fit together."""


@contextmanager
def reading_journal() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise DamagedJournalError("The record of this game's earlier moves is damaged.") from error


def view_at(view: AnyView, index: int) -> AnyView:
    """The view just after the journal's entry `index`."""
    journal = view.journal[: index + 1]
    with reading_journal():
        return replace(view, state=view.game.restore(position_after(journal), view.setup), journal=journal)


def seen_by(view: AnyView, seat: int | None) -> AnyView:
    """A finished game with the journal as one player had it, or any game as an onlooker has it."""
    return view_at(
        replace(view, seat=seat, journal=tuple(e.seen_by(seat) for e in view.journal)), len(view.journal)
    )
