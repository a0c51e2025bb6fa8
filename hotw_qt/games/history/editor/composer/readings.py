"""What the page says of a card and of each of its parts, including their faults."""

from typing import NamedTuple

from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.document import Document
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.part_help import is_guard, sentence_of
from hotw_qt.games.history.engine.parts.base import Condition, Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.parts.control import Or, When
from hotw_qt.games.history.engine.script_checks import script_faults
from rules_db.rows import Cell, Fault
from rules_db.wording import capitalised

_UNFINISHED = "It is not finished: something in its form is missing or unknown."


class Reading(NamedTuple):
    label: str
    family: str
    sentence: str
    problem: str
    depth: int  # how many triggers and conditions it waits on


def checked_faults(document: Document, index: int) -> list[Fault]:
    """Those of the document's faults that are this card's."""
    id_ = document.rows("events")[index]["id"]
    parts = {row["id"] for row in where(document.rule_set, "parts", event=id_)}

    def is_its_own(fault: Fault) -> bool:
        rows = document.rows(fault.table)
        if fault.table == "events" or fault.row is None or fault.row >= len(rows):
            return (fault.table, fault.row) == ("events", index)
        owner: Cell = rows[fault.row].get("event")
        return (owner is not None and owner == id_) or rows[fault.row].get("part") in parts

    return list(filter(is_its_own, document.faults))


def card_faults(document: Document, index: int, draft: DraftCard) -> list[Fault]:
    """Also those that the checker has not come to, because it stopped at faults elsewhere."""
    faults = checked_faults(document, index)
    for reason in script_faults(draft.rules, draft.card) if draft.is_whole else ():
        if all(reason not in fault.message for fault in faults):
            faults.append(Fault(f"The card {draft.card.name} cannot work: {reason}.", "events", index))
    return faults


def objections(draft: DraftCard) -> set[str]:
    """Why the card, or a part of it, cannot work."""
    rules, card = draft.rules, draft.card
    futilities = (part.futility(rules, card) for part in (card.effect, *card.script.parts))
    return {*script_faults(rules, card), *filter(None, futilities)}


def readings(draft: DraftCard, faults: list[Fault]) -> list[Reading]:
    found, is_triggered, is_guarded = [], False, False
    for spelled, part in zip(draft.spelled, draft.parts, strict=True):
        kind = PARTS.get(spelled.kind)
        is_triggered &= not isinstance(part, Or)
        depth = is_triggered + (is_guarded and not isinstance(part, Condition))
        sentence, problem = (
            (sentence_of(part, draft.rules), _problem(part, draft, faults)) if part else ("", _UNFINISHED)
        )
        label, family = (kind.label, kind.family) if kind else (spelled.kind or "No kind", "")
        found.append(Reading(label, family, sentence, problem, depth))
        is_triggered |= isinstance(part, When)
        is_guarded = is_guard(part) or (is_guarded and isinstance(part, Condition))
    return found


def _problem(part: Part, draft: DraftCard, faults: list[Fault]) -> str:
    """The checker names only the card, so this finds which of its faults are this part's."""
    reasons = list(part.faults(draft.rules))
    if warnings := " ".join(fault.message for fault in faults if fault.severity == "warning"):
        futility = part.futility(draft.rules, draft.card)
        reasons += [futility] if futility and futility in warnings else []
    for reason in script_faults(draft.rules, draft.card) if faults else ():
        named, rest = f"“{part.label}” ", reason.partition("” ")[2]
        is_innocent = rest.startswith("refers") and not any(part.refers_to())
        reasons += [f"it {rest}"] if reason.startswith(named) and not is_innocent else []
    return " ".join(f"{capitalised(reason)}." for reason in reasons)
