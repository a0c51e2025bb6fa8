"""The button that chooses a kind of unit to build, with a badge for owed and granted ones."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton

from hotw_qt.games.history.ui.board.icons import unit_icon
from hotw_qt.ui.map.annotations import Badge, paint_badge
from hotw_qt.ui.widgets.text import tooltip

_OWED_COLOUR, _GRANTED_COLOUR = "#a3231a", "#2f6333"


class UnitButton(QToolButton):
    def __init__(self, unit: str, key: str) -> None:
        super().__init__()
        self.unit, self.owed, self.granted = unit, 0, 0
        self._key = key
        self._look: tuple[str, int, bool] | None = None
        self.setText(unit.capitalize())
        self.setShortcut(key)
        self.setCheckable(True)
        self.setIconSize(QSize(28, 28))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_look(self, colour: str, epoch: int, is_minor: bool) -> None:
        if self._look != (colour, epoch, is_minor):
            self._look = (colour, epoch, is_minor)
            self.setIcon(unit_icon(self.unit, colour, epoch, minor=is_minor))

    def set_terms(self, cost: int, owed: int, granted: int) -> None:
        self.owed, self.granted = owed, granted
        terms = [f"costs {cost}", *([f"{owed} owed"] * bool(owed)), *([f"{granted} free"] * bool(granted))]
        self.setAccessibleName(f"{self.text()}: {', '.join(terms)}")
        self.setToolTip(tooltip(f"{self.accessibleName()}\nChoose it ({self._key}), then click the map."))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        badges = [Badge("", "owed", _OWED_COLOUR)] if self.owed else []
        badges += [Badge("", f"+{self.granted}", _GRANTED_COLOUR)] if self.granted else []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, badge in enumerate(badges):
                paint_badge(painter, badge, QPointF(self.width() / 2 - 4, 9 + 16 * row), 0)
