"""What clauses cost or undo without saying so: fees, lost links, and a cession that is reversed."""

from collections.abc import Container, Iterable

from hotw_qt.games.pax.engine.bookkeeping import forecast
from hotw_qt.games.pax.engine.clauses import amount_received
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.markers import controlled, holdings
from hotw_qt.games.pax.engine.moves import Cede, Clause, Codominion, Pay
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.phrases import pounds
from hotw_qt.ui.widgets.page import Page


def add_fees(page: Page, state: State, terms: tuple[Clause, ...], then: State) -> None:
    """Whatever leaves a treasury by `then`, beyond the payments, buys a share in a codominion."""
    fees = {player: state.treasury[player] - then.treasury[player] for player in state.players}
    for clause in terms:
        if isinstance(clause, Pay):
            fees[clause.payer] -= clause.pounds
            fees[clause.receiver] += amount_received(state, clause)
    for player, fee in fees.items():
        areas = [
            clause.area
            for clause in terms
            if isinstance(clause, Codominion)
            for power in clause.powers
            if state.party(power) == player and clause.area not in controlled(state, power)
        ]
        if fee > 0 and areas:
            page.line(
                f"{state.rules.name(player)} also pays {pounds(fee)} for its "
                f"marker{'s' * (len(areas) > 1)} in {names(state.rules, areas)}.",
                tone="warning" if player == state.agenda[-1].player else "ink",
            )


def left_unlinked(state: State, then: State, power: str) -> list[str]:
    """Its markers that have no link by `then`, and are new or had one."""
    return [
        area
        for area in holdings(then, power)
        if not has_link(then, power, area) and (has_link(state, power, area) or not state.marker(power, area))
    ]


def dead_weight(then: State, powers: Iterable[str], areas: Container[str]) -> str:
    """Of areas with no link, such as "would earn nothing and cost £26 a turn"."""
    accounts = (each for power in powers for each in forecast(then, power).areas if each.area in areas)
    upkeep = sum(each.marker_upkeep + each.unit_upkeep for each in accounts)
    return "would earn nothing" + f" and cost {pounds(upkeep)} a turn" * bool(upkeep)


def add_wants_of_a_link(page: Page, state: State, then: State, otherwise: State, but: str = "") -> None:
    """`otherwise` is what the position would be without the clauses. `but` is a player to leave out."""
    for power, player in state.seat_of.items():
        if player != but and (areas := left_unlinked(otherwise, then, power)):
            page.line(
                f"{state.rules.name(power)} would have no link to {names(state.rules, areas)}, "
                f"which {dead_weight(then, [power], areas)}.",
                tone="error" if player == state.agenda[-1].player else "warning",
                place=areas[0],
            )


def there_and_back(state: State, terms: tuple[Clause, ...]) -> str:
    """The rules allow it, but it is surely a slip."""
    cessions = [each for each in terms if isinstance(each, Cede)]
    areas = {each.area: None for each in cessions if Cede(each.area, each.receiver, each.giver) in cessions}
    return f"These clauses cede {names(state.rules, areas)} there and back." if areas else ""
