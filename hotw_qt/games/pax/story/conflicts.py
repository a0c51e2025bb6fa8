"""The wars and the crises of a game, in a few sentences."""

from collections.abc import Sequence
from itertools import takewhile

from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.story.crises import ClimbDown, climb_downs
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice, some_areas
from rules_db.wording import capitalised, listed

_MOST_WARS, _MOST_CRISES = 3, 1
_DEEDS = _WON, _LOST, _UNHELD = "won {}", "lost {}", "lost {} for want of a garrison"
_TO_THE_ENEMY = ("conquered", "ceded", "withdrawn")
_AFTER_A_PEACE = (notes.WarEnded, notes.WarRoundOpened, notes.Scored, notes.TurnOpened)


def wars(played: Sequence[PlayedTurn], voice: Voice) -> str:
    fought = [(turn, war) for turn in played for war in turn.told(notes.WarEnded)]
    if not fought:
        is_declared = any(turn.told(notes.WarDeclared) for turn in played)
        return "" if is_declared or not played else "No power declared war on another."
    greatest = sorted(
        fought, key=lambda pair: (-len(_losses(*pair)), -len(pair[1].parties + pair[1].enemies))
    )
    told = []
    for turn, war in (each for each in fought if each in greatest[:_MOST_WARS]):
        words = f"{voice.powers(war.parties)} fought {voice.powers(war.enemies)} in {turn.year}"
        told.append(f"{capitalised(words)}{_outcome(turn, war, voice)}.")
    opening = [f"There were {len(fought)} wars."] * (len(fought) > _MOST_WARS)
    return " ".join(opening + told)


def _losses(turn: PlayedTurn, war: notes.WarEnded) -> list[notes.MarkerLost]:
    """Of control, by either side, as the war ended. The richest first."""
    state = turn.start
    peace = takewhile(
        lambda note: not isinstance(note, _AFTER_A_PEACE), turn.notes[turn.notes.index(war) + 1 :]
    )
    lost = (
        note
        for note in peace
        if isinstance(note, notes.MarkerLost)
        and note.marker in state.rules.control
        and state.party(note.power) in war.parties + war.enemies
    )
    return sorted(lost, key=lambda note: -state.rules.areas[note.area].value)


def _outcome(turn: PlayedTurn, war: notes.WarEnded, voice: Voice) -> str:
    """An area is won whether it changes hands or a rival's share in it goes."""
    state, losses = turn.start, _losses(turn, war)
    gains = {(each.power, each.area) for each in turn.told(notes.MarkerGained)}
    unheld = {(each.power, each.area) for each in losses if each.reason == "no-garrison"}
    deeds: dict[str, dict[str, list[str]]] = {}
    for loss in losses:
        loser, place = state.party(loss.power), (loss.power, loss.area)
        enemies = war.enemies if loser in war.parties else war.parties
        takers = sorted(power for power, area in gains - unheld if area == loss.area)
        victors = map(state.party, (*takers, *controllers(turn.end, loss.area)))
        victor = next((each for each in victors if each in enemies), "")
        if place in gains & unheld:  # it was won and lost in one breath
            continue
        if victor and loss.reason in _TO_THE_ENEMY:
            who, deed = victor, _WON
        else:
            who, deed = loser, _UNHELD if place in unheld else _LOST
        deeds.setdefault(who, {}).setdefault(deed, []).append(loss.area)
    told = []
    for who, own in deeds.items():
        first, *rest = (deed.format(some_areas(state, own[deed])) for deed in _DEEDS if deed in own)
        sequel = f", {'but' if _WON in own else 'and'} {', and '.join(rest)}" if rest else ""
        told.append(f"{voice.power(who)} {first}{sequel}")
    if len(deeds) == 1 and tuple(deeds) == war.parties and not sequel:  # it is the subject already
        return f" and {first}"
    return f": {'; '.join(told)}" if told else ", and no area changed hands"


def crises(played: Sequence[PlayedTurn], voice: Voice) -> str:
    """Each pair of rivals is told of once: the reader's first, and then those with most at stake."""
    alike: dict[tuple[str, tuple[str, ...]], list[tuple[int, ClimbDown]]] = {}
    for turn in played:
        for each in climb_downs(turn.start, turn.notes):
            alike.setdefault((each.party, each.before), []).append((turn.year, each))
    reader = "" if voice.reader is None else voice.state.players[voice.reader]
    chosen = sorted(
        alike,
        key=lambda pair: (
            reader not in (pair[0], *pair[1]),
            -sum(len(each.areas) for _, each in alike[pair]),
        ),
    )[:_MOST_CRISES]
    told: dict[str, list[str]] = {}
    for party, before in (pair for pair in alike if pair in chosen):
        years = [str(year) for year, _ in alike[party, before]]
        areas = some_areas(voice.state, (area for _, each in alike[party, before] for area in each.areas))
        when = (
            f"in {listed(years)}" if len(years) < 3 else f"{len(years)} times from {years[0]} to {years[-1]}"
        )
        told.setdefault(party, []).append(f"before {voice.powers(before)} over {areas} {when}")
    sentences = [capitalised(f"{voice.power(who)} backed down {', and '.join(told[who])}.") for who in told]
    if rest := sum(len(alike[pair]) for pair in alike if pair not in chosen):
        sentences.append(
            f"{'One more crisis' if rest == 1 else f'{rest} more crises'} ended in a climb-down."
        )
    return " ".join(sentences)
