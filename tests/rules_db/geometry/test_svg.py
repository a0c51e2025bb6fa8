import math

import pytest

from rules_db.geometry.contacts import contacts
from rules_db.geometry.polygons import pieces
from rules_db.geometry.sources.reading import chart_of, read_map
from tests.rules_db.geometry.maps import INKSCAPE, shapes, svg


@pytest.fixture(scope="module")
def chart():
    return read_map(INKSCAPE)


def test_labels_titles_and_ids_name_the_lands_and_layers_the_areas(chart):
    assert {land.name: land.area for land in chart.lands} == dict.fromkeys(
        ("Añor", "High Moor", "Lowland", "Abbey", "Citadel"), "Westmark"
    ) | dict.fromkeys(("Long Isle", "Twin", "Skerries"), "Eastmark")
    assert len(pieces(shapes(chart)["Skerries"])) == 2
    assert [each.kind for each in chart.scenery] == ["river"]


def test_transforms_curves_and_clones_keep_their_sizes(chart):
    lands = shapes(chart)
    square_millimetre = lands["Abbey"].area / 400
    assert lands["Long Isle"].area / square_millimetre == pytest.approx(math.pi * 50 * 20, rel=0.01)
    assert lands["Twin"].area == pytest.approx(lands["Long Isle"].area / 4, rel=0.01)
    left, top, right, bottom = lands["Long Isle"].bounds
    assert bottom - top > 2 * (right - left) and lands["Twin"].bounds[0] > right


def test_curved_borders_holes_and_enclaves_make_neighbours(chart):
    assert set(contacts(shapes(chart), {}).borders) == {
        ("Añor", "High Moor"),
        ("Añor", "Lowland"),
        ("High Moor", "Lowland"),
        ("High Moor", "Citadel"),
        ("Lowland", "Abbey"),
    }


def test_whatever_is_left_out_has_a_note(chart):
    assert [note for note in chart.notes if note.startswith("Left out")] == [
        "Left out, being hidden: Sketch.",
        "Left out, not being a closed outline: path7.",
        "Left out, being the background: rect7.",
    ]


def test_units_and_nested_viewports_share_one_scale():
    inner = (
        '<svg x="96" width="96" height="96" viewBox="0 0 1 1"><rect id="B" width="1" height="100%"/></svg>'
    )
    lands = shapes(chart_of(svg(f'<rect id="A" width="1in" height="25.4mm"/>{inner}')))
    assert lands["A"].area == pytest.approx(lands["B"].area, rel=0.001)
    assert contacts(lands, {}).borders == (("A", "B"),)


def test_other_files_and_scripts_are_not_read(tmp_path):
    (tmp_path / "other.svg").write_bytes(svg('<rect id="Far" width="5" height="5"/>'))
    body = (
        '<script>fail()</script><image href="other.svg"/><use href="other.svg#Far"/><circle id="Near" r="5"/>'
    )
    (tmp_path / "map.svg").write_bytes(svg(body))
    assert list(shapes(read_map(tmp_path / "map.svg"))) == ["Near"]
