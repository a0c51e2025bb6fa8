"""A page of the story of a game. A game's screen may add pages of its own."""

from collections.abc import Mapping

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hotw_qt.ui.charts.drawing import Drawing
from hotw_qt.ui.charts.drawing_view import DrawingView
from hotw_qt.ui.charts.files import KINDS, drawing_bytes
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.widgets.panel import Scroller
from hotw_qt.ui.widgets.text import label


class StoryPage(QWidget):
    kinds: Mapping[str, str] = KINDS  # of file that it can be exported as
    follows_seat = True  # False if it is the same for everybody

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.setAccessibleName(title)

    def show_seat(self, seat: int) -> None:
        """Whose story is being read. It is called before the page is first seen."""

    def to_bytes(self, suffix: str) -> bytes:
        raise NotImplementedError


class DrawingPage(StoryPage):
    """One drawing, with its key and how to read it."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.view, self._key, self._remark = DrawingView(), Key(), label(role="muted", wrap=True)
        self.column = QVBoxLayout(self)
        self.column.addWidget(self._remark)
        self.column.addWidget(Scroller(self.view), 1)
        self.column.addWidget(self._key)

    def show_drawing(self, drawing: Drawing) -> None:
        self.view.show_drawing(drawing)
        self._key.show_items(drawing.key)
        self._remark.setText(drawing.remark)

    def to_bytes(self, suffix: str) -> bytes:
        assert self.view.drawing is not None
        return drawing_bytes(self.view.drawing, suffix)
