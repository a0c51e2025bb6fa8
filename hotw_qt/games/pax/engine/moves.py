"""Every decision and every clause as a value. str() gives its notation (docs/pax.md)."""

from dataclasses import dataclass


def _words(*words: object) -> str:
    return " ".join(str(word) for word in words if word != "")


@dataclass(frozen=True, slots=True)
class Pay:
    payer: str
    receiver: str
    pounds: int

    def __str__(self) -> str:
        return _words("pay", self.payer, self.receiver, self.pounds)


@dataclass(frozen=True, slots=True)
class Withdraw:
    power: str
    area: str
    keep_interest: bool = False

    def __str__(self) -> str:
        return _words("withdraw", self.power, self.area, "interest" if self.keep_interest else "none")


@dataclass(frozen=True, slots=True)
class Drop:
    holder: str
    against: str
    area: str = ""

    def __str__(self) -> str:
        return _words("drop", self.holder, self.against, self.area)


@dataclass(frozen=True, slots=True)
class Codominion:
    area: str
    powers: tuple[str, ...]

    def __str__(self) -> str:
        return _words("codominion", self.area, ",".join(self.powers))


@dataclass(frozen=True, slots=True)
class Cede:
    area: str
    giver: str
    receiver: str

    def __str__(self) -> str:
        return _words("cede", self.area, self.giver, self.receiver)


@dataclass(frozen=True, slots=True)
class Sign:
    first: str  # the one who must keep out, in a keep-out treaty
    second: str
    kind: str
    turns: int
    subject: str = ""  # the target of an offensive treaty, or the area of a keep-out treaty

    def __str__(self) -> str:
        return _words("treaty", self.first, self.second, self.kind, self.turns, self.subject)


@dataclass(frozen=True, slots=True)
class Cancel:
    first: str
    second: str
    kind: str
    subject: str = ""

    def __str__(self) -> str:
        return _words("cancel", self.first, self.second, self.kind, self.subject)


Clause = Pay | Withdraw | Drop | Codominion | Cede | Sign | Cancel


@dataclass(frozen=True, slots=True)
class Done:
    """Ends a go, or lets a chance pass."""

    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True, slots=True)
class Answer:
    yes: bool

    def __str__(self) -> str:
        return "yes" if self.yes else "no"


@dataclass(frozen=True, slots=True)
class Buy:
    power: str
    unit: str
    coast: str = ""  # for a fleet; not needed where the home has one coast

    def __str__(self) -> str:
        return _words("buy", self.power, self.unit, self.coast)


@dataclass(frozen=True, slots=True)
class Place:
    """Places or upgrades a marker. New control brings an army from `origin`, unless one is there."""

    power: str
    marker: str
    area: str
    army: str = ""
    origin: str = ""

    def __str__(self) -> str:
        escort = _words("with", self.army, "from", self.origin) if self.army else ""
        return _words("place", self.power, self.marker, self.area, escort)


@dataclass(frozen=True, slots=True)
class MoveUnits:
    power: str
    units: tuple[str, ...]
    origin: str
    destination: str

    def __str__(self) -> str:
        return _words("move", self.power, ",".join(self.units), self.origin, self.destination)


@dataclass(frozen=True, slots=True)
class MoveMerchant:
    power: str
    zone: str
    origin: str = ""  # empty for one that is waiting to be placed

    def __str__(self) -> str:
        return _words("merchant", self.power, self.zone, f"from {self.origin}" if self.origin else "")


@dataclass(frozen=True, slots=True)
class BuildCanal:
    power: str
    area: str

    def __str__(self) -> str:
        return _words("canal", self.power, self.area)


@dataclass(frozen=True, slots=True)
class Lose:
    """The units that bear a loss. Whatever is over comes back as smaller counters."""

    units: tuple[str, ...]

    def __str__(self) -> str:
        return _words("lose", ",".join(self.units))


@dataclass(frozen=True, slots=True)
class Support:
    minor: str

    def __str__(self) -> str:
        return _words("support", self.minor)


@dataclass(frozen=True, slots=True)
class Propose:
    """An offer, a resolution, an offer to leave a war or peace terms: whichever is being asked for."""

    clauses: tuple[Clause, ...] = ()

    def __str__(self) -> str:
        return _words("propose", "; ".join(map(str, self.clauses)))


@dataclass(frozen=True, slots=True)
class Declare:
    target: str

    def __str__(self) -> str:
        return _words("declare", self.target)


@dataclass(frozen=True, slots=True)
class Close:
    """Closes a passage to the alliance of `against`."""

    passage: str
    against: str

    def __str__(self) -> str:
        return _words("close", self.passage, self.against)


Move = (
    Done
    | Answer
    | Buy
    | Place
    | MoveUnits
    | MoveMerchant
    | BuildCanal
    | Lose
    | Support
    | Propose
    | Declare
    | Close
)

DONE, YES, NO = Done(), Answer(True), Answer(False)
