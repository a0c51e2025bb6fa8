"""Whether a variant's table of marker conflicts is whole, and each cell can mean what it says."""

from collections.abc import Iterator
from itertools import product

from hotw_qt.games.pax.engine.terms import (
    ALLOWED,
    BASIC_MARKERS,
    FORBIDDEN,
    INFLUENCE,
    INTEREST,
    LESSER_REMOVED,
    ONE_SIDED_QUARREL,
)
from rules_db.rows import Fault, Row, Tables

_TABLE = "marker_conflicts"
_COLUMNS = ("if_established", "if_pending")
_LESSER = (INTEREST, INFLUENCE)


def check_conflicts(tables: Tables) -> Iterator[Fault]:
    rows = {(row["placed"], row["foreign_marker"]): row for row in tables[_TABLE]}
    if missing := [pair for pair in product(BASIC_MARKERS, repeat=2) if pair not in rows]:
        for placed, foreign in missing:
            yield Fault(
                f"Marker conflicts has no row for a new {placed} against a foreign {foreign}.", _TABLE
            )
        return
    for index, ((placed, foreign), row) in enumerate(rows.items()):
        for column, doubt in _doubts(row, rows.get((foreign, placed), row)):
            message = f"The marker conflict of a new {placed} against a foreign {foreign} {doubt}."
            yield Fault(message, _TABLE, index, column, "warning")


def _doubts(row: Row, mirror: Row) -> Iterator[tuple[str, str]]:
    """`mirror` is the row in which the other marker is the new one."""
    placed, foreign = row["placed"], row["foreign_marker"]
    if not {placed, foreign} <= set(BASIC_MARKERS):
        yield "placed", "is never used: every marker above a possession counts as one"
        return
    pending = {row["if_pending"], mirror["if_pending"]}
    if len(pending - {FORBIDDEN}) > 1 and BASIC_MARKERS.index(placed) < BASIC_MARKERS.index(foreign):
        yield "if_pending", "differs from the opposite row, and both apply to markers of the same turn"
    settlement = mirror["if_pending" if mirror["if_established"] == FORBIDDEN else "if_established"]
    for column in _COLUMNS:
        if placed == foreign and row[column] in (ONE_SIDED_QUARREL, LESSER_REMOVED):
            yield column, "needs a lesser marker, and has none: the newcomer is favoured"
        elif (
            row[column] == ALLOWED and placed in _LESSER and foreign not in _LESSER and settlement != ALLOWED
        ):
            yield column, f"allows it, but the opposite row makes the {placed} give way at once"
