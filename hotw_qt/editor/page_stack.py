"""The pages of one variant, and the list that turns to them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from hotw_qt.editor.document import Document, Location
from hotw_qt.editor.page import Page
from hotw_qt.editor.pages.map_page import MapPage
from hotw_qt.editor.pages.overview_page import OverviewPage
from hotw_qt.editor.pages.tables_page import TablesPage
from hotw_qt.editor.plugin import EditorPlugin, PagePlan, PlaytestPlan
from hotw_qt.editor.widgets.layouts import scrolling
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme.icons import icon
from rules_db.rows import Fault


class PageStack(QStackedWidget):
    def __init__(self, document: Document, plugin: EditorPlugin) -> None:
        super().__init__()
        self.document = document
        self._plans = {plan.id: plan for plan in _plans(plugin)}
        self.built: dict[str, Page] = {}
        self.contents = LineList("Pages", padding=7)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setStyleSheet(f"{self.contents.styleSheet()} QListView {{ border-width: 0 1px 0 0; }}")
        self.contents.show_lines(
            [Line(each.title, each.id, icon(each.icon)) for each in self._plans.values()]
        )
        self.contents.moved.connect(self.show_page)

    def show_page(self, page_id: str) -> Page:
        """A page is built when it is first wanted."""
        if page_id not in self.built:
            with busy():
                self.built[page_id] = self._plans[page_id].build(self.document)
                self.addWidget(scrolling(self.built[page_id]))
        self.contents.choose(page_id)
        self.setCurrentIndex(list(self.built).index(page_id))
        return self.built[page_id]

    def shows(self, fault: Fault) -> bool:
        return bool(self.built) and list(self.built.values())[self.currentIndex()].shows(fault)

    def go_to(self, location: Location) -> None:
        for plan in self._plans.values():
            if location.table in plan.tables and self.show_page(plan.id).reveal(location):
                return
        self.show_page("tables").reveal(location)

    def go_to_fault(self, fault: Fault) -> None:
        """A row that is itself broken may not appear on the page of the thing that it describes."""
        location = Location(fault.table, fault.row, fault.column)
        is_broken_row = fault.row is not None and fault.severity == "error"
        table = self.document.schema.tables[fault.table]
        if is_broken_row and table.secondary and not self.document.schema.is_part(table):
            self.show_page("tables").reveal(location)
        else:
            self.go_to(location)


def _plans(plugin: EditorPlugin) -> tuple[PagePlan, ...]:
    tables = plugin.map.tables
    links = (tables.borders, tables.coasts, tables.water_borders, *tables.crossings, *tables.sides)
    on_the_map = (tables.lands, tables.waters, *(link.table for link in links))
    return (
        PagePlan("overview", "Overview", "notebook", OverviewPage),
        *plugin.pages,
        PagePlan("map", "Map", "map-trifold", partial(MapPage, plan=plugin.map), on_the_map),
        PagePlan("tables", "All tables", "table", TablesPage),
        PagePlan("playtest", "Playtest", "scales", partial(_playtest_page, plan=plugin.playtest)),
    )


def _playtest_page(document: Document, plan: PlaytestPlan) -> Page:
    from hotw_qt.editor.pages.playtest_page import PlaytestPage  # pyqtgraph is slow to import

    return PlaytestPage(document, plan)
