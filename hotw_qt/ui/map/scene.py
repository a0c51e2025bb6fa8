"""Everything that the map shows. It needs no window, so pictures are drawn from it too."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsScene

from hotw_qt.ui.map.annotations import Arrow, Badge, paint_arrow, paint_tags, ring_sprite, tags_size
from hotw_qt.ui.map.description import Kind, MapDescription
from hotw_qt.ui.map.layout import Layout
from hotw_qt.ui.map.markers import Marker, WithResource
from hotw_qt.ui.map.palette import DAY, NIGHT, Highlight
from hotw_qt.ui.map.plaques import Plaque
from hotw_qt.ui.map.stepping import nearest
from hotw_qt.ui.map.terrain.painter import terrain

_SETTLING_MS = 150


class AtlasScene(QGraphicsScene):
    """Ids that the map has no shape for are ignored everywhere."""

    map_replaced = Signal()  # another description or palette
    ground_changed = Signal(QRectF)  # tints or highlights, within this part of the plane
    pieces_changed = Signal()  # markers, badges or arrows

    def __init__(
        self, description: MapDescription, parent: QObject | None = None, *, dark: bool = False
    ) -> None:
        super().__init__(parent)
        self.markers: dict[str, Marker] = {}
        self.tints: dict[str, QColor] = {}
        self.highlights: dict[Highlight, frozenset[str]] = {}
        self.badges: tuple[Badge, ...] = ()
        self.arrows: tuple[Arrow, ...] = ()
        self.plaques: tuple[Plaque, ...] = ()
        self.marks_open_places = False  # with a sign that a click there is a move
        self._resources_shown = True
        self._layout: Layout | None = None
        self._settled: Layout | None = None  # the last whose names were placed afresh
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self.settle)
        self._load(description, dark)

    def set_description(self, description: MapDescription) -> None:
        if description != self.terrain.description:
            self._load(description, self.terrain.palette.dark)

    def set_dark(self, dark: bool) -> None:
        if dark != self.terrain.palette.dark:
            self._load(self.terrain.description, dark)

    def set_markers(self, markers: Mapping[str, Marker]) -> None:
        """Replaces them all. Only those that differ are drawn afresh."""
        if markers != self.markers:
            self.markers = dict(markers)
            self._rearrange()

    def show_resources(self, shown: bool) -> None:
        self._resources_shown = shown
        self._rearrange()

    def set_plaques(self, plaques: Iterable[Plaque]) -> None:
        old, self.plaques = self.plaques, tuple(plaques)
        if self.plaques != old:
            if {(each.name, each.places) for each in old} != {
                (each.name, each.places) for each in self.plaques
            }:
                self._settled = None
            self._rearrange()

    def set_tints(self, tints: Mapping[str, QColor | str]) -> None:
        """Recolours places, for a map mode. A colour's alpha is how far it replaces the place's own."""
        old, self.tints = self.tints, {place: QColor(colour) for place, colour in tints.items()}
        self._redraw(place for place in old | self.tints if old.get(place) != self.tints.get(place))

    def set_highlight(self, style: Highlight, places: Iterable[str]) -> None:
        old, self.highlights[style] = self.highlights.get(style, frozenset()), frozenset(places)
        self._redraw(old ^ self.highlights[style])

    def bounds_of(self, places: Iterable[str]) -> QRectF:
        """The room that their counters need."""
        points = [self.anchors[place] for place in places if place in self.anchors]
        margin = 130 * self.terrain.unit * self.terrain.roominess**2
        around = QPolygonF(points).boundingRect().adjusted(-margin, -margin, margin, margin)
        return around.intersected(self.terrain.bounds) if points else self.terrain.bounds

    def clear_highlights(self) -> None:
        for style in Highlight:
            self.set_highlight(style, ())

    def set_badges(self, badges: Iterable[Badge]) -> None:
        self.badges = tuple(badges)
        self.pieces_changed.emit()

    def set_arrows(self, arrows: Iterable[Arrow]) -> None:
        self.arrows = tuple(arrows)
        self.pieces_changed.emit()

    def layout_at(self, scale: float, *, stretched: bool = False) -> Layout:
        """With `stretched`, the layout of another zoom will do."""
        if self._layout is None or (self._layout.scale != scale and not stretched):
            markers = {place: marker for place, marker in self.markers.items() if place in self.anchors}
            for place in self.anchors if self._resources_shown else ():
                if self.terrain.places[place].resource:
                    markers[place] = WithResource(markers.get(place))
            # While a view's markers keep changing, as when a replay is dragged, the names wait.
            settled = (
                self._settled if self.views() and self._settled and self._settled.scale == scale else None
            )
            self._layout = Layout(self.terrain, scale, self.anchors, markers, self.plaques, settled)
            if settled is None:
                self._settled = self._layout
            else:
                self._settling.start()
        return self._layout

    def settle(self) -> None:
        """Places the names afresh, if the markers have changed since they were placed."""
        if self._layout is not self._settled:
            self._settled = None
            self._rearrange()

    def place_at(self, point: QPointF, scale: float) -> str | None:
        """A counter counts as its place, and so does the water close about an island too small to aim at."""
        layout = self.layout_at(scale, stretched=True)
        if marked := layout.marker_at(point):
            return marked
        under = self.terrain.place_at(point)
        if (under is None or not under.kind.is_land) and (close := nearest(self.anchors, point)):
            distance = QLineF(point, self.anchors[close]).length() * scale
            if self.terrain.places[close].kind is Kind.LAND and distance < 0.55 * layout.counter_at(scale):
                return close
        return under.id if under and under.kind.in_play else None

    def paint_ground(self, painter: QPainter, rect: QRectF, ratio: float) -> None:
        self.terrain.paint(painter, rect, self.tints, self.highlights, ratio)

    def paint_pieces(
        self, painter: QPainter, layout: Layout, plane: QTransform, ratio: float, exposed: QRectF
    ) -> None:
        """`painter` works in device pixels, and `plane` leads to them."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        screen = plane * QTransform.fromScale(1 / ratio, 1 / ratio)
        counter = layout.counter_at(screen.m11())
        painter.save()
        painter.scale(ratio, ratio)
        self._ring_hidden_highlights(painter, layout, screen, counter)
        painter.restore()
        layout.paint(painter, plane, ratio, exposed)
        painter.scale(ratio, ratio)
        for arrow in self.arrows:
            if arrow.start in layout.spots and arrow.end in layout.spots:
                line = QLineF(layout.spots[arrow.start], layout.spots[arrow.end])
                paint_arrow(painter, arrow, screen.map(line), counter)
        pinned: dict[str, list[Badge]] = defaultdict(list)
        for badge in self.badges:
            pinned[badge.place].append(badge)
        sizes = {place: tags_size(tags, counter) for place, tags in pinned.items() if place in layout.spots}
        for place, box in layout.tag_boxes(sizes).items():
            spot = screen.map(layout.spots[place])
            paint_tags(painter, pinned[place], box.translated(spot), spot)
        painter.restore()

    def _ring_hidden_highlights(
        self, painter: QPainter, layout: Layout, screen: QTransform, counter: int
    ) -> None:
        """A counter can hide a small island, outline and all; and a water has no outline to speak of."""
        ratio = painter.transform().m11()
        for style in Highlight:
            is_marked = self.marks_open_places and style in (Highlight.LEGAL, Highlight.ATTACK)
            for place in self.highlights.get(style, frozenset()) & layout.spots.keys():
                radius, size = self.terrain.places[place].radius, 0.72 * counter
                if self.terrain.places[place].kind.is_land:
                    if not is_marked and (radius is None or radius * screen.m11() > 0.33 * counter):
                        continue
                elif box := layout.marker_boxes.get(place):
                    size = max(size, 0.6 * max(box.width(), box.height()) * counter / layout.counter)
                is_empty = is_marked and place not in layout.marker_boxes
                colour = self.terrain.palette.highlight(style).name()
                ring = ring_sprite(round(0.4 * counter if is_empty else size), colour, is_empty, ratio)
                corner = screen.map(layout.spots[place]) + QPointF(ring.corner) / ratio
                if is_empty:
                    corner += layout.step_off_name(place, 0.33 * counter)
                painter.drawImage(QRectF(corner, QSizeF(ring.image.size()) / ratio), ring.image)

    def _load(self, description: MapDescription, dark: bool) -> None:
        self.terrain = terrain(description, NIGHT if dark else DAY)
        bounds, paths = self.terrain.bounds, self.terrain.lines.paths
        self.anchors: dict[str, QPointF] = {}
        for place in self.terrain.places.values():
            if place.kind.in_play:
                usable = place.anchor and bounds.contains(*place.anchor)
                centre = paths[place.id].boundingRect().center()
                self.anchors[place.id] = QPointF(*place.anchor) if place.anchor and usable else centre
        self._layout = self._settled = None
        self.setSceneRect(bounds)
        self.map_replaced.emit()

    def _rearrange(self) -> None:
        self._layout = None
        self.pieces_changed.emit()

    def _redraw(self, places: Iterable[str]) -> None:
        for place in places:
            if place in self.terrain.places:
                self.ground_changed.emit(self.terrain.lines.paths[place].boundingRect())
