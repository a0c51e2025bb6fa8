"""Markers and names, arranged for one zoom so that nothing covers anything else."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QRegion, QTransform

from hotw_qt.ui.map.labels import Label, place_labels
from hotw_qt.ui.map.markers import COUNTER, Marker, counter_size, magnification, spread
from hotw_qt.ui.map.palette import Palette
from hotw_qt.ui.map.plaques import Plaque, place_plaques
from hotw_qt.ui.map.tag_places import tag_box
from hotw_qt.ui.map.terrain.painter import Terrain
from hotw_qt.ui.map.terrain.sprites import Sprite, draws_pixels, sprite


class Layout:
    """Boxes are in screen pixels from the plane's origin, at `scale`; spots are on the plane."""

    def __init__(
        self,
        terrain: Terrain,
        scale: float,
        anchors: Mapping[str, QPointF],
        markers: Mapping[str, Marker],
        plaques: Sequence[Plaque] = (),
        names_from: "Layout | None" = None,
    ) -> None:
        """Placing names is slow, so those of another layout at this scale can be borrowed for a moment.

        Names and plaques are placed only when wanted, since many a layout is never painted.
        """
        self.scale = scale
        self._terrain = terrain
        self._markers = markers
        self.counter = self.counter_at(scale)
        shrink = QTransform.fromScale(self.counter / COUNTER, self.counter / COUNTER)
        pixels = {place: anchor * scale for place, anchor in anchors.items()}
        wanted = {
            place: shrink.mapRect(_bounds(each)).translated(pixels[place]) for place, each in markers.items()
        }
        self.marker_boxes = spread(wanted, QTransform.fromScale(scale, scale).mapRect(terrain.bounds))
        self.spots = dict(anchors)
        for place, box in self.marker_boxes.items():
            self.spots[place] = anchors[place] + (box.topLeft() - wanted[place].topLeft()) / scale
        self._zoom = magnification(terrain.span * scale)
        self._plaques, self._plaque_lettering = plaques, round(max(9, min(9.6 * self._zoom**0.42, 16)))
        self._pixels, self._names_from = pixels, names_from
        self._tag_boxes: dict[tuple[str, float], QRectF] = {}

    @cached_property
    def plaque_boxes(self) -> Mapping[frozenset[str], QRectF]:
        return place_plaques(
            self._plaques, self._terrain, self.scale, self._pixels, self.counter, self._plaque_lettering
        )

    @cached_property
    def label_boxes(self) -> dict[str, QRectF]:
        return {place: label.bounds().translated(at) for place, (at, label) in self._labels.items()}

    @cached_property
    def _labels(self) -> dict[str, tuple[QPointF, Label]]:
        if self._names_from is not None:
            return self._names_from.labels_clear_of(self.marker_boxes.values())
        return place_labels(
            self._terrain, self.scale, self._zoom, self._pixels, self.marker_boxes, self.plaque_boxes.values()
        )

    def tag_box(self, place: str, size: QSizeF) -> QRectF:
        """From the place's spot. Clear of its own marker, and of the others and the names if it can be."""
        if (key := (place, size.width())) not in self._tag_boxes:
            self._tag_boxes[key] = self._fitted_tag(place, size, ())
        return self._tag_boxes[key]

    def tag_boxes(self, sizes: dict[str, QSizeF]) -> dict[str, QRectF]:
        """The same for several places, and clear of each other if they can be."""
        boxes, taken = dict[str, QRectF](), list[QRectF]()
        for place, size in sizes.items():
            spot, box = self.spots[place] * self.scale, self.tag_box(place, size)
            is_crowded = any(map(box.translated(spot).intersects, taken))
            boxes[place] = self._fitted_tag(place, size, taken) if is_crowded else box
            taken.append(boxes[place].translated(spot))
        return boxes

    def _fitted_tag(self, place: str, size: QSizeF, tags: Iterable[QRectF]) -> QRectF:
        spot, half = self.spots[place] * self.scale, 0.2 * self.counter
        target = self.marker_boxes.get(place) or QRectF(spot.x(), spot.y() - half, 1, 2 * half)
        figures = (*self.marker_boxes.values(), *self.plaque_boxes.values())
        bounds = self._terrain.lines.bounds
        world = QRectF(bounds.topLeft() * self.scale, bounds.size() * self.scale)
        return tag_box(target, spot.x(), size, (tags, figures, self.label_boxes.values()), world).translated(
            -spot
        )

    def step_off_name(self, place: str, reach: float) -> QPointF:
        """In pixels, for a mark on the place's spot, which would seem to strike its name through."""
        spot, name = self.spots[place] * self.scale, self.label_boxes.get(place)
        if name is None or not name.adjusted(-reach, -reach, reach, reach).contains(spot):
            return QPointF()
        up, down = name.top() - reach - spot.y(), name.bottom() + reach - spot.y()
        steps = (QPointF(0, step) for step in sorted((up, down), key=abs))
        shape = self._terrain.lines.paths[place]  # a click on the mark must still be a click on the place
        return next((step for step in steps if shape.contains((spot + step) / self.scale)), QPointF())

    def labels_clear_of(self, boxes: Iterable[QRectF]) -> dict[str, tuple[QPointF, Label]]:
        taken = QRegion()
        for box in boxes:
            taken += box.toRect()
        clear = (place for place, box in self.label_boxes.items() if not taken.intersects(box.toRect()))
        return {place: self._labels[place] for place in clear}

    def counter_at(self, scale: float) -> int:
        return counter_size(magnification(self._terrain.span * scale))

    def marker_at(self, point: QPointF) -> str | None:
        return next(
            (place for place, box in self.marker_boxes.items() if box.contains(point * self.scale)), None
        )

    def paint(self, painter: QPainter, plane: QTransform, ratio: float, exposed: QRectF) -> None:
        """`plane` leads to the painter's device pixels. During a zoom the layout is stretched."""
        scale = plane.m11() / ratio
        palette = self._terrain.palette
        margin = 200 * ratio
        near = plane.inverted()[0].mapRect(exposed.adjusted(-margin, -margin, margin, margin))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        vectors = not draws_pixels(painter)
        shrink = min(1.0, scale / self.scale)
        for centre, label in self._labels.values() if shrink > 0.6 else ():
            if near.contains(spot := centre / self.scale):
                if vectors:
                    _stand_at(painter, plane.map(spot), ratio)
                    label.paint_outlines(painter, palette)
                    painter.restore()
                else:
                    _stamp(painter, plane.map(spot), _label_sprite(label, palette, ratio), shrink)
        for plaque in self._plaques if shrink > 0.6 else ():
            if (box := self.plaque_boxes.get(plaque.places)) and near.contains(
                spot := box.center() / self.scale
            ):
                if vectors:
                    _stand_at(painter, plane.map(spot), ratio)
                    plaque.paint(painter, palette, self._plaque_lettering)
                    painter.restore()
                else:
                    stamp = _plaque_sprite(plaque, palette, self._plaque_lettering, ratio)
                    _stamp(painter, plane.map(spot), stamp, shrink)
        size, stretch = ratio * self.counter / COUNTER, self.counter_at(scale) / self.counter
        for place, marker in self._markers.items():
            if near.contains(spot := self.spots[place]):
                if vectors:
                    _stand_at(painter, plane.map(spot), size)
                    marker.paint(painter)
                    painter.restore()
                else:
                    _stamp(painter, plane.map(spot), _marker_sprite(marker, size), stretch)


