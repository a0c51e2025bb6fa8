"""One click starts a solo game of whichever game was set up last, with the standard rules."""

from hotw_qt.plugin import Catalogue
from hotw_qt.ui.features.game_menu.files import report_unreadable
from hotw_qt.ui.features.new_game.plan import ChosenRules, last_game, own_name, solo_plan
from hotw_qt.ui.window.context import AppContext
from rules_db.rows import RuleSetError


def start_quick_game(games: Catalogue, app: AppContext) -> None:
    game = games[last_game(games)].window()
    plan = solo_plan(game, own_name(game))
    try:
        rules = ChosenRules(games, plan.game_id, plan.rules)
    except RuleSetError as error:
        report_unreadable(app, str(error))
        return
    plan.count = rules.nearest_count(plan.count)
    app.play(app.hosting.begin(rules.new_game(plan)))
