"""The map, edited on the map."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QToolButton

from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.changes.rows import find
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.pages.chosen_place import ChosenPlace
from hotw_qt.editor.pages.map_tools import Anchor, Borders, Linker, Merge, Split, Tool
from hotw_qt.editor.plugin import MapPlan
from hotw_qt.editor.widgets.button_strip import ButtonStrip
from hotw_qt.editor.widgets.fields import ChoiceField, Options
from hotw_qt.editor.widgets.form import Form
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, down, scrolling, stacked
from hotw_qt.editor.widgets.link_list import LinkList
from hotw_qt.editor.widgets.map_pane import MapPane
from hotw_qt.ui.map.annotations import Arrow
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.text import icon_button, label, tooltip

_INVITATION = (
    "Click a place on the map, or pick one above, to see its details here. Then take a tool from the top, "
    "and click where it should act.\n\nThe wheel zooms, and dragging moves the map."
)


@dataclass(frozen=True)
class _Pin:
    """Marks the anchor of the chosen place."""

    def bounds(self) -> QRectF:
        return QRectF(-32, -32, 64, 64)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(round_pen("#fffaf0", 9))
        painter.setBrush(QColor("#7d2b20"))
        painter.drawEllipse(QPointF(), 24, 24)


class _Panel:
    """The form and the links of a land, or of a water."""

    def __init__(self, chosen: ChosenPlace, table: str, *links: Link) -> None:
        document = chosen.document
        self.form = Form(document)
        columns = (name for name in document.schema.tables[table].columns if name != "id")
        self.form.add_cells(table, lambda: chosen.row_in(table), *columns)
        self.lists = {
            link.table: LinkList(document, link, document.schema.tables[link.table].label, lambda: chosen.id)
            for link in links
        }
        self.widget = scrolling(stacked(self.form, *self.lists.values()))

    def refresh(self) -> None:
        self.form.refresh()
        for each in self.lists.values():
            each.refresh()


class MapPage(Page):
    def __init__(self, document: Document, plan: MapPlan) -> None:
        super().__init__(document)
        self._tables = tables = plan.tables
        self.chosen = chosen = ChosenPlace(document, tables, self)
        self.pane = MapPane(document, plan)
        linkers = (Linker(chosen, declared) for declared in plan.link_tools)
        reshapers = (Split(chosen, self.pane.atlas), Merge(chosen))
        self.tools = [Tool(chosen), Borders(chosen), *linkers, *reshapers, Anchor(chosen)]
        self.tool = self.tools[0]
        chosen.changed.connect(lambda: self.use(self.tool))
        chosen.reshaped.connect(lambda: self.use(self.tools[0]))  # or a stray click would make another
        self.buttons: dict[str, QToolButton] = {}
        self.finder = ChoiceField(self._places)
        self.finder.box.setAccessibleName("Place")
        self.finder.edited.connect(self._go_to)
        on_land = (tables.borders, tables.coasts, *tables.crossings, *tables.sides)
        self.panels = {
            tables.lands: _Panel(chosen, tables.lands, *on_land),
            tables.waters: _Panel(chosen, tables.waters, tables.water_borders, tables.shores),
        }
        self._stack = QStackedWidget()
        self._stack.addWidget(stacked(label(_INVITATION, "muted", True)))
        for panel in self.panels.values():
            self._stack.addWidget(panel.widget)
        self._lay_out()
        view = self.pane.view
        self._is_click_spent = False
        view.point_clicked.connect(self._point_clicked)
        view.point_hovered.connect(lambda point: self.tool.point_hovered(point))
        view.place_right_clicked.connect(lambda place, _: self.chosen.choose(place.partition("/")[0]))
        self.pane.clicked.connect(self._place_clicked)

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        self.buttons[tool.title].setChecked(True)
        self.refresh()

    def refresh(self) -> None:
        table = self.chosen.table_of(self.chosen.id)
        if self.chosen.row_in(table) < 0:
            self.chosen.id = ""
        self.pane.refresh()
        self.finder.show(self.chosen.id or None)
        if self.chosen.id:
            self.panels[table].refresh()
            self._stack.setCurrentWidget(self.panels[table].widget)
        else:
            self._stack.setCurrentIndex(0)
        first = f"First click the {'land' if self.tool.needs_land else 'place'} to work on."
        is_ready = self._is_ready() or self.tool is self.tools[0]
        self.pane.hint.setText(self.tool.hint.format(place=self.chosen.name) if is_ready else first)
        self._mark()

    def reveal(self, location: Location) -> bool:
        place = (
            None
            if location.row is None
            else next(iter(self.document.rows(location.table)[location.row].values()))
        )
        if place is None or find(self.document.rule_set, self.chosen.table_of(place), id=place) is None:
            return False
        self._go_to(place)
        self.pane.view.setFocus()
        if location.table in self.panels:
            self.panels[self.chosen.table_of(place)].form.focus(location.column)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.use(self.tools[0])
        else:
            super().keyPressEvent(event)

    def _is_ready(self) -> bool:
        return bool(self.chosen.id) and (self.chosen.is_land(self.chosen.id) or not self.tool.needs_land)

    def _point_clicked(self, point: QPointF) -> None:
        tool = self.tool
        if self._is_ready():
            tool.point_clicked(point)
        self._is_click_spent = self.tool is not tool  # the same click now arrives as one on a place

    def _place_clicked(self, place: str) -> None:
        if self._is_click_spent:
            self._is_click_spent = False
        elif self._is_ready():
            self.tool.place_clicked(place)
        else:
            self.chosen.choose(place)

    def _go_to(self, place: str | None) -> None:
        self.chosen.choose(place or "")
        self.pane.look_at([self.chosen.id], 2.5)

    def _places(self) -> Options:
        rows = (row for table in self.panels for row in self.document.rows(table) if row["id"])
        named = sorted(
            ((row["id"], row["name"] or row["id"]) for row in rows), key=lambda each: each[1].casefold()
        )
        return [(None, "Go to a place…"), *named]

    def _mark(self) -> None:
        atlas, document = self.pane.atlas, self.document
        arrows, joined = [], []
        for link in self.tool.links() if self._is_ready() else ():
            for other in map(str, document.operations.linked(document.rule_set, link, self.chosen.id)):
                joined.append(other)
                start, end = (
                    (other, self.chosen.id) if link in self._tables.sides else (self.chosen.id, other)
                )
                arrows.append(Arrow(start, end, dashed=not self.chosen.is_land(other)))
        atlas.set_highlight(Highlight.SELECTED, [self.chosen.id])
        atlas.set_highlight(Highlight.LEGAL, filter(self.chosen.is_land, joined))
        atlas.set_arrows(arrows)
        atlas.set_markers({self.chosen.id: _Pin()} if isinstance(self.tool, Anchor) else {})

    def _lay_out(self) -> None:
        group = QButtonGroup(self)
        for tool in self.tools:
            made = self.buttons[tool.title] = icon_button(tool.icon, tool.title, partial(self.use, tool))
            made.setText(tool.title)
            made.setCheckable(True)
            made.setToolTip(tooltip(tool.hint.format(place="the chosen land")))
            made.setChecked(tool is self.tool)
            group.addButton(made)
        strip, buttons = ButtonStrip(), list(self.buttons.values())
        strip.lay_out(*buttons, Growing(), shrinking=buttons, spacing=2)
        left = down(strip, Growing(self.pane), spacing=4)
        right = down(self.finder.box, Growing(at_width(280, self._stack)))
        self.setLayout(across(Growing(left), right, spacing=10))
