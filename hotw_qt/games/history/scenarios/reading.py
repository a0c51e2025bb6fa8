"""Reads a scenario's TOML file, and checks its keys and their types."""

import difflib
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from rules_db.decoding import decoded_text

MAX_FILE_BYTES = 256 * 1024

# A type, [shape] for a list, or {str: shape} for a table with keys of the writer's choosing.
_PIECES = {"lands": {str: str}, "waters": {str: str}}
_BY_PLAYER = {"empires": {str: str}, "hands": {str: [str]}, "scores": {str: int}, "accumulated": {str: int}}
_EXPECT = {
    **_PIECES,
    **_BY_PLAYER,
    "to_act": str,
    "legal": [str],
    "strength_left": int,
    "epoch": int,
    "winner": str,
    "winners": [str],
}
_SCENARIO = {
    **_PIECES,
    **_BY_PLAYER,
    "title": str,
    "rule": str,
    "players": [str],
    "epoch": int,
    "options": [str],
    "settings": {str: object},  # each is checked against its declaration
    "turn": str,
    "past": {str: [str]},
    "dice": [int],
    "draws": [str],
    "actions": [str],
    "expect": _EXPECT,
}
_TYPE_WORDS = {str: "text in quotes", int: "a whole number"}


class UnreadableScenarioError(Exception):
    """The file is missing, is not TOML, or has an unknown key or id."""


def unknown(kind: str, word: str, known: Collection[str]) -> UnreadableScenarioError:
    nearest = difflib.get_close_matches(word[:60].lower().replace(" ", "-"), known, n=1)
    hint = f"; did you mean “{nearest[0]}”?" if nearest else ""
    return UnreadableScenarioError(f"unknown {kind} “{word[:60]}”{hint}")


def read_scenario(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableScenarioError(error.strerror or str(error)) from error
    return parse_scenario(data)


def parse_scenario(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableScenarioError(f"a scenario may be at most {MAX_FILE_BYTES // 1024} KB")
    if (decoded := decoded_text(data)) is None:  # TOML is UTF-8, but Notepad also writes others
        raise UnreadableScenarioError("it is not text in Unicode or Windows-1252; save it again as UTF-8")
    try:
        scenario = tomllib.loads(decoded.text.replace("\r\n", "\n").replace("\r", "\n"))
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
        raise UnreadableScenarioError(f"not valid TOML: {cause}") from error
    _check_shape(scenario, _SCENARIO, "")
    for key in ("players", "epoch"):
        if key not in scenario:
            raise UnreadableScenarioError(f"the key “{key}” is missing")
    return scenario


def _check_shape(value: object, shape: Any, where: str) -> None:
    if isinstance(shape, list):
        if not isinstance(value, list):
            raise UnreadableScenarioError(f"{where} must be a list in square brackets")
        for item in value:
            _check_shape(item, shape[0], f"each of {where}")
    elif isinstance(shape, Mapping):
        if not isinstance(value, dict):
            raise UnreadableScenarioError(f"{where} must be a table")
        for key, item in value.items():
            if str not in shape and key not in shape:
                raise unknown(f"key in [{where}]" if where else "key", key, shape)
            _check_shape(item, shape.get(key, shape.get(str)), f"{where}.{key}".lstrip("."))
    elif shape is not object and type(value) is not shape:
        raise UnreadableScenarioError(f"{where} must be {_TYPE_WORDS[shape]}")
