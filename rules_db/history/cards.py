"""The event deck."""

from rules_db.declaring import column, id_column, name_column
from rules_db.history.base import HistoryRow
from rules_db.schema import About


class EventGroup(HistoryRow, table=True):
    """The piles from which each player's hand is dealt."""

    __tablename__ = "event_groups"
    about = About(label="Card groups", noun="card group", key=("group",), display="name", aliases=("Groups",))

    group: int = column("Group", "The pile's number.", between=(1, 999))
    name: str = name_column()


class Event(HistoryRow, table=True):
    """The event cards. Each is an effect with its parameters."""

    __tablename__ = "events"
    about = About(
        label="Event cards", noun="card", key=("id",), display="name", span=("first_epoch", "last_epoch")
    )

    id: str = id_column()
    name: str = name_column()
    group: int = column("Group", "The pile that it is dealt from.", refers="event_groups.group")
    copies: int = column("Copies", "How many of it are in the pile.", between=(0, 99))
    first_epoch: int = column("First epoch", "The first in which it can be played.", refers="epochs.epoch")
    last_epoch: int = column("Last epoch", "The last in which it can be played.", refers="epochs.epoch")
    timing: str = column(
        "Timing",
        "Played before the empire starts, or during its turn.",
        choices=("before", "during"),
        words=(("before", "Before the empire starts"), ("during", "While it builds")),
    )
    effect: str = column("Effect", "What the card does.", kind="id")


class EventParameter(HistoryRow, table=True):
    """The details of each card's effect."""

    __tablename__ = "event_parameters"
    about = About(
        label="Card parameters",
        noun="card parameter",
        key=("event", "name"),
        phrase="the “{name}” setting of the card {event}",
        secondary=True,
    )

    event: str = column("Card", "The card that has this parameter.", refers="events.id")
    name: str = column("Parameter", "One of the parameters of the card's effect.", kind="id")
    value: str = column("Value", "A number, a choice, yes or no, or an id.")
