"""What a set of clauses would do to each player, and how those who are asked are likely to answer."""

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.ai.bargaining.explanations import objection
from hotw_qt.games.pax.ai.outlook import Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.engine import clauses, congress, war
from hotw_qt.games.pax.engine.awards import alliance_award, awards_met, partners_needed
from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Clause, Move, Propose, Sign
from hotw_qt.games.pax.engine.playout import Playout, play_out
from hotw_qt.games.pax.engine.records import PEACE_TERMS, RESOLUTION, Marker, Proposal
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.treaties import defensive_partners, find
from hotw_qt.games.pax.engine.victory import standing, treaty_points
from hotw_qt.games.pax.engine.wording import names, treaty_in_words
from hotw_qt.games.pax.ui.bargaining.replies import temperament_of
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.phrases import PaxView, counted, number, pounds
from hotw_qt.ui.widgets.page import Page


def add_effects(page: Page, state: State, terms: tuple[Clause, ...], purpose: str) -> None:
    """For legal clauses: those being drafted, or those of the proposal in hand."""
    then, scores = _carried_out(state, terms, purpose), score_changes(state, terms)
    lost = _turn_after(state, _agreeing(state, terms)).ungarrisoned(state)
    for power in dict.fromkeys(each.power for each in lost):
        areas = [each.area for each in lost if each.power == power and each.area in controlled(then, power)]
        if areas:
            _add_want_of_a_garrison(page, state, power, areas)
        for area in areas:
            then.set_marker(area, Marker(power, ""))
    changes = {player: _changes(state, then, player) for player in state.players}
    concerned = [player for player in state.players if changes[player] or scores[player]]
    if concerned:
        page.heading("If it is carried out", "Score")
    for player in concerned:
        text = state.rules.name(player) + (f": {', '.join(changes[player])}" if changes[player] else "")
        page.line(text, number(scores[player], signed=True), colour=colour_of(state.rules, player))
    for clause in terms:
        if isinstance(clause, Sign) and (old := find(state, clause)):
            page.line(f"It replaces this: {treaty_in_words(state.rules, old)}.", tone="muted")
    if any(scores.values()):
        page.line("Score: the difference that it makes if the game ends with this turn.", tone="muted")


def _add_want_of_a_garrison(page: Page, state: State, power: str, areas: list[str]) -> None:
    rules = state.rules
    remedy = ", unless it raises or sends armies as it moves" if state.phase <= Phase.MOVEMENT else ""
    page.heading("No garrison")
    page.line(
        f"{rules.name(power)} has no army that can go from home to {names(rules, areas)}, and would lose "
        f"control there this turn{remedy}. No income from it is counted below.",
        tone="error" if state.party(power) == state.agenda[-1].player else "warning",
    )


def _agreeing(state: State, terms: tuple[Clause, ...]) -> Move:
    return YES if state.proposal and state.proposal.clauses == terms else Propose(terms)


def score_changes(state: State, terms: tuple[Clause, ...]) -> dict[str, int]:
    """As if the game ended now, once the turn's quarrels are settled: with the terms, less without them."""
    moves = (_agreeing(state, terms), NO if state.proposal else DONE)
    agreed, declined = (_turn_after(state, move).state for move in moves)
    return {player: standing(agreed, player) - standing(declined, player) for player in state.players}


def _turn_after(state: State, move: Move) -> Playout:
    trial = state.copy()
    trial.tension = 0  # the Great War is shown with the cost, and must not cut this reckoning short
    step = trial.agenda.pop()
    DECISIONS[step.kind].apply(trial, step, move, Context(SeededChance(0)))
    return play_out(trial, votes=NO if move == NO else YES)


def _carried_out(state: State, terms: tuple[Clause, ...], purpose: str) -> State:
    then, context = state.copy(), Context(SeededChance(0))
    if purpose == RESOLUTION:
        congress.carry_out(then, state.agenda[-1], terms, context)
    elif purpose == PEACE_TERMS:
        war.resolve(then, Proposal(state.agenda[-1].player, purpose, terms), context)
    else:
        author = state.proposal.author if state.proposal else state.agenda[-1].player
        clauses.execute(then, terms, purpose, context, author)
    return then


def _changes(before: State, after: State, player: str) -> list[str]:
    cash, income, points, quarrels = (
        new - old for old, new in zip(_worth(before, player), _worth(after, player), strict=True)
    )
    allies, award = len(defensive_partners(after, player)), alliance_award(after, player)
    changes = (
        cash and f"{pounds(cash, signed=True)} now",
        income and f"{pounds(income, signed=True)} a turn",
        points and f"{number(points, signed=True)} VP a turn",
        quarrels and f"faces {abs(quarrels)} casus belli {'fewer' if quarrels < 0 else 'more'}",
        award
        and allies != len(defensive_partners(before, player))
        and f"then has {counted(allies, 'defensive partner')} "
        f"(ending the game with {partners_needed(after)} scores {award} VP)",
    )
    return [change for change in changes if change]


def _worth(state: State, player: str) -> tuple[int, int, int, int]:
    points = sum(treaty_points(state, player, partner) for partner in defensive_partners(state, player))
    return (
        state.treasury[player],
        sum(forecast(state, power).ledger.net for power in state.powers_of(player)),
        points + sum(award.vp for award in awards_met(state, player, "each-turn")),
        sum(claim.against == player for claim in state.casus_belli),
    )


def likely_objections(view: PaxView, move: Propose) -> dict[str, str]:
    """For a legal proposal: what each who is asked would have against it, as a computer reckons, or ""."""
    asked = view.state.copy()
    view.game.apply(asked, move, Context(SeededChance(0)))
    objections: dict[str, str] = {}
    if asked.proposal is None or asked.proposal.clauses != move.clauses:
        return objections
    while (step := asked.decision) and step.kind in ("answer", "vote"):
        temperament = temperament_of(view, step.player) or Temperament()
        agrees = next(ranked_ideas(asked, temperament)).move == YES
        objections[step.player] = "" if agrees else objection(asked, temperament)
        asked.agenda.pop()
    return objections
