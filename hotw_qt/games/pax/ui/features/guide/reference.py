"""Which page of the manual explains a power, or whatever is under the pointer."""

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.storage import folders

GUIDE = "pax-how-to-play.md"
_CHINA = "pax-rules.md#12-china-and-the-ottomans"


def strategy_page(state: State, power: str) -> str:
    """Empty for a power that has none, such as a variant's own."""
    pages = {path.name for path in folders.MANUAL.glob("pax-strategy-*.md")}
    page = f"pax-strategy-{state.rules.powers[power].seat}.md"
    return page if page in pages else ""


def _of_place(state: State, place: str) -> str:
    rules, space = state.rules, space_of(place)
    if space in rules.powers:
        return (space in state.seat_of and strategy_page(state, space)) or "pax-rules.md#6-minor-powers"
    if space in rules.zones:
        return "pax-rules.md#3-links-and-garrisons"
    if space not in rules.areas:
        return GUIDE
    if any(claim.area == space for claim in state.casus_belli):
        return "pax-rules.md#9-marker-adjustment-and-casus-belli"
    return _CHINA if rules.areas[space].type in EMPIRE_NAMES else "pax-rules.md#2-markers"


def _is_pointed_at(widget: QWidget) -> bool:
    return widget.isVisible() and widget.rect().contains(widget.mapFromGlobal(QCursor.pos()))


def page_for_the_pointer(screen: PaxScreen) -> str:
    """Or else for the place that is open, or that has the keyboard's cursor."""
    state = screen.play.state
    pages: dict[QWidget, str] = {
        screen.tension: "pax-rules.md#14-the-great-war-and-victory",
        screen.resentment: _CHINA,
        screen.track.phases: "pax-rules.md#P1.1",
    }
    for tile in screen.scoreboard.tiles:
        pages[tile] = strategy_page(state, state.players[tile.facts.seat]) or GUIDE
    pointed = next((page for widget, page in pages.items() if _is_pointed_at(widget)), "")
    return pointed or _of_place(state, screen.map.hovered or screen.play.place)
