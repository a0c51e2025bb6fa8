"""A small world that shows which part of it the main view has, and moves that view."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from hotw_qt.ui.map.pictures import small_map
from hotw_qt.ui.map.view import ARROW_KEYS, AtlasView
from hotw_qt.ui.theme.painting import faded


class JumpMap(QWidget):
    def __init__(self, view: AtlasView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._view = view
        self._image: QImage | None = None
        self.setAccessibleName("Jump map")
        self.setAccessibleDescription("Click, drag or use the arrow keys to move the main map.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(120, 66)
        view.view_moved.connect(self.update)
        view.atlas.map_replaced.connect(self._redraw)
        view.atlas.ground_changed.connect(self._redraw)

    def sizeHint(self) -> QSize:
        return QSize(240, 132)

    def paintEvent(self, event: QPaintEvent) -> None:
        atlas, ratio = self._view.atlas, self.devicePixelRatioF()
        terrain = atlas.terrain
        if self._image is None or self._image.size() != self.size() * ratio:
            self._image = small_map(
                terrain.description, self.size(), atlas.tints, dark=terrain.palette.dark, ratio=ratio
            )
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._image)
            painter.setPen(QPen(QColor(terrain.palette.accent), 3 if self.hasFocus() else 2))
            painter.setBrush(faded("#ffffff", 0.15))
            seen = self._view.visible_rect().intersected(terrain.lines.bounds)
            painter.drawRect(self._plane().mapRect(seen).adjusted(1, 1, -1, -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._view.zoom < 1.001:  # with the whole world in view there is nowhere to go
            self._view.set_zoom(2.5)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._view.centre_on(self._plane().inverted()[0].map(event.position()), smooth=False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._view.set_zoom(self._view.zoom * 1.25 ** (event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            self._view.pan_by(ARROW_KEYS[event.key()] * 120)
        else:
            super().keyPressEvent(event)

    def _plane(self) -> QTransform:
        world, middle = self._view.atlas.terrain.lines.bounds, QRectF(self.rect()).center()
        scale = min(self.width() / world.width(), self.height() / world.height())
        return QTransform(scale, 0, 0, scale, middle.x(), middle.y()).translate(
            -world.center().x(), -world.center().y()
        )

    def _redraw(self) -> None:
        self._image = None
        self.update()
