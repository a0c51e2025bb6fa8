"""From degrees to the board: Miller's projection, with empty oceans narrowed and crowded regions swollen."""

from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.float64]
Shape = TypeVar("Shape", bound=BaseGeometry)

WIDTH, HEIGHT = 4000, 2200
WEST, EAST, NORTH, SOUTH = -169.0, 191.0, 76.0, -61.0  # the seam runs through the Bering Strait

# The relative width of a degree at these longitudes, changing evenly between them.
DEGREE_WIDTHS = {
    -169: 0.7,
    -135: 0.7,
    -110: 0.98,
    -55: 1.0,
    -32: 0.66,
    -10: 1.16,
    140: 1.16,
    165: 0.8,
    191: 0.8,
}


class Lens(NamedTuple):
    """A smooth swelling. A gain of 0.5 makes the centre half as large again; over 2, the map would fold."""

    lon: float
    lat: float
    reach: float  # in units of the board
    gain: float


LENSES = (
    Lens(14, 46, 420, 0.36),  # Europe
    Lens(23, 43.5, 130, 0.34),  # the Balkans
    Lens(4.8, 51.5, 70, 0.4),  # the Low Countries
    Lens(45, 27, 200, 0.1),  # the Near East
    Lens(76, 28, 280, 0.28),  # India
    Lens(116, 30, 340, 0.32),  # China
    Lens(122.3, 39.5, 60, 0.55),  # Port Arthur
    Lens(114.2, 22.4, 60, 0.5),  # Hong Kong
    Lens(105, 10, 220, 0.16),  # South-East Asia
    Lens(146, -6, 150, 0.35),  # New Guinea
    Lens(-78, 15, 300, 0.42),  # Central America
    Lens(-80, 8.6, 70, 0.55),  # Panama
    Lens(0, 8, 150, 0.3),  # the Guinea coast
    Lens(39, 7, 220, 0.14),  # the Horn of Africa
    Lens(27, -27, 170, 0.3),  # the Boer republics
)


def project(shape: Shape) -> Shape:
    """The shape on the board. Long edges gain vertices first, so that they can bend."""
    return shapely.transform(shapely.segmentize(shape, 0.5), project_points)


def project_points(degrees: Points) -> Points:
    points = _cylindrical(degrees)
    centres = _cylindrical(np.array([(lens.lon, lens.lat) for lens in LENSES], dtype=float))
    for index, lens in enumerate(LENSES):
        centre = centres[index]
        points, centres = _swollen(points, centre, lens), _swollen(centres, centre, lens)
    return points


def _cylindrical(degrees: Points) -> Points:
    meridians = np.arange(WEST - 30, EAST + 30, 0.25)
    eastings = np.cumsum(np.interp(meridians, list(DEGREE_WIDTHS), list(DEGREE_WIDTHS.values())))
    west, east = np.interp([WEST, EAST], meridians, eastings)
    north, south = _miller(np.array([NORTH, SOUTH]))
    x = (np.interp(degrees[:, 0], meridians, eastings) - west) / (east - west)
    y = (north - _miller(degrees[:, 1])) / (north - south)
    return np.column_stack([x * WIDTH, y * HEIGHT])


def _miller(latitudes: Points) -> Points:
    return np.log(np.tan(np.pi / 4 + 0.4 * np.radians(latitudes)))


def _swollen(points: Points, centre: Points, lens: Lens) -> Points:
    offsets = points - centre
    nearness = np.exp(-np.sum(offsets**2, axis=1, keepdims=True) / lens.reach**2)
    swollen: Points = points + offsets * lens.gain * nearness
    return swollen
