"""How those who are asked are likely to answer a proposal, and what they weigh."""

from typing import NamedTuple

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.journal import Note
from hotw_qt.games.pax.ai.bargaining.explanations import objection, weighing
from hotw_qt.games.pax.ai.outlook import Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.engine.congress import case_players
from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.moves import YES, Move, Propose
from hotw_qt.games.pax.engine.notes import ComplianceChosen, VotesCounted
from hotw_qt.games.pax.engine.records import RESOLUTION
from hotw_qt.games.pax.engine.wording import clauses_in_words, names
from hotw_qt.games.pax.ui.bargaining.replies import quoted, temperament_of
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.phrases import PaxView, number
from hotw_qt.ui.widgets.page import Page, Tone

_MOST_WEIGHED = 4


class Expectation(NamedTuple):
    player: str
    answer: Move  # yes, no, or a counter-offer
    objection: str
    weights: dict[str, float]  # in points, the weightiest first


def expectations(view: PaxView, move: Propose) -> list[Expectation]:
    """For a legal proposal: of each who is asked, as a computer reckons."""
    asked = view.state.copy()
    view.game.apply(asked, move, Context(SeededChance(0)))
    found: list[Expectation] = []
    if asked.proposal is None or asked.proposal.clauses != move.clauses:
        return found
    while (step := asked.decision) and step.kind in ("answer", "vote"):
        temperament = temperament_of(view, step.player) or Temperament()
        answer = next(ranked_ideas(asked, temperament)).move
        words = "" if answer == YES else objection(asked, temperament)
        found.append(Expectation(step.player, answer, words, weighing(asked, temperament)))
        asked.agenda.pop()
    return found


class Prospect(NamedTuple):
    text: str
    is_defied: bool = False


def prospect(view: PaxView, move: Move) -> Prospect:
    """Of the resolution that a legal move tables or votes for: the count, and what a defiance would add."""
    state, case = view.state, view.state.agenda[-1]
    trial, told = state.copy(), list[Note]()
    context = Context(SeededChance(0), told)
    view.game.apply(trial, move, context)
    while (step := trial.decision) and step.kind in ("vote", "comply"):
        temperament = temperament_of(view, step.player) or Temperament()
        answer = YES if step.player == case.player else next(ranked_ideas(trial, temperament)).move
        view.game.apply(trial, answer, context)
    count = next((note for note in told if isinstance(note, VotesCounted)), None)
    if count is None or not count.passed:
        return Prospect("Expected to fail, which leaves the case open.")
    text = f"Expected to pass with {count.ayes} of {count.voters} votes"
    if defiers := tuple(note.player for note in told if isinstance(note, ComplianceChosen) and not note.yes):
        added, who = Costs(state).of_defiance(move, defiers), names(state.rules, defiers)
        return Prospect(f"{text}, but to be defied by {who}: up to {added} more tension.", True)
    if others := tuple(player for player in case_players(state, case) if player != case.player):
        added = Costs(state).of_defiance(move, others[:1])
        return Prospect(f"{text}. A defiance would add up to {added} tension.")
    return Prospect(f"{text}.")


def add_expectations(page: Page, view: PaxView, move: Propose) -> None:
    state, expected = view.state, expectations(view, move)
    yes, no = ("vote for it", "vote against") if state.agenda[-1].kind == RESOLUTION else ("accept", "refuse")
    page.heading("The advisor expects")
    if state.agenda[-1].kind == RESOLUTION:
        outcome = prospect(view, move)
        page.line(outcome.text, tone="error" if outcome.is_defied else "ink")
    for player, answer, words, weights in expected:
        is_counter = isinstance(answer, Propose)
        text = f"{state.rules.name(player)} to {yes if answer == YES else 'counter' if is_counter else no}"
        if words and temperament_of(view, player):  # no words are put in a person's mouth
            text += f": {quoted(words)}"
        tone: Tone = "good" if answer == YES else "warning" if is_counter else "error"
        page.line(text, tone=tone, colour=colour_of(state.rules, player))
        if isinstance(answer, Propose):
            page.line(f"Its terms: {clauses_in_words(state, answer.clauses)}.")
        parts = [f"{what} {number(points, signed=True)}" for what, points in weights.items() if round(points)]
        if parts:
            weighed = ", ".join(parts[:_MOST_WEIGHED])
            page.line(f"It weighs, in VP over the rest of the game: {weighed}.", tone="muted")
    if not expected:
        page.line("Nobody else need agree: it takes effect at once.")
