"""The middle of the window. Everything has a place of its own here, and nothing lies on anything else."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QGridLayout, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.news_line import News, NewsLine
from hotw_qt.ui.widgets.notice import Buttons, Notice, Tone, announce
from hotw_qt.ui.widgets.panel import Cover, Panel, Sheets
from hotw_qt.ui.widgets.strip import Strip

Place = Literal["side", "cover"]


class Stage(QWidget):
    """From the top: strips, banners, the map, the news and more strips. The decision dock holds `sheets`."""

    panel_closed = Signal(str)  # its key

    def __init__(self) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self.panels: dict[str, Panel] = {}
        self.banners: dict[str, Notice] = {}
        self.news, self.sheets = NewsLine(), Sheets(self)
        self._lasting: dict[str, tuple[str, Tone, Buttons | None]] = {}
        self._strips: list[QWidget] = []
        self._above, self._banners, self._below = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        self._middle = QGridLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._above)
        column.addLayout(self._banners)
        column.addLayout(self._middle, 1)
        column.addWidget(self.news)
        column.addLayout(self._below)
        self.news.hide()
        self.sheets.hide()
        self.setMinimumSize(420, 280)
        self.escapes: list[Callable[[], bool]] = []  # each is offered the Escape key, and says if it took it
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self._escape)

    @property
    def toasts(self) -> list[News]:
        """What the news line shows, and what waits for it."""
        return self.news.items

    def set_content(
        self, content: QWidget, above: Sequence[QWidget] = (), below: Sequence[QWidget] = ()
    ) -> None:
        """The map or the title page. Called once."""
        self.content, self._strips = content, [*above, *below]
        self._middle.addWidget(content, 0, 0)
        for layout, strips in ((self._above, above), (self._below, below)):
            for strip in strips:
                layout.addWidget(strip)
        self._fit_strips()
        self._show_front()
        content.setFocus()

    def inherit(self, earlier: "Stage") -> None:
        """Takes over the closable banners, which are about the game and not about whoever was looking."""
        for key, (text, tone, buttons) in earlier._lasting.items():
            self.show_banner(key, text, tone, buttons, closable=True)

    def toast(
        self,
        text: str,
        tone: Tone = "info",
        key: str = "",
        picture: QWidget | None = None,
        fleeting: bool = False,
    ) -> None:
        """For the news line, in place of any with its key. The next need not wait for a `fleeting` one."""
        self.news.post(News(text, tone, key or text, picture, fleeting))
        self.news.show()

    def clear_toasts(self) -> None:
        self.news.clear()

    def show_banner(
        self,
        key: str,
        text: str,
        tone: Tone = "info",
        buttons: Buttons | None = None,
        closable: bool = False,
    ) -> None:
        """A line above the map, which stays until it is closed or its key is used again."""
        shown = self.banners.get(key)
        if shown and shown.text == text and shown.property("tone") == tone and not buttons:
            return
        place = self._banners.indexOf(shown) if shown else -1
        self.close_banner(key)
        closing = {"Close": lambda: self.close_banner(key)} if closable else {}
        banner = self.banners[key] = Notice(text, tone, {**(buttons or {}), **closing})
        if closable:
            self._lasting[key] = text, tone, buttons
        self._banners.insertWidget(place, banner)
        banner.show()
        announce(self, text)

    def close_banner(self, key: str) -> None:
        self._lasting.pop(key, None)
        if banner := self.banners.pop(key, None):
            self._discard(banner)

    def show_panel(
        self,
        key: str,
        widget: QWidget,
        place: Place = "side",
        title: str = "",
        closable: bool = True,
        folded: bool = False,
    ) -> Panel:
        """A sheet in the decision dock, or a cover in place of the map. Closing deletes the widget."""
        if replaced := self.panels.pop(key, None):
            self._remove(replaced)
        panel = self.panels[key] = (Cover if place == "cover" else Panel)(widget, title, closable)
        panel.close_requested.connect(lambda: self.close_panel(key))
        if place == "cover":
            self._middle.addWidget(panel, 0, 0)
        else:
            self.sheets.add(panel, folded)
        self._show_front()
        return panel

    def show_in_corner(self, key: str, widget: QWidget, title: str) -> None:
        """On the title page, which has no docks, and nothing in its corner to hide."""
        panel = self.show_panel(key, widget, title=title)
        panel.fold.hide()
        panel.heading.setContentsMargins(7, 0, 0, 0)
        self.sheets.setFixedWidth(widget.width() + 2)
        self.sheets.setFixedHeight(self.sheets.wanted_height(self.sheets.width()))

        self._middle.addWidget(self.sheets, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        self.sheets.show()
        self.sheets.raise_()

    def close_panel(self, key: str) -> None:
        if panel := self.panels.pop(key, None):
            self._remove(panel)
            self.panel_closed.emit(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_strips()

    def _fit_strips(self) -> None:
        for strip in self.findChildren(Strip):
            strip.fit()

    def _remove(self, panel: Panel) -> None:
        self.sheets.remove(panel)
        self._show_front()
        self._discard(panel)

    def _discard(self, widget: QWidget) -> None:
        focused = QApplication.focusWidget()
        if self.content is not None and focused is not None and widget.isAncestorOf(focused):
            self.content.setFocus()
        widget.hide()
        widget.deleteLater()

    def _show_front(self) -> None:
        covers = [panel for panel in self.panels.values() if isinstance(panel, Cover)]
        for cover in covers:
            cover.setVisible(cover is covers[-1])
        for widget in filter(None, (self.content, *self._strips)):
            widget.setVisible(not covers)

    def _escape(self) -> None:
        closable = [key for key, panel in self.panels.items() if panel.closable]
        if not any(take() for take in self.escapes) and closable:
            self.close_panel(max(reversed(closable), key=lambda key: self.panels[key].is_open))
