"""Who ends up with each area at a peace."""

from collections.abc import Iterable

from hotw_qt.games.pax.ai.bargaining.peace_terms import conquered
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.markers import controllers, kind_held
from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.notes import MarkerLost
from hotw_qt.games.pax.engine.playout import Playout
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INFLUENCE
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.bargaining.cautions import add_wants_of_a_link
from hotw_qt.games.pax.ui.bargaining.comparison import carried_out
from hotw_qt.ui.widgets.page import Page, Tone

_Fate = tuple[str, str, Tone]  # an area, the words that follow its name, and their tone


def add_areas(page: Page, state: State, peace: Playout) -> None:
    fates = [*_given_back(state, peace.state), *_lost(state, peace)]
    page.heading("Who ends up with what")
    _add_fates(page, state, fates)
    if not fates:
        page.line("No area changes hands.", tone="muted")


def add_given_back(page: Page, state: State, terms: tuple[Clause, ...]) -> None:
    """The conquests that these terms would undo, and the links that the others would lack."""
    then = carried_out(state, terms, PEACE_TERMS).state
    _add_fates(page, state, _given_back(state, then))
    add_wants_of_a_link(page, state, then, state, but=state.agenda[-1].player)


def _add_fates(page: Page, state: State, fates: Iterable[_Fate]) -> None:
    """Areas with the same fate share a line."""
    alike: dict[tuple[str, Tone], list[str]] = {}
    for area, words, tone in fates:
        alike.setdefault((words, tone), []).append(area)
    for (words, tone), areas in alike.items():
        page.line(f"{names(state.rules, dict.fromkeys(areas))}: {words}.", tone=tone, place=areas[0])


def _tone(state: State, loser: str, gainers: Iterable[str]) -> Tone:
    viewer = state.agenda[-1].player
    if state.party(loser) == viewer:
        return "error"
    return "good" if viewer in map(state.party, gainers) else "ink"


def _given_back(state: State, then: State) -> Iterable[_Fate]:
    for loss in conquered(state):
        if kind_held(then, loss.power, loss.area) == loss.marker:
            is_own = state.party(loss.power) == state.agenda[-1].player
            words = f"occupied, but {state.rules.name(loss.power)} keeps its {loss.marker}"
            yield loss.area, f"{words}, since the terms do not take it", "good" if is_own else "warning"


def _lost(state: State, peace: Playout) -> Iterable[_Fate]:
    rules, unheld = state.rules, peace.ungarrisoned(state)
    for loss in peace.notes:
        if not isinstance(loss, MarkerLost) or rules.rank[loss.marker] < rules.rank[INFLUENCE]:
            continue
        loser = rules.name(loss.power)
        rulers = [each for each in controllers(peace.state, loss.area) if each != loss.power]
        tone = _tone(state, loss.power, rulers)
        if tone == "good" and not any(has_link(peace.state, each, loss.area) for each in rulers):
            tone = "warning"
        if loss in unheld:
            why, remedy = _no_garrison(peace.state, loss)
            words = f"{loser} would lose it at once, having {why}. To keep it, it needs {remedy}"
            tone = "error" if tone == "error" else "warning"
        elif loss.reason == "no-garrison":
            words = f"lost by {loser}, which has {_no_garrison(peace.state, loss)[0]}"
        elif loss.marker not in rules.control or not rulers:
            words = f"{loser} loses its {loss.marker}"
        elif set(rulers) <= set(controllers(state, loss.area)):
            words = f"left to {names(rules, rulers)}, as {loser} loses its share"
        else:
            words = f"to {names(rules, rulers)}, from {loser}"
        yield loss.area, words, tone


def _no_garrison(then: State, loss: MarkerLost) -> tuple[str, str]:
    """Why tidying up found none, and what would have given one."""
    if has_link(then, loss.power, loss.area):
        return "no army there and none left at home", "an army there or at home as the war ends"
    return "no army there and no link by which to send one", "an army there as the war ends"
