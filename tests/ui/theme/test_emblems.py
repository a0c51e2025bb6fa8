import subprocess
import sys
from pathlib import Path

import pytest

from hotw_qt.ui.theme.emblems import DEFAULT, emblem, emblem_icon, emblem_names, emblem_path

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_emblem_is_a_different_round_picture():
    images = [emblem(name, 24, 1).toImage() for name in emblem_names()]
    assert len({bytes(image.constBits()) for image in images}) == len(images) == 57
    for image in images:
        assert (image.pixelColor(0, 0).alpha(), image.pixelColor(12, 12).alpha()) == (0, 255)


@pytest.mark.parametrize("name", [None, "", "atlantis", "../icon", "egypt.svg", "egypt\0", "x" * 5000])
def test_a_name_that_is_not_ours_gives_the_default(name):
    assert emblem(name, 32).toImage() == emblem(DEFAULT, 32).toImage()
    assert not emblem_icon(name).pixmap(32).isNull()


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_an_emblem_has_all_the_pixels_of_its_display(scale):
    pixmap = emblem("egypt", 40, scale)
    assert (pixmap.width(), pixmap.deviceIndependentSize().width()) == (40 * scale, 40)


def test_the_shipped_emblems_are_what_the_script_draws(tmp_path):
    script = Path(__file__).parents[3] / "resources" / "generators" / "emblems" / "make_emblems.py"
    subprocess.run([sys.executable, script, tmp_path / "drawn"], check=True)
    drawn = {path.stem: path.read_text() for path in (tmp_path / "drawn").iterdir()}
    assert drawn == {name: emblem_path(name).read_text() for name in emblem_names()}
