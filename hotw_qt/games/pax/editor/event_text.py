"""What each effect of an event needs, and an event in plain words."""

from typing import NamedTuple

from hotw_qt.editor.changes.operations import in_words
from hotw_qt.editor.document import Document
from hotw_qt.games.pax.engine import events
from rules_db.rows import Cell, Row


class Effect(NamedTuple):
    details: tuple[str, ...]  # the columns that it reads
    sentence: str


EFFECTS = {
    events.UNREST: Effect(("unrest_table",), "Two dice on table {unrest_table} pick an area for unrest."),
    events.MIN_MILITARY: Effect(("amount",), "{power_id} must spend £{amount} on units this turn."),
    events.MIN_NAVAL: Effect(("amount",), "{power_id} must spend £{amount} on fleets this turn."),
    events.MAX_NEW_UNITS: Effect(("amount",), "{power_id} may spend at most £{amount} on new units."),
    events.PRESSURE: Effect(
        ("area_id",),
        "If it is a possession of {power_id} alone, {area_id} presses to be a state or dominion.",
    ),
    events.OPEN_AREAS: Effect(
        ("amount", "group_id"),
        "{power_id} may take control in up to {amount} of the areas of the group {group_id}.",
    ),
}
DETAILS = ("amount", "area_id", "group_id", "unrest_table")


def unused_details(effect: Cell) -> list[str]:
    used = EFFECTS[effect].details if effect in EFFECTS else ()
    return [name for name in DETAILS if name not in used]


def event_text(document: Document, event: Row) -> str:
    table = document.schema.tables["events"]
    cells = {name: "…" if event[name] is None else document.names.cell(table, event, name) for name in event}
    cells |= {name: in_words(cells[name]) for name in ("group_id", "unrest_table")}
    sentences = [
        (event["tension"], "European tension rises by {tension}."),
        (event["resentment"], "Chinese resentment rises by {resentment}."),
        (
            event["power_id"] and event["office_multiplier"] != 1,
            "The Colonial Office income of {power_id} is multiplied by {office_multiplier}.",
        ),
        (event["casus_belli_against"], "{power_id} gains a casus belli against {casus_belli_against}."),
        *((event["effect"] == name, effect.sentence) for name, effect in EFFECTS.items()),
    ]
    return "\n".join(text.format_map(cells) for applies, text in sentences if applies) or "Nothing happens."
