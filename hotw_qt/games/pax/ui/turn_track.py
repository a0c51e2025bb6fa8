"""The strip above the map: the year, the phase, and the two gauges that can end the game or start a war."""

from PySide6.QtWidgets import QGridLayout, QWidget

from hotw_qt.games.pax.ui.gauges import Gauge, TensionGauge
from hotw_qt.games.pax.ui.phase_track import PhaseTrack
from hotw_qt.games.pax.ui.phrases import PaxView, dotted, is_early_offers, phase_name
from hotw_qt.ui.widgets.lettering import ShortLabel


class TurnTrack(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.date, self.phases = ShortLabel(role="subheading"), PhaseTrack()
        self.tension, self.resentment = TensionGauge(), Gauge("Chinese resentment")
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 0, 0, 3)
        grid.setSpacing(0)
        grid.addWidget(self.date, 0, 0)
        grid.addWidget(self.phases, 1, 0)
        grid.addWidget(self.tension, 0, 1, 2, 1)
        grid.addWidget(self.resentment, 0, 2, 2, 1)
        grid.setColumnStretch(0, 1)

    def show_view(self, view: PaxView) -> None:
        state, constants = view.state, view.state.rules.constants
        self.date.setText(
            dotted((f"{state.year}: {phase_name(state)}", f"turn {state.turn} of {len(state.rules.turns)}"))
        )
        self.phases.show_phase(state.phase, is_before=is_early_offers(state))
        self.tension.show_view(view)
        self.resentment.show_value(state.resentment, constants.rebellion_resentment)
