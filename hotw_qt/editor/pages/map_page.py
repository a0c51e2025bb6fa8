"""The map, edited on the map."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QStackedWidget, QToolButton

from hotw_qt.editor.changes.rows import find
from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.map.chosen_place import ChosenPlace
from hotw_qt.editor.map.drawing_view import INK, DrawingView
from hotw_qt.editor.map.pens import Anchor, DrawLand, MovePoints, PenTool, Redraw, Split
from hotw_qt.editor.map.place_panel import PlacePanel
from hotw_qt.editor.map.starter_note import StarterNote
from hotw_qt.editor.map.tools import Borders, Choose, Delete, Linker, Merge, Tool
from hotw_qt.editor.map.tracing_bar import TracingBar
from hotw_qt.editor.page import Page
from hotw_qt.editor.plugin import MapPlan
from hotw_qt.editor.widgets.button_strip import ButtonStrip
from hotw_qt.editor.widgets.fields import ChoiceField, Options
from hotw_qt.editor.widgets.layouts import Growing, across, at_width, down, stacked
from hotw_qt.editor.widgets.map_pane import MapPane
from hotw_qt.ui.map.annotations import Arrow, Badge
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.text import icon_button, label, tooltip
from rules_db.rows import Fault

_INVITATION = (
    "Click a place on the map, or pick one above, to see its details here. Then take a tool from the top, "
    "and click where it should act.\n\nThe wheel zooms, and dragging moves the map. While you draw, "
    "hold Shift to move it.\n\nEscape drops a line that you have begun, and then the tool."
)
_Key = Qt.Key


@dataclass(frozen=True)
class _Pin:
    """Marks the anchor of the chosen place."""

    def bounds(self) -> QRectF:
        return QRectF(-32, -32, 64, 64)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(round_pen("#fffaf0", 9))
        painter.setBrush(QColor("#7d2b20"))
        painter.drawEllipse(QPointF(), 24, 24)


class MapPage(Page):
    def __init__(self, document: Document, plan: MapPlan) -> None:
        super().__init__(document)
        self._tables = tables = plan.tables
        self.chosen = chosen = ChosenPlace(document, tables, self)
        self.pane = MapPane(document, plan, DrawingView)
        self._deleter = Delete(chosen)
        shaping = [each(chosen) for each in (Choose, DrawLand, Split, Merge, MovePoints, Redraw)]
        linking = [Borders(chosen), *(Linker(chosen, each) for each in plan.link_tools), Anchor(chosen)]
        self.tools = [*shaping, self._deleter, *linking]
        self.tool = self.tools[0]
        self.buttons: dict[str, QToolButton] = {}
        self.rugged = QCheckBox("Rugged lines")
        self.rugged.setChecked(True)
        self.rugged.setToolTip("Bends a straight stretch a little, as a coast or a river would")
        self.rugged.toggled.connect(self._set_rugged)
        self.tracing = TracingBar(document, self.pane.view)
        self.starters = StarterNote(document, plan.maker()) if plan.maker else None
        self.finder = ChoiceField(self._places)
        self.finder.box.setAccessibleName("Place")
        self.finder.edited.connect(self._go_to)
        on_land = (tables.borders, tables.coasts, *tables.crossings, *tables.sides)
        self.panels = {
            tables.lands: PlacePanel(chosen, tables.lands, *on_land),
            tables.waters: PlacePanel(chosen, tables.waters, tables.water_borders, tables.shores),
        }
        self._stack = QStackedWidget()
        self._stack.addWidget(stacked(label(_INVITATION, "muted", True)))
        for panel in self.panels.values():
            self._stack.addWidget(panel.widget)
        self._lay_out([*shaping, self._deleter], linking)
        chosen.changed.connect(lambda: self.use(self.tool))
        chosen.reshaped.connect(lambda: self.use(self.tools[0]))  # or a stray click would make another
        chosen.introduced.connect(lambda: self.panels[chosen.table_of(chosen.id)].begin_naming())
        chosen.sketched.connect(self._prompt)
        self.pane.view.place_right_clicked.connect(lambda place, _: chosen.choose(place.partition("/")[0]))
        self.pane.clicked.connect(self._place_clicked)
        if not document.rows(tables.lands):
            self.use(shaping[1])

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
        self.pane.view.sketch(self.chosen.ground.rings(self.chosen.id) if self.pane.is_surveying else ())
        self.finder.show(self.chosen.id or None)
        if self.chosen.id:
            self.panels[table].refresh()
            self._stack.setCurrentWidget(self.panels[table].widget)
        else:
            self._stack.setCurrentIndex(0)
        if self.starters:
            self.starters.refresh()
        self._prompt()
        self._mark()

    def shows(self, fault: Fault) -> bool:
        """A map with no land lacks everything, and the prompt says what to do about it."""
        return not self.document.rows(self._tables.lands)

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
        """It has the keys that the map and the fields have no use for."""
        key, is_on_map = event.key(), self.focusWidget() is self.pane.view and not event.modifiers()
        keyed = next((tool for tool in self.tools if tool.key and ord(tool.key) == key), None)
        if key == _Key.Key_Escape:
            self._take_up(self.tool if self.tool.is_busy else self.tools[0])
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.pane.view.setFocus()
        elif is_on_map and keyed and not self.tool.is_busy:
            self.use(keyed)
        elif is_on_map and key == _Key.Key_Delete and self.chosen.id and not self.tool.is_busy:
            self._deleter.place_clicked(self.chosen.id)
        else:
            super().keyPressEvent(event)

    def _take_up(self, tool: Tool) -> None:
        self.use(tool)
        self.pane.view.setFocus()

    def _is_ready(self) -> bool:
        needs, place = self.tool.needs, self.chosen.id
        return needs is None or (bool(place) and (needs == "place" or self.chosen.is_land(place)))

    def _prompt(self) -> None:
        tool, is_ready = self.tool, self._is_ready()
        hint = tool.next_hint if tool.is_busy else tool.hint.format(place=self.chosen.name)
        self.pane.hint.setText(hint if is_ready else f"First click the {tool.needs} to work on.")
        self.pane.view.set_pen(tool if is_ready and isinstance(tool, PenTool) else None)

    def _set_rugged(self, is_rugged: bool) -> None:
        for tool in self.tools:
            if isinstance(tool, PenTool):
                tool.is_rugged = is_rugged

    def _place_clicked(self, place: str) -> None:
        if find(self.document.rule_set, self.chosen.table_of(place), id=place) is None:
            return  # it has just gone, and the map is being redrawn
        if self._is_ready() and not isinstance(self.tool, PenTool):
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
        links = self.tool.links() if self.tool.shows_links and self._is_ready() else ()
        by_hand = {each.other: each for each in self.chosen.overrides() if each.link in links}
        for link in links:
            for other in map(str, document.operations.linked(document.rule_set, link, self.chosen.id)):
                joined.append(other)
                start, end = (
                    (other, self.chosen.id) if link in self._tables.sides else (self.chosen.id, other)
                )
                colour = INK if other in by_hand else Arrow.colour
                arrows.append(Arrow(start, end, colour, dashed=not self.chosen.is_land(other)))
        atlas.set_highlight(Highlight.SELECTED, [self.chosen.id])
        atlas.set_highlight(Highlight.LEGAL, filter(self.chosen.is_land, joined))
        atlas.set_arrows(arrows)
        atlas.set_badges(
            Badge(other, "joined" if each.is_joined else "parted", INK) for other, each in by_hand.items()
        )
        atlas.set_markers({self.chosen.id: _Pin()} if isinstance(self.tool, Anchor) else {})

    def _lay_out(self, shaping: list[Tool], linking: list[Tool]) -> None:
        group = QButtonGroup(self)
        for tool in self.tools:
            made = self.buttons[tool.title] = icon_button(tool.icon, tool.title, partial(self._take_up, tool))
            made.setText(tool.title)
            made.setCheckable(True)
            heading = f"{tool.title} ({tool.key})" if tool.key else tool.title
            made.setToolTip(tooltip(f"{heading}\n{tool.hint.format(place='the chosen place')}"))
            made.setChecked(tool is self.tool)
            group.addButton(made)
        upper, lower = ButtonStrip(), ButtonStrip()
        shapers, linkers = ([self.buttons[tool.title] for tool in tools] for tools in (shaping, linking))
        upper.lay_out(*shapers, Growing(), self.rugged, shrinking=shapers, spacing=2)
        lower.lay_out(
            *linkers, Growing(), self.tracing, shrinking=[*linkers, self.tracing.chooser], spacing=2
        )
        right = down(self.finder.box, Growing(at_width(280, self._stack)))
        if self.starters:
            right.addWidget(at_width(280, self.starters))
        self.setLayout(down(upper, lower, Growing(across(Growing(self.pane), right, spacing=10)), spacing=3))
