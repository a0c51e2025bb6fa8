"""The twelve phases of a turn, with the current one marked."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.wording import PHASE_NAMES
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import round_pen
from hotw_qt.ui.widgets.text import tooltip

PHASE_SUMMARIES = {
    Phase.EVENTS: "Dice bring elections, agitation and unrest.",
    Phase.ADMINISTRATION: "Each power collects its income and pays its upkeep.",
    Phase.MINOR_POWERS: "The minor powers may expand.",
    Phase.MOVEMENT: "Players place markers, and buy and move units.",
    Phase.COLONIAL_COMBAT: "Armies fight for new control, and against unrest.",
    Phase.ADJUSTMENT: "New markers are established. Clashes give a casus belli.",
    Phase.NEGOTIATION: "Players settle quarrels and sign treaties.",
    Phase.CONGRESS: "Once called, the Congress votes on each quarrel.",
    Phase.RESENTMENT: "Foreign control in China adds to resentment.",
    Phase.WAR: "A power with a casus belli may go to war.",
    Phase.VICTORY_POINTS: "The money that is left buys victory points.",
    Phase.FINAL_RECORD: "Treaties expire, and the years move on.",
}


class PhaseTrack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.phase, self._is_before = Phase.EVENTS, False
        self.setFixedHeight(17)

    def show_phase(self, phase: Phase, is_before: bool = False) -> None:
        """`is_before` marks the gap before the phase, where the early offers are made."""
        self.phase, self._is_before = phase, is_before
        when = "Early offers, before phase" if is_before else "Phase"
        self.setAccessibleName(f"{when} {phase.value} of {len(Phase)}: {PHASE_NAMES[phase]}")
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            phase = Phase(min(len(Phase), max(0, event.pos().x()) * len(Phase) // self.width() + 1))
            QToolTip.showText(
                event.globalPos(), tooltip(f"{PHASE_NAMES[phase]}\n{PHASE_SUMMARIES[phase]}"), self
            )
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, step = theme.colours(), (self.width() + 1) / len(Phase)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for phase in Phase:
                box, is_now = (
                    QRectF((phase - 1) * step + 0.5, 0.5, step - 2, self.height() - 1),
                    phase is self.phase and not self._is_before,
                )
                fill = (
                    colours.accent if is_now else colours.selection if phase < self.phase else colours.field
                )
                painter.setPen(round_pen(colours.accent if is_now else colours.line, 1))
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(box, 3, 3)
                painter.setFont(sans(12, bold=is_now, pixels=True))
                painter.setPen(QColor(colours.on_accent if is_now else colours.muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(phase.value))
            if self._is_before:
                painter.setPen(round_pen(colours.field, 1))
                painter.setBrush(QColor(colours.accent))
                painter.drawRoundedRect(
                    QRectF((self.phase - 1) * step - 5.5, 0.5, 10, self.height() - 1), 3, 3
                )
