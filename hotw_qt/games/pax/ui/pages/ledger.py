"""A player's accounts for this turn, beside the forecast for the next."""

from hotw_qt.games.pax.engine.bookkeeping import AreaAccount, Forecast, forecast
from hotw_qt.games.pax.engine.indexes import pounds_to_points
from hotw_qt.games.pax.engine.markers import spare_markers
from hotw_qt.games.pax.engine.records import Ledger
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import INTEREST, PROTECTORATE
from hotw_qt.games.pax.ui.phrases import (
    FORECAST_SUPPOSES,
    PaxView,
    number,
    pounds,
    rate_of_exchange,
    viewed_player,
)
from hotw_qt.ui.widgets.page import Page

_NOTHING = Ledger(0, 0, 0, 0, 0)
_LINES = (
    ("Colonial Office", "office", 1),
    ("Income from markers", "gross", 1),
    ("Upkeep of markers", "marker_upkeep", -1),
    ("Upkeep of armies", "army_upkeep", -1),
    ("Upkeep of fleets", "fleet_upkeep", -1),
)


def ledger_page(view: PaxView) -> Page:
    state, page = view.state, Page()
    player = viewed_player(view)
    forecasts = {power: forecast(state, power, after_wars=True) for power in state.powers_of(player)}
    for power, future in forecasts.items():
        _accounts(page, state, power, future)
    net = sum(future.ledger.net for future in forecasts.values())
    if len(forecasts) > 1:
        now = sum(state.ledgers.get(power, _NOTHING).net for power in forecasts)
        page.total("Both powers", pounds(now), pounds(net))
    if state.wars and state.decision:
        page.line("The forecast supposes that the war ends as the forces now stand.", tone="warning")
    if net < 0:
        page.line(
            f"That deficit would cost {number(-pounds_to_points(state, player, net))} VP.", tone="error"
        )
    page.line(
        f"{rate_of_exchange(state, player)}. All money left is turned into points as the turn ends.",
        tone="muted",
    )
    if (
        state.unrest
        or state.casus_belli
        or any(each.is_pending for one in forecasts.values() for each in one.areas)
    ):
        page.line(FORECAST_SUPPOSES, tone="muted")
    for power, future in forecasts.items():
        _holdings(page, state, power, future, named=len(forecasts) > 1)
    return page


def _accounts(page: Page, state: State, power: str, future: Forecast) -> None:
    rules, now = state.rules, state.ledgers.get(power, _NOTHING)
    goes_on = state.turn < len(rules.turns) and state.decision is not None
    page.heading(rules.name(power), str(state.year), str(rules.turns[state.turn].year) if goes_on else "Now")
    for title, field, sign in _LINES:
        figures = [sign * getattr(ledger, field) for ledger in (now, future.ledger)]
        if sign > 0 or any(figures):
            page.line(title, *map(number, figures))
    page.total("Net", pounds(now.net), pounds(future.ledger.net))
    if future.least_office != future.most_office:
        spread = f"{pounds(future.least_office)} to {pounds(future.most_office)}"
        page.line(f"The Office pays {spread}, by the die.", tone="muted")


def account_in_words(account: AreaAccount) -> str:
    fate = f"will fall to {account.becomes}" if account.becomes else "will be lost"
    remarks = (
        "pending" if account.is_pending else "",
        "" if account.is_linked else "no link",
        "" if account.becomes == account.marker else fate,
    )
    return ", ".join(filter(None, (account.marker, *remarks)))


def _holdings(page: Page, state: State, power: str, future: Forecast, named: bool) -> None:
    rules = state.rules
    page.heading(f"Markers of {rules.name(power)}" if named else "Markers", "Net")
    for account in sorted(future.areas, key=lambda account: (not account.is_pending, -account.net)):
        is_failing = not account.is_linked or account.becomes != account.marker
        page.line(
            f"{rules.name(account.area)}: {account_in_words(account)}",
            number(account.net, signed=True),
            tone="error" if is_failing else "good" if account.is_pending else "ink",
            place=account.area,
        )
    lesser, control = (spare_markers(state, power, kind) for kind in (INTEREST, PROTECTORATE))
    page.line(f"Counters left: {lesser} for interest or influence, {control} for control.", tone="muted")
