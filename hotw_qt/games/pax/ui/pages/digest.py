"""What has happened since the viewer's last move, in a few lines: first whatever touches them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Entry, Note, notes_in
from hotw_qt.core.past import view_at
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.chronicle import LOSS_REASONS, note_in_words, note_space
from hotw_qt.games.pax.engine.moves import DONE, NO, YES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import CLAIM_CAUSES, names, with_article
from hotw_qt.games.pax.standing_orders.account import done_for
from hotw_qt.games.pax.standing_orders.orders import orders_given
from hotw_qt.games.pax.story.crises import climb_down_in_words, climb_downs
from hotw_qt.games.pax.story.voice import Voice, some_areas
from hotw_qt.games.pax.ui.pages.calls_and_battles import own_battles, wars_and_calls
from hotw_qt.games.pax.ui.pages.headlines import Line, against_an_award, award_changes, awards_at_stake
from hotw_qt.games.pax.ui.pages.resolutions import decided_since
from hotw_qt.games.pax.ui.pages.standings import shifts
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.widgets.page import Page, Tone

LOST, WON, QUARREL, RIVAL = "lost", "won", "quarrel", "rival"
_SETBACKS = (notes.MarkerFailed, notes.MarkerLost, notes.Forfeited, notes.Surrendered)
_PASSES = (str(DONE), str(NO))
_MOST_ABROAD = 3
_NOTABLE_TENSION = 0.1  # of the limit
_TONES: tuple[Tone, ...] = ("error", "warning", "good", "ink", "muted")  # the gravest first


class Digest(NamedTuple):
    own: list[Line]
    ordered: list[str]  # what was done for them without asking
    abroad: list[Line]
    is_weighty: bool  # enough to be shown unasked
    standings: tuple[str, ...] = ()  # the texts that hold only until somebody's place changes

    @property
    def tags(self) -> dict[str, str]:
        return {line.place: line.tag for line in reversed(self.own) if line.place and line.tag}


def last_own_move(view: PaxView) -> int:
    """Its entry, or the journal's first. A habit's move is not their own."""
    own = (
        index
        for index in range(len(view.journal) - 1, 0, -1)
        if (entry := view.journal[index]).move and entry.seat == view.seat and entry.chosen_by != "habit"
    )
    return next(own, 0)


def digest(view: PaxView, recalls_last_turn: bool = False) -> Digest:
    """For a view with a seat. It raises DamagedJournalError.

    As a turn opens it recalls the last one's losses, which may have gone by while the advisor played.
    """
    state, start = view.state, last_own_move(view)
    player = state.players[view.seat or 0]
    # Passing or answering may set off battles and risings, which nobody has yet been told of.
    first = start if view.journal[start].move in (*_PASSES, str(YES)) else start + 1
    entries = view.journal[first:]
    if not (entries or recalls_last_turn):
        return Digest([], [], [], False)
    told = notes_in(entries, Note)
    before = view_at(view, max(0, first - 1)).state
    since = min(first, _last_turn_s_opening(view)) if recalls_last_turn else first
    earlier = (
        _touching(state, player, note)
        for note in notes_in(view.journal[since:first], Note)
        if isinstance(note, _SETBACKS)
    )
    awards = [
        *_awards_unseen(view, since, first, before),
        *award_changes(before, state, player, says_why=True),
    ]
    own_wars, wars, untold = wars_and_calls(before, state, told, player)
    recent = (*(_touching(state, player, note) for note in untold), *_crises(state, player, told, own=True))
    own = list(dict.fromkeys(filter(None, (*awards, *own_battles(state, told, player), *earlier, *recent))))
    own.sort(key=lambda line: _TONES.index(line.tone))
    tension, (lead, place) = _tension(state, told), shifts(before, state, player)
    decided = decided_since(view.journal, start, state, player)
    said = {each.text for each in own}
    verdicts = (each.line(state, player) for each in decided)
    own = [*(line for line in own_wars if line.text not in said), *verdicts, *own, *place]
    abroad = [*wars[-_MOST_ABROAD:], *tension, *lead, *_others(state, player, told)]
    is_weighty = any(line.tone in ("error", "warning") or line.tag for line in (*own, *abroad)) or any(
        _is_a_commitment(entry) for entry in entries if entry.seat == view.seat
    )
    is_weighty |= any(each.author == player for each in decided)
    given = orders_given(view)  # without any, the only moves made for them are passes that they asked for
    ordered = done_for(view) if given and given.orders else []
    return Digest(own, ordered, abroad, is_weighty, tuple(line.text for line in (*lead, *place)))


def add_digest(page: Page, state: State, found: Digest) -> None:
    ordered = [Line(f"{text}.") for text in found.ordered]
    sections = {
        "For you": _gathered(state, found.own),
        "Done by your orders": ordered,
        "Abroad": found.abroad,
    }
    for heading, lines in sections.items():
        if lines:
            page.heading(heading)
        for line in lines:
            page.line(line.text, tone=line.tone, place=line.place)


def _gathered(state: State, lines: list[Line]) -> list[Line]:
    """Areas that were lost in the same way share a line."""
    groups: dict[str, list[Line]] = {}
    for line in lines:
        groups.setdefault(line.fate or line.text, []).append(line)
    return [
        first._replace(text=f"You lose {names(state.rules, (each.place for each in group))} {first.fate}.")
        if group[1:]
        else first
        for group in groups.values()
        for first in group[:1]
    ]


def _last_turn_s_opening(view: PaxView) -> int:
    """The entry after it."""
    openings = [index for index, entry in enumerate(view.journal) if entry.last(notes.TurnOpened)]
    return 1 + (openings[-2] if len(openings) > 1 else 0)


def _awards_unseen(view: PaxView, since: int, first: int, before: State) -> list[Line]:
    """Between those entries. Whatever came before a move of the viewer's own choosing was told then."""
    entries = enumerate(view.journal[since:first], since)
    chosen = (at for at, entry in entries if entry.seat == view.seat and entry.chosen_by == "player")
    if (since := max(chosen, default=since)) == first:
        return []
    then, player = view_at(view, since - 1).state, before.players[view.seat or 0]
    lines = award_changes(then, before, player, says_why=True)
    return [line._replace(text=f"{then.year}: {line.text}") for line in lines]


