"""The card that sums up a war for a player who fought in it."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from hotw_qt.core.journal import Note, notes_in
from hotw_qt.core.past import view_at
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.administration import marker_income, player_income
from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.markers import holdings
from hotw_qt.games.pax.engine.moves import Propose
from hotw_qt.games.pax.engine.playout import end_war
from hotw_qt.games.pax.engine.records import PEACE_TERMS, Proposal, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.pages.headlines import is_own_war
from hotw_qt.games.pax.ui.phrases import PaxView, counted, number, pounds
from hotw_qt.games.pax.ui.war.account import Account
from hotw_qt.games.pax.ui.war.sides import add_account
from hotw_qt.ui.widgets.page import Page


def _ends_for(note: Note, player: str) -> bool:
    return isinstance(note, notes.WarEnded | notes.LeftWar) and is_own_war(note, player)


def last_war_s_end(view: PaxView, since: int = 0) -> int | None:
    """The latest entry in which the viewer made peace."""
    if view.seat is None:
        return None
    player, latest_first = view.state.players[view.seat], range(len(view.journal) - 1, max(1, since) - 1, -1)
    return next(
        (at for at in latest_first if any(_ends_for(note, player) for note in view.journal[at].notes)), None
    )


def war_summary(view: PaxView, end: int) -> tuple[str, Page]:
    """Its title and its text. It raises DamagedJournalError."""
    player, page, last = view.state.players[view.seat or 0], Page(), view_at(view, end - 1).state
    if (war := war_of(last, player)) is None:
        page.line("The log tells of it.", tone="muted")
        return "Your last war", page
    ending = next(note for note in view.journal[end].notes if _ends_for(note, player))
    start = _declaration(view, end, war, player)
    account = _account(view, start, end, ending)
    enemies = names(last.rules, war.enemies_of(player))
    how = "fought to the end"
    if not isinstance(ending, notes.WarEnded) or ending.by_agreement:
        how = "ended by a peace" if isinstance(ending, notes.WarEnded) else "left by a separate peace"
    add_account(page, account, f"Against {enemies}", player, war.parties)
    _add_price(page, account, war, player)
    page.line(f"{counted(war.round, 'round')}, {how}.", tone="muted")
    return f"The war of {last.year}", page


def _declaration(view: PaxView, end: int, war: War, player: str) -> int:
    """The entry of the first. A game that was branched off in a war begins without it."""
    start = 1
    for at in range(end, 0, -1):
        told = view.journal[at].notes
        if at < end and any(isinstance(note, notes.TurnOpened) or _ends_for(note, player) for note in told):
            return max(start, at + 1)
        if any(isinstance(note, notes.WarDeclared) and note.player in war.parties for note in told):
            start = at
    return start


def _account(view: PaxView, start: int, end: int, ending: Note) -> Account:
    """The last entry runs on into the next turn, so the peace is played again by itself."""
    before, told = view_at(view, start - 1).state, notes_in(view.journal[start : end + 1], Note)
    if isinstance(ending, notes.LeftWar):
        return Account(before, view_at(view, end).state, told, is_past=True)
    last: State = view_at(view, end - 1).state
    move = view.game.parse(view.journal[end].move or "")
    offer = Proposal(last.agenda[-1].player, PEACE_TERMS, move.clauses) if isinstance(move, Propose) else None
    is_agreed = isinstance(ending, notes.WarEnded) and ending.by_agreement
    ended = end_war(last, offer or last.proposal if is_agreed else None)
    fighting = takewhile(lambda note: note is not ending, told)
    return Account(before, ended.state, [*fighting, *ended.notes], is_past=True)


def _income(state: State, party: str) -> int:
    """A minor's is what its markers are shown to earn, for which it needs no links."""
    if party in state.players:
        return player_income(state, party)
    markers = holdings(state, party).items()
    return sum(marker_income(state, party, marker.established, area) for area, marker in markers)


def _add_price(page: Page, account: Account, war: War, player: str) -> None:
    state = account.before
    ours, theirs = sorted(war.sides, key=lambda side: player not in side)
    fallen, blamed = Counter[str](), Counter[str]()
    for note in account.notes:
        if isinstance(note, notes.Casualties):
            fallen[state.party(note.power)] += note.strength
        elif isinstance(note, notes.TensionRose):
            blamed[note.blamed] += note.amount
    income = {party: _income(account.after, party) - _income(state, party) for party in war.parties}

    def by_side(amounts: Mapping[str, int]) -> list[int]:
        return [sum(amounts.get(party, 0) for party in side) for side in (ours, theirs)]

    page.heading("The price", "You" if len(ours) == 1 else "Your side", "Enemy")
    page.line("Strength lost", *map(number, by_side(fallen)))
    page.line("Tension added", *map(number, by_side(blamed)))
    page.line("Gross income", *(pounds(each, signed=True) for each in by_side(income)))
