"""Reads saves with the real games' checks."""

from functools import partial

from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves import opening, reading

open_match = partial(opening.open_match, checker=GAMES.checker)
match_in = partial(reading.match_from_bytes, checker=GAMES.checker)
