"""What is counted as the game goes on: turns, tension, resentment and victory points."""

from rules_db.declaring import column, id_column
from rules_db.pax.base import AMOUNT, AREA_TYPES, POINTS, PaxRow, power_column
from rules_db.schema import About


class Turn(PaxRow, table=True):
    """The turns of the game."""

    __tablename__ = "turns"
    about = About(label="Turns", noun="turn", key=("year",), phrase="the turn of {year}")

    turn: int = column("Turn", "Its number, from 1.", between=(1, 999))
    year: int = column("Year", "Its date.", between=(1, 9999))
    great_war_vp: int = column(
        "Great War points", "What each player scores if the Great War erupts in this turn.", between=POINTS
    )


class TensionChange(PaxRow, table=True):
    """The acts that raise European tension."""

    __tablename__ = "tension_changes"
    about = About(label="Tension", noun="cause of tension", key=("id",))

    id: str = id_column()
    tension: int = column("Tension", "Added each time.", between=AMOUNT)
    trigger: str = column("When", "The act, in words. The id decides when it applies.")
    blamed: str = column("Who is blamed", "Who answers for it if the Great War follows, in words.")


class ResentmentChange(PaxRow, table=True):
    """The markers that raise Chinese resentment."""

    __tablename__ = "resentment_changes"
    about = About(
        label="Resentment",
        noun="cause of resentment",
        key=("area_type", "marker_type_id"),
        phrase="resentment of {marker_type_id} in a {area_type} area",
        secondary=True,
    )

    area_type: str = column("Area type", "The type of area that the marker is in.", choices=AREA_TYPES)
    marker_type_id: str = column("Marker", "The kind of marker.", refers="marker_types.id")
    on_placement: int = column("On placement", "Added once, when it is placed.", between=AMOUNT)
    per_turn: int = column("Each turn", "Added in each turn once it is established.", between=AMOUNT)


class TreatyPoints(PaxRow, table=True):
    """The defensive treaties that earn victory points each turn."""

    __tablename__ = "treaty_points"
    about = About(
        label="Treaty points",
        noun="treaty award",
        key=("party_a", "party_b", "scorer"),
        pair=("party_a", "party_b"),
        phrase="the points of {scorer} for a treaty between {party_a} and {party_b}",
        secondary=True,
    )

    party_a: str = power_column("One party to the treaty.", "Party")
    party_b: str = power_column("The other party.", "Partner")
    scorer: str = power_column("The power that scores.", "Scorer")
    vp: int = column("Points", "What it scores each turn.", between=POINTS)


class VictoryPoints(PaxRow, table=True):
    """The awards and penalties besides money and treaties."""

    __tablename__ = "victory_points"
    about = About(label="Awards", noun="award", key=("id",))

    id: str = id_column()
    timing: str = column("Timing", "When it is scored.", choices=("immediate", "each-turn", "end"))
    power_id: str | None = power_column("The only power that can score it. Empty for any player.")
    vp: int = column("Points", "What it is worth. A penalty is negative.", between=POINTS)
    group_id: str | None = column("Group", "The area group that its condition speaks of.", kind="id")
    condition: str = column("Condition", "What earns it, in words.")


class Constant(PaxRow, table=True):
    """The numbers in the rules: limits, rounds, prices and thresholds."""

    __tablename__ = "constants"
    about = About(
        label="Constants", noun="constant", key=("name",), phrase="the rule “{name}”", keeps_omitted=True
    )

    name: str = column("Constant", "Which number this is.", kind="id")
    value: int = column("Value", "What it is in these rules.", between=AMOUNT)
