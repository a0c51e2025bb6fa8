"""Frames for whatever is shown for a while: sheets, of which one is open at a time, and covers."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import icon_button

_HEADER = 24


class Scroller(QScrollArea):
    """It knows how high it would have to be not to scroll."""

    wants_changed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._held = widget
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(widget)
        self.viewport().setAutoFillBackground(False)
        widget.setAutoFillBackground(False)

    def wanted_height(self, width: int) -> int:
        held = self._held
        height = held.heightForWidth(width) if held.hasHeightForWidth() else held.sizeHint().height()
        return max(height, held.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_bar()
        super().resizeEvent(event)

    def _choose_bar(self) -> None:
        """Left to itself, a scroll bar would narrow the text, and so give itself a reason to stay."""
        policy = Qt.ScrollBarPolicy
        if self.verticalScrollBarPolicy() != policy.ScrollBarAlwaysOn:
            fits = self.wanted_height(self.width()) <= self.height()
            self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAsNeeded)

    def _wants_changed(self) -> None:
        self._choose_bar()
        self.wants_changed.emit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._wants_changed()
        return super().eventFilter(watched, event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._wants_changed()
        return super().viewportEvent(event)


class Panel(QFrame):
    """A sheet. Folded, it shows only its title."""

    close_requested = Signal()
    toggled = Signal()

    def __init__(self, widget: QWidget, title: str, closable: bool) -> None:
        super().__init__()
        self.widget, self.closable, self.is_open = widget, closable, True
        self.is_wanted_whole = False  # even if the docks below must give way
        self.setProperty("role", "sheet")
        self.heading, self.body = ShortLabel(role="subheading"), Scroller(self._held(widget))
        self.fold = icon_button("caret-down", "Fold or unfold", self.toggled.emit)
        close = icon_button("x", "Close (Esc)", self.close_requested.emit)
        self._header = QWidget()
        self._header.setFixedHeight(_HEADER)
        row = QHBoxLayout(self._header)
        row.setContentsMargins(2, 0, 2, 0)
        row.setSpacing(1)
        for part in (self.fold, self.heading, close):
            row.addWidget(part, part is self.heading)
        close.setVisible(closable)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._header)
        column.addWidget(self.body, 1)
        self.heading.installEventFilter(self)
        self.set_title(title)

    def set_title(self, title: str) -> None:
        self.heading.setText(title)
        self.setAccessibleName(title or self.widget.accessibleName())

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.body.setVisible(is_open)
        self.fold.setIcon(icon("caret-down" if is_open else "caret-right"))
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Ignored, policy.Expanding if is_open else policy.Fixed)

    def wanted_height(self, width: int) -> int:
        border = 2 * self.frameWidth()
        return _HEADER + border + (self.body.wanted_height(width - border) if self.is_open else 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.toggled.emit()
        return False

    def _held(self, widget: QWidget) -> QWidget:
        return widget


class Cover(Panel):
    """It takes the place of the map."""

    def __init__(self, widget: QWidget, title: str, closable: bool) -> None:
        super().__init__(widget, title, closable)
        self.setProperty("role", "cover")
        self.heading.setContentsMargins(10, 0, 0, 0)
        self.fold.hide()
        self._header.setVisible(bool(title or closable))

    def _held(self, widget: QWidget) -> QWidget:
        """One of a fixed width goes in the middle."""
        if widget.minimumWidth() != widget.maximumWidth():
            return widget
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.addStretch()
        row = QHBoxLayout()
        row.addWidget(widget)
        column.addLayout(row)
        column.addStretch()
        return holder


class Sheets(QWidget):
    wants_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.panels: list[Panel] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def add(self, panel: Panel, folded: bool) -> None:
        self.panels.append(panel)
        self._column.addWidget(panel)
        panel.show()
        panel.toggled.connect(lambda: self.set_open(panel, not panel.is_open))
        panel.body.wants_changed.connect(self.wants_changed)
        self.set_open(panel, not folded)

    def remove(self, panel: Panel) -> None:
        if panel in self.panels:
            self.panels.remove(panel)
            self.wants_changed.emit()

    def set_open(self, panel: Panel, is_open: bool) -> None:
        for each in self.panels if is_open else [panel]:
            each.set_open(is_open and each is panel)
        self.wants_changed.emit()

    def wanted_height(self, width: int) -> int:
        return sum(panel.wanted_height(width) for panel in self.panels)

    def least_height(self) -> int:
        """With every title in sight."""
        return sum(_HEADER + 2 * panel.frameWidth() for panel in self.panels)
