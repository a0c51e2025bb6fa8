"""The map before and after something happened, framed on what changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import reading_journal, view_at
from hotw_qt.core.story.story import Stake
from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.map.palette import DAY, NIGHT
from hotw_qt.ui.map.pictures import paint_holdings, surroundings
from hotw_qt.ui.map.terrain.painter import Terrain, terrain
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.painting import blend, faded, round_pen
from hotw_qt.ui.widgets.lettering import CENTRE, write

_GAP, _STRIPE = 8, 5
_SURROUNDINGS = 45  # in the map's units
_ASIDE = 0.55  # how far the lands that are beside the point are faded
_STRIPES = "Stripes show a stake that was gained or lost where the ruler stayed the same"


@dataclass(frozen=True)
class Change:
    before: Mapping[str, str]  # the colour of each place that is held
    after: Mapping[str, str]
    places: Sequence[str]  # to look at
    stakes: Sequence[Stake] = ()  # in places whose colour does not change

    @staticmethod
    def between(
        screen: type[MapScreen],
        view: AnyView,
        start: int,
        end: int,
        places: Sequence[str] = (),
        stakes: Sequence[Stake] = (),
    ) -> "Change":
        """Between two journal entries. Unless places are named, they are those that changed hands."""
        with reading_journal():
            before, after = (screen.holders(view_at(view, entry)) for entry in (start, end))
        changed = sorted(place for place in {*before, *after} if before.get(place) != after.get(place))
        return Change(
            before, after, places or changed, [each for each in stakes if each.place not in changed]
        )


def paint_change(painter: QPainter, box: QRectF, description: MapDescription, change: Change) -> None:
    """Side by side. It needs no window."""
    ground = terrain(description, NIGHT if theme.colours().dark else DAY)
    places = [place for place in change.places if place in ground.places]
    half = QRectF(box.x(), box.y(), (box.width() - _GAP) / 2, box.height())
    focus = QRectF()
    for place in places:
        focus |= ground.lines.paths[place].boundingRect()
    world = ground.lines.bounds
    shown = surroundings(focus, half.size(), world, _SURROUNDINGS * ground.unit) if places else world
    for title, holders in (("Before", change.before), ("After", change.after)):
        colours = {
            place: colour
            if place in places or not places
            else blend(colour, ground.palette.paper, _ASIDE).name()
            for place, colour in holders.items()
        }
        plane = paint_holdings(painter, ground, half, colours, shown)
        sheet = plane.mapRect(shown)
        painter.save()
        painter.setClipRect(sheet)
        for stake in change.stakes:
            if stake.is_gained == (title == "After") and stake.place in places:
                _stripe(painter, plane.map(ground.lines.paths[stake.place]), stake, holders, ground)
        _mark_places(painter, ground, plane, places, sheet)
        tab = QRectF(sheet.x(), sheet.y(), 62, 22)
        painter.fillRect(tab, QColor(theme.colours().ink))
        write(painter, tab, title, serif(14, bold=True, pixels=True), theme.colours().field, CENTRE)
        painter.restore()
        half.translate(half.width() + _GAP, 0)


def _stripe(
    painter: QPainter, outline: QPainterPath, stake: Stake, holders: Mapping[str, str], ground: Terrain
) -> None:
    """In its owner's colour, unless the place has that already."""
    colour = ground.palette.paper if holders.get(stake.place) == stake.colour else stake.colour
    stripes = QLinearGradient(0, 0, _STRIPE, _STRIPE)
    stripes.setSpread(QLinearGradient.Spread.RepeatSpread)
    clear = faded(colour, 0)
    stripes.setStops([(0, QColor(colour)), (0.55, QColor(colour)), (0.6, clear), (1, clear)])
    painter.fillPath(outline, QBrush(stripes))


def _mark_places(
    painter: QPainter, ground: Terrain, plane: QTransform, places: Sequence[str], sheet: QRectF
) -> None:
    """Each is outlined, and named unless the name would cover another, or most of the place."""
    colours, font = theme.colours(), sans(11, bold=True, pixels=True)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    outlines = {place: plane.map(ground.lines.paths[place]) for place in places}
    for outline in outlines.values():
        painter.strokePath(outline, round_pen(colours.ink, 1.4))
    taken: list[QRectF] = []
    for place, outline in outlines.items():
        facts, extent = ground.places[place], outline.boundingRect()
        plate = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(facts.name) + 6, 14)
        plate.moveCenter(plane.map(QPointF(*facts.anchor)) if facts.anchor else extent.center())
        is_clear = sheet.contains(plate) and not any(plate.intersects(other) for other in taken)
        if facts.name and is_clear and extent.height() > 2.5 * plate.height():
            taken.append(plate)
            painter.fillRect(plate, faded(colours.field, 0.85))
            write(painter, plate, facts.name, font, colours.ink, Qt.AlignmentFlag.AlignCenter)


class BeforeAndAfter(QWidget):
    def __init__(self, description: MapDescription) -> None:
        super().__init__()
        self._description = description
        self.change: Change | None = None
        self.setAccessibleName("The map before and after")
        self.setMinimumHeight(130)

    def sizeHint(self) -> QSize:
        return QSize(500, 200)

    def show_change(self, change: Change | None) -> None:
        self.change = change
        names = {place.id: place.name for place in self._description.places}
        self.setAccessibleDescription(
            ", ".join(names.get(each, each) for each in change.places) if change else ""
        )
        self.setToolTip(_STRIPES if change and change.stakes else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.change is not None:
            with QPainter(self) as painter:
                paint_change(painter, QRectF(self.rect()), self._description, self.change)
