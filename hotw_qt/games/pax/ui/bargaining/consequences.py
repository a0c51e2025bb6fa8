"""What a set of clauses would do to each player, and how those who are asked are likely to answer."""

from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.engine import clauses, congress
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.moves import YES, Clause, Propose
from hotw_qt.games.pax.engine.records import RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.victory import treaty_points
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.phrases import PaxView, number, pounds
from hotw_qt.ui.widgets.page import Page


def add_effects(page: Page, state: State, terms: tuple[Clause, ...], purpose: str) -> None:
    """For legal clauses."""
    then, context = state.copy(), Context(SeededChance(0))
    if purpose == RESOLUTION:
        congress.carry_out(then, state.agenda[-1], terms, context)
    else:
        clauses.execute(then, terms, purpose, context)
    lines = [(player, changes) for player in state.players if (changes := _changes(state, then, player))]
    if lines or then.tension != state.tension:
        page.heading("If it is carried out")
    for player, changes in lines:
        page.line(f"{state.rules.name(player)}: {', '.join(changes)}", colour=colour_of(state.rules, player))
    if then.tension != state.tension:
        war = ", which starts the Great War" if then.great_war is not None else ""
        page.line(f"Tension rises to {then.tension}{war}", tone="error" if war else "warning")


def _changes(before: State, after: State, player: str) -> list[str]:
    cash, income, points, quarrels = (
        new - old for old, new in zip(_worth(before, player), _worth(after, player), strict=True)
    )
    changes = (
        cash and f"{pounds(cash, signed=True)} now",
        income and f"{pounds(income, signed=True)} a turn",
        points and f"{number(points, signed=True)} VP a turn",
        quarrels and f"faces {-quarrels} casus belli fewer",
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


def likely_answers(view: PaxView, move: Propose) -> dict[str, bool]:
    """For a legal proposal: what the advisor would tell each player who is asked."""
    asked = view.state.copy()
    view.game.apply(asked, move, Context(SeededChance(0)))
    answers: dict[str, bool] = {}
    if asked.proposal is None or asked.proposal.clauses != move.clauses:
        return answers
    while (step := asked.decision) and step.kind in ("answer", "vote"):
        theirs = replace(view, seat=asked.players.index(step.player), state=asked.copy())
        answers[step.player] = advise(theirs, 1)[0].move == YES
        asked.agenda.pop()
    return answers
