"""What History of the World puts in the window."""

from collections.abc import Sequence

from hotw_qt.games.history import definition
from hotw_qt.games.history.ui import preferences
from hotw_qt.games.history.ui.features.advisor import feature as advisor
from hotw_qt.games.history.ui.features.draft_orders import feature as draft_orders
from hotw_qt.games.history.ui.features.sounds import feature as sounds
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.ui.features.tables import feature as tables
from hotw_qt.ui.widgets.reports.sheet import Report
from hotw_qt.ui.window.feature import Feature, GameWindow
from rules_db.rows import RuleSet


def _reports(rule_set: RuleSet) -> Sequence[Report]:
    from hotw_qt.games.history.ui.reports.tables import reports

    return reports(rule_set)


_PREFERENCES = Feature(
    settings=(
        preferences.COMBAT_SUMMARY,
        preferences.SCORE_BREAKDOWN,
        preferences.EMPIRE_SCREENS,
        preferences.AUTO_RETREAT,
    ),
    habits={definition.AUTO_RETREAT: lambda: preferences.AUTO_RETREAT.value},
)

WINDOW = GameWindow(
    definition.DEFINITION,
    HistoryScreen,
    (advisor.FEATURE, draft_orders.FEATURE, _PREFERENCES, sounds.FEATURE, tables.feature(_reports)),
)
