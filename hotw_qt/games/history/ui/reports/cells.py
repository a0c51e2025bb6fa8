"""An epoch, a player or an empire as a cell of a table."""

from collections.abc import Mapping

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import HIDDEN, NONE
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.ui.widgets.reports.sheet import Cell


def epoch_cell(number: int) -> Cell:
    return Cell(roman(number), number)


def player_cell(view: HistoryView, seat: int) -> Cell:
    return Cell(view.setup.seats[seat].name, seat=seat) if seat >= 0 else Cell()


def empire_cell(rules: Rules, index: int, emblems: Mapping[str, str]) -> Cell:
    if index in (NONE, HIDDEN):
        return Cell("Secret" if index == HIDDEN else "")
    empire = rules.empires[index]
    start = next((rules.board.lands.ids[land] for land in empire.start_lands), "")
    return Cell(empire.name, emblem=emblems.get(empire.id) or "", place=start, strong=True)
