"""The constants of the rules, and the house rules."""

from rules_db.declaring import column
from rules_db.history.base import HistoryRow
from rules_db.schema import About


class Constant(HistoryRow, table=True):
    """The numbers in the rules: limits, costs, dice and points."""

    __tablename__ = "constants"
    about = About(
        label="Constants", noun="constant", key=("name",), phrase="the rule “{name}”", keeps_omitted=True
    )

    name: str = column("Constant", "Which number this is.", kind="id")
    value: int = column("Value", "What it is in these rules.", between=(0, 999))


class Deal(HistoryRow, table=True):
    """House rule: the groups from which players are dealt more or fewer cards than usual."""

    __tablename__ = "deals"
    about = About(
        label="Cards dealt", noun="deal", key=("group",), phrase="the deal from {group}", secondary=True
    )

    group: int = column("Group", "The pile that is dealt differently.", refers="event_groups.group")
    cards: int = column("Cards", "How many of its cards each player gets.", between=(0, 99))


class PreEminence(HistoryRow, table=True):
    """House rule: the pool from which each epoch's sole leader draws a secret bonus."""

    __tablename__ = "pre_eminence"
    about = About(
        label="Pre-eminence",
        noun="pre-eminence marker",
        key=("position",),
        phrase="pre-eminence marker {position}",
    )

    position: int = column("Marker", "A number that tells the markers apart.", between=(0, 999))
    points: int = column("Points", "What it adds to the final score.", between=(0, 999))


class Setting(HistoryRow, table=True):
    """Ways to play. One that is not listed is as in the standard game."""

    __tablename__ = "settings"
    about = About(label="Ways to play", noun="setting", key=("name",), phrase="the setting “{name}”")

    name: str = column("Setting", "Which way of playing this is.", kind="id")
    value: str = column("Value", "A number, a choice, or yes or no.")
