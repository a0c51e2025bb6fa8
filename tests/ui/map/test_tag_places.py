from PySide6.QtCore import QRectF, QSizeF

from hotw_qt.ui.map.tag_places import tag_box


def test_a_tag_at_the_maps_edge_leans_inwards():
    world = QRectF(0, 0, 400, 200)
    assert world.contains(tag_box(QRectF(375, 100, 10, 10), 380, QSizeF(100, 16), (), world))
