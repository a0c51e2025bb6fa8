"""What surrounds the players' rows in New Game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from hotw_qt.ui.features.new_game.plan import GODS
from hotw_qt.ui.features.new_game.seat_row import HEADINGS
from hotw_qt.ui.widgets.text import label

_ROW_HEIGHT = 33
_SKILL = HEADINGS.index("Skill")


class SeatScroller(QScrollArea):
    """It asks for room for every seat. On a small screen it alone gives way, so the options stay in sight."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(page)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), (len(GODS) + 1) * _ROW_HEIGHT)


class SeatHeadings:
    def __init__(self, grid: QGridLayout) -> None:
        self._usual = [label(heading, "caption") for heading in HEADINGS]
        for column, heading in enumerate(self._usual):
            grid.addWidget(heading, 0, column)
        self._by_email = label(role="caption")
        grid.addWidget(self._by_email, 0, _SKILL, 1, len(HEADINGS) - _SKILL)

    def reveal(self, by_email: bool, has_computers: bool) -> None:
        """By e-mail, a person's address takes the columns of a computer's settings."""
        for heading in self._usual[_SKILL:]:
            heading.setVisible(not by_email)
        self._by_email.setVisible(by_email)
        self._by_email.setText(
            "E-mail address" + ", or a computer’s skill, aggression and risk" * has_computers
        )
