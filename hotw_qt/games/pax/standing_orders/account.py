"""What was done for a person while they were not asked, and how often they have been asked for nothing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from hotw_qt.core.game import View
from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.chronicle import note_in_words
from hotw_qt.games.pax.engine.moves import DONE, NO, Move
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.wording import clause_in_words

_PASSES = {
    "go": "Ended your movement",
    "offer": "Made no offer",
    "support": "Supported no minor power",
    "call-congress": "Did not call the Congress",
    "resolution": "Tabled nothing{where}",
    "declare": "Kept the peace",
    "leave": "Fought on",
    "peace": "Fought on",
    "close-passage": "Kept your passage open",
    "manoeuvre": "Ended your go in the war",
    "expedition": "Ended your go in the rising",
    "attack": "Did not attack{where}",
    "protect": "Bought no protectorate{where}",
}


def decisions_in(journal: Sequence[Entry]) -> Iterator[tuple[Step, Entry]]:
    """Each move, with the step that it answered."""
    agenda: dict[int, Step] = {}
    for entry in journal:
        if entry.move is not None and agenda:
            yield agenda[max(agenda)], entry
        for slot, value in entry.changes:
            if slot.kind == "agenda" and value is None:
                agenda.pop(int(slot.name), None)
            elif slot.kind == "agenda":
                agenda[int(slot.name)] = Step(*value)


def idle_questions(view: View[State, Move]) -> int:
    """How many the viewer has passed by hand, apart from ending a go in which they did something."""
    own = [(step, entry) for step, entry in decisions_in(view.journal) if entry.seat == view.seat]
    return sum(
        entry.chosen_by != "habit" and entry.move in (str(DONE), str(NO)) and step != earlier
        for (earlier, _), (step, entry) in pairwise(own)
    )


def done_for(view: View[State, Move]) -> list[str]:
    """Since the viewer's last move of their own, in order. What was done repeatedly is said once."""
    lines: list[tuple[Entry, str]] = []
    proposed: notes.Proposed | None = None
    for step, entry in decisions_in(view.journal):
        if entry.seat == view.seat:
            is_ordered = entry.chosen_by == "habit"
            lines.append((entry, _in_words(view.state, step, entry, proposed) if is_ordered else ""))
        proposed = entry.last(notes.Proposed) or proposed
    latest = list(takewhile(lambda line: line[0].chosen_by == "habit", reversed(lines)))
    return list(dict.fromkeys(text for _, text in reversed(latest) if text))


def _in_words(state: State, step: Step, entry: Entry, proposed: notes.Proposed | None) -> str:
    name, is_yes = state.rules.name, entry.move != str(NO)
    if proposed and step.kind in ("answer", "vote", "comply"):
        verb = {
            "answer": "Accepted the offer" if is_yes else "Refused the offer",
            "vote": f"Voted {'for' if is_yes else 'against'} the resolution",
            "comply": "Complied with the resolution",
        }[step.kind]
        terms = "; ".join(clause_in_words(state, parse_clause(text)) for text in proposed.clauses)
        where = f" on {name(step.place)}" if step.place else ""
        return f"{verb} of {name(proposed.player)}{where}: {terms or 'to dismiss the case'}"
    if entry.move in (str(DONE), str(NO)):
        return _PASSES.get(step.kind, "Passed").format(
            where=f" in {name(space_of(step.place))}" * bool(step.place)
        )
    return note_in_words(state, entry.notes[0]).removesuffix(".") if entry.notes else ""
