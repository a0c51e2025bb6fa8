"""The map's geometry, which every game stores in the same way."""

from collections.abc import Mapping
from dataclasses import replace

from rules_db.declaring import StoredRow, column
from rules_db.schema import About, Column, VariableColumn

SHAPE_KINDS = ("land", "water", "closed-water", "closed-land", "river")
PLANE_LIMIT = 20_000


class ShapeColumns(StoredRow):
    """The outlines that the map is drawn from, on a plane whose origin is at the top left."""

    about = About(label="Map shapes", noun="shape", key=("id",), phrase="the shape of {id}", secondary=True)

    id: str = column("Place", "The place's id, or any unused id for a decoration.", kind="id")
    kind: str = column("Kind", "Closed shapes and rivers are drawn but not in play.", choices=SHAPE_KINDS)
    anchor_x: float | None = column(
        "Anchor x", "Where pieces stand, from the left.", between=(0, PLANE_LIMIT)
    )
    anchor_y: float | None = column("Anchor y", "Where pieces stand, from the top.", between=(0, PLANE_LIMIT))
    radius: float | None = column("Radius", "The free room around the anchor.", between=(0, PLANE_LIMIT))
    outline: str = column("Outline", "Polygons, or lines for a river, as well-known text.", kind="outline")


def shape_places(tables_by_kind: Mapping[str, str]) -> VariableColumn:
    """Makes a shape's id a reference, given the table of places for each kind: {"land": "lands"}."""
    place = Column("id", "Place", "The place that has this shape.", "id")
    by_kind = {kind: replace(place, reference=table) for kind, table in tables_by_kind.items()}
    return VariableColumn("shapes", "id", lambda _tables: lambda row: by_kind.get(row.get("kind", "")))
