"""The tools that work with points on the map, and not with whole places."""

import math
from collections.abc import Sequence

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from hotw_qt.editor.changes import strokes
from hotw_qt.editor.changes.grips import Grip, grip_near, handles
from hotw_qt.editor.changes.outlines import Point
from hotw_qt.editor.map.chosen_place import ChosenPlace
from hotw_qt.editor.map.drawing_view import HALO, INK
from hotw_qt.editor.map.tools import Tool
from hotw_qt.ui.theme.painting import faded, round_pen
from rules_db.rows import Row

_REACH = 8  # pixels within which a point snaps, and a gap is closed
_DETAIL = 3  # pixels: a bend that is smaller has no handle


class PenTool(Tool):
    """It is the view's `Pen`. These do nothing, so that each tool has only what it needs."""

    shows_links = False
    is_rugged = True

    def styled(self, line: list[Point]) -> list[Point]:
        return strokes.rugged(line) if self.is_rugged else line

    def press(self, point: Point, pixel: float) -> None:
        """By the button, or by Space."""

    def move(self, point: Point, pixel: float, is_dragged: bool) -> None:
        """Follows the pointer or the crosshair."""

    def release(self, was_dragged: bool) -> None:
        """Follows each press."""

    def finish(self) -> None:
        """By Enter or a double click."""

    def take_back(self) -> None:
        self.cancel()

    def paint(self, painter: QPainter, screen: QTransform) -> None:
        """The painter works in pixels, and `screen` leads to them."""


class LineTool(PenTool):
    """Gathers a line from clicks and from freehand strokes."""

    is_loop = False

    def __init__(self, chosen: ChosenPlace) -> None:
        super().__init__(chosen)
        self._strokes: list[list[Point]] = []  # a click is a stroke of one point
        self._pointer: Point | None = None
        self._pixel = 1.0

    @property
    def is_busy(self) -> bool:
        return bool(self._strokes)

    def apply(self, line: list[Point], reach: float) -> bool:
        raise NotImplementedError

    def press(self, point: Point, pixel: float) -> None:
        self._pixel, self._pointer = pixel, None
        self._strokes.append([self._snapped(point)])
        self.document.say("")  # a refusal was of the line as it stood
        self.chosen.sketched.emit()

    def move(self, point: Point, pixel: float, is_dragged: bool) -> None:
        self._pixel = pixel
        if is_dragged and self._strokes:
            self._strokes[-1].append(point)
        else:
            self._pointer = self._snapped(point)

    def release(self, was_dragged: bool) -> None:
        points = self._points()
        if self.is_loop:
            reach = (3 if was_dragged else 1) * _REACH * self._pixel
            if len(points) > 3 and math.dist(points[0], points[-1]) < reach:
                self.finish()
        elif was_dragged and len(self._strokes) == 1:
            self.finish()

    def finish(self) -> None:
        """A line that is refused stays, so that it can be mended."""
        if not (points := self._points()):
            return
        if len(points) < (3 if self.is_loop else 2):
            self.document.say("Click another point first.", "warning")
            return
        line = shapely.LineString([*points, points[0]] if self.is_loop else points).simplify(
            0.7 * self._pixel
        )
        points = [(x, y) for x, y in line.coords]
        if self.apply(self.styled(points), _REACH * self._pixel):
            self.cancel()
            self.chosen.sketched.emit()

    def take_back(self) -> None:
        self._strokes = self._strokes[:-1]
        self.document.say("")
        self.chosen.sketched.emit()

    def cancel(self) -> None:
        self._strokes, self._pointer = [], None

    def paint(self, painter: QPainter, screen: QTransform) -> None:
        pointer = [self._pointer] if self._pointer else []
        line = _on_screen(self._points() + pointer, screen)
        if self.is_loop:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(HALO, 0.35))
            painter.drawPolygon(line)
        _paint_line(painter, line)
        _paint_dots(painter, _on_screen([stroke[0] for stroke in self._strokes] + pointer, screen))

    def _points(self) -> list[Point]:
        return [point for stroke in self._strokes for point in stroke]

    def _snapped(self, point: Point) -> Point:
        reach = _REACH * self._pixel
        if len(self._strokes) > 2 and math.dist(point, self._strokes[0][0]) < reach:
            return self._strokes[0][0]
        return self.chosen.ground.snapped(point, reach)


class DrawLand(LineTool):
    title, icon, key = "Draw a land", "pencil-simple", "D"
    hint = "Click round a new land, or drag to draw it freehand. It stops at the edges of other lands."
    next_hint = (
        "End on the first point, or press Enter. Backspace takes a point back. Shift+drag moves the map."
    )
    needs = None
    is_loop = True

    def apply(self, line: list[Point], reach: float) -> bool:
        cells = self._like_the_last()
        if not self.edit("draw a land", lambda rules: self.redrawing(rules).draw_land(line, reach, cells)):
            return False
        self.chosen.introduce(self.document.rows(self.tables.lands)[-1]["id"])
        self.document.say(f"Drew {self.chosen.name}. Type its name, or draw the next.")
        return True

    def _like_the_last(self) -> Row:
        """Lands are mostly drawn one area at a time."""
        if not (grouping := self.tables.grouping):
            return {}
        lands = self.document.rows(self.tables.lands)
        chosen = (row for row in lands if row["id"] == self.chosen.id)
        used = (row[grouping] for row in (*chosen, *reversed(lands)))
        groups = self.document.schema.tables[self.tables.lands].columns[grouping].reference or ""
        return {grouping: next(filter(None, (*used, *self.document.names.rows_by_id(groups))), None)}


