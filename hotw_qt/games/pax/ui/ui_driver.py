"""Makes a given move as a person would, on the real widgets and by no other way. `hotw selftest` uses it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSpinBox

from hotw_qt.games.pax.engine.actions import muster_place
from hotw_qt.games.pax.engine.moves import (
    BuildCanal,
    Buy,
    Clause,
    Move,
    MoveMerchant,
    MoveUnits,
    Place,
    Propose,
)
from hotw_qt.games.pax.ui.bargaining.dialog import ProposalDialog
from hotw_qt.games.pax.ui.bargaining.forms import form_for, value_in
from hotw_qt.games.pax.ui.place_panel import PlacePanel
from hotw_qt.games.pax.ui.screen import PaxScreen
from hotw_qt.ui.pointing import buttons_in, click
from hotw_qt.ui.window.context import GameContext


def make_move(game: GameContext, move: Move) -> None:
    """Raises LookupError or ValueError if the widgets do not offer it."""
    screen = game.screen_as(PaxScreen)
    if panel := screen.decisions.panel:
        if isinstance(move, Propose) and move.clauses:
            _propose(screen, move)
        else:
            _press(panel.buttons.get(move) or panel.standing)
    elif isinstance(move, MoveUnits):
        _march(screen, move)
    elif isinstance(move, Place | BuildCanal):
        _order(screen, move, move.power, move.area)
    elif isinstance(move, MoveMerchant):
        _order(screen, move, move.power, move.zone)
    elif isinstance(move, Buy):
        _order(screen, move, move.power, muster_place(screen.play.state, move))
    else:
        dock = screen.turn_dock
        _press(dock.finish if dock.end_go.isHidden() else dock.end_go)
    if (question := screen.turn_dock.warning.widget) is not None:
        _press(buttons_in(question)[0])


def _press(button: QAbstractButton | None) -> None:
    if button is None or not (button.isVisible() and button.isEnabled()):
        raise LookupError("There is no button to press for that move.")
    click(button)


def _choose(action: QAction) -> None:
    """From the menu that is open."""
    while menu := QApplication.activePopupWidget():
        menu.close()
    action.trigger()


def _click_place(screen: PaxScreen, place: str) -> None:
    """By the keyboard, if it lies under another place's counters."""
    view = screen.map
    view.reveal(place, smooth=False)
    if view.place_under(view.position_of(place)) == place:
        click(view.viewport(), view.position_of(place))
    else:
        view.move_cursor(place)
        enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(view, enter)


def _open(screen: PaxScreen, place: str) -> PlacePanel:
    screen.play.open_place("")
    _click_place(screen, screen.board.place_of(place))
    assert screen.panels.place_panel is not None
    return screen.panels.place_panel


def _order(screen: PaxScreen, move: Move, power: str, place: str) -> None:
    while screen.play.power != power:
        _press(screen.turn_dock.switch)
    for button in _open(screen, place).buttons:
        if button.order.moves == (move,):
            _press(button)
            return
        for action, way in button.ways.items():
            if way.moves == (move,):
                _press(button.other_ways)
                _choose(action)
                return
    raise LookupError(f"The panel does not offer “{move}”.")


def _march(screen: PaxScreen, move: MoveUnits) -> None:
    panel = _open(screen, move.origin)
    picker = {each.column[:2]: each for each in panel.pickers}[move.power, move.origin]
    wanted = list(move.units)
    for kind, button in zip(picker.column.units, picker.units, strict=True):
        if button.isChecked() != (kind in wanted):
            _press(button)
        if kind in wanted:
            wanted.remove(kind)
    if screen.board.place_of(move.destination) == move.destination:
        _click_place(screen, move.destination)
    else:
        _press(panel.send)
        _choose(panel.destinations[move.destination])


def _propose(screen: PaxScreen, move: Propose) -> None:
    assert screen.decisions.panel is not None
    _press(screen.decisions.panel.draft)
    dialog = screen.decisions.dialog
    assert dialog is not None
    while dialog.rows:  # a counter-offer starts from the offer in hand
        _press(dialog.rows[0].remove)
    for clause in move.clauses:
        add_clause(dialog, clause)
    _press(dialog.send)


def add_clause(dialog: ProposalDialog, clause: Clause) -> None:
    _press(dialog.adders.get(form_for(dialog.view.state, clause)))
    for field, box in dialog.rows[-1].boxes.items():
        if isinstance(box, QSpinBox):
            box.setValue(value_in(clause, field))
        elif box.choices:
            box.setCurrentIndex(list(box.choices).index(value_in(clause, field)))
