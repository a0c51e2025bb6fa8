"""What Pax Britannica puts in the window."""

from collections.abc import Sequence

from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.passing import UNLESS_QUARRELLING
from hotw_qt.games.pax.ui.features.advisor import feature as advisor
from hotw_qt.games.pax.ui.features.guide import feature as guide
from hotw_qt.games.pax.ui.features.sounds import feature as sounds
from hotw_qt.games.pax.ui.features.standing_orders import feature as standing_orders
from hotw_qt.games.pax.ui.preferences import ALWAYS_NEGOTIATE, BATTLE_REPORTS, DIGEST, GAZETTE, INTRODUCTION
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.ui.features.tables import feature as tables
from hotw_qt.ui.widgets.reports.sheet import Report
from hotw_qt.ui.window.feature import Feature, GameWindow
from rules_db.rows import RuleSet


def _reports(_rule_set: RuleSet) -> Sequence[Report]:
    from hotw_qt.games.pax.ui.reports.tables import REPORTS

    return REPORTS


_PREFERENCES = Feature(
    settings=(INTRODUCTION, GAZETTE, DIGEST, BATTLE_REPORTS, ALWAYS_NEGOTIATE),
    habits={UNLESS_QUARRELLING: lambda: not ALWAYS_NEGOTIATE.value},
)

WINDOW = GameWindow(
    DEFINITION,
    PaxScreen,
    (
        advisor.FEATURE,
        guide.FEATURE,
        _PREFERENCES,
        sounds.FEATURE,
        standing_orders.FEATURE,
        tables.feature(_reports),
    ),
)
