"""Plays a saved match again from its moves and its seed, looking for the first difference."""

from collections.abc import Container
from functools import partial

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.game import IllegalMoveError, MalformedMoveError
from hotw_qt.core.journal import EVERYONE, Entry, position_after
from hotw_qt.core.match import AnyMatch, Match


def first_difference(saved: AnyMatch) -> str | None:
    try:
        return _first_difference(saved)
    except (*DAMAGE, AssertionError):
        # Any other game is played from the set-up, and there an error is the engine's own.
        if _begins_at_set_up(saved):
            raise
        return "from the start: the position that it was begun from is damaged"


def _begins_at_set_up(match: AnyMatch) -> bool:
    return not (match.origin.branched or match.origin.moves_dropped)


def _first_difference(saved: AnyMatch) -> str | None:
    replayed, is_older = _beginning(saved), saved.origin.revision < saved.definition.revision
    # A later engine may keep records that the save's did not.
    kinds = {slot.kind for entry in saved.journal for slot, _ in entry.changes} if is_older else None
    compare = partial(_entry_difference, kinds=kinds)
    if _begins_at_set_up(saved) and (difference := compare(saved.journal[0], replayed.journal[0])):
        return f"at the set-up, {difference}"
    moves = [(entry.seat, entry.move, entry) for entry in saved.journal if entry.move is not None]
    for number, (seat, move, entry) in enumerate(moves, start=saved.origin.moves_dropped + 1):
        assert seat is not None
        where = f"at move {number}, “{move}” by {saved.setup.seats[seat].name}"
        try:
            again = replayed.play(seat, replayed.game.parse(move))
        except (IllegalMoveError, MalformedMoveError) as error:
            return f"{where}, the move is refused: {error}"
        if difference := compare(entry, again):
            return f"{where}, {difference}"
    if replayed.chance.counter != saved.chance.counter:
        return "after the last move, the dice to come are not those that the moves lead to"
    return None


def _beginning(saved: AnyMatch) -> AnyMatch:
    origin = saved.origin
    if _begins_at_set_up(saved):
        return Match.begin(saved.definition, origin.rule_set, saved.setup, origin.seed)
    opening = saved.journal[:1]
    state = saved.game.restore(position_after(opening), saved.setup)
    chance = SeededChance(origin.seed, origin.first_counter)
    return Match(saved.definition, saved.game, origin, saved.setup, state, chance, opening)


def _entry_difference(recorded: Entry, again: Entry, kinds: Container[str] | None) -> str | None:
    if recorded.dice != again.dice:
        return f"the save has the dice {list(recorded.dice)}, but {list(again.dice)} are rolled"
    was, now = dict(recorded.changes), dict(again.changes)
    for slot in sorted(was.keys() | now.keys()):
        if (kinds is None or slot.kind in kinds) and was.get(slot, ...) != now.get(slot, ...):
            what = f"{slot.kind} {slot.name}".strip()
            if slot.audience != EVERYONE:  # a check must not be a way to read the hands
                return f"a secret differs ({what})"
            saved, played = was.get(slot, "unchanged"), now.get(slot, "unchanged")
            return f"{what} is {saved} in the save, but {played} when played"
    return None
