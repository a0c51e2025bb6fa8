"""Opens a game by e-mail, having compared the file with what this computer last saw of that game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from hotw_qt.core.journal import notes_in
from hotw_qt.core.match import AnyMatch
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.core.remarks import HistoryAccepted, Visit
from hotw_qt.core.text import isolated
from hotw_qt.host.email.email_game import Arrival
from hotw_qt.host.email.histories import Comparison, compare
from hotw_qt.host.email.late_remarks import carry_over
from hotw_qt.storage.autosaves import is_autosave
from hotw_qt.storage.email_record import EmailRecord
from hotw_qt.storage.rule_checking import RuleChecker
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match

_NO_GOING_BACK = "A game by e-mail cannot be taken back, so here it is as it stands."
_POSTSCRIPT = "What the sender added afterwards, such as a message, is now in the game too."

Taken = tuple[AnyMatch, Arrival]


@dataclass(frozen=True)
class Differing:
    text: str
    record: Path
    accept: Callable[[], Taken]


def receive(match: AnyMatch, path: Path, checker: RuleChecker) -> Taken | Differing:
    """The game to play on, which may be the one that this computer already has."""
    record = EmailRecord(match)
    try:
        known = open_match(record.save, checker) if record.save.exists() else None
    except SaveError:
        aside = record.set_save_aside()
        damage = f"This computer's record of the game was unreadable, so it was set aside as {aside}."
        return _take(match, None, 0, damage)
    if known is None:
        return _take(match, None, 0)
    found = compare(known, match)
    if found.verdict == "different":
        return _differing(known, match, path, found)
    if found.verdict == "ahead":
        return _take(match, known, found.shared)
    if is_autosave(path) or path == record.save:
        return known, Arrival(_NO_GOING_BACK if known.moves_made > match.moves_made else "")
    notice = _staleness(known, match)
    if carry_over(match, known, found.shared, with_visits=False):
        notice = f"{notice} {_POSTSCRIPT}".strip()
    return known, Arrival(notice)


def _take(match: AnyMatch, known: AnyMatch | None, shared: int, warning: str = "") -> Taken:
    news, entries, here = match.journal[shared:], len(match.journal), _people_here(match)
    visited = [note.player for note in notes_in(known.journal[shared:], Visit)] if known else []
    if known is not None:
        carry_over(known, match, shared, with_visits=True)
    warnings = []
    if (acting := match.to_act) in match.setup.people and here and acting not in here - set(visited):
        warnings.append(f"This file is for {_name(match, acting)}: it is not your turn.")
    for seat in dict.fromkeys(note.player for note in notes_in(news, Visit)):
        if seat in here or (seat == acting and not here):
            warnings.append(f"The seat of {_name(match, seat)} was opened at another player's computer.")
    return match, Arrival(" ".join([*warnings, warning]).strip(), entries, elsewhere=tuple(visited))


def _people_here(match: AnyMatch) -> set[int]:
    record = EmailRecord(match)
    addresses = record.players().addresses
    return {seat for seat in match.setup.people if record.address(seat) in addresses}


def _name(match: AnyMatch, seat: int) -> str:
    return isolated(match.setup.seats[seat].name)


def _staleness(known: AnyMatch, opened: AnyMatch) -> str:
    acting, here, played = known.to_act, _people_here(known), known.moves_made - opened.moves_made
    if acting is None:
        return "This file is out of date: the game is over." if played else ""
    is_elsewhere = bool(here) and acting in known.setup.people and acting not in here
    if not played and known.setup.seats == opened.setup.seats:
        return f"It is not your turn: the game is waiting for {_name(known, acting)}." if is_elsewhere else ""
    if len(opened.journal) >= EmailRecord(known).players().arrived and not is_elsewhere:
        return "You had already begun this turn, so it carries on from where you left it." if played else ""
    return (
        f"This file is out of date. Here is the game as it stands: it is the turn of {_name(known, acting)}."
    )


def _differing(known: AnyMatch, match: AnyMatch, path: Path, found: Comparison) -> Differing:
    def accept() -> Taken:
        EmailRecord(match).set_save_aside()
        taken, arrival = _take(match, known if found.shared else None, found.shared)
        taken.remark(None, HistoryAccepted(found.difference))
        return taken, replace(arrival, shared=found.shared)

    when = f" ({period})" if (period := _period(known, found.shared)) else ""
    text = f"The history in {path.name} differs from what this computer last saw{when}. {found.difference}"
    return Differing(text, EmailRecord(known).save, accept)


def _period(match: AnyMatch, entries: int) -> str:
    try:
        return match.definition.period_of(view_at(match.view(None), entries - 1).state)
    except DamagedJournalError:
        return ""
