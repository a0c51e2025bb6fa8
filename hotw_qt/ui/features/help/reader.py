"""Shows one page, follows its links, and remembers where the reader has been."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QResizeEvent, QTextCharFormat
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from hotw_qt.ui.features.help.manual import Manual, Spot, blocks, spans_in
from hotw_qt.ui.features.help.typesetting import WEB, selection, typeset
from hotw_qt.ui.theme import theme

_WIDEST_LINE = 760
_MARGIN = 22


class Reader(QTextBrowser):
    moved = Signal()

    def __init__(self, manual: Manual) -> None:
        super().__init__()
        self._manual = manual
        self.page = ""
        self.behind: list[Spot] = []
        self.ahead: list[Spot] = []
        self._sought: Sequence[re.Pattern[str]] = ()
        self._held: int | None = None  # the paragraph that stays at the top until the reader scrolls
        self.setOpenLinks(False)
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self._follow)
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)
        self.cursorPositionChanged.connect(self._let_go)
        theme.watch(self, self._reprint)

    @property
    def spot(self) -> Spot:
        top = self.cursorForPosition(QPoint(_MARGIN, _MARGIN)).blockNumber()
        return Spot(self.page, top if self._held is None else self._held)

    def go_to(self, spot: Spot) -> None:
        if self.page and spot != self.spot:
            self.behind.append(self.spot)
            self.ahead.clear()
        self._show(spot)

    def go_back(self) -> None:
        self._step(self.behind, self.ahead)

    def go_forward(self) -> None:
        self._step(self.ahead, self.behind)

    def mark_words(self, patterns: Sequence[re.Pattern[str]]) -> None:
        self._sought = patterns
        style = QTextCharFormat()
        style.setBackground(QColor(theme.colours().selection))
        marks = []
        for block in blocks(self.document()) if patterns else ():
            for span in spans_in(block.text(), patterns):
                mark = QTextEdit.ExtraSelection()
                mark.cursor, mark.format = selection(block, span.start, len(span)), style
                marks.append(mark)
        self.setExtraSelections(marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(6, (self.width() - _WIDEST_LINE) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)
        self._keep_place()

    def _step(self, source: list[Spot], record: list[Spot]) -> None:
        if source:
            record.append(self.spot)
            self._show(source.pop())

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in WEB:
            QDesktopServices.openUrl(link)
        elif spot := self._manual.follow(link.toString(), self.page):
            self.go_to(spot)

    def _reprint(self) -> None:
        spot, self.page = self.spot, ""
        if spot.page:
            self._show(spot)

    def _show(self, spot: Spot) -> None:
        if spot.page != self.page:
            self.page, page = spot.page, self._manual.pages[spot.page]
            typeset(self.document(), page, self._manual)
            self.setAccessibleName(page.title)
            self.mark_words(self._sought)
        self.setTextCursor(selection(self.document().findBlockByNumber(spot.block), 0, 0))
        self._held = spot.block
        self._keep_place()
        self.moved.emit()

    def _keep_place(self) -> None:
        """A long page is laid out bit by bit, and again whenever the window's width changes."""
        if self._held is not None:
            block = self.document().findBlockByNumber(self._held)
            top = self.document().documentLayout().blockBoundingRect(block).top()
            self.verticalScrollBar().setValue(round(top) - 12 if self._held else 0)

    def _let_go(self) -> None:
        self._held = None