def _stand_at(painter: QPainter, point: QPointF, scale: float) -> None:
    painter.save()
    painter.translate(point)
    painter.scale(scale, scale)


def _stamp(painter: QPainter, point: QPointF, stamp: Sprite, stretch: float) -> None:
    if abs(stretch - 1) < 0.001:
        painter.drawImage(point.toPoint() + stamp.corner, stamp.image)
    else:
        corner = point + QPointF(stamp.corner) * stretch
        painter.drawImage(QRectF(corner, QSizeF(stamp.image.size()) * stretch), stamp.image)


@lru_cache(maxsize=400)
def _bounds(marker: Marker) -> QRectF:
    return marker.bounds()


@lru_cache(maxsize=400)
def _marker_sprite(marker: Marker, scale: float) -> Sprite:
    return sprite(marker.bounds().adjusted(-20, -20, 20, 20), scale, marker.paint)


@lru_cache(maxsize=64)
def _plaque_sprite(plaque: Plaque, palette: Palette, lettering: int, ratio: float) -> Sprite:
    bounds = QRectF(QPointF(), plaque.size(lettering) + QSizeF(4, 4))
    bounds.moveCenter(QPointF())
    return sprite(bounds, ratio, lambda painter: plaque.paint(painter, palette, lettering))


@lru_cache(maxsize=600)
def _label_sprite(label: Label, palette: Palette, ratio: float) -> Sprite:
    return sprite(label.bounds().adjusted(-4, -4, 4, 4), ratio, lambda painter: label.paint(painter, palette))
