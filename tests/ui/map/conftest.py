import pytest

from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.view import AtlasView
from tests.ui.map.small_world import WORLD


@pytest.fixture
def view(qtbot):
    view = AtlasView(AtlasScene(WORLD))
    qtbot.addWidget(view)
    view.atlas.set_dark(False)
    view.resize(960, 560)
    with qtbot.waitExposed(view):
        view.show()
    view.sharpen()
    return view
