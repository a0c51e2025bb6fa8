from hotw_qt.core.match import Match
from hotw_qt.editor.changes.rows import put
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.ui.features.help.browser import HelpBrowser
from tests.games.pax.engine.situations import standard_game, standard_rules
from tests.games.pax.ui.screens import setup_of, sit_down


def test_the_rules_begin_with_how_a_variant_differs(window, qtbot):
    variant = put(standard_rules(), "constants", {"name": "canal_cost"}, value=7)
    sit_down(window, qtbot, Match.begin(DEFINITION, variant, setup_of(standard_game().seat_ids(4)), seed=1))
    window.action("help-rules").trigger()
    assert "Pounds that a canal costs: 7, not" in window.findChild(HelpBrowser).reader.toPlainText()
