"""The high scores: versioned JSON that survives damage and a second running copy."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QLockFile

from hotw_qt.core.match import Match
from hotw_qt.storage.damaged_files import set_aside
from hotw_qt.storage.folders import data_folder
from rules_db.atomic import write_atomically
from rules_db.rows import RuleSet

FORMAT = 1
PLACES = 10
_LARGEST = 8 * 2**20  # bytes
_LOCK_WAIT = 3000  # milliseconds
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


def league_of(match: Match[Any, Any]) -> League:
    return League(match.definition.id, rules_digest(match.origin.rule_set), len(match.setup.seats))


def read_high_scores() -> HighScores:
    with _locked() as path:
        return _read(path)


def enter(match: Match[Any, Any]) -> tuple[HighScores, list[Score]]:
    """Enters a finished game's people, once. Gives the table, and those who have just won a place in it."""
    fresh = _scores_of(match) if match.is_over and not match.origin.branched else []
    with _locked() as path:
        table = _read(path)
        if not fresh or match.origin.game_id in table.entered:
            return table, []
        table.entered.append(match.origin.game_id)
        table.scores += fresh
        league = fresh[0].league
        table.scores = [each for each in table.scores if each.league != league] + table.top(league)
        document = {
            "format": FORMAT,
            "scores": [asdict(each) for each in table.scores],
            "entered": table.entered,
        }
        write_atomically(path, json.dumps(document, indent=1).encode())
    return table, [each for each in fresh if each in table.scores]


def _scores_of(match: Match[Any, Any]) -> list[Score]:
    points, winners, league = (
        match.game.scores(match.state),
        match.game.winners(match.state),
        league_of(match),
    )
    merit = [(seat in winners, score) for seat, score in enumerate(points)]
    return [
        Score(
            league.game,
            league.rules,
            match.origin.rule_set.name,
            league.players,
            match.origin.game_id,
            seat.name,
            points[index],
            1 + sum(other > merit[index] for other in merit),
            date.today().isoformat(),
        )
        for index, seat in enumerate(match.setup.seats)
        if seat.is_human
    ]


@contextmanager
def _locked() -> Iterator[Path]:
    path = high_scores_path()
    lock = QLockFile(f"{path}.lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Where no lock can be made at all, the table can still be read, and writing says what is wrong.
        if not lock.tryLock(_LOCK_WAIT) and lock.error() == QLockFile.LockError.LockFailedError:
            raise HighScoreError("Another copy of the game is using the high scores.")
        yield path
    except OSError as error:
        raise HighScoreError(
            f"The high scores in {path} cannot be used: {error.strerror or error}."
        ) from error
    finally:
        lock.unlock()


def _read(path: Path) -> HighScores:
    try:
        with path.open("rb") as file:
            return _parsed(json.loads(file.read(_LARGEST)))
    except FileNotFoundError:
        return HighScores()
    except (ValueError, LookupError, TypeError, RecursionError):
        return HighScores(warning=f"The high scores were damaged. The old file is now {set_aside(path)}.")


def _parsed(document: Any) -> HighScores:
    version = _typed(document["format"], int)
    if version > FORMAT:
        raise HighScoreError(
            f"The high scores are in format {version}, and this program reads formats up to {FORMAT}. "
            "Install a newer version of the game to use them."
        )
    scores = [
        Score(*(_typed(row[column.name], column.type) for column in fields(Score)))
        for row in _typed(document["scores"], list)
    ]
    for score in scores:
        date.fromisoformat(score.date)
    return HighScores(scores, [_typed(match, str) for match in _typed(document["entered"], list)])


def _typed(value: Any, kind: object) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value
