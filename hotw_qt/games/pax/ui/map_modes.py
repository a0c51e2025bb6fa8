"""Other ways to colour the map than by empire."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor

from hotw_qt.games.pax.engine.administration import economic_value
from hotw_qt.games.pax.engine.links import linked, open_spaces
from hotw_qt.games.pax.engine.state import State
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.theme.painting import faded

Colouring = tuple[dict[str, QColor] | None, list[Badge]]
_GOLD, _IRON = "#c98a0b", "#7a2a1e"


class MapMode(NamedTuple):
    label: str
    help: str
    colouring: Callable[[State, str], Colouring]  # for a power


def _links(state: State, power: str) -> Colouring:
    passable, colour = open_spaces(state, power), state.rules.liveries.colour(power)
    return {space: faded(colour, 0.65 if space in passable else 0.25) for space in linked(state, power)}, []


def _scale(figures: dict[str, int], colour: str) -> Colouring:
    most = max(1, *figures.values())
    tints = {area: faded(colour, 0.05 + 0.85 * figure / most) for area, figure in figures.items()}
    return tints, [Badge(area, str(figure), colour) for area, figure in figures.items()]


def _values(state: State, _: str) -> Colouring:
    return _scale({area: economic_value(state, area) for area in state.rules.colonies}, _GOLD)


def _strengths(state: State, _: str) -> Colouring:
    return _scale({area: state.rules.areas[area].strength for area in state.rules.colonies}, _IRON)


def _spheres(state: State, _: str) -> Colouring:
    spheres = state.rules.spheres
    badges = [
        Badge(area, state.rules.liveries.initials(power), state.rules.liveries.colour(power))
        for area in spheres
        for power in spheres[area]
    ]
    return {
        area: faded(state.rules.liveries.colour(powers[0]), 0.55) for area, powers in spheres.items()
    }, badges


MAP_MODES = (
    MapMode("Empires", "Each area in the colour of the power that controls it.", lambda *_: (None, [])),
    MapMode("Your links", "Where you can place a marker. Routes run through the darker spaces.", _links),
    MapMode("Economic value", "What each area is worth, in pounds, before a marker multiplies it.", _values),
    MapMode("Combat strength", "What an army must beat to take control.", _strengths),
    MapMode("Spheres", "Where foreign control gives a power a casus belli.", _spheres),
)
