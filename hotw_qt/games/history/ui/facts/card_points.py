"""The points that cards and abilities have given or taken, which are banked at once."""

from collections import Counter
from collections.abc import Sequence

from hotw_qt.core.journal import Entry
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.position import GAME


def card_points(journal: Sequence[Entry]) -> dict[tuple[int, int], Counter[str]]:
    """By player and epoch, and then by the card's id."""
    found: dict[tuple[int, int], Counter[str]] = {}
    epoch = dict(journal[0].changes)[GAME]["epoch"]
    for note in (note for entry in journal for note in entry.notes):
        if isinstance(note, notes.EpochOpened):
            epoch = note.epoch
        elif isinstance(note, notes.Gained) and note.what == "point":
            found.setdefault((note.player, epoch), Counter())[note.card] += note.count
    return found


def card_totals(journal: Sequence[Entry]) -> dict[tuple[int, int], int]:
    """By player and epoch."""
    return {key: cards.total() for key, cards in card_points(journal).items()}
