"""What has been said, with the private lines on a tinted ground."""

from datetime import date, datetime

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from hotw_qt.ui.features.network.conversation import Conversation, Line
from hotw_qt.ui.theme import theme

_LINES_SHOWN = 1000


class Transcript(QPlainTextEdit):
    def __init__(self, conversation: Conversation) -> None:
        super().__init__(readOnly=True, maximumBlockCount=_LINES_SHOWN, tabChangesFocus=True)
        self._conversation = conversation
        self.setAccessibleName("What has been said")
        self.setMinimumHeight(40)
        conversation.added.connect(self._add)
        theme.watch(self, self._rewrite)
        self._rewrite()

    def _add(self, line: Line) -> None:
        """After a dropped line, what was missed may not come in the order in which it was said."""
        if line is self._conversation.lines[-1]:
            self._write(line)
        else:
            self._rewrite()

    def _rewrite(self) -> None:
        self.clear()
        for line in self._conversation.lines[-_LINES_SHOWN:]:
            self._write(line)

    def _write(self, line: Line) -> None:
        bar, colours = self.verticalScrollBar(), theme.colours()
        was_at_end = bar.value() == bar.maximum()
        block, when, who = QTextBlockFormat(), QTextCharFormat(), QTextCharFormat()
        when.setForeground(QColor(colours.muted))
        who.setFontWeight(QFont.Weight.Bold)
        if line.is_private:
            block.setBackground(QColor(colours.selection))
            who.setForeground(QColor(colours.accent))
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        cursor.setBlockFormat(block)
        if line.time is not None:
            said = datetime.fromtimestamp(line.time)
            cursor.insertText(f"{said:%H:%M} " if said.date() == date.today() else f"{said:%d %b} ", when)
        cursor.insertText(f"{line.speaker}: ", who)
        # A new line could pass for another speaker's.
        cursor.insertText(" ".join(line.text.split()), QTextCharFormat())
        if was_at_end:
            bar.setValue(bar.maximum())
