"""Where the units in hand can go, as a menu: battles first, and what each move would cost."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.wording import sentence_case
from hotw_qt.games.pax.ui.cost_text import alarm_in_brief, cost_line
from hotw_qt.games.pax.ui.orders.marches import Column, battles_on_arrival
from hotw_qt.games.pax.ui.phrases import dotted, odds_in_words, place_name
from hotw_qt.games.pax.ui.war.march import March
from hotw_qt.ui.widgets.text import literal

_MOST_ENTRIES = 14


def fill_menu(menu: QMenu, costs: Costs, column: Column, go: Callable[[str], None]) -> dict[str, QAction]:
    """A long list is divided among submenus. Gives each destination's entry."""
    state, battles = costs.state, battles_on_arrival(costs.state, column)
    groups: dict[str, list[str]] = {}
    for place in sorted(battles, key=lambda place: (not battles[place], _name(state, place), place)):
        groups.setdefault("Battles" if battles[place] else _kind(state, column.power, place), []).append(
            place
        )
    entries: dict[str, QAction] = {}

    def add(parent: QMenu, places: list[str]) -> None:
        for place in places:
            battle = battles[place]
            text = dotted((place_name(state, place), odds_in_words(battle) if battle else ""))
            entries[place] = parent.addAction(literal(text), partial(go, place))

    def price(places: list[str]) -> None:
        for place in places:
            if toll := _toll(costs, column, place):
                entries[place].setText(f"{entries[place].text()}\t{literal(toll)}")

    for title, places in groups.items():
        if len(battles) <= _MOST_ENTRIES or len(places) == 1:
            add(menu, places)
            price(places)
            continue
        size = math.ceil(len(places) / math.ceil(len(places) / _MOST_ENTRIES))
        for part in (places[start : start + size] for start in range(0, len(places), size)):
            span = f": {_name(state, part[0])} to {_name(state, part[-1])}" if part != places else ""
            submenu = menu.addMenu(literal(title + span))
            add(submenu, part)
            submenu.aboutToShow.connect(partial(price, part), Qt.ConnectionType.SingleShotConnection)
    return entries


def _name(state: State, place: str) -> str:
    return state.rules.name(space_of(place))


def _kind(state: State, power: str, place: str) -> str:
    if place not in state.rules.areas:
        return "Seas" if place in state.rules.zones else "Coasts"
    return "Home" if place == power else "Your areas" if power in controllers(state, place) else "Other areas"


def _toll(costs: Costs, column: Column, place: str) -> str:
    move = column.move_to(place)
    cost = costs.of(move)
    tension = cost_line(cost).lower() if cost.all_tension else ""
    danger = alarm_in_brief(costs.state, cost)
    return sentence_case(dotted((*March(costs.state, move).in_brief(), tension, danger)))
