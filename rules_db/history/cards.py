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
    """The event cards. Each is an effect with its parameters, or is put together from parts."""

    __tablename__ = "events"
    about = About(
        label="Event cards", noun="card", key=("id",), display="name", span=("first_epoch", "last_epoch")
    )

    id: str = id_column()
    name: str = name_column()
    group: int | None = column(
        "Group",
        "The pile that it is dealt from. An ability has none.",
        refers="event_groups.group",
        cascades=True,
    )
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


class Part(HistoryRow, table=True):
    """The conditions, costs and steps that cards are put together from. Each card's are taken in order."""

    __tablename__ = "parts"
    about = About(
        label="Card parts",
        noun="card part",
        key=("id",),
        phrase="the part “{kind}” of the card {event}",
        ordered=True,
        secondary=True,
        anonymous=True,
    )

    event: str = column("Card", "The card that it belongs to.", refers="events.id")
    id: str = id_column()
    kind: str = column("Part", "What kind of part it is.", kind="id")


class PartParameter(HistoryRow, table=True):
    """The details of each part."""

    __tablename__ = "part_parameters"
    about = About(
        label="Part parameters",
        noun="part parameter",
        key=("part", "name"),
        phrase="the “{name}” setting of {part}",
        secondary=True,
    )

    part: str = column("Part", "The part that has this parameter.", refers="parts.id")
    name: str = column("Parameter", "One of the parameters of that kind of part.", kind="id")
    value: str = column("Value", "A number, a choice, yes or no, or an id.")


class CardLook(HistoryRow, table=True):
    """A card's own picture and line of flavour. A card needs neither."""

    __tablename__ = "card_looks"
    about = About(
        label="Card looks",
        noun="card look",
        key=("event",),
        phrase="the look of the card {event}",
        secondary=True,
    )

    event: str = column("Card", "The card that is described.", refers="events.id")
    picture: str | None = column(
        "Picture", "The name of one of the game's card pictures or emblems, or an id in Pictures.", kind="id"
    )
    flavour: str | None = column("Flavour", "A line that is printed on it, and changes nothing.")


class Ability(HistoryRow, table=True):
    """A card that a major empire plays by itself in its turn, besides those from the hand."""

    __tablename__ = "abilities"
    about = About(
        label="Abilities", noun="ability", key=("empire",), phrase="the ability of {empire}", secondary=True
    )

    empire: str = column("Empire", "The empire that has it.", refers="empires.id")
    event: str = column("Card", "What it does. The card needs no group and no copies.", refers="events.id")
