"""European tension and Chinese resentment: what has raised them, and what they threaten."""

from collections.abc import Mapping

from hotw_qt.games.pax.engine.risings import standing_resentment
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import great_war_points
from hotw_qt.games.pax.engine.wording import cause_in_words
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.phrases import number
from hotw_qt.ui.widgets.page import Page


def tension_page(state: State) -> Page:
    page, constants = Page(), state.rules.constants
    everybody, culprit = (number(great_war_points(state, blamed=blamed)) for blamed in (False, True))
    page.line(
        f"At {constants.great_war_tension}, or when {constants.great_war_powers} European powers "
        f"are in one war, the Great War ends the game. In {state.year} "
        f"each player would score {everybody} VP, and the one to blame {culprit}."
    )
    _add_causes(page, state, state.tension_causes, state.tension)
    page.heading("What raises it")
    for cause, amount in state.rules.tension.items():
        page.line(cause_in_words(state.rules, cause), f"+{amount}", tone="muted")
    return page


def resentment_page(state: State) -> Page:
    page, rules = Page(), state.rules
    page.line(
        f"At {rules.constants.rebellion_resentment}, China rebels with a host of strength "
        f"{rules.constants.chinese_host}, which attacks the foreign armies there."
    )
    _add_causes(page, state, state.resentment_causes, state.resentment)
    if standing := standing_resentment(state):
        page.heading("Added every turn")
    for power, area, amount in standing:
        page.line(
            f"{rules.name(power)} in {rules.name(area)}",
            f"+{amount}",
            place=area,
            colour=colour_of(state.rules, power),
        )
    return page


def _add_causes(page: Page, state: State, causes: Mapping[str, int], total: int) -> None:
    page.heading("Causes")
    for cause in sorted(causes, key=lambda cause: -causes[cause]):
        power = cause if cause in state.rules.powers else ""
        page.line(
            cause_in_words(state.rules, cause), str(causes[cause]), colour=colour_of(state.rules, power)
        )
    page.total("Now", str(total))