def _is_a_commitment(entry: Entry) -> bool:
    """Whether a standing order did more than pass or vote."""
    if entry.chosen_by != "habit" or entry.last(notes.Voted):
        return False
    return entry.move not in _PASSES or entry.last(notes.Answered) is not None


def _told(state: State, note: Note, tone: Tone, tag: str = "") -> Line:
    return Line(note_in_words(state, note), tone, note_space(note), tag)


def _touching(state: State, player: str, note: Note) -> Line | None:
    own, name = state.powers_of(player), state.rules.name
    match note:
        case notes.MarkerLost() if note.power in own and note.marker in state.rules.control:
            return _told(state, note, "error", LOST)._replace(fate=LOSS_REASONS[note.reason])
        case notes.MarkerLost() | notes.MarkerFailed() if note.power in own:
            return _told(state, note, "error", LOST)
        case notes.Surrendered() | notes.Trapped() if note.power in own:
            return _told(state, note, "error", LOST)
        case notes.Forfeited() if note.player == player:
            return _told(state, note, "error")
        case notes.MarkerGained() if note.power in own:
            return _told(state, note, "good", WON)
        case notes.MarkerPlaced() if note.power not in own and _is_threat(state, own, note):
            deed = f"{name(note.power)} places {with_article(note.marker)}"
            text = f"{deed} beside your marker in {name(note.area)}. {awards_at_stake(state, player, [note])}"
            return Line(text.rstrip(), "warning", note.area, RIVAL)
        case notes.MarkerPlaced() if note.power not in own and _is_pending_control(state, note):
            return against_an_award(state, player, note)
        case notes.CasusBelliGained() if player in (note.holder, note.against):
            return _quarrel(state, player, note)
        case notes.WarDeclared() if note.target in own:
            return _told(state, note, "error")
        case notes.TreatySigned() if player in (note.first, note.second):
            return _told(state, note, "good")
        case notes.TreatyEnded() if player in (note.first, note.second):
            return _told(state, note, "error" if note.reason == "broken" else "ink")
        case notes.Paid() if note.receiver == player:
            return _told(state, note, "good")
        case notes.CodominionAgreed() if not set(own).isdisjoint(note.powers):
            return _told(state, note, "ink")
    return None


