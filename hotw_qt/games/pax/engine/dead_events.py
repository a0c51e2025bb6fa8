"""Warnings of events that never happen, or change nothing when they do."""

from collections.abc import Iterator

from hotw_qt.games.pax.engine import events
from rules_db.rows import Fault, Row, Tables

_IDLE_AT_NOUGHT = (events.MIN_MILITARY, events.MIN_NAVAL, events.OPEN_AREAS)


def dead_events(tables: Tables) -> Iterator[Fault]:
    rolled = {row["event_id"] for row in tables["event_rolls"]}
    for index, event in enumerate(tables["events"]):
        if event["id"] not in rolled:
            message = f"The event {event['name']} can never happen: no roll brings it."
            yield Fault(message, "events", index, severity="warning")
        elif reason := _futility(event, tables):
            message = f"The event {event['name']} can never do anything: {reason}."
            yield Fault(message, "events", index, "effect", "warning")


def _futility(event: Row, tables: Tables) -> str | None:
    if event["tension"] or event["resentment"]:
        return None
    power = next((row for row in tables["powers"] if row["id"] == event["power_id"]), None)
    if power and not power["seat"]:
        return f"{power['name']} is always a minor power, which events pass over"
    if event["casus_belli_against"] or (power and event["office_multiplier"] != 1):
        return None
    if event["effect"] in _IDLE_AT_NOUGHT and event["amount"] == 0:
        return "its amount is 0"
    return None if event["effect"] else "it has no effect, and changes no power's income"
