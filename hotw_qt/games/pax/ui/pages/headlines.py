"""The digest's lines on awards and wars."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Note
from hotw_qt.core.wording import signed
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.chronicle import note_in_words, note_space
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.ui.widgets.page import Tone

_WARS = (notes.WarDeclared, notes.RisingBegan, notes.RisingEnded, notes.WarEnded, notes.LeftWar)


class Line(NamedTuple):
    text: str
    tone: Tone = "ink"
    place: str = ""
    tag: str = ""  # for the map
    fate: str = ""  # how the place was lost, so that like losses can share a line


def award_changes(before: State, after: State, player: str, *, would: bool = False) -> Iterator[Line]:
    was, now = (
        {award.id for timing in ("each-turn", "end") for award in awards_met(state, player, timing)}
        for state in (before, after)
    )
    for award in map(after.rules.awards.__getitem__, sorted(was ^ now)):
        is_met, name = award.id in now, source_in_words(award.id)
        if award.vp > 0:
            done, to_do = ("now meet", "meet") if is_met else ("have lost", "lose")
        else:
            done, to_do = ("now face", "face") if is_met else ("have escaped", "escape")
        text = (
            f"You {f'would {to_do}' if would else done} the {name} {'award' if award.vp > 0 else 'penalty'}"
        )
        points = award.vp if is_met else -award.vp
        each_turn = " a turn" * (award.timing == "each-turn")
        yield Line(f"{text} ({signed(points)} VP{each_turn}).", "good" if points > 0 else "error")


def against_an_award(state: State, player: str, note: notes.MarkerPlaced) -> Line | None:
    """A claim in an area of one of the viewer's own awards, or of any that they now meet."""
    held, name = awards_met(state, player, "end"), state.rules.name
    for award in state.rules.awards.values():
        is_own = bool(award.power) and state.party(award.power) == player
        if award.vp > 0 and note.area in award.areas and (is_own or award in held):
            text = f"{name(note.power)} claims {name(note.area)}, an area of your {source_in_words(award.id)}"
            return Line(f"{text} award.", "warning" if award in held else "ink", note.area)
    return None


def is_own_war(note: Note, player: str) -> bool:
    match note:
        case notes.WarDeclared():
            return player in (note.player, note.target)
        case notes.WarEnded():
            return player in note.parties + note.enemies
        case notes.LeftWar():
            return player == note.player
    return False


def war_news(year: int, state: State, told: Sequence[Note], said: Container[str]) -> Iterator[Line]:
    """`told` begins in that year. An earlier turn's news is dated, and a rising that is over is one line."""
    begun = {note.empire for note in told if isinstance(note, notes.RisingBegan)}
    for at, note in enumerate(told):
        if isinstance(note, notes.TurnOpened):
            year = note.year
        elif isinstance(note, notes.RisingBegan) and notes.RisingEnded(note.empire) in told[at:]:
            yield Line(f"The war of {year} with {EMPIRE_NAMES[note.empire]} is over.", "warning")
        elif isinstance(note, notes.RisingEnded) and note.empire in begun:
            continue
        elif isinstance(note, _WARS) and (text := note_in_words(state, note)) not in said:
            yield Line(text if year == state.year else f"{year}: {text}", "warning", note_space(note))
