from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from hotw_qt.ui.theme.player_colours import PLAYER_COLOURS, swatch_pixmap

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    rgb = np.array(QColor(colour).getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab_as_seen(colour, vision):
    xyz = TO_XYZ @ np.clip(np.array(vision) @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def silhouette(colour):
    image = swatch_pixmap(colour.id, 20, 1.0).toImage().convertToFormat(QImage.Format.Format_Alpha8)
    return np.array(image.constBits()) > 127


def test_the_ids_are_the_ones_that_saves_hold():
    ids = [colour.id for colour in PLAYER_COLOURS]
    assert ids == ["red", "blue", "green", "yellow", "purple", "orange", "white"]


@pytest.mark.parametrize("vision", VISIONS)
def test_every_pair_of_colours_is_told_apart(vision):
    for first, second in combinations(PLAYER_COLOURS, 2):
        seen = [lab_as_seen(colour.fill, VISIONS[vision]) for colour in (first, second)]
        assert np.linalg.norm(seen[0] - seen[1]) > 20, (first.id, second.id)


def test_with_no_colour_vision_every_pair_differs_in_shape(qapp):
    for first, second in combinations(PLAYER_COLOURS, 2):
        assert (silhouette(first) != silhouette(second)).sum() >= 20, (first.id, second.id)


@pytest.mark.parametrize("colour", PLAYER_COLOURS, ids=lambda colour: colour.id)
def test_an_emblem_stands_out_from_its_counter(colour):
    darker, lighter = sorted(TO_XYZ[1] @ linear(each) + 0.05 for each in (colour.fill, colour.ink))
    assert lighter / darker > 3
