"""The JSON form of a save's parts. Each reader checks the shape of what it is given."""

import re
from dataclasses import asdict
from typing import Any, TypeVar

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.journal import NOBODY, Change, Entry, Note, Position, Slot
from hotw_qt.core.seats import AGGRESSIONS, RISKS, Computer, Seat, Setup
from rules_db.rows import FORMAT_VERSION, RuleSet
from rules_db.upgrades import upgraded

T = TypeVar("T")

_WORD = re.compile(r"[0-9A-Za-z][0-9A-Za-z_-]{0,399}")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")
_LONGEST_NAME = 60
_LONGEST_ADDRESS = 254


def expect(value: object, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise ValueError(f"its {what} is missing or of the wrong kind")
    return value


def word(value: object, what: str) -> str:
    if not _WORD.fullmatch(text := expect(value, str, what)):
        raise ValueError(f"its {what} is not made of letters and digits")
    return text


def one_line(text: str, longest: int) -> str:
    """Without line breaks, controls, or the marks that reverse the text after them."""
    kept = (each if each.isprintable() or each in "\u200c\u200d" else " " for each in text[:longest])
    return " ".join("".join(kept).split())


def chance_to_json(chance: SeededChance) -> dict[str, Any]:
    # As text, because many JSON readers round a 128-bit number.
    return {"seed": str(chance.seed), "counter": chance.counter}


def chance_from_json(stored: dict[str, Any]) -> SeededChance:
    seed, counter = expect(stored.get("seed"), str, "seed"), expect(stored.get("counter"), int, "dice")
    if not re.fullmatch(r"-?[0-9]{1,4000}", seed) or counter < 0:
        raise ValueError("its dice make no sense")
    return SeededChance(int(seed), counter)


def rule_set_to_json(rule_set: RuleSet) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "name": rule_set.name,
        "description": rule_set.description,
        "tables": rule_set.tables,
    }


def rule_set_from_json(game: str, stored: dict[str, Any]) -> RuleSet:
    tables = expect(stored.get("tables"), dict, "rule set")
    for name, rows in tables.items():
        for row in expect(rows, list, f"table {name}"):
            cells = expect(row, dict, f"table {name}").values()
            if row.keys() != rows[0].keys() or {list, dict} & set(map(type, cells)):
                raise ValueError(f"its table {name} has a row of the wrong shape")
    rule_set = RuleSet(
        game,
        expect(stored.get("name"), str, "rule set's name"),
        tables,
        expect(stored.get("description"), str, "rule set's description"),
    )
    return upgraded(rule_set, expect(stored.get("version"), int, "rule set's version"))


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {"seats": [asdict(seat) for seat in setup.seats], "options": sorted(setup.options)}


def setup_from_json(stored: dict[str, Any], skills: tuple[str, ...]) -> Setup:
    seats = tuple(_seat(expect(seat, dict, "player"), skills) for seat in stored["seats"])
    if len({seat.id for seat in seats}) != len(seats):
        raise ValueError("two of its players have the same id")
    return Setup(seats, frozenset(expect(option, str, "option") for option in stored["options"]))


def _seat(stored: dict[str, Any], skills: tuple[str, ...]) -> Seat:
    computer = None if stored["computer"] is None else Computer(**stored["computer"])
    if computer and not (
        computer.skill in skills and computer.aggression in AGGRESSIONS and computer.risk in RISKS
    ):
        raise ValueError(f"it has an unknown kind of computer player, {computer}")
    if not _COLOUR.fullmatch(expect(stored["colour"], str, "player's colour")):
        raise ValueError("a player's colour is not written like #c8a165")
    return Seat(
        word(stored["id"], "player's id"),
        one_line(expect(stored["name"], str, "player's name"), _LONGEST_NAME),
        stored["colour"],
        computer,
        one_line(expect(stored["email"], str, "player's address"), _LONGEST_ADDRESS),
        expect(stored["password_hash"], str, "password"),
    )


def position_to_json(position: Position) -> list[list[Any]]:
    return [[*slot, value] for slot, value in position.items()]


def position_from_json(stored: list[Any], seats: int) -> Position:
    return dict(_change(change, seats) for change in stored)


def entry_to_json(entry: Entry) -> dict[str, Any]:
    return {
        "seat": entry.seat,
        "move": entry.move,
        "dice": entry.dice,
        "notes": entry.notes,
        "changes": [[*slot, value] for slot, value in entry.changes],
    }


def journal_from_json(stored: list[Any], seats: int) -> list[Entry]:
    journal = [entry_from_json(entry, seats) for entry in stored]
    if not journal or journal[0].move is not None:
        raise ValueError("its journal has no beginning")
    if any(entry.move is None and (entry.changes or entry.dice) for entry in journal[1:]):
        raise ValueError("its journal changes the game without a move")
    return journal


def entry_from_json(stored: dict[str, Any], seats: int) -> Entry:
    seat, move = stored["seat"], stored["move"]
    if (seat is not None or move is not None) and not 0 <= expect(seat, int, "mover") < seats:
        raise ValueError("its journal names a player who is not in the game")
    return Entry(
        seat,
        None if move is None else expect(move, str, "move"),
        tuple(expect(die, int, "die") for die in stored["dice"]),
        tuple(
            Note(
                expect(kind, str, "note"),
                expect(facts, dict, "note"),
                _audience(audience, seats),
                bool(shown),
            )
            for kind, facts, audience, shown in stored["notes"]
        ),
        tuple(_change(change, seats) for change in stored["changes"]),
    )


def _change(stored: list[Any], seats: int) -> Change:
    kind, name, audience, value = stored
    slot = Slot(expect(kind, str, "position"), expect(name, str, "position"), _audience(audience, seats))
    return Change(slot, value)


def _audience(stored: object, seats: int) -> int:
    audience = expect(stored, int, "audience")
    if not NOBODY <= audience < seats:
        raise ValueError("it keeps a secret for a player who is not in the game")
    return audience
