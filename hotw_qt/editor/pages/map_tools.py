"""What a click on the map does. Each tool works on the chosen place."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsLineItem, QGraphicsScene

from hotw_qt.editor.changes.operations import Link
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.editor.pages.chosen_place import ChosenPlace
from hotw_qt.editor.plugin import LinkTool
from hotw_qt.editor.widgets.link_list import toggle_link
from hotw_qt.ui.tasks import busy
from hotw_qt.ui.theme import theme


class Tool:
    title = "Choose"
    icon = "cursor"
    hint = "Click a land or a water to change it. With any tool, a right-click chooses another."
    needs_land = False

    def __init__(self, chosen: ChosenPlace) -> None:
        self.chosen, self.document, self.tables = chosen, chosen.document, chosen.tables
        self.edits = PlaceEdits(self.document.operations, self.tables)

    def links(self) -> tuple[Link, ...]:
        """Those of the chosen place that the map should show."""
        if self.chosen.is_land(self.chosen.id):
            return self.tables.borders, self.tables.coasts
        return self.tables.water_borders, self.tables.shores

    def place_clicked(self, place: str) -> None:
        self.chosen.choose(place)

    def point_clicked(self, point: QPointF) -> None:
        """Comes just before `place_clicked`, and also where there is no place."""

    def point_hovered(self, point: QPointF) -> None:
        """Follows the pointer."""

    def cancel(self) -> None:
        """Forgets anything that is half done."""


class Borders(Tool):
    title = "Borders and coasts"
    icon = "git-commit"
    hint = "Click a land or a water to join it to {place}, or to part them."

    def place_clicked(self, place: str) -> None:
        if place != self.chosen.id:
            same_kind, other_kind = self.links()
            is_alike = self.chosen.is_land(place) == self.chosen.is_land(self.chosen.id)
            toggle_link(self.document, same_kind if is_alike else other_kind, self.chosen.id, place)


class Linker(Tool):
    needs_land = True

    def __init__(self, chosen: ChosenPlace, declared: LinkTool) -> None:
        super().__init__(chosen)
        self.title, self.icon, self.hint = declared.title, declared.icon, declared.hint
        self._declared = declared

    def links(self) -> tuple[Link, ...]:
        return (self._declared.link,)

    def place_clicked(self, place: str) -> None:
        if not self.chosen.is_land(place):
            self.document.say("Click a land, not a water.", "warning")
        elif place != self.chosen.id:
            toggle_link(self.document, self._declared.link, self.chosen.id, place, **self._declared.cells)


class Split(Tool):
    title = "Split"
    icon = "scissors"
    hint = "Click two points. {place} is cut along the line through them."
    needs_land = True

    def __init__(self, chosen: ChosenPlace, scene: QGraphicsScene) -> None:
        super().__init__(chosen)
        self._scene = scene
        self._line: QGraphicsLineItem | None = None

    def links(self) -> tuple[Link, ...]:
        return ()

    def place_clicked(self, place: str) -> None:
        """Only the points matter."""

    def point_clicked(self, point: QPointF) -> None:
        if self._line is None:
            pen = QPen(QColor(theme.colours().error), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap)
            pen.setCosmetic(True)
            self._line = self._scene.addLine(QLineF(point, point + QPointF(0.1, 0)), pen)
            return
        start, land, name = self._line.line().p1(), self.chosen.id, self.chosen.name
        ends = (start.x(), start.y()), (point.x(), point.y())
        self.cancel()
        with busy():
            if self.document.edit(f"split {name}", lambda rules: self.edits.split(rules, land, *ends)):
                self.chosen.id = self.document.rows(self.tables.lands)[-1]["id"]
                self.chosen.reshaped.emit()
                self.document.say(
                    f"Split {name}. The smaller part is {self.chosen.name}: rename it if you like."
                )

    def point_hovered(self, point: QPointF) -> None:
        if self._line is not None:
            self._line.setLine(QLineF(self._line.line().p1(), point))

    def cancel(self) -> None:
        if self._line is not None:
            self._scene.removeItem(self._line)
            self._line = None


class Merge(Tool):
    title = "Merge"
    icon = "arrows-in"
    hint = "Click the land that is to become part of {place}."
    needs_land = True

    def links(self) -> tuple[Link, ...]:
        return (self.tables.borders,)

    def place_clicked(self, place: str) -> None:
        land, document = self.chosen.id, self.document
        names = f"{self.chosen.name_of(place)} into {self.chosen.name}"
        with busy():
            if document.edit(f"merge {names}", lambda rule_set: self.edits.merge(rule_set, land, place)):
                self.chosen.reshaped.emit()
                document.say(f"Merged {names}, with its borders, its coasts and all that named it.")


class Anchor(Tool):
    title = "Anchor"
    icon = "map-pin"
    hint = "Click the spot in {place} where its pieces should stand."

    def links(self) -> tuple[Link, ...]:
        return ()

    def place_clicked(self, place: str) -> None:
        """Only the point matters."""

    def point_clicked(self, point: QPointF) -> None:
        place, spot = self.chosen.id, (point.x(), point.y())
        what = f"move the anchor of {self.chosen.name}"
        self.document.edit(what, lambda rule_set: self.edits.move_anchor(rule_set, place, spot))
