"""The digest's lines on who joined a war, who broke a treaty, and the viewer's battles."""

from collections.abc import Iterator, Sequence

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import PROMISES, space_of
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.pages.headlines import Line, is_own_war, war_news
from hotw_qt.games.pax.ui.phrases import counted


def wars_and_calls(
    before: State, state: State, told: Sequence[Note], player: str
) -> tuple[list[Line], list[Line], list[Note]]:
    """The lines on the player's own wars, those on the others, and the notes that are not calls to arms."""
    involved = _belligerents(before, told, player)
    answered = [each for each in _calls_answered(before, told) if each.target in involved]
    refused = {treaty: breaker for treaty, breaker in _calls_refused(told).items() if breaker != player}
    calls = [*answered, *refused]
    rest = [note for note in told if note not in calls]
    foreign = [note for note in rest if not is_own_war(note, player)]
    abroad = list(war_news(before.year, state, foreign, ()))
    own = [line for line in war_news(before.year, state, rest, ()) if line not in abroad]
    own += [_answer_in_words(state, each, player) for each in answered]
    for victim, line in _refusals_in_words(state, refused, player).items():
        (own if victim in involved else abroad).append(line)
    return own, abroad, rest


def _belligerents(before: State, told: Sequence[Note], player: str) -> set[str]:
    """Both sides of any war that the player was in, from that position through these notes."""
    wars = [set(war.parties) for war in before.wars]
    wars += [{note.player, note.target} for note in told if isinstance(note, notes.WarDeclared)]
    found: set[str] = set()
    for _ in wars:
        found = found.union(*(war for war in wars if war & {player, *found}))
    return found


def _calls_answered(before: State, told: Sequence[Note]) -> list[notes.WarDeclared]:
    duties = {(duty.player, duty.target) for duty in before.duties} | {
        (note.holder, note.against)
        for note in told
        if isinstance(note, notes.CasusBelliGained) and note.cause == "treaty"
    }
    return [
        note for note in told if isinstance(note, notes.WarDeclared) and (note.player, note.target) in duties
    ]


def _answer_in_words(state: State, note: notes.WarDeclared, player: str) -> Line:
    name, is_target = state.rules.name, note.target == player
    text = f"{name(note.player)} answers a call to arms, and declares war on "
    return Line(f"{text}{'you' if is_target else name(note.target)}.", "error" if is_target else "warning")


def _calls_refused(told: Sequence[Note]) -> dict[notes.TreatyEnded, str]:
    """Each alliance that was broken by staying out of a war, with who broke it."""
    found = {}
    for at, note in enumerate(told):
        if (
            isinstance(note, notes.TreatyEnded)
            and note.reason == "broken"
            and note.treaty_kind not in PROMISES
        ):
            pair = {note.first, note.second}
            breaker = next(filter(pair.__contains__, map(_breaker, told[at:])), "")
            if breaker and notes.WarDeclared(breaker, *(pair - {breaker})) not in told[:at]:
                found[note] = breaker
    return found


def _breaker(note: Note) -> str:
    match note:
        case notes.CasusBelliGained(cause="breach"):
            return note.against
        case notes.TensionRose(cause="breach"):
            return note.blamed
    return ""


def _refusals_in_words(state: State, refused: dict[notes.TreatyEnded, str], player: str) -> dict[str, Line]:
    """By the power that was let down."""
    deserters: dict[str, dict[str, None]] = {}
    for treaty, breaker in refused.items():
        deserters.setdefault(treaty.second if breaker == treaty.first else treaty.first, {})[breaker] = None
    lines = {}
    for victim, who in deserters.items():
        verb, treaties = ("refuse", "their treaties") if len(who) > 1 else ("refuses", "a treaty")
        call = "your call to arms" if victim == player else f"the call to arms of {state.rules.name(victim)}"
        text = f"{names(state.rules, who)} {verb} {call}, breaking {treaties}."
        lines[victim] = Line(text, "error" if victim == player else "warning")
    return lines


def own_battles(state: State, told: Sequence[Note], player: str) -> Iterator[Line]:
    """Against armies and fleets. What the natives do is told by the markers that fail."""
    own = {*state.powers_of(player), *state.minors_of(player)}
    places: dict[bool, list[str]] = {False: [], True: []}
    for note in told:
        if isinstance(note, notes.Fought) and note.defenders and own & {*note.attackers, *note.defenders}:
            places[note.wins == bool(own.intersection(note.attackers))].append(space_of(note.place))
    for is_won, where in places.items():
        if where:
            text = f"You {'win' if is_won else 'lose'} {counted(len(where), 'battle')}"
            yield Line(f"{text}: {some_areas(state, where)}.", "good" if is_won else "error", where[0])
