"""European tension and Chinese resentment."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from hotw_qt.games.pax.engine.indexes import chief_provoker
from hotw_qt.games.pax.ui.pages.pressures import room_in_words
from hotw_qt.games.pax.ui.pages.score import great_war_in_words
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.lettering import write
from hotw_qt.ui.widgets.text import tooltip

_TICKS = 10
_BAR, _REMARKS = 186, 156
_UNEASY, _DANGEROUS = 0.6, 0.85


class Gauge(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.value, self.limit = title, 0, 1
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedSize(QSize(_BAR, 32))

    def show_value(self, value: int, limit: int) -> None:
        self.value, self.limit = value, max(1, limit)
        self.setAccessibleName(f"{self.title}: {value} of {limit}")
        self.setToolTip("Click for its causes, and what it threatens")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, share = theme.colours(), min(1.0, self.value / self.limit)
        ink = colours.error if share >= _DANGEROUS else colours.warning if share >= _UNEASY else colours.brass
        words, track = QRectF(8, 0, _BAR - 16, 18), QRectF(8, 19.5, _BAR - 16, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.ink))
            painter.setFont(sans(13, pixels=True))
            painter.drawText(words, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom, self.title)
            painter.setFont(sans(13, bold=True, pixels=True))
            figures = f"{self.value} / {self.limit}"
            painter.drawText(words, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, figures)
            painter.fillRect(track, QColor(colours.field))
            painter.fillRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), QColor(ink))
            painter.setPen(round_pen(colours.line, 1))
            for tick in range(1, _TICKS):
                x = track.left() + track.width() * tick / _TICKS
                painter.drawLine(QLineF(x, track.top(), x, track.bottom()))
            painter.setPen(round_pen(colours.ink if self.hasFocus() else colours.muted, 1))
            painter.drawRect(track)


class TensionGauge(Gauge):
    """Beside the bar: the room that is left, and who would be blamed if an event brought the Great War."""

    def __init__(self) -> None:
        super().__init__("European tension")
        self.room, self.blame, self._is_yours = "", "", False
        self.setMaximumWidth(_BAR + _REMARKS)

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def show_view(self, view: PaxView) -> None:
        state = view.state
        self.show_value(state.tension, state.rules.constants.great_war_tension)
        culprit = chief_provoker(state) if state.great_war is None else state.great_war
        self._is_yours = view.you is not None and state.players[view.you] == culprit
        blamed = "you" if self._is_yours else state.rules.name(culprit) or "nobody"
        if state.decision is None:
            self.room, self.blame = (
                ("", "") if state.great_war is None else ("The Great War", f"Blame: {blamed}")
            )
            return
        self.room, self.blame = room_in_words(state), f"Blame: {blamed}"
        threat = f"{great_war_in_words(state)} If an event brought it now, {blamed} would be blamed."
        self.setAccessibleDescription(f"{self.room}. {threat}")
        self.setToolTip(tooltip(f"{threat}\nClick for the causes."))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, line = theme.colours(), QRectF(_BAR, 1, self.width() - _BAR - 4, 15)
        with QPainter(self) as painter:
            write(painter, line, self.room, sans(12, pixels=True), colours.ink)
            font, ink = (
                sans(12, bold=self._is_yours, pixels=True),
                colours.error if self._is_yours else colours.ink,
            )
            write(painter, line.translated(0, 15), self.blame, font, ink)
