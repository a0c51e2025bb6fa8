from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from hotw_qt.storage.folders import RESOURCES
from hotw_qt.ui.theme.drawings import STAND_INS, outline_bounds, paint_drawing

ART = RESOURCES / "art"
NAMES = sorted(
    f"{group}/{path.stem}" for group in ("history", "map", "pax") for path in (ART / group).iterdir()
)
REACH = 120


def painted(name, **colours):
    image = QImage(2 * REACH, 2 * REACH, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(REACH, REACH)
        paint_drawing(painter, name, **colours)
    return np.array(image.constBits()).view(np.uint32).reshape(2 * REACH, 2 * REACH)


def shows(pixels, colour):
    return bool((pixels == QColor(colour).rgba()).any())


@pytest.mark.parametrize("name", NAMES)
def test_a_drawing_lies_on_its_page_so_that_an_editor_shows_all_of_it(qapp, name):
    rows, columns = (at - REACH for at in painted(name).nonzero())
    inked = QRectF(columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1)
    assert QSvgRenderer(str(ART / f"{name}.svg")).viewBoxF().contains(inked)


@pytest.mark.parametrize("name", NAMES)
def test_an_exported_drawing_gains_no_black_outline(qapp, name):
    """Qt exports a shape with no stroke as outlined in black, unless its stroke-opacity is 0."""
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        paint_drawing(painter, name)
    groups = ElementTree.fromstring(buffer.data().data()).iterfind(".//{*}g")
    strokes = [g.get("stroke") for g in groups if len(g) and not g[0].tag.endswith("}g")]
    assert strokes
    assert "#000000" not in strokes


def test_the_greys_take_the_colours_given_and_other_colours_stay(qapp):
    pixels = painted("history/monument", fill="#ff0000", light="#00ff00")
    assert all(shows(pixels, colour) for colour in ("#ff0000", "#00ff00", "#20160e"))
    assert not any(shows(pixels, grey) for grey in STAND_INS.values())


def test_a_colour_that_is_itself_a_stand_in_is_not_replaced_again(qapp):
    pixels = painted("history/monument", fill=STAND_INS["light"], light="#00ff00")
    assert shows(pixels, STAND_INS["light"])
    assert shows(pixels, "#00ff00")


def test_the_bounds_of_an_outline_leave_out_its_strokes(qapp):
    assert outline_bounds("history/fort") == QRectF(-46, -8, 92, 28)
