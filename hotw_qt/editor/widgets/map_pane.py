"""The variant's map, kept in step with the edits."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import shiboken6
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.changes.rows import with_rows
from hotw_qt.editor.document import Document
from hotw_qt.editor.plugin import MapPlan
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down, framed
from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.terrain.linework import linework
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.tasks import in_thread
from hotw_qt.ui.widgets.text import icon_button, label
from rules_db.geometry.outlines import outline_problem

View = TypeVar("View", bound=AtlasView)

_REDRAW_AFTER_MS = 150
_LANDS_IN_VIEW = 11


class MapPane(QWidget, Generic[View]):
    clicked = Signal(str)  # a land or a water

    def __init__(self, document: Document, plan: MapPlan, view: Callable[[AtlasScene], View]) -> None:
        super().__init__()
        self._document, self.plan = document, plan
        self._shapes = document.rows("shapes")
        self.atlas = AtlasScene(self._description(), self)
        self.view = view(self.atlas)
        self.is_surveying = False
        self.view.place_clicked.connect(lambda place: self.clicked.emit(place.partition("/")[0]))
        self.hint = label(wrap=True)
        self._redrawer = QTimer(self, singleShot=True, interval=_REDRAW_AFTER_MS)
        self._redrawer.timeout.connect(self._redraw)
        zooming = (
            icon_button("magnifying-glass-plus", "Zoom in", self.view.zoom_in),
            icon_button("magnifying-glass-minus", "Zoom out", self.view.zoom_out),
            icon_button("globe", "Whole world", self.view.fit_world),
        )
        notice = framed("notice", across(Growing(self.hint), *zooming, spacing=1, margins=(8, 2, 2, 2)))
        self.setLayout(down(notice, Growing(self.view), spacing=4, margins=FLUSH))

    def refresh(self) -> None:
        """New shapes are drawn as soon as they can be. A name is lettered when the typing pauses."""
        if self._shapes is self._document.rows("shapes"):
            self._redrawer.start()
        else:
            self._redraw()

    def look_at(self, places: Iterable[str], zoom: float = 3) -> None:
        """The fewer the lands, the less it zooms, so that several stay in view."""
        zoom = min(zoom, (len(self._document.rows(self.plan.tables.lands)) / _LANDS_IN_VIEW) ** 0.5)
        place = next((each for each in places if each in self.atlas.anchors), None)
        if place and max(zoom, self.view.zoom) > 1.01:
            if self.view.zoom < 1.01:
                self.view.set_zoom(zoom)
            self.view.centre_on(place, smooth=False)

    def _redraw(self) -> None:
        if self.is_surveying:
            return  # it catches up when it is done
        if self._shapes is self._document.rows("shapes"):
            self.atlas.set_description(self._description())
        else:
            self.is_surveying = True
            spawn(self._survey())

    async def _survey(self) -> None:
        """Working out the coasts of a large map takes most of a second, and the window must not wait."""
        self._shapes = self._document.rows("shapes")
        description = self._description()
        try:
            await in_thread(lambda: linework(description))
        finally:
            self.is_surveying = False
        if shiboken6.isValid(self):
            self.atlas.set_description(description)
            self.refresh()

    def _description(self) -> MapDescription:
        """Whatever cannot be drawn is left out. The list of faults says why."""
        rule_set = self._document.rule_set
        sound = {
            row["id"]: row
            for row in self._shapes
            if row["id"] and row["outline"] and not outline_problem(row["outline"], row["kind"])
        }
        rule_set = with_rows(rule_set, "shapes", sound.values())
        tables = self.plan.tables
        for link in (tables.coasts, *tables.sides, *tables.crossings):
            columns = self._document.schema.tables[link.table].columns.values()
            whole = (
                row
                for row in rule_set.tables[link.table]
                if all(row[each.name] in each.choices if each.choices else row[each.name] for each in columns)
            )
            rule_set = with_rows(rule_set, link.table, whole)
        return self.plan.describe(rule_set)
