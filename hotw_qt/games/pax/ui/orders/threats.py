"""What rivals' pending markers will do to a player, while there is still time to answer them."""

from typing import NamedTuple

from hotw_qt.games.pax.engine.bookkeeping import adjusted
from hotw_qt.games.pax.engine.notes import MarkerLost
from hotw_qt.games.pax.engine.records import CasusBelli
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story.voice import some_areas


class Threat(NamedTuple):
    rival: str
    areas: tuple[str, ...]
    is_quarrel: bool  # otherwise the player's marker just gives way

    def in_words(self, state: State) -> str:
        """It does not say who placed first, which the position does not record."""
        rival, areas = state.rules.name(self.rival), some_areas(state, self.areas)
        if self.is_quarrel:
            return f"A quarrel with {rival} is coming in {areas}"
        return f"{rival} is taking control of {areas}: your marker will be forced down"


def coming_claims(state: State) -> list[CasusBelli]:
    """Those that arise when the pending markers are established."""
    return [claim for claim in adjusted(state).state.casus_belli if claim not in state.casus_belli]


def threats(state: State, player: str) -> list[Threat]:
    future = adjusted(state)
    quarrels = {(claim.area, frozenset((claim.holder, claim.against))) for claim in future.state.casus_belli}
    displaced = {
        note.area
        for note in future.notes
        if isinstance(note, MarkerLost) and note.reason == "displaced" and state.party(note.power) == player
    }
    found: dict[tuple[str, bool], list[str]] = {}
    for area, here in sorted(state.markers.items()):
        for marker in here:
            rival = state.party(marker.power)
            is_quarrel = (area, frozenset((player, rival))) in quarrels
            displaces = area in displaced and marker.pending in state.rules.control
            if marker.pending and rival != player and (is_quarrel or displaces):
                found.setdefault((rival, is_quarrel), []).append(area)
    return [Threat(rival, tuple(areas), is_quarrel) for (rival, is_quarrel), areas in found.items()]
