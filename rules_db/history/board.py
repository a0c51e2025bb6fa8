"""The map: areas, lands, waters and what joins them."""

from rules_db.declaring import column, id_column, name_column
from rules_db.geometry.shapes import ShapeColumns
from rules_db.history.base import HistoryRow
from rules_db.history.spellings import points_in
from rules_db.schema import About


class Area(HistoryRow, table=True):
    """The groups of lands that score together."""

    __tablename__ = "areas"
    about = About(label="Areas", noun="area", key=("id",), display="name")

    id: str = id_column()
    name: str = name_column()


class AreaValue(HistoryRow, table=True):
    """What presence in each area is worth in each epoch."""

    __tablename__ = "area_values"
    about = About(
        label="Area values",
        noun="area value",
        key=("area", "epoch"),
        phrase="the value of {area} in {epoch}",
        secondary=True,
    )

    area: str = column("Area", "The area that scores.", refers="areas.id")
    epoch: int = column("Epoch", "The epoch in which it has this value.", refers="epochs.epoch")
    value: int = column(
        "Value", "Points for presence; domination and control multiply it.", between=(0, 999), reads=points_in
    )


class AreaColour(HistoryRow, table=True):
    """The tint of each area on the map."""

    __tablename__ = "area_colours"
    about = About(
        label="Area colours", noun="area colour", key=("area",), phrase="the tint of {area}", secondary=True
    )

    area: str = column("Area", "The area that is tinted.", refers="areas.id")
    colour: str = column("Colour", "A muted colour lets the pieces stand out.", kind="colour")


class Land(HistoryRow, table=True):
    """The places where armies stand."""

    __tablename__ = "lands"
    about = About(label="Lands", noun="land", key=("id",), display="name")

    id: str = id_column()
    name: str = name_column()
    area: str | None = column(
        "Area", "The area that it scores in. A barren land has none.", refers="areas.id"
    )
    barren: bool = column("Barren", "No army may stand in a barren land.")
    resource: bool = column("Resource", "Resources let an empire build monuments.")


class Water(HistoryRow, table=True):
    """The places where fleets sail."""

    __tablename__ = "waters"
    about = About(label="Seas and oceans", noun="water", key=("id",), display="name")

    id: str = id_column()
    name: str = name_column()
    kind: str = column("Kind", "Seas score points, and oceans do not.", choices=("sea", "ocean"))


class Border(HistoryRow, table=True):
    """The pairs of lands that touch, each listed once."""

    __tablename__ = "borders"
    about = About(
        label="Borders",
        noun="border",
        key=("land", "neighbour"),
        pair=("land", "neighbour"),
        phrase="the border between {land} and {neighbour}",
        secondary=True,
    )

    land: str = column("Land", "The land on one side.", refers="lands.id")
    neighbour: str = column("Neighbour", "The land on the other side.", refers="lands.id")


class Coast(HistoryRow, table=True):
    """The waters that each land touches."""

    __tablename__ = "coasts"
    about = About(
        label="Coasts",
        noun="coast",
        key=("land", "water"),
        phrase="the coast of {land} on the {water}",
        secondary=True,
    )

    land: str = column("Land", "The land that has the coast.", refers="lands.id")
    water: str = column("Water", "The sea or ocean that it touches.", refers="waters.id")


class WaterBorder(HistoryRow, table=True):
    """The pairs of waters that meet, each listed once."""

    __tablename__ = "water_borders"
    about = About(
        label="Water borders",
        noun="water border",
        key=("water", "neighbour"),
        pair=("water", "neighbour"),
        phrase="the passage between the {water} and the {neighbour}",
        secondary=True,
    )

    water: str = column("Water", "The water on one side.", refers="waters.id")
    neighbour: str = column("Neighbour", "The water on the other side.", refers="waters.id")


class Strait(HistoryRow, table=True):
    """The narrow waters that armies can cross without a fleet, each listed once."""

    __tablename__ = "straits"
    about = About(
        label="Straits",
        noun="strait",
        key=("land", "neighbour"),
        pair=("land", "neighbour"),
        phrase="the strait between {land} and {neighbour}",
        secondary=True,
    )

    land: str = column("Land", "The land on one side.", refers="lands.id")
    neighbour: str = column("Neighbour", "The land on the other side.", refers="lands.id")
    water: str = column("Water", "The sea or ocean that the strait crosses.", refers="waters.id")


class Terrain(HistoryRow, table=True):
    """The borders that favour the defender. Each row protects one side only."""

    __tablename__ = "terrain"
    about = About(
        label="Difficult terrain",
        noun="terrain",
        key=("land", "attacked_from"),
        phrase="the terrain that guards {land} from {attacked_from}",
        secondary=True,
    )

    land: str = column("Land", "The land that is protected.", refers="lands.id")
    attacked_from: str = column(
        "Attacked from", "The neighbour that it is protected from.", refers="lands.id"
    )
    kind: str = column(
        "Kind",
        "What stands in the attacker's way.",
        choices=("mountain", "forest", "great-wall"),
        words=(
            ("great-wall", "Great Wall"),
            ("great-wall", "Wall"),
            ("mountain", "Mountain"),
            ("mountain", "Mountains"),
        ),
    )


class Shape(HistoryRow, ShapeColumns, table=True):
    __tablename__ = "shapes"
