"""The tables of History of the World, in the order of their tabs."""

from functools import partial

from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.reports import game_tables, rule_tables
from hotw_qt.ui.widgets.reports.sheet import Report
from rules_db.rows import RuleSet


def reports(rule_set: RuleSet) -> list[Report]:
    emblems = emblem_names(rule_set)
    return [
        Report("areas", "Area values", rule_tables.area_values),
        Report("empires", "Empires", partial(rule_tables.empires, emblems=emblems)),
        Report("events", "Events", rule_tables.events),
        Report("set-up", "Set-up", rule_tables.set_up),
        Report("draft", "The draft", partial(game_tables.draft, emblems=emblems)),
        Report("empire-history", "Empire history", partial(game_tables.empire_history, emblems=emblems)),
        Report("events-played", "Events played", game_tables.events_played),
        Report("event-totals", "Event totals", game_tables.event_totals),
    ]