class Split(LineTool):
    title, icon, key = "Split", "scissors", "S"
    hint = "Drag a line across {place} or a neighbour, or click its points one by one."
    next_hint = "Click the next point, and press Enter or double-click to cut. Backspace takes a point back."

    def apply(self, line: list[Point], reach: float) -> bool:
        place = self._aimed_at(line, reach)
        name = self.chosen.name_of(place)
        if not self.edit(f"split {name}", lambda rules: self.edits.split(rules, place, *line)):
            return False
        self.chosen.introduce(self.document.rows(self.chosen.table_of(place))[-1]["id"])
        self.document.say(
            f"Split {name}. The smaller part is {self.chosen.name}. Type its name, or cut again."
        )
        return True

    def _aimed_at(self, line: list[Point], reach: float) -> str:
        """The chosen place if the line goes right across it, or else its like with most of the line."""
        ground, chosen, path = self.chosen.ground, self.chosen.id, shapely.LineString(line)
        alike = (each for each in ground.near(path, 0) if ground.kinds[each] == ground.kinds.get(chosen))
        within = {each: (path & ground.outline(each)).length for each in alike if each in ground.in_play}
        if within.get(chosen, 0) > 2 * reach and not path.boundary.intersects(
            ground.outline(chosen).buffer(-reach)
        ):
            return chosen
        return max(within, key=within.__getitem__, default=chosen)


class Redraw(LineTool):
    title, icon, key = "Redraw an edge", "scribble-loop", "R"
    hint = "Draw a new stretch of the edge of {place}, beginning and ending on the edge. Both sides follow."
    next_hint = "End on the edge, and press Enter or double-click. Backspace takes a point back."

    def apply(self, line: list[Point], reach: float) -> bool:
        place, name = self.chosen.id, self.chosen.name
        outline = self.chosen.ground.outlines.get(place)
        if outline and max(outline.boundary.distance(shapely.points([line[0], line[-1]]))) > 4 * reach:
            self.document.say(f"The line must begin and end on the edge of {name}.", "error")
            return False
        if is_done := self.edit(f"redraw {name}", lambda rules: self.redrawing(rules).reshape(place, line)):
            self.document.say(f"Redrew the edge of {name}.")
        return is_done


class MovePoints(PenTool):
    title, icon, key = "Move points", "bounding-box", "P"
    hint = "Drag any point on the edge of {place}. Both sides follow. Zoom in for finer points."
    next_hint = "Let go, or click, where the point should be."

    def __init__(self, chosen: ChosenPlace) -> None:
        super().__init__(chosen)
        self._grip: Grip | None = None
        self._target: Point | None = None

    @property
    def is_busy(self) -> bool:
        return self._grip is not None

    def press(self, point: Point, pixel: float) -> None:
        if self._grip:
            self._target = point
            self.finish()
        elif grip := grip_near(self._handles(pixel), point, _REACH * pixel):
            self._grip = grip
            self.chosen.sketched.emit()
        elif under := self.chosen.ground.place_at(point):
            self.chosen.choose(under)

    def move(self, point: Point, pixel: float, is_dragged: bool) -> None:
        self._target = point if self._grip else None

    def release(self, was_dragged: bool) -> None:
        if was_dragged:
            self.finish()

    def finish(self) -> None:
        grip, target, place = self._grip, self._target, self.chosen.id
        self.cancel()
        self.chosen.sketched.emit()
        if grip and target:
            line, what = self.styled([grip.before, target, grip.after]), f"reshape {self.chosen.name}"
            if self.edit(what, lambda rules: self.redrawing(rules).reshape(place, line, grip.held)):
                self.document.say(f"Reshaped {self.chosen.name}.")

    def cancel(self) -> None:
        self._grip = self._target = None

    def paint(self, painter: QPainter, screen: QTransform) -> None:
        for ring in self._handles(1 / screen.m11()):
            _paint_dots(painter, _on_screen(ring, screen))
        if grip := self._grip:
            _paint_line(painter, _on_screen([grip.before, self._target or grip.held, grip.after], screen))

    def _handles(self, pixel: float) -> list[list[Point]]:
        detail = 2 ** round(math.log2(_DETAIL * pixel))  # in steps, so that zooming seldom changes them
        return handles(self.chosen.ground, self.chosen.id, detail)


class Anchor(PenTool):
    title, icon, key = "Anchor", "map-pin", "A"
    hint = "Click the spot in {place} where its pieces should stand."

    def press(self, point: Point, pixel: float) -> None:
        place, what = self.chosen.id, f"move the anchor of {self.chosen.name}"
        self.document.edit(what, lambda rule_set: self.edits.move_anchor(rule_set, place, point))


def _on_screen(points: Sequence[Point], screen: QTransform) -> QPolygonF:
    return screen.map(QPolygonF([QPointF(*point) for point in points]))


def _paint_line(painter: QPainter, line: QPolygonF) -> None:
    for colour, width in ((HALO, 4.5), (INK, 2)):
        painter.setPen(round_pen(colour, width))
        painter.drawPolyline(line)


def _paint_dots(painter: QPainter, points: QPolygonF) -> None:
    for colour, width in ((INK, 8), (HALO, 5)):
        painter.setPen(round_pen(QColor(colour), width))
        painter.drawPoints(points)
