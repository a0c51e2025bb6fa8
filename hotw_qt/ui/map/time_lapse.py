"""Who held what, played through a whole game in a few seconds."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.ui.charts.declaration import Mark
from hotw_qt.ui.map.options import ANIMATIONS
from hotw_qt.ui.map.pictures import paint_holdings
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.widgets.lettering import RIGHT, write

_SECONDS = 6
_LONGEST_FRAME = 400  # milliseconds
_CAPTION = 24


class TimeLapse(QAbstractButton):
    """It plays when it is first seen, and again at a click."""

    def __init__(
        self,
        atlas: AtlasScene,
        view: AnyView,
        marks: Sequence[Mark],
        holders: Callable[[AnyView], Mapping[str, str]],
    ) -> None:
        """`holders` gives the colour of each place that is held."""
        super().__init__()
        self._atlas, self._view, self.marks, self._holders = atlas, view, marks, holders
        self.frame = 0 if ANIMATIONS.value else len(marks) - 1
        self._timer = QTimer(self, interval=min(_LONGEST_FRAME, 1000 * _SECONDS // len(marks)))
        self._timer.timeout.connect(lambda: self._show(self.frame + 1))
        self.clicked.connect(lambda: self._show(0))
        self.setAccessibleName("The map through time")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(280, 170)

    def holders(self) -> Mapping[str, str]:
        try:
            return self._holders(view_at(self._view, self.marks[self.frame].entry))
        except DamagedJournalError:
            return {}

    def showEvent(self, event: QShowEvent) -> None:
        self._show(self.frame)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        terrain, colours, mark = self._atlas.terrain, theme.colours(), self.marks[self.frame]
        world = terrain.lines.bounds
        scale = min(self.width() / world.width(), (self.height() - _CAPTION) / world.height())
        sheet = QRectF(QPointF(), world.size() * scale)
        sheet.moveLeft((self.width() - sheet.width()) / 2)
        with QPainter(self) as painter:
            line = QRectF(sheet.x(), sheet.bottom() + 3, sheet.width(), _CAPTION - 3)
            played = sheet.width() * (self.frame + 1) / len(self.marks)
            painter.fillRect(QRectF(sheet.x(), sheet.bottom(), played, 3), QColor(colours.brass))
            hint = "" if self._timer.isActive() else "Click to watch it"
            line = write(painter, line, hint, sans(13, pixels=True), colours.muted, RIGHT)
            caption = " · ".join(filter(None, (mark.period, mark.turn)))
            write(painter, line, caption, serif(15, bold=True, pixels=True), colours.ink)
            paint_holdings(painter, terrain, sheet, self.holders())

    def _show(self, frame: int) -> None:
        self.frame = frame
        self._timer.start() if frame < len(self.marks) - 1 else self._timer.stop()
        self.update()
