"""What is wanted of the viewer: a draw, a start, a build or a pick. Or else what a rival is playing."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from hotw_qt.games.history.engine import building, moves, open_draft, picks
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import DONE_MOVE, END_MOVE, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, OCEAN, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.cards.face import CardFace
from hotw_qt.games.history.ui.decision import wording
from hotw_qt.games.history.ui.decision.card_choices import CardChoices, is_by_buttons
from hotw_qt.games.history.ui.decision.choices import Choices, draft_choices, ocean_choices
from hotw_qt.games.history.ui.decision.empire_choices import face_up_choices
from hotw_qt.games.history.ui.decision.unit_button import UnitButton
from hotw_qt.games.history.ui.decision.waste import waste_warning
from hotw_qt.games.history.ui.empire_card import EmpireCard
from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.games.history.ui.facts.coins import coins_text, pays_with_coin
from hotw_qt.games.history.ui.phrases import epoch_text, move_text
from hotw_qt.games.history.ui.preferences import EMPIRE_SCREENS, EMPIRE_SCREENS_OPTION
from hotw_qt.ui.widgets.holder import Holder
from hotw_qt.ui.widgets.lettering import ShortButton
from hotw_qt.ui.widgets.notice import Buttons, Notice
from hotw_qt.ui.widgets.strip import Room
from hotw_qt.ui.widgets.text import button, label, set_role, tooltip
from hotw_qt.ui.window.session import Session

_KEYS = {moves.ARMY: "1", moves.FLEET: "2", moves.FORT: "3", moves.FORTRESS: "4"}
_USUAL_HEIGHT = 166  # kept through the rivals' turns, so that the docks below do not jump about


def next_step(state: State) -> Move:
    """The move of the big button."""
    if picks.may_stop(state):
        return DONE_MOVE
    return END_MOVE if state.turn.started or state.turn.empire != state.turn.major else START_MOVE


class DecisionPanel(QWidget):
    unit_chosen = Signal(object)  # a kind of unit, or None
    asked = Signal(QWidget)  # buttons that the keyboard should go to
    empire_pointed = Signal(object)  # in a face-up draft: an empire, or None
    pointed = Signal(object)  # the places that a card's choice concerns

    def __init__(self, session: Session, emblems: Mapping[str, str], stories: Mapping[str, Entry]) -> None:
        super().__init__()
        self._session, self._emblems, self._stories = session, emblems, stories
        self._warned_of: Move | None = None
        self._is_taking_back = False
        self.card = EmpireCard(emblems)
        self.story, self.in_force = label(role="story", wrap=True), label(role="small", wrap=True)
        self.prompt, self.remark = label(role="prompt", wrap=True), label(role="small", wrap=True)
        self.coins = label(role="small", wrap=True)
        self.played, self.choices, self.warning = Holder[CardFace](), Holder[Choices](), Holder[Notice]()
        self.units = {unit: UnitButton(unit, key) for unit, key in _KEYS.items()}
        self._unit_row = QWidget()
        row = QHBoxLayout(self._unit_row)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for unit, unit_button in self.units.items():
            unit_button.clicked.connect(lambda on, unit=unit: self.unit_chosen.emit(unit if on else None))
            row.addWidget(unit_button)
        self.proceed = ShortButton("", primary=True)
        self.proceed.clicked.connect(self.go_on)
        self.cancel = button("Cancel", self.take_back_card)
        self.cancel.setToolTip("Takes the card back (Esc)")
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 0, 8, 6)
        column.setSpacing(3)
        for part in (
            self.card,
            self.story,
            self.played,
            self.in_force,
            self.prompt,
            self.choices,
            self.coins,
            self.remark,
        ):
            column.addWidget(part)
        column.addStretch()
        for control in (self._unit_row, self.warning, self.proceed, self.cancel):
            column.addWidget(control)
        session.status_changed.connect(self._offer_cancel)
        session.view_changed.connect(self._go_on_taking_back)

    def show_view(self, view: HistoryView) -> None:
        state, can_act = view.state, self._session.is_asked
        is_roomy = Room.of(self) > Room.TIGHT
        self.setMinimumHeight(_USUAL_HEIGHT if is_roomy and view.to_act is not None else 0)
        self._withdraw_warning()
        self._show_empire(view, is_roomy)
        self._show_cards(view, is_roomy)
        _say(self.prompt, wording.prompt(view) if can_act else "")
        _say(self.coins, coins_text(state) if can_act and state.phase in (BEFORE, BUILD, TARGET) else "")
        _say(self.remark, wording.remark(view) if is_roomy or state.phase != DRAFT else "")
        is_asked = can_act and (state.phase in (DRAFT, OCEAN) or is_by_buttons(state))
        if (
            self.choices.hold(view.journal[-1] if is_asked else None, lambda: self._choices(view))
            and self.choices.widget
        ):
            self.asked.emit(self.choices.widget)
        self._show_units(view, can_act and state.phase == BUILD)
        self._show_next_step(view)
        self._offer_cancel()

    def show_unit(self, unit: str | None) -> None:
        for kind, unit_button in self.units.items():
            unit_button.setChecked(kind == unit)

    def submit(self, move: Move) -> None:
        """Makes the move. One that wastes something is made only when it is asked for twice."""
        warning = waste_warning(self._session.view, move) if self._session.can_act else None
        if warning is None or move == self._warned_of:
            self._session.submit(move)
            return
        self._warned_of = move
        anyway = "Start anyway" if move == START_MOVE else "End anyway"
        buttons: Buttons = {anyway: partial(self.submit, move), "Not yet": self._think_again}
        self.warning.hold(move, lambda: Notice(warning, "warning", buttons, is_narrow=True))
        self.proceed.hide()

    def go_on(self) -> None:
        self.submit(next_step(self._session.view.state))

    def take_back_card(self) -> None:
        """With any picks that have been made for it."""
        session = self._session
        while session.can_undo and session.view.state.phase == TARGET and not self._is_taking_back:
            self._is_taking_back = session.network.is_guest  # whose host answers later
            session.undo()

    def _go_on_taking_back(self) -> None:
        if self._is_taking_back:
            self._is_taking_back = False
            self.take_back_card()

    def _offer_cancel(self) -> None:
        session = self._session
        self.cancel.setVisible(session.is_asked and session.can_undo and wording.is_revocable(session.view))

    def _think_again(self) -> None:
        self._withdraw_warning()
        self._show_next_step(self._session.view)

    def _withdraw_warning(self) -> None:
        self._warned_of = None
        self.warning.clear()

    def _choices(self, view: HistoryView) -> Choices:
        if view.state.phase == TARGET:
            picking = CardChoices(view)
            picking.pointed.connect(self.pointed)
            picking.chosen.connect(self.submit)
            return picking
        choices: Choices
        if open_draft.is_under_way(view.state):
            choices = empires = face_up_choices(view)
            empires.pointed.connect(self.empire_pointed)
        else:
            choices = draft_choices(view) if view.state.phase == DRAFT else ocean_choices(view)
        choices.chosen.connect(self.submit)
        return choices

    def _show_empire(self, view: HistoryView, is_roomy: bool) -> None:
        state, rules = view.state, view.state.rules
        empire = state.drawn if state.phase == DRAFT else state.turn.empire
        if state.phase == RETREAT:  # the decision is the retreating empire's, whoever's turn it is
            empire = state.empire_at[state.turn.place]
        if empire < 0:
            title = (
                f"The draft of Epoch {roman(state.epoch)}"
                if state.phase == DRAFT
                else f"Epoch {roman(state.epoch)}"
            )
            self.card.show_text(None, title, epoch_text(rules, state.epoch).partition(" · ")[2], "")
        else:
            with_facts = state.phase == DRAFT or (state.phase == BEFORE and not state.turn.played)
            with_ability = state.phase not in (RETREAT, TARGET)
            self.card.show_empire(rules, empire, wording.strength(state, empire), with_facts, with_ability)
        is_introduced = EMPIRE_SCREENS.value and EMPIRE_SCREENS_OPTION.id in view.setup.options and is_roomy
        is_told = is_introduced and state.turn.empire != NONE and not state.turn.played
        is_told = is_told and state.phase != RETREAT
        is_told = is_told and (state.phase == BEFORE or not self._session.can_act)
        _say(self.story, self._stories[rules.empires[empire].id].summary if is_told else "")

    def _show_cards(self, view: HistoryView, is_roomy: bool) -> None:
        """A rival's latest card is shown whole, and so is the viewer's while it asks for picks."""
        state, turn = view.state, view.state.turn
        is_own = turn.player == view.seat
        whole = (turn.card if is_roomy else NONE) if is_own else turn.played[-1] if turn.played else NONE
        if state.phase == RETREAT:  # any card but the one that causes it would mislead
            whole = turn.card if is_roomy else NONE
        if is_own and picks.target_table(state) == "options":  # its buttons say it all
            whole = NONE
        key = None if whole == NONE else whole
        self.played.hold(key, lambda: CardFace(state.rules, state.rules.cards[whole], self._emblems))
        _say(self.in_force, "" if state.phase == RETREAT else wording.cards_played(view, besides=whole))
        played = (state.rules.cards[card] for card in turn.played)
        self.in_force.setToolTip(
            tooltip("\n".join(f"{card.name}: {card.text(state.rules)}" for card in played))
        )

    def _show_units(self, view: HistoryView, is_building: bool) -> None:
        self._unit_row.setVisible(is_building)
        state, turn = view.state, view.state.turn
        verbs = {move.verb for move in view.moves()} if is_building else set()
        is_built = {
            moves.FORTRESS: state.options.fortresses,
            moves.FLEET: not state.rules.settings.lends_fleets,
        }
        for unit, unit_button in self.units.items():
            unit_button.setEnabled(unit in verbs)
            if is_building:
                unit_button.setVisible(is_built.get(unit, True))
                unit_button.show_icon(not (state.options.fortresses and Room.of(self) is Room.TIGHT))
                owed = turn.fleets_owed if unit == moves.FLEET else 0
                unit_button.set_terms(
                    building.cost(state, unit),
                    owed,
                    building.grants(state).count(unit),
                    pays_with_coin(state, unit),
                )
                unit_button.set_look(state.players[turn.player], state.epoch, turn.empire != turn.major)

    def _show_next_step(self, view: HistoryView) -> None:
        is_wanted = self._session.is_asked and (
            view.state.phase in (BEFORE, BUILD) or picks.may_stop(view.state)
        )
        self.proceed.setVisible(is_wanted)
        self.proceed.setEnabled(is_wanted)
        if is_wanted:
            step = next_step(view.state)
            self.proceed.set_caption(move_text(view, step))
            self.proceed.setToolTip(tooltip(view.refusal(step) or "Ctrl+E"))
            role = "" if any(move.verb in (*moves.BUILDS, moves.PICK) for move in view.moves()) else "primary"
            if self.proceed.property("role") != role:
                set_role(self.proceed, role)


def _say(line: QLabel, text: str) -> None:
    line.setText(text)
    line.setVisible(bool(text))
