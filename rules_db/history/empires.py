"""The epochs, and the empires that rise in them."""

from rules_db.declaring import column, id_column, name_column
from rules_db.history.base import HistoryRow
from rules_db.history.spellings import epoch_in, year_in
from rules_db.rows import Row
from rules_db.schema import About

_YEARS = (-99_999, 99_999)


class Epoch(HistoryRow, table=True):
    """The rounds of the game."""

    __tablename__ = "epochs"
    about = About(label="Epochs", noun="epoch", key=("epoch",), phrase="Epoch {epoch}")

    epoch: int = column("Epoch", "Epochs are numbered from 1.", between=(1, 99), reads=epoch_in)
    from_year: int = column(
        "From year", "When it begins. Negative years are BC.", between=_YEARS, reads=year_in
    )
    to_year: int = column("To year", "When it ends. Negative years are BC.", between=_YEARS, reads=year_in)


def _empire_title(empire: Row) -> str:
    return f"{empire['name']}{' (minor)' if empire['kind'] == 'minor' else ''}"


class Empire(HistoryRow, table=True):
    """The major empires, which are drafted, and the minor ones, which cards bring in."""

    __tablename__ = "empires"
    about = About(label="Empires", noun="empire", key=("id",), display="name", title=_empire_title)

    id: str = id_column()
    name: str = name_column()
    kind: str = column("Kind", "A minor empire is played with a card.", choices=("major", "minor"))
    epoch: int = column("Epoch", "The epoch in which it plays.", refers="epochs.epoch")
    order: int | None = column("Order", "Its turn in the epoch. A minor empire has none.", between=(1, 999))
    strength: int = column("Strength", "The points that it has to build with.", between=(1, 999))
    capital: bool = column("Capital", "Whether it founds a capital where it starts.")


class StartLand(HistoryRow, table=True):
    """Where each empire begins, in order."""

    __tablename__ = "start_lands"
    about = About(
        label="Start lands",
        noun="start land",
        key=("empire", "land"),
        phrase="the start of {empire} in {land}",
        ordered=True,
        secondary=True,
    )

    empire: str = column("Empire", "The empire that starts here.", refers="empires.id")
    land: str = column("Start land", "The land that gets its first army.", refers="lands.id")


class Navigation(HistoryRow, table=True):
    """The waters in which each empire may build fleets."""

    __tablename__ = "navigation"
    about = About(
        label="Navigation",
        noun="navigation",
        key=("empire", "water"),
        phrase="navigation of the {water} by {empire}",
        secondary=True,
    )

    empire: str = column("Empire", "The empire that sails.", refers="empires.id")
    water: str = column("Water", "The sea or ocean that it may enter.", refers="waters.id")
    with_seas: bool = column("With seas", "For an ocean: whether the seas that it reaches come with it.")


class EmpireLimit(HistoryRow, table=True):
    """The areas in which an empire may build only a few armies."""

    __tablename__ = "empire_limits"
    about = About(
        label="Empire limits",
        noun="limit",
        key=("empire", "area"),
        phrase="the limit on {empire} in {area}",
        aliases=("Most armies in an area",),
        secondary=True,
    )

    empire: str = column("Empire", "The empire that is limited.", refers="empires.id")
    area: str = column("Area", "Where the limit applies.", refers="areas.id")
    max_armies: int = column("Most armies", "0 keeps the empire out altogether.", between=(0, 999))


class EncyclopediaEntry(HistoryRow, table=True):
    """What the encyclopedia says of each empire. An empire needs no entry."""

    __tablename__ = "encyclopedia"
    about = About(
        label="Encyclopedia",
        noun="encyclopedia entry",
        key=("empire",),
        phrase="the encyclopedia entry for {empire}",
        secondary=True,
    )

    empire: str = column("Empire", "The empire that is described.", refers="empires.id")
    dates: str | None = column("Dates", "When it flourished.")
    summary: str | None = column("Summary", "A sentence that introduces it.", kind="prose")
    history: str | None = column("History", "Its story.", kind="prose")
    leader: str | None = column("Leader", "The name of its best-known leader.")
    leader_history: str | None = column("Leader's history", "A paragraph on that leader.", kind="prose")
    emblem: str | None = column(
        "Emblem", "The name of one of the game's emblems, or an id in Pictures.", kind="id"
    )


class Extent(HistoryRow, table=True):
    """The lands that each empire really held, as the encyclopedia draws them."""

    __tablename__ = "extents"
    about = About(
        label="Historical extents",
        noun="historical extent",
        key=("empire", "land"),
        phrase="{land} in the historical extent of {empire}",
        aliases=("Historical extent",),
        secondary=True,
    )

    empire: str = column("Empire", "The empire that is described.", refers="empires.id")
    land: str = column("Land", "A land that it held at its height.", refers="lands.id")
