"""How a game ended: the act that brought the Great War, and who was blamed."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from hotw_qt.core.journal import Note
from hotw_qt.core.wording import signed
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import great_war_points
from hotw_qt.games.pax.story.voice import Voice
from rules_db.wording import capitalised, counted

_DEEDS = {  # by cause of tension
    "declaration": "declared war",
    "breach": "broke a treaty",
    "separate-peace": "made a separate peace",
    "congress": "called the Congress",
    "unresolved": "left a quarrel unresolved",
    "large-fleet": "built a large fleet",
    "small-fleet": "built a small fleet",
    "renege": "abandoned a minor power",
    "defiance": "defied the Congress",
    "war-round": "fought another round of war",
}


class LastAct(NamedTuple):
    words: str  # a sentence without its full stop; empty if the journal does not tell
    area: str = ""
    is_a_players: bool = True


def ending(state: State, told: Sequence[Note], voice: Voice) -> str:
    """Of a finished game. `told` has at least its last turn's notes."""
    if state.great_war is None:
        return f"The peace of Europe held until {state.year}."
    act = last_act(state, told, voice)
    sentences = (f"The Great War broke out in {state.year}", act.words, blame(state, act, voice))
    return f"{'. '.join(filter(None, sentences))}."


def last_act(state: State, told: Sequence[Note], voice: Voice) -> LastAct:
    """Of a game that the Great War ended."""
    constants = state.rules.constants
    rises = [note for note in told if isinstance(note, notes.TensionRose)]
    declared = [note for note in told if isinstance(note, notes.WarDeclared)]
    if rises and state.tension >= constants.great_war_tension:
        last = rises[-1]
        alike = takewhile(
            lambda each: (each.cause, each.blamed, each.area) == (last.cause, last.blamed, last.area),
            reversed(rises),
        )
        run = list(alike) if last.cause == "downgrade" else [last]
        before = last.total - sum(each.amount for each in run)
        deed = (
            _downgrade(state, last, _losses_behind(run, told), voice)
            if last.cause == "downgrade"
            else _deed(state, last, voice)
        )
        words = f"{deed}, which took tension from {before} to {last.total}"
        return LastAct(capitalised(words), last.area, bool(last.blamed))
    if declared:
        deed = f"{voice.power(declared[-1].player)} declared war on {voice.power(declared[-1].target)}"
        powers = f"at least {constants.great_war_powers} European powers"
        return LastAct(capitalised(f"{deed}, which brought {powers} into one war"))
    return LastAct("")


def blame(state: State, act: LastAct, voice: Voice) -> str:
    if not state.great_war:
        return "Nobody took the blame"
    own, others = (great_war_points(state, blamed=blamed) for blamed in (True, False))
    why = "" if act.is_a_players else " as the worst recent provoker"
    price = f": {signed(own)} points, against {signed(others) if others else 'none'} for the others"
    return capitalised(f"{voice.power(state.great_war)} took the blame{why}{price * (own != others)}")


def _losses_behind(rises: Sequence[notes.TensionRose], told: Sequence[Note]) -> list[notes.MarkerLost]:
    """The marker whose loss came last before each rise."""
    losses, latest = [], None
    for note in told:
        if isinstance(note, notes.MarkerLost):
            latest = note
        elif latest and note in rises:
            losses.append(latest)
    return losses


def _downgrade(
    state: State, rise: notes.TensionRose, losses: Sequence[notes.MarkerLost], voice: Voice
) -> str:
    """The same tension follows a withdrawal, a cession and a marker that is forced down."""
    who, area = voice.power(rise.blamed) if rise.blamed else "a minor power", state.rules.name(rise.area)
    if not losses:
        return f"a marker was given up in {area}"
    reason = losses[-1].reason
    losers = [state.party(each.power) for each in losses if each.reason == reason]
    if reason == "withdrawn":
        demand = f" in favour of {who}" if rise.blamed and rise.blamed not in losers else ""
        return f"{voice.powers(losers)} withdrew from {area}{demand}"
    if reason == "displaced":
        return f"{who} forced down {counted(len(losses), 'rival marker')} in {area}"
    return f"{voice.powers(losers)} lost {area}" + f" to {who}" * bool(rise.blamed)


def _deed(state: State, rise: notes.TensionRose, voice: Voice) -> str:
    who = voice.power(rise.blamed) if rise.blamed else "a minor power"
    where = f" in {state.rules.name(rise.area)}" if rise.area else ""
    if rise.cause in _DEEDS:
        return f"{who} {_DEEDS[rise.cause]}{where}"
    return f"the last straw was the event “{state.rules.name(rise.cause)}”"
