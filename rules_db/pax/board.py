"""The map: areas, sea zones and what joins them."""

from rules_db.declaring import column, id_column, name_column
from rules_db.geometry.shapes import ShapeColumns
from rules_db.pax.base import AMOUNT, AREA_TYPES, PaxRow, area_column, power_column
from rules_db.schema import About

_LONGITUDE = "Degrees east of Greenwich. It has no effect on play."
_LATITUDE = "Degrees north of the equator. It has no effect on play."


class Area(PaxRow, table=True):
    """The areas that the powers compete for, and their home countries."""

    __tablename__ = "areas"
    about = About(label="Areas", noun="area", key=("id",), display="name")

    id: str = id_column()
    name: str = name_column()
    type: str = column(
        "Type",
        "Unorganized areas and Chinese vassals are always open to control; others need unrest or an event.",
        choices=AREA_TYPES,
    )
    economic_value: int | None = column(
        "Economic value", "A marker's income is a multiple of this. A home country has none.", between=AMOUNT
    )
    combat_strength: int | None = column(
        "Combat strength", "The strength that resists a takeover. A home country has none.", between=AMOUNT
    )
    lon: float | None = column("Longitude", _LONGITUDE, between=(-180, 180))
    lat: float | None = column("Latitude", _LATITUDE, between=(-90, 90))


class SeaZone(PaxRow, table=True):
    """The waters that fleets and links pass through."""

    __tablename__ = "sea_zones"
    about = About(label="Sea zones", noun="sea zone", key=("id",), display="name")

    id: str = id_column()
    name: str = name_column()
    kind: str = column(
        "Kind", "A cape is always open to links, and nothing stops there.", choices=("ocean", "cape")
    )
    lon: float | None = column("Longitude", _LONGITUDE, between=(-180, 180))
    lat: float | None = column("Latitude", _LATITUDE, between=(-90, 90))


class AreaBorder(PaxRow, table=True):
    """The pairs of areas that share a land border, each listed once."""

    __tablename__ = "area_borders"
    about = About(
        label="Land borders",
        noun="border",
        key=("area_a", "area_b"),
        pair=("area_a", "area_b"),
        phrase="the border between {area_a} and {area_b}",
        secondary=True,
    )

    area_a: str = area_column("The area on one side.")
    area_b: str = area_column("The area on the other side.", "Neighbour")


class AreaCoast(PaxRow, table=True):
    """The sea zones that each area adjoins."""

    __tablename__ = "area_coasts"
    about = About(
        label="Coasts",
        noun="coast",
        key=("area_id", "sea_zone_id"),
        phrase="the coast of {area_id} on the {sea_zone_id}",
        secondary=True,
    )

    area_id: str = area_column("The area that has the coast.")
    sea_zone_id: str = column("Sea zone", "The zone that it adjoins.", refers="sea_zones.id")
    coast: str = column(
        "Coast",
        "An area's rows with the same word here are one anchorage. An only coast is called main.",
        kind="id",
    )


class SeaBorder(PaxRow, table=True):
    """The pairs of sea zones that adjoin, each listed once."""

    __tablename__ = "sea_borders"
    about = About(
        label="Sea borders",
        noun="sea border",
        key=("sea_a", "sea_b"),
        pair=("sea_a", "sea_b"),
        phrase="the passage between the {sea_a} and the {sea_b}",
        secondary=True,
    )

    sea_a: str = column("Sea zone", "The zone on one side.", refers="sea_zones.id")
    sea_b: str = column("Neighbour", "The zone on the other side.", refers="sea_zones.id")
    passage: str = column(
        "Passage",
        "Any but an open passage can be closed in war, and a canal must first be built.",
        choices=("open", "suez", "straits", "canal"),
    )


class AreaGroup(PaxRow, table=True):
    """The named sets of areas that events, awards and rules refer to, with one member in each row."""

    __tablename__ = "area_groups"
    about = About(
        label="Area groups",
        noun="group member",
        key=("group_id", "area_id"),
        phrase="{area_id} in the group {group_id}",
        secondary=True,
    )

    group_id: str = column("Group", "The name of the set. A new name makes a new group.", kind="id")
    area_id: str = area_column("One of its members.")


class Sphere(PaxRow, table=True):
    """The areas where foreign control gives a power a casus belli."""

    __tablename__ = "spheres"
    about = About(
        label="Spheres of influence",
        noun="sphere",
        key=("power_id", "area_id"),
        phrase="{area_id} in the sphere of {power_id}",
        secondary=True,
    )

    power_id: str = power_column("The power that takes offence.")
    area_id: str = area_column("An area in its sphere.")


class Shape(PaxRow, ShapeColumns, table=True):
    __tablename__ = "shapes"
