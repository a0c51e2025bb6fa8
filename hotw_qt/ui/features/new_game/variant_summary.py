"""What the chosen variant changes: a few lines in New game, and a window with all of it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.summary_view import SummaryView
from hotw_qt.ui.widgets.text import button, label
from rules_db.summary.topics import Topic, by_heading
from rules_db.wording import counted

_ROWS = 4
_MOST_IN_A_ROW = 8
_BETWEEN = "  ·  "

_Row = tuple[str, list[str]]  # a heading, and what is said beside it


class VariantSummary(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._name = ""
        self._rows: list[_Row] = []
        self._topics: Sequence[Topic] = ()
        self._headings, self.text = label(role="muted"), label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.details = button("What differs…", self._open_details)
        self.details.setAutoDefault(False)
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(10, 5, 8, 5)
        row.setSpacing(12)
        row.addWidget(self._headings)
        row.addWidget(self.text, 1)
        row.addWidget(self.details)
        self.hide()

    def show_topics(self, name: str, topics: Sequence[Topic]) -> None:
        self._name, self._topics = name, topics
        self._rows = _rows(topics)
        self._headings.setText("\n".join(heading for heading, _ in self._rows))
        self.text.setAccessibleName("\n".join(topic.line for topic in topics))
        self.setVisible(bool(topics))
        self._row.activate()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.text.setText("\n".join(self._fitted(phrases) for _, phrases in self._rows))

    def _fitted(self, phrases: list[str]) -> str:
        """As many whole phrases as there is room for."""
        metrics, width = self.text.fontMetrics(), self.text.width()
        text, more = phrases[0], ""
        for shown in range(min(len(phrases), _MOST_IN_A_ROW), 0, -1):
            text = _BETWEEN.join(phrases[:shown])
            more = f"{_BETWEEN}{counted(len(phrases) - shown, 'other change')}" if phrases[shown:] else ""
            if metrics.horizontalAdvance(text + more) <= width:
                break
        room = width - metrics.horizontalAdvance(more) + 1
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, room) + more

    def _open_details(self) -> None:
        SummaryDialog(self, self._name, self._topics).open()


def _rows(topics: Sequence[Topic]) -> list[_Row]:
    """A row for each topic if there is room, and otherwise one for each heading."""
    groups = by_heading(topics)
    if len(topics) <= _ROWS:
        return [
            (heading if topic is own[0] else "", [topic.line])
            for heading, own in groups.items()
            for topic in own
        ]
    return [(heading, [topic.brief for topic in own]) for heading, own in groups.items()]


class SummaryDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, topics: Sequence[Topic]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("What differs")
        self.view = SummaryView("Differences from the standard rules")
        self.view.show_topics(topics)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 14, 22, 16)
        column.addWidget(label(f"How {name} differs from the standard rules", "heading", wrap=True))
        column.addWidget(self.view, 1)
        column.addWidget(button("Close", self.accept, primary=True), 0, Qt.AlignmentFlag.AlignRight)
        self.resize(760, 560)
