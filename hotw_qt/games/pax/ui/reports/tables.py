"""The game's figures as tables that can be sorted, searched and exported."""

from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.administration import economic_value, player_income
from hotw_qt.games.pax.engine.awards import TESTS, awards_met
from hotw_qt.games.pax.engine.bookkeeping import forecast, quote
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.ui.pages.ledger import account_in_words
from hotw_qt.games.pax.ui.phrases import (
    FORECAST_SUPPOSES,
    PaxView,
    condition_in_words,
    seat_title,
    viewed_player,
)
from hotw_qt.games.pax.ui.place_text import AREA_TYPES
from hotw_qt.ui.widgets.reports.sheet import Cell, Report, Sheet

Rows = list[list[Cell | str | int]]


def _powers(view: PaxView) -> Sheet:
    state, rules = view.state, view.state.rules
    rows: Rows = []
    for seat, player in enumerate(state.players):
        powers = state.powers_of(player)
        rows.append(
            [
                Cell(seat_title(view, seat), seat=seat, place=player),
                Cell(standing(state, player), strong=True),
                state.score(player),
                state.treasury[player],
                player_income(state, player),
                sum(forecast(state, power).ledger.net for power in powers),
                Cell(float(rules.powers[player].divisor)),
                sum(len(controlled(state, power)) for power in powers),
                *(
                    sum(total_strength(state, power, fleets=fleets) for power in powers)
                    for fleets in (False, True)
                ),
            ]
        )
    headings = (
        "Power",
        "VP",
        "Banked",
        "Treasury",
        "Gross income",
        "Next net",
        "£ per VP",
        "Areas",
        "Armies",
        "Fleets",
    )
    return Sheet(headings, rows, "VP is the score if the game ended now." if state.decision else "")


def _ledger(view: PaxView) -> Sheet:
    state, name = view.state, view.state.rules.name
    rows: Rows = [
        [
            Cell(name(account.area), place=account.area),
            name(power),
            account_in_words(account),
            account.income,
            account.marker_upkeep,
            account.unit_upkeep,
            Cell(account.net, strong=True),
        ]
        for power in state.powers_of(viewed_player(view))
        for account in forecast(state, power).areas
    ]
    headings = ("Area", "Power", "Marker", "Income", "Marker upkeep", "Unit upkeep", "Net")
    return Sheet(headings, rows, FORECAST_SUPPOSES)


def _areas(view: PaxView) -> Sheet:
    state, rules, player = view.state, view.state.rules, viewed_player(view)
    rows: Rows = []
    for area in map(rules.areas.__getitem__, rules.colonies):
        quotes = (quote(state, player, kind, area.id) for kind in BASIC_MARKERS)
        held = ", ".join(f"{rules.name(each.power)} ({each.kind})" for each in state.markers.get(area.id, ()))
        rows.append(
            [
                Cell(rules.name(area.id), place=area.id),
                AREA_TYPES.get(area.type, area.type),
                economic_value(state, area.id),
                area.strength,
                *(
                    Cell("", order=-1000, tip=each.refusal) if each.refusal else round(each.net_points)
                    for each in quotes
                ),
                held,
            ]
        )
    headings = ("Area", "Kind", "Value", "Strength", *map(str.capitalize, BASIC_MARKERS), "Markers")
    return Sheet(
        headings,
        rows,
        f"The VP by {rules.turns[-1].year} of each marker that you can place now, if its battle is won.",
    )


def _awards(view: PaxView) -> Sheet:
    state, rules = view.state, view.state.rules
    timings = {"immediate": "At once", "each-turn": "Each turn", "end": "At the end"}
    rows: Rows = []
    for award in rules.awards.values():
        met = [
            each
            for each in state.players
            if award.test in TESTS and award in awards_met(state, each, award.timing)
        ]
        rows.append(
            [
                wording.source_in_words(award.id),
                rules.name(award.power) or "Anybody",
                award.vp,
                timings.get(award.timing, award.timing),
                wording.names(rules, met),
                condition_in_words(state, award),
                wording.names(rules, award.areas),
            ]
        )
    return Sheet(("Award", "For", "VP", "When", "Met now by", "Condition", "Areas"), rows)


def _combat(view: PaxView) -> Sheet:
    rules = view.state.rules
    rows: Rows = [
        [
            table,
            Cell(f"{column.attack}:{column.defence}", order=column.attack / column.defence),
            *(wording.RESULT_NAMES[result] for result in column.results),
        ]
        for table, columns in rules.combat.items()
        for column in columns
    ]
    remark = f"Table 1 is used when the smaller side is under {rules.constants.large_battle_strength}."
    return Sheet(("Table", "Odds", *(f"Die {face}" for face in rules.faces)), rows, remark)


POWERS = Report("powers", "Powers", _powers)
REPORTS = (
    POWERS,
    Report("ledger", "Ledger", _ledger),
    Report("areas", "Areas", _areas),
    Report("awards", "Awards", _awards),
    Report("combat", "Combat results", _combat),
)
