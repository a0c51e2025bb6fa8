"""Climb-downs: a power gives up disputed control, for nothing, and so ends a rival's reason for war."""

from collections.abc import Iterable
from typing import NamedTuple

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.moves import Withdraw
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story.voice import Voice, some_areas


class ClimbDown(NamedTuple):
    party: str
    before: tuple[str, ...]  # those who held a casus belli against it
    areas: tuple[str, ...]


def climb_downs(state: State, told: Iterable[Note]) -> list[ClimbDown]:
    """One for each party and set of rivals. Any state of the same game will do."""
    rivals: dict[tuple[str, str], set[str]] = {}
    yielding, left = "", None
    for note in told:
        if isinstance(note, notes.Proposed):
            yielding = _only_loser(state, note)
        if isinstance(note, notes.CasusBelliEnded):
            if left == (note.against, note.area):
                rivals.setdefault((note.against, note.area), set()).add(note.holder)
        elif isinstance(note, notes.MarkerLost) and note.reason == "withdrawn":
            is_control = note.marker in state.rules.control
            left = (yielding, note.area) if is_control and state.party(note.power) == yielding else None
        else:
            left = None
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for (party, area), holders in rivals.items():
        alike.setdefault((party, tuple(sorted(holders))), []).append(area)
    return [ClimbDown(party, before, tuple(areas)) for (party, before), areas in alike.items()]


def _only_loser(state: State, proposal: notes.Proposed) -> str:
    """The party whose withdrawals are the whole of an offer. A swap or a sale is no climb-down."""
    clauses = map(parse_clause, proposal.clauses)
    parties = {state.party(each.power) if isinstance(each, Withdraw) else "" for each in clauses}
    return parties.pop() if proposal.purpose == OFFER and len(parties) == 1 else ""


def climb_down_in_words(crisis: ClimbDown, voice: Voice) -> str:
    """It follows the verb: "before France over Egypt and Kenya"."""
    return f"before {voice.powers(crisis.before)} over {some_areas(voice.state, crisis.areas)}"
