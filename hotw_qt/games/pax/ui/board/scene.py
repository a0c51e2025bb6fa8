"""The board: the atlas, with Pax's counters, the colours of the empires, passages and a link home."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.ui.board.contents import Contents, PieceKind
from hotw_qt.games.pax.ui.board.counters import Figures
from hotw_qt.games.pax.ui.board.geography import connectors, describe_map, place_names
from hotw_qt.games.pax.ui.board.liveries import DARK, PALE, livery
from hotw_qt.games.pax.ui.board.outlines import RING, outline_wide_stacks
from hotw_qt.games.pax.ui.board.routes import course
from hotw_qt.games.pax.ui.board.stacks import Detail, stack_of
from hotw_qt.ui.map.description import Kind, Place
from hotw_qt.ui.map.layout import Layout
from hotw_qt.ui.map.markers import Marker, magnification
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.theme.painting import blend, faded, round_pen
from rules_db.rows import RuleSet

_STRIPE = 9  # the width of each partner's stripes in a codominion


class PaxBoard(AtlasScene):
    def __init__(self, rule_set: RuleSet, parent: QObject | None = None, *, dark: bool = False) -> None:
        super().__init__(describe_map(rule_set), parent, dark=dark)
        tables = rule_set.tables
        self.names = place_names(rule_set)
        self.connectors = connectors(rule_set)
        self.shown_kinds = frozenset(PieceKind)
        self.contents: dict[str, Contents] = {}
        self.link = QPainterPath()
        self._link_of: tuple[str, tuple[str, ...]] = ("", ())
        self._courses: dict[tuple[str, ...], QPainterPath] = {}  # each is a search of the whole map
        self._liveries = Liveries(tables)
        self._homes = {row["id"] for row in tables["powers"]}
        self._control = frozenset(row["id"] for row in tables["marker_types"] if row["is_control"])
        self._figures = {
            row["id"]: Figures(row["economic_value"] or 0, row["combat_strength"] or 0)
            for row in tables["areas"]
            if row["type"] != "home"
        }
        self._mode: Mapping[str, QColor | str] | None = None
        self._partners: dict[str, list[str]] = {}
        self._detail = Detail.WORLD
        self.map_replaced.connect(self._wash)
        self.map_replaced.connect(self._courses.clear)

    def show(self, contents: Mapping[str, Contents]) -> None:
        """Takes the whole position, by area, sea zone or `area/coast`. A place that is left out is empty."""
        merged = {place: each for place, each in contents.items() if place in self.anchors}
        for berth in sorted(contents.keys() - merged.keys()):
            here = merged.get(area := self.place_of(berth), Contents())
            merged[area] = replace(here, fleets=here.fleets + contents[berth].fleets)
        if merged != self.contents:
            old, self.contents = self.contents, merged
            same = {place for place, each in merged.items() if old.get(place) == each}
            self.set_markers(self._stacks(unchanged=same))
            self._wash()

    def place_of(self, place: str) -> str:
        """Where something is drawn: fleets on an area's only coast stand with its armies."""
        return place if place in self.anchors else place.partition("/")[0]

    def show_kinds(self, kinds: Iterable[PieceKind]) -> None:
        self.shown_kinds = frozenset(kinds)
        self.set_markers(self._stacks())

    def show_mode(self, tints: Mapping[str, QColor | str] | None) -> None:
        """Shows these tints in place of the empires' colours, until it is given None."""
        if tints is not None or self._mode is not None:
            self._mode = tints
            self._wash()

    def show_link(self, power: str = "", spaces: Sequence[str] = ()) -> None:
        """Draws a power's link through these areas and zones, in order. With none, it clears the link."""
        known = tuple(space for space in spaces if space in self.anchors)
        if (power, known) == self._link_of:
            return
        self._link_of, self.link = (power, known), QPainterPath()
        if len(known) > 1:
            if known not in self._courses:
                lines, ends = self.terrain.lines, (self.anchors[known[0]], self.anchors[known[-1]])
                self._courses[known] = course([lines.paths[space] for space in known], *ends, lines.bounds)
            self.link = self._courses[known]
        self.pieces_changed.emit()

    def layout_at(self, scale: float, *, stretched: bool = False) -> Layout:
        detail = Detail.at(magnification(self.terrain.bounds.width() * scale))
        if detail is not self._detail and not stretched:
            self._detail = detail
            self.markers, self._layout = self._stacks(), None
        return super().layout_at(scale, stretched=stretched)

    def place_at(self, point: QPointF, scale: float) -> str | None:
        """A coast is only a speck, so its highlight's ring counts too, unless another place is nearer."""
        layout = self.layout_at(scale, stretched=True)
        coasts = {place for places in self.highlights.values() for place in places if "/" in place}
        if coasts and not layout.marker_at(point):
            distance, nearest = min(
                (QLineF(point, spot).length(), place) for place, spot in layout.spots.items()
            )
            if nearest in coasts and distance * scale < RING * layout.counter_at(scale):
                return nearest
        return super().place_at(point, scale)

    def paint_ground(self, painter: QPainter, rect: QRectF, ratio: float) -> None:
        super().paint_ground(painter, rect, ratio)
        for area, powers in self._partners.items():
            outline = self.terrain.lines.paths[area]
            if rect.intersects(outline.boundingRect()):
                self._paint_stripes(painter, outline, powers)

    def paint_pieces(
        self, painter: QPainter, layout: Layout, plane: QTransform, ratio: float, exposed: QRectF
    ) -> None:
        width = ratio * max(2.4, layout.counter_at(plane.m11() / ratio) / 9)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_connectors(painter, plane, 0.7 * width)
        outline_wide_stacks(painter, self, layout, plane, ratio)
        self._paint_link(painter, plane, width)
        painter.restore()
        super().paint_pieces(painter, layout, plane, ratio, exposed)

    def _stacks(self, unchanged: Container[str] = ()) -> dict[str, Marker]:
        figures = self._figures_now() if PieceKind.FIGURES in self.shown_kinds else {}
        kept = {place: stack for place, stack in self.markers.items() if place in unchanged}
        stacks = {
            place: stack_of(
                self._visible(self.contents.get(place, Contents())),
                self._detail,
                self._control,
                place if place in self._homes else "",
                figures.get(place),
                self._liveries,
            )
            for place in self.anchors
            if place not in kept
        }
        shown = kept | {place: stack for place, stack in stacks.items() if stack.rows}
        return {place: shown[place] for place in self.anchors if place in shown}

    def _figures_now(self) -> dict[str, Figures]:
        return self._figures | {
            area: Figures(each.values[0], self._figures[area].strength, *each.values[1:])
            for area, each in self.contents.items()
            if each.values
        }

    def _visible(self, contents: Contents) -> Contents:
        shown = self.shown_kinds
        if len(shown) == len(PieceKind):
            return contents
        return replace(
            contents,
            markers=tuple(
                status
                for status in contents.markers
                if (PieceKind.CONTROL if status.kind in self._control else PieceKind.STAKES) in shown
            ),
            armies=contents.armies if PieceKind.ARMIES in shown else (),
            fleets=contents.fleets if PieceKind.FLEETS in shown else (),
            merchants=contents.merchants if PieceKind.MERCHANTS in shown else (),
        )

    def _wash(self) -> None:
        """Colours each area that is under established control, in stripes if it is shared."""
        owners = {
            area: powers
            for area, contents in self.contents.items()
            if (powers := [each.power for each in contents.markers if each.established in self._control])
            and area in self.anchors
        }
        colours = {power: self._wash_of(power) for power in {powers[0] for powers in owners.values()}}
        washes = {area: colours[powers[0]] for area, powers in owners.items()}
        self.set_tints(washes if self._mode is None else self._mode)
        old = self._partners
        self._partners = {
            area: powers for area, powers in owners.items() if len(powers) > 1 and self._mode is None
        }
        self._redraw(area for area in old | self._partners if old.get(area) != self._partners.get(area))

    def _wash_of(self, power: str) -> QColor:
        """The colour of the power's home country, by day or by night."""
        return faded(
            self.terrain.palette.fill(Place(power, Kind.LAND, "", tint=livery(self._liveries, power).wash)),
            0.8,
        )

    def _paint_stripes(self, painter: QPainter, outline: QPainterPath, powers: list[str]) -> None:
        box, width = outline.boundingRect(), _STRIPE * self.terrain.unit
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        for number in range(round((box.width() + box.height()) / width)):
            if partner := number % len(powers):
                x = box.left() + number * width
                painter.setPen(QPen(self._wash_of(powers[partner]), 0.71 * width))
                painter.drawLine(QLineF(x, box.top(), x - box.height(), box.bottom()))
        painter.restore()

    def _paint_connectors(self, painter: QPainter, plane: QTransform, width: float) -> None:
        """A passage that needs a canal is a pair of hollow rings until one is dug."""
        dug = any(contents.canal for contents in self.contents.values())
        palette = self.terrain.palette
        for connector in self.connectors:
            line = QLineF(*connector.start, *connector.end)
            beyond = 6 * self.terrain.unit / line.length()
            line = plane.map(QLineF(line.pointAt(-beyond), line.pointAt(1 + beyond)))
            is_open = dug or not connector.needs_canal
            if is_open:
                for colour, spread in ((palette.paper, 1.9), (palette.water_ink, 1)):
                    painter.setPen(round_pen(colour, spread * width))
                    painter.drawLine(line)
            painter.setPen(round_pen(palette.water_ink, 0.5 * width))
            painter.setBrush(QColor(palette.water_ink if is_open else palette.paper))
            for end in (line.p1(), line.p2()):
                painter.drawEllipse(end, width, width)

    def _paint_link(self, painter: QPainter, plane: QTransform, width: float) -> None:
        if self.link.isEmpty():
            return
        world, colour = self.terrain.lines.bounds, self._liveries.colour(self._link_of[0])
        beads = round_pen(PALE, 0.45 * width)
        beads.setDashPattern([0.01, 6])
        pens = (
            round_pen(faded(PALE, 0.9), 2 * width),
            round_pen(blend(colour, DARK, 0.15), 1.2 * width),
            beads,
        )
        painter.setClipRect(plane.mapRect(world), Qt.ClipOperation.IntersectClip)
        for lap in (-1, 0, 1):  # what runs off one edge comes in at the other
            path = self.link.translated(lap * world.width(), 0)
            for pen in pens if path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(world) else ():
                painter.strokePath(plane.map(path), pen)
