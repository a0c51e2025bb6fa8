"""The powers: their money, their counters and where they stand at the start."""

from rules_db.declaring import column, name_column
from rules_db.pax.base import AMOUNT, DIE, PaxRow, area_column, power_column
from rules_db.schema import About


class Power(PaxRow, table=True):
    """The great and minor powers. Minor powers act in this order."""

    __tablename__ = "powers"
    about = About(label="Powers", noun="power", key=("id",), display="name", ordered=True)

    id: str = area_column("A power has the id of its home country.", "Id")
    name: str = name_column()
    seat: str | None = power_column("The power whose player runs it. Empty if it is always a minor.", "Seat")
    min_players: int | None = column(
        "Players needed", "With fewer players than this, it is a minor power.", between=(1, 12)
    )
    european: bool = column("European", "It votes in every Congress, and counts towards the Great War.")
    vp_divisor: float | None = column(
        "Pounds per point", "What one victory point costs it.", between=(0.1, 999)
    )
    minor_activity: int | None = column(
        "Activity as a minor", "The highest roll on which it acts as a minor power.", between=(0, 6)
    )
    fleets_raise_tension: bool = column("Fleets raise tension", "Its new fleets add to European tension.")


class Livery(PaxRow, table=True):
    """The colour and initials of each power's counters, lands and seat. They make no difference to play."""

    __tablename__ = "liveries"
    about = About(
        label="Colours",
        noun="colour",
        key=("power_id",),
        phrase="the colour of {power_id}",
        secondary=True,
    )

    power_id: str = power_column("The power that wears it.")
    colour: str = column(
        "Colour", "Double-click to choose. A strong one stands out from the map.", kind="colour"
    )
    initials: str = column("Initials", "Up to three letters, which tell its counters apart without colour.")


class CounterLimit(PaxRow, table=True):
    """The most counters of each kind that a power may have in play."""

    __tablename__ = "counter_limits"
    about = About(
        label="Counter limits",
        noun="counter limit",
        key=("power_id",),
        phrase="the counters of {power_id}",
        secondary=True,
    )

    power_id: str = power_column("The power that owns the counters.")
    units_10: int = column("Units of 10", "Armies and fleets of strength 10 together.", between=AMOUNT)
    units_3: int = column("Units of 3", "Armies and fleets of strength 3 together.", between=AMOUNT)
    units_1: int = column("Units of 1", "Armies and fleets of strength 1 together.", between=AMOUNT)
    protectorate_or_possession: int = column(
        "Protectorates and possessions", "These two kinds of marker together.", between=AMOUNT
    )
    state_or_dominion: int = column(
        "States and dominions", "These two kinds of marker together.", between=AMOUNT
    )
    interest_or_influence: int = column(
        "Interests and influences", "These two kinds of marker together.", between=AMOUNT
    )


class ColonialOffice(PaxRow, table=True):
    """What each played power receives from its government each turn, by the roll of one die."""

    __tablename__ = "colonial_office"
    about = About(
        label="Colonial Office",
        noun="grant",
        key=("power_id", "die"),
        phrase="the grant to {power_id} on a roll of {die}",
        secondary=True,
    )

    power_id: str = power_column("The power that rolls.")
    die: int = column("Die", "The roll.", between=DIE)
    pounds: int = column("Pounds", "What it receives.", between=AMOUNT)


class MinorPowerTarget(PaxRow, table=True):
    """Where each minor power expands, by the sum of two dice."""

    __tablename__ = "minor_power_targets"
    about = About(
        label="Minor powers' targets",
        noun="target",
        key=("power_id", "dice_sum"),
        phrase="the target of {power_id} on a roll of {dice_sum}",
        secondary=True,
    )

    power_id: str = power_column("The minor power that rolls.")
    dice_sum: int = column("Dice", "The sum of two dice.", between=(2, 12))
    area_id: str = area_column("Where it places or upgrades a marker.")


class SetupMarker(PaxRow, table=True):
    """The status markers on the map at the start, all established."""

    __tablename__ = "setup_markers"
    about = About(
        label="Starting markers",
        noun="starting marker",
        key=("power_id", "area_id"),
        phrase="the starting marker of {power_id} in {area_id}",
        secondary=True,
    )

    power_id: str = power_column("The marker's owner.")
    area_id: str = area_column("Where it stands.")
    marker_type_id: str = column("Marker", "Its kind.", refers="marker_types.id")


class SetupUnit(PaxRow, table=True):
    """The armies and fleets on the map at the start."""

    __tablename__ = "setup_units"
    about = About(
        label="Starting units",
        noun="starting unit",
        key=("power_id", "area_id", "unit_type_id", "coast"),
        phrase="the starting {unit_type_id} of {power_id} in {area_id}",
        secondary=True,
    )

    power_id: str = power_column("The units' owner.")
    area_id: str = area_column("Where they stand.")
    unit_type_id: str = column("Unit", "Their kind.", refers="unit_types.id")
    count: int = column("Count", "How many there are.", between=(1, 99))
    coast: str | None = column("Coast", "The coast that fleets lie on. Empty for armies.", kind="id")


class SetupMerchantFleet(PaxRow, table=True):
    """The merchant fleets at sea at the start, one in each row."""

    __tablename__ = "setup_merchant_fleets"
    about = About(
        label="Starting merchant fleets",
        noun="starting merchant fleet",
        key=("power_id", "sea_zone_id"),
        phrase="the starting merchant fleet of {power_id} in the {sea_zone_id}",
        secondary=True,
    )

    power_id: str = power_column("The fleet's owner.")
    sea_zone_id: str = column("Sea zone", "Where it sails.", refers="sea_zones.id")


class MerchantFleetArrival(PaxRow, table=True):
    """The merchant fleets that powers gain during the game, one in each row."""

    __tablename__ = "merchant_fleet_arrivals"
    about = About(
        label="New merchant fleets",
        noun="new merchant fleet",
        phrase="the new merchant fleet of {power_id} in {year}",
        secondary=True,
    )

    year: int = column("Year", "The year of the turn in which it arrives.", refers="turns.year")
    power_id: str = power_column("The power that gains it.")
