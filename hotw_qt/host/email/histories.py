"""Compares a file that has arrived with the same game as this computer last saw it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from hotw_qt.core.journal import Entry, moves_in, notes_in
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.remarks import PasswordChosen, Replaced
from hotw_qt.core.text import isolated, one_line


@dataclass(frozen=True)
class Comparison:
    """The file is `behind` if it has nothing new, even when the two are the same."""

    verdict: Literal["ahead", "behind", "different"]
    shared: int  # how many entries the two have in common
    difference: str = ""  # in words, with no secret in them


def compare(known: AnyMatch, arrived: AnyMatch) -> Comparison:
    pairs = zip(known.journal, arrived.journal, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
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
    return Comparison("ahead", shared)


def _terms(match: AnyMatch) -> tuple[object, ...]:
    origin, setup = match.origin, match.setup
    return origin.seed, origin.rule_set.tables, setup.options, [seat.id for seat in setup.seats]


def _first_step(entries: Sequence[Entry]) -> Entry | None:
    """Messages and orders do not part two histories; a move or a change of player does."""
    return next((entry for entry in entries if entry.move is not None or entry.last(Replaced)), None)


def _parting(known: AnyMatch, shared: int, ours: Entry, theirs: Entry) -> str:
    number = 1 + moves_in(known.journal[:shared])
    movers = [entry.seat for entry in (ours, theirs) if entry.move is not None and entry.seat is not None]
    whose = f", on the turn of {isolated(known.setup.seats[movers[0]].name)}" if movers else ""
    if ours.move is not None and ours.move == theirs.move:
        how = f"the move “{one_line(ours.move, 60)}” has another result, or the log before it has changed"
    else:
        how = f"this computer saw {_step_in_words(ours)}, and the file has {_step_in_words(theirs)}"
    return f"They part at move {number}{whose}: {how}."


def _step_in_words(entry: Entry) -> str:
    return "a player replaced" if entry.move is None else f"“{one_line(entry.move, 60)}”"


def _altered_player(known: AnyMatch, arrived: AnyMatch, shared: int) -> str | None:
    news = arrived.journal[shared:]
    replaced = [note.player for note in notes_in(news, Replaced)]
    chose = [note.player for note in notes_in(news, PasswordChosen)]
    chose_here = [note.player for note in notes_in(known.journal[shared:], PasswordChosen)]
    for index, (was, now) in enumerate(zip(known.accounts, arrived.accounts, strict=True)):
        if index in chose_here or (index in chose and not was.password_hash):
            now = replace(now, password_hash=was.password_hash)
        seat = known.setup.seats[index]
        if index not in replaced and (was, seat) != (now, arrived.setup.seats[index]):
            return isolated(seat.name)
    return None
