"""How long a finished game's story takes, in CPU time."""

import time

from hotw_qt.bench.figures import Figure, series_of
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.story.telling import tell
from hotw_qt.host.simulation import Simulator
from hotw_qt.storage.saves.reading import match_from_bytes
from hotw_qt.storage.saves.writing import SaveWriter


def finished_game() -> list[Figure]:
    """Careless players give the review most to search."""
    match = Simulator(series_of(*["normal", "fair", "random"] * 2)).recorded(0)
    seconds = _seconds_to_tell(SaveWriter(match).to_bytes())
    return [Figure("story_seconds", "The story of a six-player game, with its review, s", seconds)]


def _seconds_to_tell(save: bytes) -> float:
    """A save has its own copy of the rules, so nothing that the players worked out is still at hand."""
    view = match_from_bytes(save, "The game", GAMES.checker).view(None)
    began = time.process_time()
    tell(view)
    return time.process_time() - began
