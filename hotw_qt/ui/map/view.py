"""The map as a player uses it, by mouse, touchpad or keyboard."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPalette,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.ui.map.annotations import paint_cursor, paint_ring
from hotw_qt.ui.map.canvas import AtlasCanvas
from hotw_qt.ui.map.hover_card import HoverCard
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.spotlight import Spotlight
from hotw_qt.ui.map.stepping import nearest, step
from hotw_qt.ui.theme.painting import faded

_Key = Qt.Key
ARROW_KEYS: dict[int, QPoint] = {
    _Key.Key_Left: QPoint(-1, 0),
    _Key.Key_Right: QPoint(1, 0),
    _Key.Key_Up: QPoint(0, -1),
    _Key.Key_Down: QPoint(0, 1),
}
_WHEEL_STEP = 1.25


class AtlasView(AtlasCanvas):
    place_hovered = Signal(str)  # by pointer or keyboard; "" for none
    place_clicked = Signal(str)
    place_right_clicked = Signal(str, QPoint)  # with the global position for a menu

    def __init__(self, atlas: AtlasScene, parent: QWidget | None = None) -> None:
        super().__init__(atlas, parent)
        self.describe: Callable[[str], str] = lambda place: atlas.terrain.places[place].name
        self.hover_cards = True
        self.kept_in_sight: list[str] = []  # places that the card avoids, with the way to them
        self.hovered: str | None = None
        self.cursor_place: str | None = None
        self.card, self.spotlight = HoverCard(self), Spotlight()
        self._cursor_shown = False
        self._card_position = QPoint()
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self._pulses: dict[str, QVariantAnimation] = {}
        self.setAccessibleName("Map")
        self.setAccessibleDescription("The arrow keys move between places, and Enter chooses one.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)  # so that a file dropped on the map reaches the window
        self.viewport().setMouseTracking(True)
        self.view_moved.connect(self._follow_view)
        atlas.map_replaced.connect(self._forget_lost_places)
        atlas.pieces_changed.connect(self.refresh_card)
        self._follow_theme()

    def place_under(self, position: QPoint) -> str | None:
        return self.atlas.place_at(self.plane_point(QPointF(position)), self.transform().m11())

    def refresh_card(self) -> None:
        """Asks `describe` again."""
        if self.hover_cards and self.hovered and (text := self.describe(self.hovered)):
            self.card.set_text(text)
            self._place_card()
        else:
            self.card.hide()

    def move_cursor(self, place: str) -> None:
        """Puts the keyboard's cursor on a place, and tells screen readers what is there."""
        if place not in self.atlas.anchors:
            return
        self.cursor_place, self._cursor_shown = place, True
        self.reveal(place, smooth=False)
        self._hover(place, self.position_of(place))
        text = self.describe(place) or self.atlas.terrain.places[place].name
        self.setAccessibleDescription(text)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self.viewport().update()

    def rest(self) -> None:
        """Puts away the keyboard's cursor and its card, until a key is next pressed."""
        if self._cursor_shown:
            self._cursor_shown = False
            self._hover(None, QPoint())

    def light(self, places: Mapping[str, float]) -> None:
        """Dims all else, unless there are none."""
        if places != self.spotlight.lit:
            self.spotlight.lit = places
            self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The cursor is the only sign that the map has the keyboard."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._cursor_shown = False
            self._step_cursor(QPoint())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._cursor_shown:
            self._hover(None, QPoint())
        super().focusOutEvent(event)

    def pulse(self, place: str) -> None:
        """Draws the eye to a place for a moment."""
        if place not in self._pulses:
            pulse = self._pulses[place] = QVariantAnimation(self)
            pulse.setKeyValues([(0.0, 0.0), (1.0, 1.0)])
            pulse.setDuration(750)
            pulse.valueChanged.connect(self._repaint_pulses)
            pulse.finished.connect(self._drop_finished_pulses)
        self._pulses[place].start()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        terrain, layout = self.atlas.terrain, self.arrangement()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.hovered:
            path = terrain.lines.paths[self.hovered]
            if terrain.places[self.hovered].kind.is_land:
                painter.fillPath(path, faded("#ffffff", 0.1 if terrain.palette.dark else 0.2))
            painter.strokePath(path, QPen(faded(terrain.palette.ink, 1), 0))
        super().drawForeground(painter, rect)
        painter.resetTransform()
        self.spotlight.paint(painter, terrain, self.viewportTransform(), self.viewport().size())
        if self._cursor_shown and self.cursor_place and self.hasFocus():
            paint_cursor(painter, QPointF(self.position_of(self.cursor_place)), layout.counter)
        for place in self._pulses.keys() & layout.spots.keys():
            share = self._pulses[place].currentValue()
            colour = faded(terrain.palette.accent, 1 - share**2)
            paint_ring(
                painter, QPointF(self.position_of(place)), layout.counter * (0.6 + 1.3 * share), colour, 3
            )
        painter.restore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._cursor_shown = False
        modifiers, turn = event.modifiers(), event.angleDelta()
        touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if touchpad and not modifiers & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(-(turn if event.pixelDelta().isNull() else event.pixelDelta()))
        elif modifiers & Qt.KeyboardModifier.ShiftModifier or abs(turn.x()) > abs(turn.y()):
            self.pan_by(QPoint(-turn.x() - turn.y(), 0))
        else:
            self.set_zoom(self.zoom * _WHEEL_STEP ** (turn.y() / 120), event.position())
        event.accept()

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.set_zoom(self.zoom * (1 + event.value()), event.position())
            return True
        if event.type() == QEvent.Type.Leave:
            self._hover(None, QPoint())
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._pressed_at = event.position().toPoint()
        elif event.button() == Qt.MouseButton.RightButton:
            self._pressed_at = None
        self._cursor_shown = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        if self._pressed_at is None or not event.buttons():
            self._hover(self.place_under(position), position)
            return
        travel = self._pressed_at - position
        if self._dragging or travel.manhattanLength() >= QApplication.startDragDistance():
            self._dragging, self._pressed_at = True, position
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan_by(travel)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, dragged = self._pressed_at, self._dragging
        self._pressed_at, self._dragging = None, False
        position = event.position().toPoint()
        if dragged:
            self.viewport().unsetCursor()
        elif event.button() == Qt.MouseButton.RightButton:
            self._ask_for_menu(self.place_under(position), position)
        elif event.button() == Qt.MouseButton.LeftButton and pressed_at is not None:
            if (pressed_at - position).manhattanLength() >= 2 * QApplication.startDragDistance():
                return
            if place := self.place_under(pressed_at):
                self.cursor_place = place
                self.place_clicked.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Centres, except where a move can be made: two quick clicks there are two moves."""
        if event.button() != Qt.MouseButton.LeftButton or self._is_open(
            self.place_under(event.position().toPoint())
        ):
            self.mousePressEvent(event)
        else:
            self.centre_on(self.plane_point(event.position()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.cursor_place:
            self._ask_for_menu(self.cursor_place, self.position_of(self.cursor_place))
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self.cursor_place and (key == _Key.Key_Menu or (shift and key == _Key.Key_Return)):
            self._ask_for_menu(self.cursor_place, self.position_of(self.cursor_place))
        elif key in ARROW_KEYS and shift:
            self.pan_by(ARROW_KEYS[key] * 80)
        elif key in ARROW_KEYS:
            self._step_cursor(ARROW_KEYS[key])
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space) and self.cursor_place:
            # The first press shows what the second would choose.
            (self.place_clicked.emit if self._cursor_shown else self.move_cursor)(self.cursor_place)
        elif key in (_Key.Key_PageDown, _Key.Key_PageUp):
            self._cycle_open_places(1 if key == _Key.Key_PageDown else -1)
        elif key in (_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus):
            shown = self.cursor_place if self._cursor_shown else None
            about = QPointF(self.position_of(shown)) if shown else None
            self.set_zoom(self.zoom * (1 / 1.5 if key == _Key.Key_Minus else 1.5), about)
        elif key == _Key.Key_Home:
            self.fit_world()
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "card"):
            self._follow_theme()

    def _follow_theme(self) -> None:
        self.atlas.set_dark(self.palette().color(QPalette.ColorRole.Window).lightness() < 128)
        self.card.set_colours(self.atlas.terrain.palette)

    def _step_cursor(self, direction: QPoint) -> None:
        anchors = self.atlas.anchors
        if self.cursor_place and self._cursor_shown:
            self.move_cursor(step(anchors, self.cursor_place, direction))
        elif start := self.cursor_place or nearest(anchors, self.visible_rect().center()):
            self.move_cursor(start)

    def _cycle_open_places(self, direction: int) -> None:
        anchors = self.atlas.anchors
        ordered = sorted(anchors, key=lambda place: direction * anchors[place].x())
        start = ordered.index(self.cursor_place) + 1 if self.cursor_place else 0
        ordered = ordered[start:] + ordered[:start]
        if ordered:
            self.move_cursor(next(filter(self._is_open, ordered), ordered[0]))

    def _is_open(self, place: str | None) -> bool:
        return any(
            place in self.atlas.highlights.get(style, ()) for style in (Highlight.LEGAL, Highlight.ATTACK)
        )

    def _ask_for_menu(self, place: str | None, position: QPoint) -> None:
        if place and not QApplication.activePopupWidget():  # some systems report the menu key twice
            self.card.hide()
            self.place_right_clicked.emit(place, self.viewport().mapToGlobal(position))

    def _hover(self, place: str | None, position: QPoint) -> None:
        self._card_position = position
        if place != self.hovered:
            self.hovered = place
            self.viewport().update()
            self.place_hovered.emit(place or "")
            self.refresh_card()
        elif self.card.isVisible():
            self._place_card()
        else:
            self.refresh_card()

    def _place_card(self) -> None:
        places = [place for place in self.kept_in_sight if place in self.atlas.anchors]
        self.card.show_beside(self._card_position, self, list(map(self.position_of, places)))

    def _follow_view(self) -> None:
        if self._cursor_shown and self.cursor_place in self.atlas.anchors and self.hasFocus():
            position = self.mapFromScene(self.atlas.anchors[self.cursor_place])
            self._hover(self.cursor_place if self.rect().contains(position) else None, position)
        else:
            self._hover(None, QPoint())

    def _forget_lost_places(self) -> None:
        if self.cursor_place not in self.atlas.anchors:
            self.cursor_place = None
        self._follow_view()
        self.card.set_colours(self.atlas.terrain.palette)

    def _repaint_pulses(self) -> None:
        layout = self.arrangement()
        reach = QPoint(2, 2) * (layout.counter + 3)
        for place in self._pulses.keys() & layout.spots.keys():
            self.viewport().update(QRect(self.position_of(place) - reach, self.position_of(place) + reach))

    def _drop_finished_pulses(self) -> None:
        for place, pulse in list(self._pulses.items()):
            if pulse.state() == QVariantAnimation.State.Stopped:
                self._pulses.pop(place).deleteLater()
