"""How a variant differs from other rules: a few lines, each of which opens into its details."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import serif
from rules_db.summary.topics import Topic, by_heading
from rules_db.wording import first_lines

_MOST_DETAILS = 500


class SummaryView(QTextBrowser):
    def __init__(self, name: str, empty: str = "") -> None:
        super().__init__()
        self.topics: Sequence[Topic] = ()
        self._open: set[str] = set()  # by gist, so that they stay open through an edit
        self.setAccessibleName(name)
        self.setPlaceholderText(empty)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(8)
        self.anchorClicked.connect(self._toggle)
        theme.watch(self, self._ink)

    def show_topics(self, topics: Sequence[Topic]) -> None:
        self.topics = topics
        self._open &= {topic.gist for topic in topics}
        self._ink()

    def _toggle(self, link: QUrl) -> None:
        self._open ^= {self.topics[int(link.fragment())].gist}
        cursor = self.textCursor()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        self._ink()
        if start != end:  # the keyboard's place among the links
            cursor = self.textCursor()
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def _ink(self) -> None:
        colours, scrolled = theme.colours(), self.verticalScrollBar().value()
        style = f"font-family: '{serif(15).family()}'; font-size: 15px; color: {colours.accent}"
        numbers = {topic: number for number, topic in enumerate(self.topics)}
        self.setHtml(
            "".join(
                f'<p style="margin: 8px 0 2px 0; {style}"><b>{escape(heading)}</b></p>'
                + "".join(self._html(topic, numbers[topic]) for topic in own)
                for heading, own in by_heading(self.topics).items()
            )
        )
        self.verticalScrollBar().setValue(scrolled)

    def _html(self, topic: Topic, number: int) -> str:
        colours, is_open = theme.colours(), topic.gist in self._open
        line = escape(topic.line)
        if topic.has_details:
            action = f"Details&nbsp;{'−' if is_open else '+'}"  # of one length, to stay selected
            line += f' &nbsp;<a href="#{number}" style="color: {colours.accent}">{action}</a>'
        details = first_lines(topic.details, _MOST_DETAILS) if is_open else []
        return f'<p style="margin: 3px 0 3px 10px">{line}</p>' + "".join(
            f'<p style="margin: 2px 0 2px 30px; color: {colours.muted}">{escape(each)}</p>'
            for each in details
        )