def _is_pending_control(state: State, note: notes.MarkerPlaced) -> bool:
    marker = state.marker(note.power, note.area)
    return marker is not None and marker.pending == note.marker and note.marker in state.rules.control


def _is_threat(state: State, own: Sequence[str], note: notes.MarkerPlaced) -> bool:
    return _is_pending_control(state, note) and any(state.marker(power, note.area) for power in own)


def _quarrel(state: State, player: str, note: notes.CasusBelliGained) -> Line | None:
    """Only one that still stands. A mutual quarrel gives the same line twice."""
    standing_now = {(each.holder, each.against, each.area) for each in state.casus_belli}
    if (note.holder, note.against, note.area) not in standing_now:
        return None
    if (note.against, note.holder, note.area) not in standing_now or not note.area:
        return _told(state, note, "warning", QUARREL)
    rival = state.rules.name(note.against if note.holder == player else note.holder)
    text = f"You and {rival} quarrel over {state.rules.name(note.area)}: {CLAIM_CAUSES[note.cause]}."
    return Line(text, "warning", note.area, QUARREL)


def _tension(state: State, told: Sequence[Note]) -> list[Line]:
    added = Counter[str]()
    for note in told:
        if isinstance(note, notes.TensionRose):
            added[note.blamed] += note.amount
    if not added:
        return []
    shares = ", ".join(
        f"{state.rules.name(who) or 'events and minors'} {amount}" for who, amount in added.most_common()
    )
    if len(added) == 1:
        shares = f"from {shares.rpartition(' ')[0]}"
    is_notable = added.total() >= _NOTABLE_TENSION * state.rules.constants.great_war_tension
    return [
        Line(f"Tension +{added.total()}, to {state.tension} ({shares}).", "warning" if is_notable else "ink")
    ]


def _crises(state: State, player: str, told: Sequence[Note], *, own: bool) -> Iterator[Line]:
    """Rivals' climb-downs: those before the player, or the others. A line for each that backed down."""
    voice = Voice.of(state, state.players.index(player))
    found = [each for each in climb_downs(state, told) if (player in each.before) == own]
    for party in dict.fromkeys(each.party for each in found if each.party != player):
        crises = [each for each in found if each.party == party]
        words = ", and ".join(climb_down_in_words(each, voice) for each in crises)
        text = f"{state.rules.name(party)} backs down {words}."
        yield Line(text, "good" if own else "ink", crises[0].areas[0], WON * own)


def _others(state: State, player: str, told: Sequence[Note]) -> Iterator[Line]:
    """Rivals' crises, their new control, and their treaties."""
    yield from _crises(state, player, told, own=False)
    given_up = {(each.party, area) for each in climb_downs(state, told) for area in each.areas}
    claimed: dict[str, list[str]] = {}
    for note in (each for each in told if isinstance(each, notes.MarkerPlaced)):
        if note.marker in state.rules.control and (state.party(note.power), note.area) not in given_up:
            claimed.setdefault(state.party(note.power), []).append(note.area)
    claimed.pop(player, None)
    for rival in sorted(claimed, key=lambda each: (each not in state.players, -len(claimed[each])))[
        :_MOST_ABROAD
    ]:
        yield Line(
            f"{state.rules.name(rival)} claims {some_areas(state, claimed[rival])}.", place=claimed[rival][0]
        )
    signed = [each for each in told if isinstance(each, notes.TreatySigned)]
    pairs = [
        names(state.rules, (each.first, each.second))
        for each in signed
        if player not in (each.first, each.second)
    ]
    if pairs:
        yield Line(f"New treaties: {'; '.join(dict.fromkeys(pairs))}.")
