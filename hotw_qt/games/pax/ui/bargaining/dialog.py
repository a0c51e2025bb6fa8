"""Puts an offer, a resolution or peace terms together from clauses, and judges it as it changes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from hotw_qt.games.pax.engine import congress, wording
from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.moves import DONE, NO, Clause, Propose, Sign
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.ui.bargaining.blanks import purpose_of
from hotw_qt.games.pax.ui.bargaining.cautions import there_and_back
from hotw_qt.games.pax.ui.bargaining.clause_row import ClauseRow
from hotw_qt.games.pax.ui.bargaining.consequences import add_effects
from hotw_qt.games.pax.ui.bargaining.expectations import add_expectations
from hotw_qt.games.pax.ui.bargaining.forms import ADMISSION, FORMS, TREATY_DUTIES, Form, form_for
from hotw_qt.games.pax.ui.bargaining.starting_points import another_clause, opening
from hotw_qt.games.pax.ui.bargaining.suggestion_menu import SuggestionMenu
from hotw_qt.games.pax.ui.cost_text import SUPPOSING, add_cost, cost_line
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.text import button, label, tooltip
from rules_db.wording import uncapitalised

# By decision: the dialog's title, and its button.
PURPOSES = {
    OFFER: ("Make an offer", "Send the offer"),
    "answer": ("Make a counter-offer", "Send the counter-offer"),
    RESOLUTION: ("Table a resolution", "Put it to the vote"),
    LEAVING: ("Offer a separate peace", "Send the terms"),
    PEACE_TERMS: ("Offer peace", "Send the terms"),
}
_NARROWEST_ADDER = 80


class ProposalDialog(Dialog):
    def __init__(self, view: PaxView, parent: QWidget) -> None:
        super().__init__(parent)
        self.view, self._purpose = view, purpose_of(view.state)
        self._costs = Costs(view.state)
        title, verb = PURPOSES[view.state.agenda[-1].kind]
        self.setWindowTitle(title)
        self.rows: list[ClauseRow] = []
        forms = (form for form in FORMS if form is not ADMISSION or view.state.has_revised_codominions)
        self.adders = {form: self._adder(form) for form in forms if self._purpose in form.purposes}
        self.suggest = button("Suggestions")
        self.suggest.setIcon(icon("lightbulb"))
        self.suggestions = SuggestionMenu(view.state, self)
        self.suggestions.chosen.connect(self.start_from)
        self.clear = button("Clear", partial(self.start_from, Propose()))
        self.suggest.setMenu(self.suggestions)
        self.verdict = PageLabel()
        self.fault = label(role="error", wrap=True)
        self.send = button(verb, self.accept, primary=True)
        self.remark, self._opening = label(role="muted", wrap=True), opening(view)
        self._clauses = QVBoxLayout()
        self._lay_out(title)
        self.start_from(Propose(self._opening.clauses))

    @property
    def proposal(self) -> Propose:
        return Propose(tuple(row.clause for row in self.rows))

    def add_row(self, form: Form) -> None:
        self._add(form, another_clause(self.view, form, self.proposal.clauses))
        self._judge()

    def _add(self, form: Form, clause: Clause | None) -> None:
        row = ClauseRow(self.view.state, form, clause)
        row.changed.connect(self._judge)
        row.removed.connect(partial(self._remove, row))
        self.rows.append(row)
        self._clauses.addWidget(row)
        row.show()
        next(iter(row.boxes.values())).setFocus()

    def start_from(self, proposal: Propose) -> None:
        for row in list(self.rows):
            self._discard(row)
        for clause in proposal.clauses:
            self._add(form_for(self.view.state, clause), clause)
        self._judge()

    def _lay_out(self, title: str) -> None:
        adders, closing, paper = QHBoxLayout(), QHBoxLayout(), QWidget()
        for adder in self.adders.values():
            adders.addWidget(adder)
        adders.addStretch()
        self._clauses.setSpacing(3)
        sheet = QVBoxLayout(paper)
        sheet.setContentsMargins(0, 0, 0, 0)
        sheet.addWidget(self.remark)
        sheet.addLayout(self._clauses)
        sheet.addWidget(self.verdict, 1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(paper)
        for widget, stretch in (
            (self.suggest, 0),
            (self.clear, 0),
            (self.fault, 1),
            (button("Cancel", self.reject), 0),
            (self.send, 0),
        ):
            closing.addWidget(widget, stretch)
        column = QVBoxLayout(self)
        column.addWidget(label(title, "heading"))
        column.addLayout(adders)
        column.addWidget(scroller, 1)
        column.addLayout(closing)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        self.send.setDefault(True)
        self.resize(880, 620)

    def _adder(self, form: Form) -> QPushButton:
        made = button(form.title, partial(self.add_row, form))
        made.setIcon(icon("plus"))
        made.setMinimumWidth(_NARROWEST_ADDER)  # so that a small screen does not cut the dialog off
        made.setAccessibleName(f"Add a clause: {form.title.lower()}")
        made.setToolTip(tooltip(form.help))
        return made

    def _when_empty(self) -> str:
        state = self.view.state
        if self._purpose == RESOLUTION:
            case = wording.sentence_case(congress.case_in_words(state, state.agenda[-1]))
            return f"{case}. With no clause, the resolution dismisses the case."
        if self._purpose == OFFER:
            return "Add clauses with the buttons above. Everybody whom they bind must agree to all of them."
        if self._purpose == LEAVING:
            return "With no clause, you leave the war and no area changes hands."
        return "With no clause, each side keeps what it alone occupies. Any clause replaces all of that."

    def _remove(self, row: ClauseRow) -> None:
        self._discard(row)
        self._judge()

    def _discard(self, row: ClauseRow) -> None:
        self.rows.remove(row)
        row.hide()
        row.deleteLater()

    def _judge(self) -> None:
        state, move, page = self.view.state, self.proposal, Page()
        reason = there_and_back(state, move.clauses) or self.view.refusal(move)
        self.fault.setText((reason or self._want_of_a_garrison(move)) if self.rows else "")
        self.send.setEnabled(reason is None)
        is_as_opened = move.clauses == self._opening.clauses
        self.remark.setText(self._opening.remark * is_as_opened if self.rows else self._when_empty())
        self.remark.setVisible(bool(self.remark.text()))
        self.clear.setEnabled(bool(self.rows))
        has_room = len(self.rows) < state.rules.constants.clauses_per_offer
        for form, adder in self.adders.items():
            adder.setEnabled(has_room and bool(form.is_possible(state)))
        for kind in dict.fromkeys(clause.kind for clause in move.clauses if isinstance(clause, Sign)):
            page.line(TREATY_DUTIES[kind], tone="muted")
        if reason is None:
            add_expectations(page, self.view, move)
            add_effects(page, state, move.clauses, self._purpose)
            self._add_costs(page, move)
        if not self.rows:
            page.heading("Clauses")
            for form in self.adders:
                page.line(f"{form.title}. {form.help}", tone="ink" if form.is_possible(state) else "muted")
        self.verdict.show_page(page)

    def _want_of_a_garrison(self, move: Propose) -> str:
        lost = wording.names(self.view.state.rules, self._costs.of(move).ungarrisoned)
        return lost and f"You have no army to garrison {lost}, and would lose control this turn."

    def _add_costs(self, page: Page, move: Propose) -> None:
        state, cost = self.view.state, self._costs.of(move)
        otherwise = self._costs.of(NO if state.proposal else DONE)
        page.heading("Your cost")
        add_cost(page, state, cost)
        if otherwise.all_tension:
            line = cost_line(otherwise)
            page.line(f"Without it: {uncapitalised(line)}", tone="muted")
        if cost.later or otherwise.later:
            page.line(SUPPOSING, tone="muted")
