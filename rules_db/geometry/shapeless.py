"""Warns of places that the map has no shape for. It needs no schema, so engines can use it."""

from collections.abc import Iterator

from rules_db.rows import Fault, Tables


def shapeless(tables: Tables, lands: str, waters: str) -> Iterator[Fault]:
    drawn = {(row["kind"], row["id"]) for row in tables["shapes"]}
    for kind, table in (("land", lands), ("water", waters)):
        for index, row in enumerate(tables[table]):
            if (kind, row["id"]) not in drawn:
                message = f"{row['name']} has no shape, so it is a plain tile below the map."
                yield Fault(message, table, index, severity="warning")
