"""The powers and places that particular rules single out."""

from rules_db.declaring import column
from rules_db.pax.base import AMOUNT, PaxRow, area_column, power_column
from rules_db.schema import About

_AWARD_TESTS = (
    "first-canal",
    "abandoned-minor",
    "ignored-pressure",
    "rival-isolated",
    "chain",
    "sole-control",
    "sole-possession",
    "no-control",
    "few-possessions",
    "all-ottoman",
    "alliance-web",
    "rival-without-large-fleet",
)


class Role(PaxRow, table=True):
    """The area or group that plays each special part in the rules."""

    __tablename__ = "roles"
    about = About(label="Special places", noun="special place", key=("id",), secondary=True)

    id: str = column("Part", "The part that it plays.", choices=("ottoman-heartland", "canal-sites"))
    area_id: str | None = area_column("The Ottoman heartland.")
    group_id: str | None = column("Group", "The area group in which canals can be built.", kind="id")


class RevisedValue(PaxRow, table=True):
    """The areas that are worth something else with the option Revised codominions."""

    __tablename__ = "revised_values"
    about = About(
        label="Revised values",
        noun="revised value",
        key=("area_id",),
        phrase="the revised value of {area_id}",
        secondary=True,
    )

    area_id: str = area_column("The area.")
    economic_value: int = column("Economic value", "In place of its usual one.", between=AMOUNT)


class PassageKeeper(PaxRow, table=True):
    """The areas whose controllers can close a sea passage."""

    __tablename__ = "passage_keepers"
    about = About(
        label="Passage keepers",
        noun="passage keeper",
        key=("passage",),
        phrase="the keeper of the passage {passage}",
        secondary=True,
    )

    passage: str = column("Passage", "The passage between two seas.", choices=("suez", "straits"))
    area_id: str = area_column("The area that commands it.")


class MarkerGrant(PaxRow, table=True):
    """Who may place states and dominions, and where."""

    __tablename__ = "marker_grants"
    about = About(
        label="States and dominions",
        noun="right to a marker",
        key=("marker_type_id", "power_id", "group_id"),
        phrase="the right of {power_id} to a {marker_type_id}",
        secondary=True,
    )

    marker_type_id: str = column("Marker", "The restricted kind of marker.", refers="marker_types.id")
    power_id: str = power_column("The power that may place it.")
    group_id: str = column("Group", "The area group in which it may be placed.", kind="id")


class ExclusiveEvents(PaxRow, table=True):
    """The pairs of events that never happen in the same turn."""

    __tablename__ = "exclusive_events"
    about = About(
        label="Exclusive events",
        noun="pair of exclusive events",
        key=("event_a", "event_b"),
        pair=("event_a", "event_b"),
        phrase="the clash between {event_a} and {event_b}",
        secondary=True,
    )

    event_a: str = column("Event", "One of the pair.", refers="events.id")
    event_b: str = column("Other event", "Whichever comes second is rolled again.", refers="events.id")


class Garrison(PaxRow, table=True):
    """The armies that a power must keep around an area, as Britain does in India."""

    __tablename__ = "garrisons"
    about = About(
        label="Garrisons",
        noun="garrison",
        key=("power_id", "area_id"),
        phrase="the garrison of {power_id} around {area_id}",
        secondary=True,
    )

    power_id: str = power_column("The power that keeps it.")
    area_id: str = area_column("The centre of the region.")
    distance: int = column("Distance", "How many land borders away an army still counts.", between=AMOUNT)
    strength: int = column("Strength", "No move may leave less army strength there.", between=AMOUNT)
    exempt_pounds: int = column(
        "Exempt pounds", "Upkeep that does not count as spending when an event demands it.", between=AMOUNT
    )


class AwardTest(PaxRow, table=True):
    """How the game decides who has earned each award."""

    __tablename__ = "award_tests"
    about = About(
        label="Award tests",
        noun="award test",
        key=("award_id",),
        phrase="the test for {award_id}",
        secondary=True,
    )

    award_id: str = column("Award", "The award that is tested.", refers="victory_points.id")
    test: str = column("Test", "What a power must have done.", choices=_AWARD_TESTS)
    amount: int | None = column("Amount", "The test's number, if it has one.", between=AMOUNT)
    rival_id: str | None = power_column("The other power that the test looks at, if any.", "Rival")


class AwardPlace(PaxRow, table=True):
    """Where the chain of areas that an award asks for may start and finish."""

    __tablename__ = "award_places"
    about = About(
        label="Ends of chains",
        noun="end of a chain",
        key=("award_id", "part", "area_id", "sea_zone_id"),
        phrase="a place in the chain for {award_id}",
        secondary=True,
    )

    award_id: str = column("Award", "The award for the chain.", refers="victory_points.id")
    part: str = column("Part", "What the place is to the chain.", choices=("start", "finish", "not-an-end"))
    area_id: str | None = area_column("One area.")
    sea_zone_id: str | None = column("Sea zone", "Or any area on this zone.", refers="sea_zones.id")
