"""The position that a bargain leads to, now and once its open quarrels are settled."""

from hotw_qt.games.pax.engine.disputes import end_and_settle
from hotw_qt.games.pax.engine.garrisons import tidy_up
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.records import Treaty
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.units import forces


def _settled(state: State) -> State:
    settled = state.copy()
    end_and_settle(settled, lambda claim: True, UNRECORDED)
    if not state.wars and any(
        controlled(state, power) - forces(state, power).keys() for power in state.seat_of
    ):
        tidy_up(settled, UNRECORDED)  # control gained by a clause may find no garrison
    return settled


class Outcome:
    """A position that a bargain leads to."""

    def __init__(self, state: State, settled: State | None = None) -> None:
        self.state, self.settled = state, settled or _settled(state)
        bound = {pair for each in state.treaties for pair in (each[:2], (each.second, each.first))}
        pairs = ((state.commander(claim.holder), claim.against) for claim in state.casus_belli)
        self.quarrels = {pair: pair in bound for pair in pairs}  # and whether a treaty forbids the war

    def treaties_of(self, player: str) -> tuple[Treaty, ...]:
        return tuple(treaty for treaty in self.state.treaties if player in treaty[:2])
