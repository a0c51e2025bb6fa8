"""The strip above the map: the year, the phase, and the two gauges that can end the game or start a war."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from hotw_qt.games.pax.ui.gauges import Gauge, TensionGauge
from hotw_qt.games.pax.ui.phase_track import PhaseTrack
from hotw_qt.games.pax.ui.phrases import PaxView, dotted, is_early_offers, phase_name
from hotw_qt.ui.widgets.lettering import ShortLabel

_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
_LEAST_FOR_THE_TURN = 260  # pixels beside the gauges: with less, it takes a row above them


class TurnTrack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.date, self.phases = ShortLabel(role="subheading"), PhaseTrack()
        self.tension, self.resentment = TensionGauge(), Gauge("Chinese resentment")
        self._whole, self._turn, gauges = QBoxLayout(_ACROSS, self), QBoxLayout(_DOWN), QHBoxLayout()
        self._whole.setContentsMargins(8, 0, 0, 3)
        self._whole.setSpacing(0)
        self._turn.addWidget(self.date, 5)
        self._turn.addWidget(self.phases, 4)
        gauges.addWidget(self.tension)
        gauges.addWidget(self.resentment)
        self._whole.addLayout(self._turn, 1)
        self._whole.addLayout(gauges)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.tension.maximumWidth() - self.resentment.maximumWidth()
        is_narrow = room < _LEAST_FOR_THE_TURN
        self._whole.setDirection(_DOWN if is_narrow else _ACROSS)
        self._turn.setDirection(_ACROSS if is_narrow else _DOWN)

    def show_view(self, view: PaxView) -> None:
        state, constants = view.state, view.state.rules.constants
        self.date.setText(
            dotted((f"{state.year}: {phase_name(state)}", f"turn {state.turn} of {len(state.rules.turns)}"))
        )
        self.phases.show_phase(state.phase, is_before=is_early_offers(state))
        self.tension.show_view(view)
        self.resentment.show_value(state.resentment, constants.rebellion_resentment)
