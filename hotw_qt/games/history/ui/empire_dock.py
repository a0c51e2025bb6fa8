"""The Empire dock: who is playing what, the strength left, and the buttons of a turn."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from hotw_qt.games.history.engine import building, monuments, moves
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import END_MOVE, START_MOVE, Move
from hotw_qt.games.history.engine.state import DRAFT, State
from hotw_qt.games.history.engine.words import counted, plural, roman
from hotw_qt.games.history.ui.empire_card import EmpireCard
from hotw_qt.games.history.ui.phrases import epoch_text, move_text
from hotw_qt.games.history.ui.unit_button import UnitButton
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.theme.player_colours import swatch_pixmap
from hotw_qt.ui.widgets.text import button, label, literal, set_role, tooltip

_KEYS = {moves.ARMY: "1", moves.FLEET: "2", moves.FORT: "3", moves.FORTRESS: "4"}


def next_step(state: State) -> Move:
    """The move of the big button."""
    return END_MOVE if state.turn.started or state.turn.empire != state.turn.major else START_MOVE


class EmpireDock(QWidget):
    chosen = Signal(object)  # a Move
    unit_chosen = Signal(object)  # a kind of unit, or None
    browsed = Signal(int)  # an empire, or NONE for the active one

    def __init__(self, emblems: dict[str, str], can_act: Callable[[], bool]) -> None:
        super().__init__()
        self._can_act = can_act
        self._view: HistoryView | None = None
        self._browsing = NONE
        self.card = EmpireCard(emblems)
        self.card.facts.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 2)
        self._colour, self.player = QLabel(), label()
        self.player.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.previous = self._arrow("caret-left", "Previous empire", lambda: self._step(-1))
        self.active = self._arrow("crosshair", "Active empire", lambda: self.browse(NONE))
        self.next = self._arrow("caret-right", "Next empire", lambda: self._step(1))
        self.strength, self.resources = label(role="heading"), label(role="muted")
        self.units = {unit: UnitButton(unit, key) for unit, key in _KEYS.items()}
        for unit, unit_button in self.units.items():
            unit_button.clicked.connect(lambda on, unit=unit: self.unit_chosen.emit(unit if on else None))
        self.proceed = button("Start empire", self._proceed, primary=True)

        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.setSpacing(3)
        column.addLayout(_row(self._colour, self.player, self.previous, self.active, self.next, stretch=1))
        column.addWidget(self.card)
        column.addLayout(_row(self.strength, self.resources, stretch=0))
        column.addLayout(_row(*self.units.values()))
        column.addWidget(self.proceed)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_view(self, view: HistoryView) -> None:
        if self._view is None or view.state.turn.empire != self._view.state.turn.empire:
            self._browsing = NONE
        self._view = view
        self._show_empire(view)
        self._show_turn(view)

    def show_unit(self, unit: str | None) -> None:
        for kind, unit_button in self.units.items():
            unit_button.setChecked(kind == unit)

    def browse(self, empire: int) -> None:
        self._browsing = empire
        if self._view is not None:
            self._show_empire(self._view)
        self.browsed.emit(empire)

    def _arrow(self, picture: str, name: str, clicked: Callable[[], object]) -> QToolButton:
        made = QToolButton()
        made.setIcon(icon(picture))
        made.setAccessibleName(name)
        made.setToolTip(name)
        made.setFixedSize(24, 22)
        made.clicked.connect(lambda: clicked())
        return made

    def _step(self, direction: int) -> None:
        if self._view is None:
            return
        state = self._view.state
        order = [empire for epoch in state.rules.epochs.values() for empire in epoch.majors]
        current = self._browsing if self._browsing in order else state.turn.major
        if current == NONE:
            self.browse(state.rules.epochs[state.epoch].majors[0 if direction > 0 else -1])
        else:
            self.browse(order[(order.index(current) + direction) % len(order)])

    def _proceed(self) -> None:
        if self._view is not None:
            self.chosen.emit(next_step(self._view.state))

    def _show_empire(self, view: HistoryView) -> None:
        state, rules = view.state, view.state.rules
        empire = state.turn.empire if self._browsing == NONE else self._browsing
        self.active.setEnabled(self._browsing != NONE)
        if empire == NONE:
            dates = epoch_text(rules, state.epoch).partition(" · ")[2]
            story = (
                "Each player draws an empire, and keeps it or passes it on." if state.phase == DRAFT else ""
            )
            self.card.show_text(None, f"Epoch {roman(state.epoch)}", dates, story)
            player, nobody = NONE, "The draft" if state.phase == DRAFT else "The game is over"
        else:
            self.card.show_empire(rules, empire)
            player = state.empires.index(empire) if empire in state.empires else state.owner[empire]
            nobody = "Did not appear" if rules.empires[empire].epoch < state.epoch else "Not yet seen"
        self._colour.setVisible(player != NONE)
        self.player.setText(nobody if player == NONE else view.setup.seats[player].name)
        if player != NONE:
            self._colour.setPixmap(swatch_pixmap(state.players[player], 18))

    def _show_turn(self, view: HistoryView) -> None:
        state, turn = view.state, view.state.turn
        in_turn = turn.empire != NONE
        legal = view.moves() if self._can_act() else ()
        verbs = {move.verb for move in legal}
        held = monuments.resources(state).bit_count() if in_turn else 0
        self.strength.setText(f"{turn.strength} strength left" if in_turn else " ")
        self.resources.setText(f"{held} {plural('resource', held)}" if in_turn else "")
        self.resources.setToolTip(
            f"Enough for {counted(monuments.earned(state), 'monument')}" if in_turn else ""
        )
        for unit, unit_button in self.units.items():
            unit_button.setVisible(unit != moves.FORTRESS or state.options.fortresses)
            unit_button.setEnabled(unit in verbs)
            owed = turn.fleets_owed if unit == moves.FLEET else 0
            unit_button.set_terms(building.cost(state, unit), owed, building.grants(state).count(unit))
            is_minor = in_turn and turn.empire != turn.major
            unit_button.set_look(
                state.players[turn.player if in_turn else view.seat or 0], state.epoch, is_minor
            )
        step = next_step(state)
        self.proceed.setText(literal(move_text(view, step)))
        self.proceed.setAccessibleName(move_text(view, step))
        self.proceed.setEnabled(step in legal or bool(verbs & set(moves.BUILDS)))
        self.proceed.setToolTip(tooltip((self._can_act() and view.refusal(step)) or "Ctrl+E"))
        role = "" if verbs & set(moves.BUILDS) else "primary"
        if self.proceed.property("role") != role:
            set_role(self.proceed, role)


def _row(*widgets: QWidget, stretch: int | None = None) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(4)
    for index, widget in enumerate(widgets):
        row.addWidget(widget, int(index == stretch))
    return row
