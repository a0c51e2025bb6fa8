"""What a marker will lead to, found by playing the rules themselves on a copy of the position."""

from dataclasses import dataclass

from hotw_qt.games.pax.engine import adjustment, treaties
from hotw_qt.games.pax.engine.disputes import end_claims, settle
from hotw_qt.games.pax.engine.records import Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import Phase


@dataclass(frozen=True)
class Aftermath:
    """Supposing that every pending marker in the area is established, and any quarrel settled by default."""

    tension: int  # beyond what the area would add without this marker
    blame: int  # the part of it that falls on the marker's owner
    angers: tuple[str, ...]  # the parties that gain a casus belli against its owner
    markers: tuple[Marker, ...]  # what is left in the area


def _played_out(state: State, area: str) -> set[tuple[str, str]]:
    """Changes the state, and gives the holder and the target of each casus belli on the way."""
    if any(marker.pending for marker in state.markers.get(area, ())):
        adjustment.establish(state, area, UNRECORDED)
    claims = {(claim.holder, claim.against) for claim in state.casus_belli}
    end_claims(state, lambda claim: True, UNRECORDED)
    settle(state, area, UNRECORDED)
    return claims


def _blank(state: State) -> State:
    """With no tension, so that the Great War cannot cut the reckoning short."""
    trial = state.copy()
    trial.tension, trial.provoked, trial.casus_belli, trial.phase = 0, {}, (), Phase.ADJUSTMENT
    return trial


def aftermath(state: State, power: str, kind: str, area: str) -> Aftermath:
    party, without, trial = state.party(power), _blank(state), _blank(state)
    trial.set_marker(area, (state.marker(power, area) or Marker(power))._replace(pending=kind))
    treaties.breach(trial, treaties.broken_by_placing(state, power, kind, area), party, UNRECORDED)
    claims = _played_out(trial, area) - _played_out(without, area)
    return Aftermath(
        trial.tension - without.tension,
        trial.provoked.get(party, 0) - without.provoked.get(party, 0),
        tuple(sorted(holder for holder, target in claims if target == party)),
        trial.markers.get(area, ()),
    )
