import pytest
import shapely

from rules_db.geometry.contacts import adjoin, contacts
from tests.rules_db.geometry.maps import charted, feature, ring, shapes, square


def proportions(shape):
    left, top, right, bottom = shape.bounds
    return (right - left) / (bottom - top)


def test_names_and_areas_are_found_under_natural_earths_keys():
    chart = charted(*(square(2 * x, 0, ADMIN=f"L{x}", CONTINENT="AB"[x // 2], area=4.5) for x in range(4)))
    assert [(land.name, land.area) for land in chart.lands] == [
        ("L0", "A"),
        ("L1", "A"),
        ("L2", "B"),
        ("L3", "B"),
    ]


def test_missing_and_repeated_names_are_numbered_with_a_note():
    chart = charted(square(0, 0, name="Ur"), square(2, 0, name="Ur"), square(4, 0))
    assert list(shapes(chart)) == ["Ur", "Ur 2", "Land 1"]
    assert "Numbered, having another's name: Ur 2." in chart.notes


def test_a_northern_region_keeps_its_true_proportions_with_north_at_the_top():
    lands = shapes(charted(square(10, 59, name="South"), square(10, 61, name="North")))
    assert proportions(lands["South"]) == pytest.approx(0.5, abs=0.02)
    assert lands["North"].centroid.y < lands["South"].centroid.y


def test_projected_coordinates_are_only_turned_upright():
    lands = shapes(charted(square(5e5, 6e6, 1000, name="South"), square(5e5, 6e6 + 1000, 1000, name="North")))
    assert proportions(lands["South"]) == pytest.approx(1, abs=0.001)
    assert lands["North"].centroid.y < lands["South"].centroid.y


def test_lands_meet_across_the_180th_meridian():
    leaping = feature(ring(178, 2, -178, 4), name="Across")
    lands = shapes(charted(square(178, 0, name="West"), square(-180, 0, name="East"), leaping))
    assert len(contacts(lands, {}).borders) == 3
    assert proportions(lands["Across"]) == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize("pole_first", [False, True])
def test_a_world_has_a_barren_antarctica_and_an_ocean_at_both_ends(pole_first):
    coast, pole = ([[x, y] for x in range(-180, 181, 30)] for y in (-68, -89.999))
    rings = (pole, coast) if pole_first else ([*coast, [180, -90], [-180, -90], coast[0]],)
    chart = charted(
        feature(*rings, name="Ice"), square(-120, -20, 70, name="New"), square(0, -10, 80, name="Old")
    )
    ice = chart.lands[0]
    assert ice.kind == "barren" and ice.shape.bounds[::2] == (0, 4000) and ice.shape.bounds[1] > 1800
    assert any(water.shape.bounds[::2] == (0, 4000) for water in chart.waters)


@pytest.mark.parametrize(
    ("shift", "note"), [(0.0002, "Small gaps"), (0.004, "Small gaps"), (-0.05, "Overlaps")]
)
def test_a_gap_or_an_overlap_is_mended_with_a_note(shift, note):
    chart = charted(square(0, 0, name="A"), square(2 + shift, 0, name="B"))
    first, second = shapes(chart).values()
    assert first.intersection(second).area < 1 and first.intersection(second).length > 1500
    assert any(line.startswith(note) and "A and B" in line for line in chart.notes)


def test_a_clean_map_needs_no_note_and_a_corner_is_no_border():
    chart = charted(square(0, 0, name="A"), square(2, 0, name="B"), square(2, 2, name="C"))
    assert chart.notes == ()
    assert contacts(shapes(chart), {}).borders == (("A", "B"), ("B", "C"))
    assert contacts(shapes(chart), {}, only={"C"}).borders == (("B", "C"),)


def test_a_tiny_enclave_is_enlarged_and_a_crossed_outline_keeps_both_loops():
    bow = feature([[10, 0], [14, 4], [14, 0], [10, 4], [10, 0]], name="Bow")
    lands = shapes(charted(square(0, 0, 8, name="Host"), square(4, 4, 0.0001, name="Speck"), bow))
    assert lands["Speck"].area > 50 and adjoin(lands["Speck"], lands["Host"])
    assert proportions(lands["Bow"]) == pytest.approx(1, abs=0.05)


def test_sea_fills_the_rest_and_is_cut_at_the_narrows():
    jaws = [feature(ring(9, 0, 11, 4.8), name="South"), feature(ring(9, 5.2, 11, 10), name="North")]
    chart = charted(*jaws, feature(ring(0, 0.5, 20, 9.5), kind="frame"), square(2, 4, 0.5))
    every = [each.shape for each in (*chart.lands, *chart.waters, *chart.scenery)]
    whole = shapely.union_all(every)
    assert sum(shape.area for shape in every) == pytest.approx(whole.envelope.area, rel=1e-4)
    first, second = (water.shape for water in chart.waters)
    assert 50 < first.intersection(second).length < 200


def test_a_water_of_the_file_keeps_its_name_and_loses_the_land():
    chart = charted(square(0, 0, name="Isle"), square(-1, -1, 4, name="Deep", kind="ocean"))
    deep = chart.waters[0]
    assert (deep.name, deep.kind) == ("Deep", "ocean") and deep.shape.intersection(
        chart.lands[0].shape
    ).area < 1
