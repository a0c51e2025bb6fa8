"""Writes and reads NAME.hotw: one gzip-compressed JSON object that holds a whole match."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import GameDefinition
from hotw_qt.core.journal import Entry, position_after
from hotw_qt.core.match import Match, Origin
from hotw_qt.storage.saves import layout
from hotw_qt.storage.saves.errors import DAMAGE, SaveError
from hotw_qt.storage.saves.layout import expect
from hotw_qt.storage.saves.unpacking import GZIP_WINDOW, MAX_FILE_BYTES, unpacked_json
from rules_db.atomic import write_atomically
from rules_db.rows import RuleSet, RuleSetError

SUFFIX = ".hotw"
FORMAT_NAME = "hotw-save"
FORMAT_VERSION = 1

FindGame = Callable[[str], GameDefinition]
CheckRules = Callable[[RuleSet], RuleSet]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


class SaveWriter:
    """Saves one match again and again. The rules and each journal entry are compressed only once."""

    def __init__(self, match: Match[Any, Any]) -> None:
        self._match = match
        origin = match.origin
        head = {
            "format": FORMAT_NAME,
            "version": FORMAT_VERSION,
            "game": match.definition.id,
            "game_id": origin.game_id,
            "revision": origin.revision,
            "branched": origin.branched,
            "rules": layout.rule_set_to_json(origin.rule_set),
        }
        self._head_packer = zlib.compressobj(wbits=GZIP_WINDOW)
        self._head = self._head_packer.compress(_json(head)[:-1] + b',"journal":[')
        self._restart_journal()

    def to_bytes(self) -> bytes:
        match = self._match
        count = len(self._entries)
        if count > len(match.journal) or (count and match.journal[count - 1] is not self._entries[-1]):
            self._restart_journal()  # a move was undone
        for entry in match.journal[len(self._entries) :]:
            separator = b"," if self._entries else b""
            self._packed += self._packer.compress(separator + _json(layout.entry_to_json(entry)))
            self._entries.append(entry)
        tail = {
            "setup": layout.setup_to_json(match.setup),
            "chance": layout.chance_to_json(match.chance),
            "position": layout.position_to_json(match.position),
        }
        packer = self._packer.copy()
        return self._packed + packer.compress(b"]," + _json(tail)[1:]) + packer.flush()

    def write(self, path: Path) -> None:
        write_file(path, self.to_bytes())

    def _restart_journal(self) -> None:
        self._packer = self._head_packer.copy()
        self._packed = self._head
        self._entries: list[Entry] = []


def write_file(path: Path, data: bytes) -> None:
    """Atomically. Raises SaveError."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise SaveError(f"{path.name} could not be saved: {error.strerror or error}.") from error


def write_save(match: Match[Any, Any], path: Path) -> None:
    SaveWriter(match).write(path)


def read_save(path: Path, find_game: FindGame, check_rules: CheckRules | None = None) -> Match[Any, Any]:
    return match_from_bytes(read_start(path, MAX_FILE_BYTES + 1), path.name, find_game, check_rules)


def read_start(path: Path, size: int) -> bytes:
    """At most `size` bytes of an ordinary file."""
    try:
        if path.exists() and not path.is_file():
            raise SaveError(f"{path} is not a file.")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise SaveError(f"{path} could not be opened: {error.strerror or error}.") from error


def match_from_bytes(
    data: bytes, name: str, find_game: FindGame, check_rules: CheckRules | None = None
) -> Match[Any, Any]:
    """`name` is what messages call the file. `check_rules` may raise RuleSetError."""
    document = _document(data, name)
    try:
        definition = find_game(str(document.get("game")))
    except KeyError:
        raise SaveError(f"{name} is a save of a game that this version does not have.") from None
    try:
        rules = layout.rule_set_from_json(definition.id, expect(document.get("rules"), dict, "rule set"))
        return _match(document, definition, check_rules(rules) if check_rules else rules)
    except RuleSetError as error:
        raise SaveError(f"{name} cannot be opened. {error}") from error
    except DAMAGE as error:
        cause = str(error)[:200] if type(error) is ValueError else "a part of it is missing or makes no sense"
        raise SaveError(f"{name} is damaged: {cause.rstrip('.')}.") from error


def _document(data: bytes, name: str) -> dict[str, Any]:
    document: dict[str, Any] = unpacked_json(data, name)
    if document.get("format") != FORMAT_NAME:
        raise SaveError(f"{name} is not a saved game.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(f"{name} is damaged: it has no format version.")
    if version > FORMAT_VERSION:
        raise SaveError(
            f"{name} is in save format {version}, and this program reads formats up to {FORMAT_VERSION}. "
            "Install a newer version of the game to open it."
        )
    return document


def _match(document: dict[str, Any], definition: GameDefinition, rule_set: RuleSet) -> Match[Any, Any]:
    setup = layout.setup_from_json(expect(document.get("setup"), dict, "set-up"), definition.skills)
    seats = len(setup.seats)
    chance = layout.chance_from_json(expect(document.get("chance"), dict, "dice"))
    origin = Origin(
        layout.word(document.get("game_id"), "game id"),
        rule_set,
        chance.seed,
        expect(document.get("revision"), int, "revision"),
        expect(document.get("branched"), bool, "origin"),
    )
    journal = layout.journal_from_json(expect(document.get("journal"), list, "journal"), seats)
    position = layout.position_from_json(expect(document.get("position"), list, "position"), seats)
    if position_after(journal) != position:
        raise ValueError("its journal does not lead to its position")
    game = definition.load(rule_set)
    if seats not in game.player_counts():
        raise ValueError(f"its rules are not for {seats} players")
    state = game.restore(position, setup)
    if game.position(game.imagine(state, SeededChance(0))).keys() - game.position(state).keys():
        raise ValueError("a player's secrets are missing from it")
    return Match(definition, game, origin, setup, state, chance, journal)
