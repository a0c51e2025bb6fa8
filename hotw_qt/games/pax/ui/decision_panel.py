"""Any decision that is not made on the map: the question, the facts, and a button for each answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.costs import Cost, Costs
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Declare, Lose, Move, Propose
from hotw_qt.games.pax.engine.negotiation import may_counter
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.war import is_last_round
from hotw_qt.games.pax.passing import standing_label
from hotw_qt.games.pax.ui.bargaining.dialog import PURPOSES
from hotw_qt.games.pax.ui.bargaining.expectations import prospect
from hotw_qt.games.pax.ui.bargaining.replies import covering_note
from hotw_qt.games.pax.ui.cost_label import CostLabel, small_label
from hotw_qt.games.pax.ui.cost_text import alarm
from hotw_qt.games.pax.ui.pages.briefing import briefing_page, terms_page
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.war.blockade import blockade_warning
from hotw_qt.games.pax.ui.war.losses import loss_label, what_is_left
from hotw_qt.games.pax.ui.war.stakes import question_warning
from hotw_qt.ui.widgets.lettering import WrappingButton
from hotw_qt.ui.widgets.page import PageLabel
from hotw_qt.ui.widgets.text import label, tooltip
from rules_db.wording import uncapitalised

TITLES = {
    OFFER: "Negotiation",
    "support": "Support a minor power",
    "answer": "An offer",
    "call-congress": "Congress of Europe",
    RESOLUTION: "Congress of Europe",
    "vote": "A vote of the Congress",
    "comply": "The Congress has decided",
    "losses": "Losses",
    "protect": "A victory",
    "declare": "War or peace",
    "close-passage": "A neutral's passage",
    LEAVING: "A separate peace",
    "attack": "Battle",
    PEACE_TERMS: "Peace or war",
}
_PASSES = {
    OFFER: "Pass this round only",
    RESOLUTION: "Table nothing",
    "support": "Support no more",
    "declare": "Break your word",
    PEACE_TERMS: "Fight on",
}
LEFT_TO_THE_DICE = ("attack", "losses")
_UNTITLED = ("answer", "vote", "comply")  # their questions say as much, and their terms need the room
_NARROWEST = 250


def answer_label(state: State, move: Move) -> str:
    """What the button for a move says."""
    step = state.agenda[-1]
    if isinstance(move, Lose):
        return loss_label(state, move)
    if move != DONE:
        return wording.move_in_words(state, move)
    if step.kind == "support" and not state.minors_of(step.player):
        return "Support nobody"
    if step.kind == PEACE_TERMS and is_last_round(state, state.wars[0]):
        return "Let the war end"
    return _standing_in_place_of_a_pass(state) or _PASSES.get(step.kind) or wording.move_in_words(state, move)


def _standing_in_place_of_a_pass(state: State) -> str:
    return "" if state.agenda[-1].kind in (OFFER, RESOLUTION, "go") else standing_label(state)


def _answer(text: str, clicked: Callable[[], object], primary: bool = False) -> QPushButton:
    made = WrappingButton(text, primary)
    made.setToolTip(tooltip(text))
    made.clicked.connect(lambda: clicked())
    return made


def _can_draft(state: State) -> bool:
    step = state.agenda[-1]
    if step.kind == "answer":
        return may_counter(state)
    return step.kind in PURPOSES and (step.kind != RESOLUTION or bool(step.place))


def _doom(state: State, costs: list[Cost]) -> str:
    """A Great War that no answer averts is told once, above them all."""
    if not (costs and all(cost.erupts_anyway for cost in costs)):
        return ""
    told = alarm(state, replace(costs[-1], erupts_anyway=False, erupts_at_once=False))
    return f"Any answer {uncapitalised(told)}."


class DecisionPanel(QWidget):
    chosen = Signal(object)  # a Move
    standing_pass = Signal()
    drafting_wanted = Signal()

    def __init__(self, view: PaxView) -> None:
        super().__init__()
        self.view, state = view, view.state
        kind = state.agenda[-1].kind
        self.terms, self.briefing = PageLabel(terms_page(state)), PageLabel(briefing_page(state))
        self.buttons = {
            move: _answer(text, partial(self.chosen.emit, move)) for move, text in self._choices().items()
        }
        self.draft: QPushButton | None = None
        self.standing: QPushButton | None = None
        if _can_draft(state):
            self.draft = _answer(f"{PURPOSES[kind][0]}…", self.drafting_wanted.emit)
        if text := standing_label(state):
            self.standing = _answer(text, self.standing_pass.emit, primary=True)
            self.standing.setToolTip("You will not be asked this again in this turn (Ctrl+E)")
        first, last = (None, self.draft) if kind == "answer" else (self.draft, self.standing)
        self.answers = [each for each in (first, *self.buttons.values(), last) if each]
        costs = self._reckon()
        self.costs = self._cost_labels(costs)
        self.blockades = {
            button: small_label(text, "error")
            for move, button in self.buttons.items()
            if isinstance(move, Declare) and (text := blockade_warning(state, move.target))
        }
        self.prospects = self._prospects()
        cautions = {**self.blockades, **self.prospects}
        remainders = {
            button: small_label(what_is_left(state, move), "muted")
            for move, button in self.buttons.items()
            if isinstance(move, Lose)
        }
        footnotes: dict[QPushButton, QWidget] = {**self.costs, **remainders}
        widest = max(each.fontMetrics().horizontalAdvance(each.accessibleName()) for each in self.answers)
        is_short = (widest + 18) * len(self.answers) < _NARROWEST and len(footnotes) < 2 and not cautions
        row = QBoxLayout(QBoxLayout.Direction.LeftToRight if is_short else QBoxLayout.Direction.TopToBottom)
        row.setSpacing(3)
        pair = QHBoxLayout()  # Accept beside Refuse, which leaves room for the terms and their effects
        if kind == "answer":
            row.addLayout(pair)
        for each in self.answers:
            stack = QVBoxLayout()
            stack.addWidget(each)
            if each in footnotes and not is_short:
                footnotes[each].setContentsMargins(6, 0, 6, 6)
                stack.addWidget(footnotes[each])
            if each in cautions:
                cautions[each].setContentsMargins(6, 0, 6, 6)
                stack.addWidget(cautions[each])
            if kind == "answer" and each is not self.draft:
                stack.addStretch()
                pair.addLayout(stack, 1)
            else:
                row.addLayout(stack)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        if kind not in _UNTITLED:
            column.addWidget(label(TITLES.get(kind, "Your decision"), "subheading"))
        column.addWidget(label(wording.prompt(state), "prompt", wrap=True))
        column.addWidget(self.terms)
        self.terms.setVisible(bool(self.terms.page.rows))
        self.note = covering_note(view)
        if self.note:
            column.addWidget(label(self.note, "muted", wrap=True))
        self.warning = " ".join(filter(None, (question_warning(state), _doom(state, list(costs.values())))))
        if self.warning:
            column.addWidget(small_label(self.warning, "" if kind == "attack" else "error", bold=True))
        column.addLayout(row)
        for shared in self.costs.values() if is_short else ():
            column.addWidget(shared)
        column.addWidget(self.briefing)
        self.briefing.setVisible(bool(self.briefing.page.rows))

    def _prospects(self) -> dict[QPushButton, QLabel]:
        """A cost supposes that a resolution passes and is obeyed. A mere voter is told only of a defiance."""
        kind = self.view.state.agenda[-1].kind
        if kind not in (RESOLUTION, "vote"):
            return {}
        move = Propose() if kind == RESOLUTION else YES
        text, is_defied = prospect(self.view, move)
        if kind == "vote" and not is_defied:
            return {}
        return {self.buttons[move]: small_label(text, "error" if is_defied else "")}

    def _reckon(self) -> dict[QPushButton, Cost]:
        state = self.view.state
        if state.agenda[-1].kind in LEFT_TO_THE_DICE:
            return {}
        reckoner, moves = Costs(state), {button: move for move, button in self.buttons.items()}
        if self.standing and DONE not in self.buttons:
            moves[self.standing] = DONE
        return {button: reckoner.of(move) for button, move in moves.items()}

    def _cost_labels(self, costs: dict[QPushButton, Cost]) -> dict[QPushButton, CostLabel]:
        """By the button that each follows. Answers that cost the same share one, after the last."""
        state = self.view.state
        if len(set(costs.values())) != 1:
            dismissal = self.buttons.get(Propose()) if state.agenda[-1].kind == RESOLUTION else None
            return {
                button: CostLabel(state, cost, heading="If passed and obeyed" * (button is dismissal))
                for button, cost in costs.items()
            }
        (cost,) = set(costs.values())
        heading = "Whatever you answer" if len(costs) > 1 else "If you pass"
        return {} if cost == Cost() else {self.answers[-1]: CostLabel(state, cost, heading=heading)}

    def _choices(self) -> dict[Move, str]:
        state = self.view.state
        kind = state.agenda[-1].kind
        moves = list(self.view.moves())
        if kind == "answer":
            moves = [YES, NO]
        elif kind in PURPOSES:
            moves = [DONE] if kind == OFFER else [Propose(), DONE]
        choices = {move: answer_label(state, move) for move in sorted(moves, key=lambda move: move == DONE)}
        if _standing_in_place_of_a_pass(state):
            del choices[DONE]
        return choices
