"""The high scores: versioned JSON that survives damage and a second running copy."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec

from hotw_qt.core.game import AnyView
from hotw_qt.core.text import bare
from hotw_qt.storage.damaged_files import set_aside
from hotw_qt.storage.folders import data_folder
from hotw_qt.storage.locks import BusyError, locked
from rules_db.atomic import write_atomically
from rules_db.rows import RuleSet

FORMAT = 1
PLACES = 10
_LARGEST = 8 * 2**20  # bytes
_LOCK_SECONDS = 3
# Redrawing a coast or rewording a history does not make another game of it.
_DECORATION = frozenset({"shapes", "area_colours", "encyclopedia", "extents"})


class HighScoreError(Exception):
    """The message is for the player."""


class League(NamedTuple):
    """The games whose scores can be compared."""

    game: str
    rules: str  # a digest of their content
    players: int


@dataclass(frozen=True)
class Score:
    game: str
    rules: str
    rules_name: str
    players: int
    match: str
    name: str
    points: int
    place: int  # in that game
    date: str  # ISO 8601

    @property
    def league(self) -> League:
        return League(self.game, self.rules, self.players)

    def __post_init__(self) -> None:
        date.fromisoformat(self.date)


class _Format(msgspec.Struct):
    format: int


class _Stored(_Format):
    scores: list[Score]
    entered: list[str]


@dataclass
class HighScores:
    scores: list[Score] = field(default_factory=list)
    entered: list[str] = field(default_factory=list)  # every match so far, whether or not it earned a place
    warning: str = ""

    def top(self, league: League) -> list[Score]:
        """Of equal scores, the earlier stays ahead."""
        return sorted((each for each in self.scores if each.league == league), key=lambda each: -each.points)[
            :PLACES
        ]


def high_scores_path() -> Path:
    return data_folder() / "high-scores.json"


def rules_digest(rule_set: RuleSet) -> str:
    tables = {name: rows for name, rows in rule_set.tables.items() if rows and name not in _DECORATION}
    return hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()[:16]


def league_of(rule_set: RuleSet, players: int) -> League:
    return League(rule_set.game, rules_digest(rule_set), players)


def read_high_scores() -> HighScores:
    with _locked() as path:
        return _read(path)


def enter(finished: AnyView, rule_set: RuleSet, game_id: str) -> tuple[HighScores, list[Score]]:
    """Enters a finished game's people, once. Gives the table, and those who have just won a place in it."""
    fresh = _scores_of(finished, rule_set, game_id)
    with _locked() as path:
        table = _read(path)
        if not fresh or game_id in table.entered:
            return table, []
        table.entered.append(game_id)
        table.scores += fresh
        league = fresh[0].league
        table.scores = [each for each in table.scores if each.league != league] + table.top(league)
        document = msgspec.to_builtins(_Stored(FORMAT, table.scores, table.entered))
        write_atomically(path, json.dumps(document, indent=1).encode())
    return table, [each for each in fresh if each in table.scores]


def _scores_of(view: AnyView, rule_set: RuleSet, game_id: str) -> list[Score]:
    points, winners = view.game.scores(view.state), view.game.winners(view.state)
    league = league_of(rule_set, len(points))
    merit = [(seat in winners, score) for seat, score in enumerate(points)]
    return [
        Score(
            league.game,
            league.rules,
            rule_set.name,
            league.players,
            game_id,
            bare(seat.name),
            points[index],
            1 + sum(other > merit[index] for other in merit),
            date.today().isoformat(),
        )
        for index, seat in enumerate(view.setup.seats)
        if seat.is_human
    ]


@contextmanager
def _locked() -> Iterator[Path]:
    path = high_scores_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path, _LOCK_SECONDS):
            yield path
    except BusyError:
        raise HighScoreError("Another copy of the game is using the high scores.") from None
    except OSError as error:
        raise HighScoreError(
            f"The high scores in {path} cannot be used: {error.strerror or error}."
        ) from error


def _read(path: Path) -> HighScores:
    try:
        with path.open("rb") as file:
            return _parsed(json.loads(file.read(_LARGEST)))
    except FileNotFoundError:
        return HighScores()
    except (ValueError, RecursionError):
        return HighScores(warning=f"The high scores were damaged. The old file is now {set_aside(path)}.")


def _parsed(document: object) -> HighScores:
    version = msgspec.convert(document, _Format).format
    if version > FORMAT:
        raise HighScoreError(
            f"The high scores are in format {version}, and this program reads formats up to {FORMAT}. "
            "Install a newer version of the game to use them."
        )
    stored = msgspec.convert(document, _Stored)
    return HighScores(stored.scores, stored.entered)
