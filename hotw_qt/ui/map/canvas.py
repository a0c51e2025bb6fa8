"""The part of the map view that zooms, scrolls and paints. `view` adds the mouse and keyboard."""

import time
from collections.abc import Collection

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRect, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from hotw_qt.ui.map.layout import Layout
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.terrain.tiles import Tiles

_CLOSEST_ZOOM = 2.6  # screen pixels to a unit of a plane 4000 wide
_SLICE_SECONDS = 0.004  # no tile is begun later than this after a frame
_GLIDE_MS = 320
_CLOSEST_FRAME = 2.2  # as a zoom
_USUAL_SHAPE = 0.56  # height to width
_OVERSHOOT = 0.35  # of the view

Viewpoint = tuple[float, QPointF]  # a scale, and the point of the plane that is in the middle


class AtlasCanvas(QGraphicsView):
    ZOOM_PAUSE_MS = 50  # a zoom that rests this long has stopped

    view_moved = Signal()

    def __init__(self, atlas: AtlasScene, parent: QWidget | None = None) -> None:
        super().__init__(atlas, parent)
        self.atlas = atlas
        self.smooth_scrolling = True
        self.tiles = Tiles(atlas.terrain, self._paint_ground)
        self._framed: QRectF | None = atlas.terrain.bounds  # what is kept in view as the size changes
        self._is_in_hand = False  # the person has moved the map, so it is not framed for them
        self._ratio = self.devicePixelRatioF()
        self._zooming = QTimer(self, singleShot=True, interval=self.ZOOM_PAUSE_MS)
        self._zooming.timeout.connect(self._refresh)
        self._sharpener = QTimer(self, singleShot=True, interval=0)
        self._sharpener.timeout.connect(self._sharpen_a_little)
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glide_through)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 140)
        atlas.map_replaced.connect(self._map_replaced)
        atlas.ground_changed.connect(self._ground_changed)
        atlas.pieces_changed.connect(self._refresh)

    @property
    def zoom(self) -> float:
        """1 with the whole world in view."""
        return self._scale / self._fitting_scale()

    def visible_rect(self) -> QRectF:
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def plane_point(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def position_of(self, place: str) -> QPoint:
        """Where the place's marker is, in the viewport."""
        return self.mapFromScene(self.arrangement().spots[place])

    def arrangement(self) -> Layout:
        return self.atlas.layout_at(self._scale, stretched=self._zooming.isActive())

    def fit_world(self) -> None:
        self.set_zoom(1)

    def frame(self, area: QRectF) -> None:
        """Fills the view with that part of the plane, unless the person has chosen a view of their own."""
        if not self._is_in_hand and area != self._framed:
            self._framed = area
            self._keep_fit()

    def viewpoint(self) -> Viewpoint | None:
        """The one that the person has chosen, if they have."""
        return (self._scale, self.visible_rect().center()) if self._framed is None else None

    def take_viewpoint(self, viewpoint: Viewpoint) -> None:
        scale, centre = viewpoint
        self._is_in_hand, self._framed = True, None
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(centre)

    def zoom_in(self) -> None:
        self.set_zoom(self.zoom * 1.5)

    def zoom_out(self) -> None:
        self.set_zoom(self.zoom / 1.5)

    def set_zoom(self, zoom: float, about: QPointF | None = None) -> None:
        """The point under `about`, a position in the viewport, stays where it is."""
        self._is_in_hand = True
        self._zoom_to(zoom, about)
        self._framed = self.atlas.terrain.bounds if self.zoom < 1.001 else None

    def pan_by(self, pixels: QPoint) -> None:
        """At any zoom, and some way past the map's edge."""
        self._is_in_hand, self._framed = True, None
        bounds, shown = self.atlas.terrain.bounds, self.visible_rect()
        across = max(0, shown.width() - bounds.width()) / 2 + _OVERSHOOT * shown.width()
        down = max(0, shown.height() - bounds.height()) / 2 + _OVERSHOOT * shown.height()
        held = self.mapFromScene(bounds.center())
        self.setSceneRect(bounds.adjusted(-across, -down, across, down))
        self._scroll_by(pixels + self.mapFromScene(bounds.center()) - held)

    def _zoom_to(self, zoom: float, about: QPointF | None = None) -> None:
        self._glide.stop()
        about = QRectF(self.viewport().rect()).center() if about is None else about
        fitting, held = self._fitting_scale(), self.plane_point(about)
        scale = max(fitting, min(zoom * fitting, _CLOSEST_ZOOM / self.atlas.terrain.unit))
        self.setSceneRect(self.atlas.terrain.bounds)
        if scale != self._scale:
            self._zooming.start()
            self.setTransform(QTransform.fromScale(scale, scale))
            self._scroll_by((self.viewportTransform().map(held) - about).toPoint())
        self.view_moved.emit()

    def _scroll_by(self, pixels: QPoint) -> None:
        self._glide.stop()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() + pixels.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + pixels.y())

    def centre_on(self, target: str | QPointF, smooth: bool | None = None) -> None:
        """Centres a place or a point of the plane, gliding if `smooth_scrolling` says so."""
        point = self.atlas.anchors.get(target) if isinstance(target, str) else target
        if point is None:
            return
        self._glide.stop()
        if (self.smooth_scrolling if smooth is None else smooth) and self.isVisible():
            self._glide.setKeyValues([(0.0, self.visible_rect().center()), (1.0, point)])
            self._glide.start()
        else:
            self.centerOn(point)

    def reveal(self, place: str, smooth: bool | None = None) -> None:
        """If a place is out of view or near the edge, widens the frame to take it in, or else centres it."""
        inner = self.viewport().rect().adjusted(24, 24, -24, -24)
        if place in self.atlas.anchors and not inner.contains(self.mapFromScene(self.atlas.anchors[place])):
            if self._framed is None:
                self.centre_on(place, smooth)
            else:
                self.take_in([place])

    def take_in(self, places: Collection[str]) -> None:
        """Widens the frame, if there is one, until the places are in view."""
        if self._framed is not None and places:
            wanted = self.atlas.bounds_of(places)
            if not self.visible_rect().contains(wanted):
                self._framed = self._framed.united(wanted)
                self._keep_fit()

    def is_sharp(self) -> bool:
        return not self._zooming.isActive() and not self.tiles.wanted(*self._tile_view())

    def sharpen(self) -> None:
        """Finishes now what would be drawn between the coming frames, as before a screenshot."""
        self._zooming.stop()
        self.atlas.settle()
        while not self.is_sharp():
            self._sharpen_a_little()
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._ratio != self.devicePixelRatioF():
            self._ratio = self.devicePixelRatioF()
            self.tiles.restyle(self.atlas.terrain)
        plane = self._device_plane()
        exposed = QTransform.fromScale(plane.m11(), plane.m11()).mapRect(QRectF(rect)).toAlignedRect()
        painter.save()
        painter.setTransform(QTransform.fromScale(1 / self._ratio, 1 / self._ratio))
        painter.translate(plane.dx(), plane.dy())
        self.tiles.paint(painter, plane.m11(), exposed.adjusted(-2, -2, 2, 2))
        painter.restore()
        if not self._zooming.isActive():
            self._sharpener.start()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        plane = self._device_plane()
        painter.save()
        painter.setTransform(QTransform.fromScale(1 / self._ratio, 1 / self._ratio))
        self.atlas.paint_pieces(painter, self.arrangement(), plane, self._ratio, plane.mapRect(QRectF(rect)))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_fit()
        self.view_moved.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._sharpener.stop()
        super().hideEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.view_moved.emit()

    @property
    def _scale(self) -> float:
        return self.transform().m11()

    def _fitting_scale(self, area: QRectF | None = None) -> float:
        bounds, size = area or self.atlas.terrain.bounds, self.viewport().size()
        return min(max(size.width() - 2, 50) / bounds.width(), max(size.height() - 2, 50) / bounds.height())

    def _keep_fit(self) -> None:
        if self._framed is not None:
            # A tall map, or one of many small lands, is framed as closely as the standard one would be.
            span, whole = self.atlas.terrain.span, self._fitting_scale()
            closest = _CLOSEST_FRAME * max(
                whole, self._fitting_scale(QRectF(0, 0, span, _USUAL_SHAPE * span))
            )
            self._zoom_to(min(closest, self._fitting_scale(self._framed)) / whole)
            self.centerOn(self._framed.center())
        elif self.zoom < 1:
            self._zoom_to(1)

    def _device_plane(self) -> QTransform:
        """From the plane to device pixels. Its origin is on a whole pixel, so tiles are not resampled."""
        view, ratio = self.viewportTransform(), self._ratio
        scale = view.m11() * ratio
        return QTransform(scale, 0, 0, scale, round(view.dx() * ratio), round(view.dy() * ratio))

    def _tile_view(self) -> tuple[float, QRect]:
        plane = self._device_plane()
        return plane.m11(), QRect(
            QPoint(-int(plane.dx()), -int(plane.dy())), self.viewport().size() * self._ratio
        )

    def _sharpen_a_little(self) -> None:
        if self._zooming.isActive():
            return
        scale, view = self._tile_view()
        deadline = time.perf_counter() + _SLICE_SECONDS
        to_screen = QTransform.fromScale(1 / self._ratio, 1 / self._ratio)
        for cell in self.tiles.wanted(scale, view):
            drawn = self.tiles.draw(scale, cell, view).translated(-view.topLeft())
            self.viewport().update(to_screen.mapRect(QRectF(drawn)).toAlignedRect())
            if time.perf_counter() > deadline:
                self._sharpener.start()
                break

    def _paint_ground(self, painter: QPainter, rect: QRectF) -> None:
        self.atlas.paint_ground(painter, rect, self._ratio)

    def _glide_through(self, point: QPointF) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self.centerOn(point)

    def _map_replaced(self) -> None:
        self.tiles.restyle(self.atlas.terrain)
        if self._framed is not None and self.sceneRect() != self.atlas.terrain.bounds:
            self._framed = self.atlas.terrain.bounds
        self.setSceneRect(self.atlas.terrain.bounds)
        self._keep_fit()
        self._refresh()

    def _ground_changed(self, area: QRectF) -> None:
        self.tiles.invalidate(area)
        self._refresh()

    def _refresh(self) -> None:
        self.viewport().update()
