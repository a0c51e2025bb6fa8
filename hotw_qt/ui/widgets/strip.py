"""A row or column of painted tiles that is one stop for the Tab key, and is sized to suit the window."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QSizePolicy, QWidget

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.text import tooltip

_Key, _Event = Qt.Key, QEvent.Type
ARROW_STEPS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}


class Room(IntEnum):
    """Each is the least height of a window that has it."""

    TIGHT = 0
    USUAL = 620
    AMPLE = 940
    GRAND = 1280

    @staticmethod
    def of(widget: QWidget) -> "Room":
        return max(room for room in Room if room <= widget.window().height())

    @property
    def zoom(self) -> float:
        return 1.3 if self is Room.GRAND else 1.0


class Facts(Protocol):
    @property
    def in_full(self) -> str:
        """For the tooltip and for screen readers."""


F = TypeVar("F", bound=Facts)


class Tile(QAbstractButton, Generic[F]):
    has_tooltip: ClassVar[bool] = True

    pointed = Signal(bool)  # by the pointer or the focus, or no longer

    facts: F

    def __init__(self) -> None:
        super().__init__()
        self.is_pointed_at = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def draw_frame(self, painter: QPainter, box: QRectF, fill: str | QColor, edge: str | None = None) -> None:
        colours = theme.colours()
        edge = colours.ink if self.hasFocus() else edge
        painter.setPen(
            round_pen(edge or (colours.brass if self.is_pointed_at else colours.line), 2 if edge else 1)
        )
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, 5, 5)

    def show_facts(self, facts: F) -> None:
        if facts != getattr(self, "facts", None):
            self.facts = facts
            self.setAccessibleName(facts.in_full)
            self.setToolTip(tooltip(facts.in_full) if self.has_tooltip else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, 16)

    def event(self, event: QEvent) -> bool:
        if event.type() in (_Event.Enter, _Event.FocusIn):
            self._point(True)
        elif event.type() in (_Event.Leave, _Event.FocusOut, _Event.Hide):
            self._point(False)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.click()
        elif event.key() in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = Room.of(self).zoom
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(zoom, zoom)
            self.draw(painter, QRectF(1, 1, self.width() / zoom - 2, self.height() / zoom - 2))

    def _point(self, is_pointed_at: bool) -> None:
        if is_pointed_at != self.is_pointed_at:
            self.is_pointed_at = is_pointed_at
            self.pointed.emit(is_pointed_at)
        self.update()


class Strip(QWidget, Generic[F]):
    clicked = Signal(object)  # a tile's facts
    pointed = Signal(object)  # or None

    def __init__(
        self,
        name: str,
        make_tile: Callable[[], Tile[F]],
        heights: tuple[int, int, int],
        is_column: bool = False,
    ) -> None:
        """`heights` are a tile's, in a tight, a usual and an ample window."""
        super().__init__()
        self.tiles: list[Tile[F]] = []
        self.pointed_tile: Tile[F] | None = None
        self._make_tile, self._heights, self._is_column = make_tile, heights, is_column
        direction = QBoxLayout.Direction
        self.line = QBoxLayout(direction.TopToBottom if is_column else direction.LeftToRight, self)
        self.line.setContentsMargins(*((0, 0, 0, 0) if is_column else (3, 1, 3, 1)))
        self.line.setSpacing(0 if is_column else 2)
        self.setAccessibleName(name)

    def show_facts(self, facts: Sequence[F]) -> None:
        was_pointed_at = self.pointed_tile and self.pointed_tile.facts
        if len(facts) != len(self.tiles):
            self._resize(len(facts))
        for tile, each in zip(self.tiles, facts, strict=True):
            tile.show_facts(each)
        if self.pointed_tile and self.pointed_tile.facts != was_pointed_at:
            self.pointed.emit(self.pointed_tile.facts)

    def fit(self) -> None:
        room = Room.of(self)
        height = round(self._heights[min(list(Room).index(room), 2)] * room.zoom)
        self.setFixedHeight(height * len(self.tiles) if self._is_column else height)

    def showEvent(self, event: QShowEvent) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = [index for index, tile in enumerate(self.tiles) if tile.hasFocus()]
        if focused and event.key() in ARROW_STEPS:
            self.tiles[(focused[0] + ARROW_STEPS[event.key()]) % len(self.tiles)].setFocus()
        else:
            event.ignore()

    def _resize(self, count: int) -> None:
        while len(self.tiles) > count:
            tile = self.tiles.pop()
            tile.hide()
            tile.setParent(None)  # at once, so that nothing of a hand that is put away stays in the window
            tile.deleteLater()
        while len(self.tiles) < count:
            tile = self._make_tile()
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus if self.tiles else Qt.FocusPolicy.TabFocus)
            tile.clicked.connect(lambda _=False, tile=tile: self.clicked.emit(tile.facts))
            tile.pointed.connect(lambda is_so, tile=tile: self._point(tile, is_so))
            self.line.addWidget(tile, 1)
            self.tiles.append(tile)
        self.fit()

    def _point(self, tile: Tile[F], is_pointed_at: bool) -> None:
        if is_pointed_at or tile is self.pointed_tile:
            self.pointed_tile = tile if is_pointed_at else None
            self.pointed.emit(tile.facts if is_pointed_at else None)
