"""Compares a file that has arrived with the same game as this computer last saw it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from hotw_qt.core.journal import Entry
from hotw_qt.core.match import Match
from hotw_qt.core.remarks import PASSWORD, READ, REPLACED, notes_of
from hotw_qt.core.text import one_line

AnyMatch = Match[Any, Any]


@dataclass(frozen=True)
class Comparison:
    """The file is `behind` if it has nothing new, even when the two are the same."""

    verdict: Literal["ahead", "behind", "different"]
    shared: int  # how many entries the two have in common
    difference: str = ""  # in words, with no secret in them
    loses_remarks: bool = False  # something was written here after the file had been sent


def compare(known: AnyMatch, arrived: AnyMatch) -> Comparison:
    pairs = zip(known.journal, arrived.journal, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: _is_same(*pair), pairs))
    ours, theirs = known.journal[shared:], arrived.journal[shared:]
    if not shared or _terms(known) != _terms(arrived):
        return Comparison("different", 0, "The rules, the options, the deal or the dice are not the same.")
    our_step, their_step = _first_step(ours), _first_step(theirs)
    if our_step and their_step:
        return Comparison("different", shared, _parting(known, shared, our_step, their_step))
    if our_step or not theirs:
        return Comparison("behind", shared)
    if name := _altered_player(known, arrived, shared):
        text = f"The details or the password of {name} have changed, with nothing in the log to say so."
        return Comparison("different", shared, text)
    lost = any(note.kind not in (READ, PASSWORD) for entry in ours for note in entry.notes)
    return Comparison("ahead", shared, loses_remarks=lost)


def _is_same(one: Entry, other: Entry) -> bool:
    return one == other or json.dumps(entry_to_json(one)) == json.dumps(entry_to_json(other))


def _terms(match: AnyMatch) -> tuple[object, ...]:
    origin, setup = match.origin, match.setup
    return origin.seed, origin.rule_set.tables, setup.options, [seat.id for seat in setup.seats]


def _first_step(entries: Sequence[Entry]) -> Entry | None:
    """Messages and orders do not part two histories; a move or a change of player does."""
    return next((entry for entry in entries if entry.move is not None or notes_of(REPLACED, [entry])), None)


def _parting(known: AnyMatch, shared: int, ours: Entry, theirs: Entry) -> str:
    number = 1 + sum(entry.move is not None for entry in known.journal[:shared])
    movers = [entry.seat for entry in (ours, theirs) if entry.move is not None and entry.seat is not None]
    whose = f", on the turn of {known.setup.seats[movers[0]].name}" if movers else ""
    if ours.move is not None and ours.move == theirs.move:
        how = f"the move “{one_line(ours.move, 60)}” has another result, or the log before it has changed"
    else:
        how = f"this computer saw {_step_in_words(ours)}, and the file has {_step_in_words(theirs)}"
    return f"They part at move {number}{whose}: {how}."


def _step_in_words(entry: Entry) -> str:
    return "a player replaced" if entry.move is None else f"“{one_line(entry.move, 60)}”"


def _altered_player(known: AnyMatch, arrived: AnyMatch, shared: int) -> str | None:
    news = arrived.journal[shared:]
    replaced = [note.facts.get("player") for note in notes_of(REPLACED, news)]
    chose = [note.facts.get("player") for note in notes_of(PASSWORD, news)]
    chose_here = [note.facts.get("player") for note in notes_of(PASSWORD, known.journal[shared:])]
    for index, (was, now) in enumerate(zip(known.setup.seats, arrived.setup.seats, strict=True)):
        if index in chose_here or (index in chose and not was.password_hash):
            now = replace(now, password_hash=was.password_hash)
        if index not in replaced and was != now:
            return was.name
    return None
