"""The news that opens a turn: how the last one ended for the reader, the events and the income."""

from collections.abc import Container, Iterator

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.chronicle import note_actor, note_in_words, note_space
from hotw_qt.games.pax.ui.pages.affairs import add_events
from hotw_qt.games.pax.ui.phrases import PaxView, number, pounds, viewed_player
from hotw_qt.ui.widgets.page import Page

_SETBACKS = (notes.MarkerFailed, notes.MarkerLost, notes.Forfeited, notes.Surrendered)
_MOST_SETBACKS = 5


def gazette_page(view: PaxView, told: Container[str] = ()) -> Page:
    """It leaves out the setbacks that are `told` already."""
    state, page = view.state, Page()
    player = viewed_player(view)
    own = state.powers_of(player)
    add_events(page, state)
    news = [note for note in _last_turn(view) if _is_about(note, own)]
    page.heading(state.rules.name(player))
    if news:
        scored = sum(note.points for note in news if isinstance(note, notes.Scored))
        page.line(f"Scored in {state.rules.turns[state.turn - 2].year}", f"{number(scored, signed=True)} VP")
    if established := [note for note in news if isinstance(note, notes.MarkerEstablished)]:
        page.line("Markers established", str(len(established)))
    setbacks = [
        note for note in news if isinstance(note, _SETBACKS) and note_in_words(state, note) not in told
    ]
    for note in setbacks[:_MOST_SETBACKS]:
        page.line(note_in_words(state, note), tone="error", place=note_space(note))
    page.total(
        "This turn's net income",
        pounds(sum(state.ledgers[power].net for power in own if power in state.ledgers)),
    )
    return page


def _is_about(note: Note, powers: list[str]) -> bool:
    return isinstance(note, notes.PlayerNote | notes.PowerNote) and note_actor(note) in powers


def _last_turn(view: PaxView) -> list[Note]:
    found, openings = [], 0
    for note in _latest_first(view):
        openings += isinstance(note, notes.TurnOpened)
        if openings > 1:
            break
        if openings:
            found.append(note)
    return found[::-1]


def _latest_first(view: PaxView) -> Iterator[Note]:
    return (note for entry in reversed(view.journal) for note in reversed(entry.notes))
