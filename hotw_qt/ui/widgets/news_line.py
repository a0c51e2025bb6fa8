"""The one place for announcements. They wait their turn, and the last stays until there is another."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSpacerItem, QWidget

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import blend
from hotw_qt.ui.widgets.lettering import LEFT, write_within
from hotw_qt.ui.widgets.notice import Tone, announce
from hotw_qt.ui.widgets.text import tooltip

_HEIGHT = 30
_MOST_WAITING = 4
_LETTERS_A_SECOND = 22


class News(NamedTuple):
    text: str
    tone: Tone
    key: str
    picture: QWidget | None  # such as the dice, shown after the words
    fleeting: bool


_NOTHING = News("", "info", "", None, True)


class NewsLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.items: list[News] = []  # the first is shown
        self._latest: list[News] = []  # what comes back when a warning has been read
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._move_on)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 8, 0)
        self._words = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding)
        self._row.addSpacerItem(self._words)
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName("News")

    def post(self, news: News) -> None:
        """A warning answers something that the person has just done, so it does not wait."""
        if news.tone != "warning":
            self._latest = [news._replace(picture=None, fleeting=True)]
        shown = self.items[0] if self.items else None
        waiting = [each for each in self.items[1:] if each.key != news.key]
        if shown and self._reading.isActive() and shown.key != news.key and news.tone != "warning":
            self._keep([shown, *[*waiting, news][-_MOST_WAITING:]])
        else:
            self._keep([news, *waiting])

    def keep_beside(self, widget: QWidget) -> None:
        """At the end of the line, for good."""
        self._row.addWidget(widget)

    def withdraw(self, key: str) -> None:
        """News that is no longer true."""
        self._latest = [each for each in self._latest if each.key != key]
        self._keep([each for each in self.items if each.key != key])

    def clear(self) -> None:
        self._latest = []
        self._keep([])

    def paintEvent(self, event: QPaintEvent) -> None:
        news, colours = self.items[0] if self.items else _NOTHING, theme.colours()
        ink = colours.brass if news.tone == "info" else getattr(colours, news.tone)
        right = self._words.geometry().right()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(colours.panel, ink, 0.18 * self._reading.isActive()))
            painter.fillRect(0, 0, 4, self.height(), QColor(ink))
            box = QRectF(12, 0, right - 14, self.height())
            write_within(painter, box, news.text, sans(14, pixels=True), colours.ink, LEFT)

    def _move_on(self) -> None:
        if len(self.items) > 1 or self.items[0].tone == "warning":  # a refusal soon stops being true
            self._keep(self.items[1:] or self._latest[:])
        self.update()

    def _keep(self, items: list[News]) -> None:
        before, self.items = self.items, items
        for dropped in before:
            if dropped.picture and not any(dropped is kept for kept in items):
                dropped.picture.hide()
                dropped.picture.deleteLater()
        if before and items and before[0] is items[0]:
            return
        self._reading.stop()
        text = items[0].text if items else ""
        self.setAccessibleDescription(text)
        self.setToolTip(tooltip(text))
        if items:
            announce(self, text)
            if picture := items[0].picture:
                self._row.insertWidget(1, picture)
            if not items[0].fleeting or items[1:]:
                self._reading.start(round(1000 * (1.5 + len(text) / _LETTERS_A_SECOND)))
        self.update()
