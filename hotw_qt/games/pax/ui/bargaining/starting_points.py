"""What a sheet of clauses opens with, and what a new clause first says. No Qt."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hotw_qt.games.pax.ai.bargaining.haggling import gist
from hotw_qt.games.pax.ai.bargaining.peace_terms import conquests
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.clauses import area_of
from hotw_qt.games.pax.engine.moves import Cede, Clause, Pay, Propose
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.bargaining.blanks import Values, purpose_of
from hotw_qt.games.pax.ui.bargaining.forms import Blank, Form
from hotw_qt.games.pax.ui.phrases import PaxView

_DETAILS = ("turns", "keep_interest")  # another value for these would not make another clause
_MOST_TRIED = 60


class Opening(NamedTuple):
    clauses: tuple[Clause, ...] = ()
    remark: str = ""


def opening(view: PaxView) -> Opening:
    state = view.state
    if state.proposal:
        return Opening(state.proposal.clauses)
    if refused := _last_refused(view):
        return Opening(refused, "These are your last terms, which were refused.")
    if state.agenda[-1].kind == PEACE_TERMS and (held := conquests(state)):
        return Opening(held, "The terms start from what each side occupies. What you remove goes back.")
    return Opening()


def _last_refused(view: PaxView) -> tuple[Clause, ...]:
    """The drafter's latest proposal, unless they have agreed to something since, or armies have moved."""
    state, player = view.state, view.state.agenda[-1].player
    for note in (note for entry in reversed(view.journal) for note in reversed(entry.notes)):
        if isinstance(note, notes.TurnOpened | notes.WarRoundOpened):
            break
        if isinstance(note, notes.Answered) and note.player == player and note.yes:
            break
        if isinstance(note, notes.Proposed) and note.player == player:
            move = Propose(tuple(map(parse_clause, note.clauses)))
            is_refused = (player, str(move)) in state.refused and note.purpose == purpose_of(state)
            return move.clauses if is_refused and not view.refusal(move) else ()
    return ()


def another_clause(view: PaxView, form: Form, drafted: tuple[Clause, ...]) -> Clause | None:
    """The likeliest that can follow the others of its kind. None leaves the form to its first choices."""
    if form.clause is Pay or not any(isinstance(each, form.clause) for each in drafted):
        return None
    blanks = [part for part in form.parts if isinstance(part, Blank)]
    cessions = [each for each in drafted if isinstance(each, Cede) and form.clause is Cede]
    starts: list[Values] = [*({"giver": each.giver} for each in cessions[-1:]), {}]
    fresh = (
        clause
        for start in starts
        for clause in map(form.filled, islice(_fillings(view.state, blanks, start), _MOST_TRIED))
        if not gist((clause,)) <= gist(drafted) and area_of(clause) not in map(area_of, cessions)
    )
    return next((each for each in fresh if not view.refusal(Propose((*drafted, each)))), None)


def _fillings(state: State, blanks: list[Blank], values: Values) -> Iterator[Values]:
    if not blanks:
        yield values
        return
    field = blanks[0].field
    choices = [values[field]] if field in values else list(blanks[0].choices(state, values)) or [""]
    for choice in choices[:1] if field in _DETAILS else choices:
        yield from _fillings(state, blanks[1:], {**values, field: choice})
