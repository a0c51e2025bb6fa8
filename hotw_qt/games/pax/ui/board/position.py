"""A state of the game, as the board draws it."""

from collections import Counter

from hotw_qt.games.pax.engine.administration import economic_value
from hotw_qt.games.pax.engine.bookkeeping import shared_value
from hotw_qt.games.pax.engine.disputes import disputed_areas
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.board.contents import Contents, Force, Status


def contents_of(state: State) -> dict[str, Contents]:
    merchants: dict[str, list[str]] = {}
    for power in state.rules.powers:
        for merchant in state.merchants.get(power, ()):
            if merchant.zone:
                merchants.setdefault(merchant.zone, []).append(power)
    disputed = disputed_areas(state)
    contents = {}
    for place in {
        *state.markers,
        *state.units,
        *merchants,
        *state.unrest,
        *disputed,
        *state.canals,
        *state.rules.revised_values,
    }:
        forces, is_land = _forces(state, place), place in state.rules.areas
        contents[place] = Contents(
            markers=tuple(
                Status(marker.power, marker.established, marker.pending, has_link(state, marker.power, place))
                for marker in state.markers.get(place, ())
            ),
            armies=forces if is_land else (),
            fleets=() if is_land else forces,
            merchants=tuple(merchants.get(place, ())),
            unrest=place in state.unrest,
            disputed=place in disputed,
            canal=place in state.canals,
            values=_values(state, place),
        )
    return contents


def _values(state: State, place: str) -> tuple[int, ...]:
    if place not in state.rules.colonies:
        return ()
    values = tuple(dict.fromkeys((economic_value(state, place), shared_value(state, place))))
    return () if values == (state.rules.areas[place].value,) else values


def _forces(state: State, place: str) -> tuple[Force, ...]:
    strengths: Counter[str] = Counter()
    for unit in state.units.get(place, ()):
        strengths[unit.power] += state.rules.strength[unit.type]
    return tuple(Force(power, strength) for power, strength in strengths.items())
