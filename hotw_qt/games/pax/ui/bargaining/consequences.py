"""What a set of clauses would do to each player."""

from collections import Counter
from collections.abc import Iterator

from hotw_qt.games.pax.engine.awards import ALLIANCE_WEB, alliance_award, awards_met, partners_needed
from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import Clause, Sign
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Phase, listing
from hotw_qt.games.pax.engine.treaties import defensive_partners, find
from hotw_qt.games.pax.engine.victory import treaty_points
from hotw_qt.games.pax.engine.wording import names, source_in_words, treaty_in_words
from hotw_qt.games.pax.ui.bargaining.cautions import add_fees, add_wants_of_a_link
from hotw_qt.games.pax.ui.bargaining.comparison import Comparison, compare
from hotw_qt.games.pax.ui.bargaining.peace_map import add_areas
from hotw_qt.games.pax.ui.bargaining.quarrels import quarrels_ended
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.pages.score import all_points
from hotw_qt.games.pax.ui.phrases import counted, number, pounds
from hotw_qt.ui.widgets.page import Page

# The heading, and what it means.
_AGAINST_NO_BARGAIN = (
    "Compared with no deal",
    "Income and Score are as this turn would end, with it or not.",
)
_MEASURES = {
    PEACE_TERMS: (
        "Compared with now",
        "Income and Score are as the peace would leave them, against today’s.",
    ),
    LEAVING: ("Compared with now", "Income and Score are as this turn would end, against today’s."),
}
_SCORE = "Score supposes that the game ends then, so it leaves out later turns, their upkeep and their wars."


def add_effects(
    page: Page, state: State, terms: tuple[Clause, ...], purpose: str, is_brief: bool = False
) -> None:
    """For legal clauses: those being drafted, or those of the proposal in hand."""
    both = compare(state, terms, purpose)
    if not is_brief:  # the panel gives them with the terms
        add_fees(page, state, terms, both.at_once)
    if purpose == PEACE_TERMS:
        add_areas(page, state, both.agreed)
    else:
        _add_wants_of_a_garrison(page, state, both)
    add_wants_of_a_link(page, state, both.agreed.state, both.otherwise)
    changes = {player: list(_changes(state, both, player)) for player in state.players}
    concerned = [player for player in state.players if changes[player] or both.score(player)]
    quarrels = "" if purpose == PEACE_TERMS else quarrels_ended(state, both.at_once)
    heading, meaning = _MEASURES.get(purpose, _AGAINST_NO_BARGAIN)
    if concerned or quarrels:
        page.heading(heading, *["Score"] * bool(concerned))
    for player in concerned:
        text = state.rules.name(player) + (f": {', '.join(changes[player])}" if changes[player] else "")
        page.line(text, number(both.score(player), signed=True), colour=colour_of(state.rules, player))
    for line in filter(None, (quarrels, _new_partners(state, both.at_once))):
        page.line(line)
    for clause in terms:
        if isinstance(clause, Sign) and (old := find(state, clause)):
            page.line(f"It replaces this: {treaty_in_words(state.rules, old)}.", tone="muted")
    if parts := _parts_of_the_score(both, state.agenda[-1].player):
        page.line(f"Your Score is made of: {parts}.", tone="muted")
    if concerned and not is_brief:
        page.line(f"{meaning} {_SCORE}", tone="muted")


def _add_wants_of_a_garrison(page: Page, state: State, both: Comparison) -> None:
    rules, lost = state.rules, both.agreed.ungarrisoned(state)
    remedy = ", unless it raises or sends armies as it moves" if state.phase <= Phase.MOVEMENT else ""
    for power in dict.fromkeys(each.power for each in lost):
        gained = controlled(both.at_once, power)
        if areas := [each.area for each in lost if each.power == power and each.area in gained]:
            page.heading("No garrison")
            page.line(
                f"{rules.name(power)} has no army that can go from home to {names(rules, areas)}, and would "
                f"lose control there this turn{remedy}. No income from it is counted below.",
                tone="error" if state.party(power) == state.agenda[-1].player else "warning",
            )


def _changes(state: State, both: Comparison, player: str) -> Iterator[str]:
    before, after = both.otherwise, both.agreed.state
    if cash := both.at_once.treasury[player] - state.treasury[player]:
        yield f"{pounds(cash, signed=True)} now"
    if income := _income(after, player) - _income(before, player):
        yield f"{pounds(income, signed=True)} a turn"
    if points := _points_a_turn(after, player) - _points_a_turn(before, player):
        yield f"{number(points, signed=True)} VP a turn"
    was, now = (awards_met(each, player, "end") for each in (before, after))
    for award in (each for each in state.rules.awards.values() if (each in was) != (each in now)):
        verb = ("gains", "loses") if award.vp > 0 else ("incurs", "escapes")
        worth = number(award.vp if award in now else -award.vp, signed=True)
        yield f"{verb[award in was]} {source_in_words(award.id)} ({worth} VP)"
    allies = len(defensive_partners(both.at_once, player))
    if (prize := alliance_award(state, player)) and allies != len(defensive_partners(state, player)):
        yield f"{counted(allies, 'defensive partner')} ({partners_needed(state)} earn {prize} VP at the end)"


def _income(state: State, player: str) -> int:
    return sum(forecast(state, power).ledger.net for power in state.powers_of(player))


def _points_a_turn(state: State, player: str) -> int:
    points = sum(treaty_points(state, player, partner) for partner in defensive_partners(state, player))
    return points + sum(award.vp for award in awards_met(state, player, "each-turn"))


def _new_partners(state: State, then: State) -> str:
    """Why the Score leaves out the award for alliances."""
    is_waiting = any(
        alliance_award(state, player)
        and set(defensive_partners(then, player))
        - {*defensive_partners(state, player), *defensive_partners(then, player, signed_before=state.turn)}
        for player in state.players
    )
    if not is_waiting:
        return ""
    awards = listing(
        source_in_words(each.id) for each in state.rules.awards.values() if each.test == ALLIANCE_WEB
    )
    if state.turn == len(state.rules.turns):
        return f"A new partner comes too late to count for {awards}."
    year = state.rules.turns[state.turn].year
    return f"A new partner counts for {awards} only from {year}, so Score leaves it out."


def _parts_of_the_score(both: Comparison, player: str) -> str:
    """Where there are several, which may hide one another."""
    points = Counter(all_points(both.agreed.state, player))
    points.subtract(all_points(both.otherwise, player))
    parts = [
        f"{source_in_words(each)} {number(points[each], signed=True)}" for each in points if points[each]
    ]
    return ", ".join(parts) if len(parts) > 1 else ""
