"""The digest's lines on awards and wars."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Note
from hotw_qt.core.wording import signed
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.award_gaps import award_gap
from hotw_qt.games.pax.engine.awards import ALLIANCE_WEB, alliance_award, awards_met
from hotw_qt.games.pax.engine.chronicle import note_in_words, note_space
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Award, listing
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.ui.widgets.page import Tone
from rules_db.wording import uncapitalised

_WARS = (notes.WarDeclared, notes.RisingBegan, notes.RisingEnded, notes.WarEnded, notes.LeftWar)


class Line(NamedTuple):
    text: str
    tone: Tone = "ink"
    place: str = ""
    tag: str = ""  # for the map
    fate: str = ""  # how the place was lost, so that like losses can share a line


def _met(state: State, player: str) -> set[str]:
    return {award.id for timing in ("each-turn", "end") for award in awards_met(state, player, timing)}


def _gap(state: State, player: str, award: Award) -> str:
    return uncapitalised(award_gap(state, player, award))


def award_changes(
    before: State, after: State, player: str, *, would: bool = False, says_why: bool = False
) -> Iterator[Line]:
    was, now = _met(before, player), _met(after, player)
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
        why = f": {_gap(after, player, award)}" if says_why and award.vp > 0 and not is_met else ""
        yield Line(f"{text} ({signed(points)} VP{each_turn}){why}.", "good" if points > 0 else "error")


def awards_at_stake(state: State, player: str, claims: Iterable[notes.MarkerPlaced]) -> str:
    """A sentence on those that the player would lose if these markers stood, or nothing."""
    then = state.copy()
    for claim in claims:
        then.set_marker(claim.area, Marker(claim.power, claim.marker))
    lost = map(state.rules.awards.__getitem__, sorted(_met(state, player) - _met(then, player)))
    named = listing(f"{source_in_words(award.id)} award ({award.vp} VP)" for award in lost if award.vp > 0)
    return named and f"That would cost you the {named}."


def alliances_lacking(state: State, player: str) -> list[Line]:
    """From the middle of the calendar or of the tension, while a new treaty can still count."""
    rules, prize = state.rules, alliance_award(state, player)
    is_late = 2 * state.turn >= len(rules.turns) or 2 * state.tension >= rules.constants.great_war_tension
    if prize <= 0 or not is_late or state.turn == len(rules.turns):
        return []
    return [
        Line(
            f"{source_in_words(award.id)} ({signed(prize)} VP at the end) {_gap(state, player, award)}. "
            "A defensive treaty counts from the next turn."
        )
        for award in rules.awards.values()
        if award.test == ALLIANCE_WEB
        and state.party(award.power or player) == player
        and award.id not in _met(state, player)
    ][:1]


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
