"""European tension and Chinese resentment: what has raised them, and what they threaten."""

from collections.abc import Mapping

from hotw_qt.games.pax.engine.costs import next_culprit
from hotw_qt.games.pax.engine.indexes import chief_provoker, recent_provocation
from hotw_qt.games.pax.engine.risings import standing_resentment
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import cause_in_words
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.pages.score import great_war_in_words
from hotw_qt.ui.widgets.page import Page


def tension_page(state: State) -> Page:
    page, constants = Page(), state.rules.constants
    page.line(
        f"At {constants.great_war_tension}, or when {constants.great_war_powers} European powers "
        f"are in one war, the Great War ends the game. {great_war_in_words(state)}"
    )
    if state.decision:
        page.line(f"{room_in_words(state)}.")
        _add_blame(page, state)
    _add_causes(page, state, state.tension_causes, state.tension)
    page.heading("What raises it")
    for cause, amount in state.rules.tension.items():
        page.line(cause_in_words(state.rules, cause), f"+{amount}", tone="muted")
    return page


def room_in_words(state: State) -> str:
    """How much more tension the game can bear, and the share of that for each turn, this one included."""
    room = state.rules.constants.great_war_tension - 1 - state.tension
    turns = len(state.rules.turns) - state.turn + 1
    if room <= 0:
        return "Any more ends the game"
    return f"{room} more is safe" + (f" ({room // turns} a turn)" if room >= turns > 1 else "")


def _add_blame(page: Page, state: State) -> None:
    name = state.rules.name
    page.heading("Blame", *(("Last turn", "This turn") if chief_provoker(state) else ()))
    for player in sorted(state.players, key=lambda player: -recent_provocation(state, player)):
        if recent_provocation(state, player):
            added = (str(turn.get(player, 0)) for turn in (state.provoked_before, state.provoked))
            page.line(name(player), *added, colour=colour_of(state.rules, player))
    culprit = name(chief_provoker(state)) or "nobody"
    text = f"If an event or a minor brought the war now, {culprit} would be blamed"
    if state.turn < len(state.rules.turns) and next_culprit(state) != chief_provoker(state):
        text += f"; as the next turn opens, {name(next_culprit(state)) or 'nobody'}"
    page.line(f"{text}. A power that brings it by its own act is always blamed.", tone="muted")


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
