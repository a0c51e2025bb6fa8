"""The middle of the window: the map, with banners, toasts and panels floating over it."""

from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QWidget

from hotw_qt.ui.widgets.panel import Panel, Place
from hotw_qt.ui.widgets.text import button, label

Tone = Literal["info", "good", "warning", "error"]

Buttons = Mapping[str, Callable[[], object]]

_MARGIN = 10
_GAP = 6
_MOST_TOASTS = 3
_WIDEST_NOTICE = 680


class Notice(QFrame):
    """A line or two of plain text, perhaps with buttons."""

    def __init__(self, text: str, tone: Tone, buttons: Buttons) -> None:
        super().__init__()
        self.text = text
        self.setProperty("role", "notice")
        self.setProperty("tone", tone)
        self.setAccessibleName(text)
        self._label = label(text)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 10, 6)
        row.addWidget(self._label, 1)
        for caption, clicked in buttons.items():
            row.addWidget(button(caption, clicked))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not buttons)

    def size_within(self, width: int) -> QSize:
        if self.sizeHint().width() > width:
            self._label.setWordWrap(True)
        return QSize(width, self.heightForWidth(width)) if self._label.wordWrap() else self.sizeHint()


class Stage(QWidget):
    panel_closed = Signal(str)  # its key

    def __init__(self) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._lasting: dict[str, tuple[str, Tone, Buttons | None]] = {}
        self.panels: dict[str, Panel] = {}
        self.banners: dict[str, Notice] = {}
        self.toasts: list[Notice] = []
        self.setMinimumSize(420, 280)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self._dismiss_top_panel)
        self._escape.setEnabled(False)

    def set_content(self, content: QWidget) -> None:
        """The map or the title page. Called once."""
        self.content = content
        self._adopt(content)
        content.setFocus()

    def inherit(self, earlier: "Stage") -> None:
        """Takes over the closable banners, which are about the game and not about whoever was looking."""
        for key, (text, tone, buttons) in earlier._lasting.items():
            self.show_banner(key, text, tone, buttons, closable=True)

    def toast(self, text: str, tone: Tone = "info", seconds: float | None = None, key: str = "") -> None:
        """A passing remark at the foot of the map, in place of any with its key. Clicks go through it."""
        for repeated in [toast for toast in self.toasts if toast.objectName() == (key or text)]:
            self._drop_toast(repeated)
        toast = Notice(text, tone, {})
        toast.setObjectName(key or text)
        self.toasts.append(toast)
        if len(self.toasts) > _MOST_TOASTS:
            self._drop_toast(self.toasts[0])
        reading_time = seconds or 2.5 + len(text) / 20
        QTimer.singleShot(round(reading_time * 1000), toast, lambda: self._drop_toast(toast))
        self._adopt(toast)
        self._announce(text)

    def clear_toasts(self) -> None:
        for toast in list(self.toasts):
            self._drop_toast(toast)

    def show_banner(
        self,
        key: str,
        text: str,
        tone: Tone = "info",
        buttons: Buttons | None = None,
        closable: bool = False,
    ) -> None:
        """A line at the head of the map, which stays until it is closed or its key is used again."""
        shown = self.banners.get(key)
        if shown and shown.text == text and shown.property("tone") == tone and not buttons:
            return
        self.close_banner(key)
        closing = {"Close": lambda: self.close_banner(key)} if closable else {}
        self.banners[key] = Notice(text, tone, {**(buttons or {}), **closing})
        if closable:
            self._lasting[key] = text, tone, buttons
        self._adopt(self.banners[key])
        self._announce(text)

    def close_banner(self, key: str) -> None:
        self._lasting.pop(key, None)
        if banner := self.banners.pop(key, None):
            _discard(banner)
            self._arrange()

    def show_panel(
        self,
        key: str,
        widget: QWidget,
        place: Place = "centre",
        title: str = "",
        closable: bool = True,
        seconds: float | None = None,
        click_through: bool = False,
    ) -> Panel:
        """Frames the widget over the map, and deletes it on closing. Only a "cover" blocks the map."""
        if replaced := self.panels.pop(key, None):
            if replaced.widget is widget:
                self.panels[key] = replaced
                return replaced
            _discard(replaced)
        panel = Panel(widget, place, title, closable and not click_through)
        panel.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, click_through)
        panel.close_requested.connect(lambda: self.close_panel(key))
        if seconds is not None:
            QTimer.singleShot(round(seconds * 1000), panel, panel.request_close)
        self.panels[key] = panel
        widget.installEventFilter(self)
        self._adopt(panel)
        return panel

    def close_panel(self, key: str) -> None:
        if panel := self.panels.pop(key, None):
            focused = QApplication.focusWidget()
            if self.content is not None and focused is not None and panel.isAncestorOf(focused):
                self.content.setFocus()
            _discard(panel)
            self._arrange()
            self.panel_closed.emit(key)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            QTimer.singleShot(0, self, self._arrange)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _adopt(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.ensurePolished()
        if widget is self.content:
            widget.setGeometry(self.rect())
        widget.show()
        self._arrange()

    def _announce(self, text: str) -> None:
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _drop_toast(self, toast: Notice) -> None:
        if toast in self.toasts:
            self.toasts.remove(toast)
            _discard(toast)
            self._arrange()

    def _dismiss_top_panel(self) -> None:
        self.close_panel([key for key, panel in self.panels.items() if panel.closable][-1])

    def _arrange(self) -> None:
        if self.content is not None:
            self.content.setGeometry(self.rect())
        free = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        for banner in self.banners.values():
            size = banner.size_within(min(free.width(), _WIDEST_NOTICE))
            banner.setGeometry((self.width() - size.width()) // 2, free.top(), size.width(), size.height())
            free.setTop(free.top() + size.height() + _GAP)
        for panel in sorted(self.panels.values(), key=lambda panel: panel.place == "cover"):
            panel.fit(self.rect() if panel.place == "cover" else QRect(free))
            panel.raise_()
        for toast in reversed(self.toasts):
            size = toast.size_within(min(free.width(), _WIDEST_NOTICE))
            free.setBottom(free.bottom() - size.height() - _GAP)
            centred = QRect((self.width() - size.width()) // 2, free.bottom(), size.width(), size.height())
            toast.setGeometry(self._beside_panels(centred))
        for notice in (*self.banners.values(), *self.toasts):
            notice.raise_()
        self._escape.setEnabled(any(panel.closable for panel in self.panels.values()))

    def _beside_panels(self, box: QRect) -> QRect:
        """The box moved sideways off any panel, if there is room."""
        taken = [panel.geometry() for panel in self.panels.values()]
        lefts = [
            box.left(),
            *(x for area in taken for x in (area.right() + _GAP, area.left() - _GAP - box.width())),
        ]
        places = (box.translated(left - box.left(), 0) for left in lefts)
        return next(
            (at for at in places if self.rect().contains(at) and not any(map(at.intersects, taken))), box
        )


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
