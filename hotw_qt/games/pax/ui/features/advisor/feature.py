"""The Advisor menu and dock."""

from hotw_qt.games.pax.ui.features.advisor.controller import PaxAdvisor
from hotw_qt.games.pax.ui.features.advisor.dock import AdvisorDock
from hotw_qt.ui.features.advisor.controller import DOCK, advisor_commands
from hotw_qt.ui.window.feature import Feature

FEATURE = Feature(
    game_commands=advisor_commands(PaxAdvisor, "Play this &phase for me"),
    docks={DOCK: lambda game: AdvisorDock(game.part(PaxAdvisor))},
    on_session=lambda game: game.part(PaxAdvisor).follow_dock(),
    order=10,  # so that its tab comes before the log's
)
