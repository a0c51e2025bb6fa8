"""The markers that were placed, taken or lost in a turn, and what each was worth."""

from collections.abc import Iterator
from typing import NamedTuple

from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.administration import marker_income
from hotw_qt.games.pax.engine.markers import controllers, kind_held, left_beside
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story.forecast import net_gain
from hotw_qt.games.pax.story.timeline import PlayedTurn

PLACED, TAKEN = "placed", "taken"


class Taking(NamedTuple):
    power: str
    how: str  # PLACED, TAKEN, or the reason for a loss
    area: str
    was: str  # the marker as the turn opened
    marker: str  # and as it closed
    rival: str  # from whom it was taken, or to whom it was lost; it may be nobody
    each_turn: float  # the change in net income, in points, armies aside
    at_the_end: float  # and in the final count of income

    def points(self, turns_left: float) -> float:
        return self.each_turn * turns_left + self.at_the_end


def takings(turn: PlayedTurn) -> Iterator[Taking]:
    """Of the played powers. A marker that came and went within the turn is left out."""
    state, rules = turn.start, turn.start.rules
    for (power, area), (how, kind, rival) in _last_changes(turn).items():
        was = kind_held(state, power, area)
        if power not in state.seat_of or kind == was:
            continue
        if rules.rank[kind] > rules.rank[was] and how != TAKEN:
            how, rival = PLACED, ""
        divisor = float(rules.powers[state.party(power)].divisor)
        net = net_gain(state, power, kind, area) - net_gain(state, power, was, area)
        gross = marker_income(state, power, kind, area) - marker_income(state, power, was, area)
        final = rules.constants.final_income_multiplier * gross
        yield Taking(power, how, area, was, kind, rival, net / divisor, final / divisor)


def _ouster(state: State, loss: notes.MarkerLost) -> str:
    """Of an area's controllers, the one whose marker leaves least of the lost one."""

    def rank_left(ruler: str) -> int:
        return state.rules.rank[left_beside(state.rules, loss.marker, kind_held(state, ruler, loss.area))]

    return min(
        (each for each in controllers(state, loss.area) if each != loss.power), key=rank_left, default=""
    )


def _last_changes(turn: PlayedTurn) -> dict[tuple[str, str], tuple[str, str, str]]:
    """By power and area: how its marker last changed, what was left, and the rival."""
    receivers = {(note.giver, note.area): note.power for note in turn.told(notes.MarkerGained)}
    changes: dict[tuple[str, str], tuple[str, str, str]] = {}
    for note in turn.notes:
        match note:
            case notes.MarkerEstablished():
                changes[note.power, note.area] = PLACED, note.marker, ""
            case notes.MarkerGained():
                changes[note.power, note.area] = TAKEN, kind_held(turn.end, note.power, note.area), note.giver
            case notes.MarkerLost():
                ousting = _ouster(turn.end, note) if note.reason == "displaced" else ""
                rival = receivers.get((note.power, note.area), ousting)
                changes[note.power, note.area] = note.reason, note.left, rival
    return changes
