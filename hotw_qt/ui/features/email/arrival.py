"""Opens a game by e-mail, having compared the file with what this computer last saw of that game."""

from collections.abc import Callable
from pathlib import Path

from hotw_qt.core import remarks
from hotw_qt.core.checking import DAMAGE
from hotw_qt.core.journal import position_after
from hotw_qt.host.email.histories import AnyMatch, Comparison, compare
from hotw_qt.storage.autosaves import is_autosave
from hotw_qt.storage.email_record import Ledger
from hotw_qt.storage.saves.errors import SaveError
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.ui.charts.declaration import charts_of
from hotw_qt.ui.window.main_window import MainWindow

BANNER = "arrival"
_NO_GOING_BACK = "A game by e-mail cannot be taken back, so here it is as it stands."


def receive(window: MainWindow, match: AnyMatch, path: Path) -> bool:
    """False if the game was not put on the table, or not yet."""
    ledger = Ledger(match)
    try:
        known = open_match(ledger.record) if ledger.record.exists() else None
    except SaveError:
        aside = ledger.set_record_aside()
        damage = f"This computer's record of the game was unreadable, so it was set aside as {aside}."
        return _take(window, match, path, damage)
    if known is None:
        return _take(window, match, path)
    comparison = compare(known, match)
    if comparison.verdict == "different":
        _ask_which(window, known, match, path, comparison)
        return False
    if comparison.verdict == "behind":
        if not is_autosave(path) and path != ledger.record:
            return _start(window, known, path, _staleness(known, match))
        is_earlier = _moves(known) > _moves(match)
        return _start(window, known, path, _NO_GOING_BACK if is_earlier else "")
    lost = "What you wrote after sending your last turn is not in this file. Write it again if it matters."
    return _take(window, match, path, lost if comparison.loses_remarks else "")


def _take(window: MainWindow, match: AnyMatch, path: Path, warning: str = "") -> bool:
    ledger = Ledger(match)
    players = ledger.players()
    players.arrived = len(match.journal)
    ledger.keep(players)
    if (acting := match.to_act) is not None and players.addresses:
        seat = match.setup.seats[acting]
        if seat.is_human and not players.is_here(seat):
            warning = f"This file is for {seat.name}: it is not your turn. {warning}".strip()
    return _start(window, match, path, warning)


def _start(window: MainWindow, match: AnyMatch, path: Path, remark: str) -> bool:
    # The session is not given a received file's name, or Save would write over it.
    session = window.start(match, path if is_autosave(path) else None)
    if session is not None and remark:
        window.stage.show_banner(BANNER, remark, "warning", closable=True)
    return session is not None


def _staleness(known: AnyMatch, opened: AnyMatch) -> str:
    players, acting = Ledger(known).players(), known.to_act
    played = _moves(known) - _moves(opened)
    if acting is None:
        return "This file is out of date: the game is over." if played else ""
    seat = known.setup.seats[acting]
    is_elsewhere = bool(players.addresses) and seat.is_human and not players.is_here(seat)
    if not played and known.setup.seats == opened.setup.seats:
        return f"It is not your turn: the game is waiting for {seat.name}." if is_elsewhere else ""
    if len(opened.journal) >= players.arrived and not is_elsewhere:
        return "You had already begun this turn, so it carries on from where you left it." if played else ""
    return f"This file is out of date. Here is the game as it stands: it is the turn of {seat.name}."


def _moves(match: AnyMatch) -> int:
    return sum(entry.move is not None for entry in match.journal)


def _ask_which(window: MainWindow, known: AnyMatch, match: AnyMatch, path: Path, found: Comparison) -> None:
    def use_the_file() -> None:
        ledger = Ledger(match)
        players = ledger.players()
        players.seen = {seat: min(count, found.shared) for seat, count in players.seen.items()}
        ledger.keep(players)
        ledger.set_record_aside()
        match.remark(None, remarks.accepted(found.difference))
        _take(window, match, path)

    def keep_ours() -> None:
        window.open_file(Ledger(known).record)  # read afresh, since play may have gone on meanwhile

    when = f" ({period})" if (period := _period(known, found.shared)) else ""
    text = f"The history in {path.name} differs from what this computer last saw{when}. {found.difference}"
    buttons: dict[str, Callable[[], object]] = {"Keep mine": keep_ours, "Use the file": use_the_file}
    window.stage.show_banner(BANNER, text, "error", buttons, closable=True)


def _period(match: AnyMatch, entries: int) -> str:
    try:
        state = match.game.restore(position_after(match.journal[:entries]), match.setup)
    except DAMAGE:
        return ""
    return charts_of(match.definition.id).period_of(state)
