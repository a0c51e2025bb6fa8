"""Random events and unrest."""

from rules_db.declaring import column, id_column, name_column
from rules_db.pax.base import AMOUNT, DIE, PaxRow, area_column, power_column
from rules_db.rows import Row
from rules_db.schema import About

_EFFECTS = {
    "unrest": "Unrest in an area",
    "min-military": "Least spending on units",
    "min-naval": "Least spending on fleets",
    "max-new-units": "Most spending on new units",
    "pressure": "Pressure to upgrade an area",
    "open-areas": "Areas opened",
}


def event_title(event: Row) -> str:
    """The standard events that differ only in their unrest table have one name."""
    table = f" (table {str(event['unrest_table']).upper()})" if event["unrest_table"] else ""
    return f"{event['name'] or '(no name)'}{table}"


class Event(PaxRow, table=True):
    """The random events that open each turn."""

    __tablename__ = "events"
    about = About(
        label="Events", noun="event", key=("id",), display="name", title=event_title, qualifier="unrest_table"
    )

    id: str = id_column()
    name: str = name_column()
    power_id: str | None = power_column("The power affected, if there is one.")
    tension: int = column("Tension", "Added to European tension.", between=AMOUNT)
    resentment: int = column("Resentment", "Added to Chinese resentment.", between=AMOUNT)
    office_multiplier: float = column(
        "Office multiplier", "Scales the power's Colonial Office income. 1 leaves it alone.", between=(0, 99)
    )
    effect: str | None = column(
        "Effect",
        "Unrest, a least or greatest spending on units, pressure to upgrade an area, or areas opened.",
        choices=tuple(_EFFECTS),
        words=_EFFECTS.items(),
    )
    amount: int | None = column("Amount", "The pounds to spend, or the areas opened.", between=AMOUNT)
    area_id: str | None = area_column("The area that presses to be a state or dominion.")
    group_id: str | None = column(
        "Group", "The area group whose areas are opened.", kind="id", aliases=("Area group",)
    )
    casus_belli_against: str | None = power_column(
        "The affected power gains a casus belli against this one.", "Casus belli against"
    )
    unrest_table: str | None = column("Unrest table", "The table of unrest rolls to use.", kind="id")


class EventRoll(PaxRow, table=True):
    """The event for each roll of two dice, read in order."""

    __tablename__ = "event_rolls"
    about = About(
        label="Event rolls",
        noun="event roll",
        key=("die_1", "die_2"),
        phrase="the event roll {die_1}, {die_2}",
        secondary=True,
    )

    die_1: int = column("First die", "The first roll.", between=DIE)
    die_2: int = column("Second die", "The second roll.", between=DIE)
    event_id: str = column("Event", "What happens.", refers="events.id")


class UnrestRoll(PaxRow, table=True):
    """The area that falls into unrest for each roll of two dice, read in order."""

    __tablename__ = "unrest_rolls"
    about = About(
        label="Unrest rolls",
        noun="unrest roll",
        key=("unrest_table", "die_1", "die_2"),
        phrase="the roll {die_1}, {die_2} on unrest table {unrest_table}",
        secondary=True,
    )

    unrest_table: str = column("Table", "The name by which an event calls for this table.", kind="id")
    die_1: int = column("First die", "The first roll.", between=DIE)
    die_2: int = column("Second die", "The second roll.", between=DIE)
    area_id: str = area_column("The area in unrest.")
