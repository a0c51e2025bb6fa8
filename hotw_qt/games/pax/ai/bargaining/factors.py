"""The parts of a reckoning. A decision adds them up, and its explanation names the weightiest."""

from enum import Enum, auto
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up


class Concern(Enum):
    COLONIES = auto()
    CASH = auto()
    TURNLY_POINTS = auto()  # from treaties, and the awards of each turn
    ALLIANCES = auto()  # the way to an award for having many
    ENTANGLEMENT = auto()
    SAFETY = auto()
    FREE_HAND = auto()  # what a promise or a treaty of one's own gives up
    SPHERE = auto()  # what a rival's promise spares
    DISTRUST = auto()
    RUSE = auto()  # a promise made in order to be broken
    TENSION = auto()
    BLAME = auto()
    VOTES = auto()
    JOINT_WAR = auto()
    SHARE = auto()  # a newcomer's profit from one's own colony
    FIGHTING_ON = auto()
    TAKING_SIDES = auto()
    FAVOUR = auto()
    HONOUR = auto()
    BOTHER = auto()


class Factor(NamedTuple):
    concern: Concern
    party: str  # whose gain or loss it is
    about: str = ""  # a power or an area


class Reckoning(dict[Factor, float]):
    """In points, for one player."""

    def add(self, factor: Factor, points: float) -> None:
        if points:
            self[factor] = self.get(factor, 0.0) + points

    def include(self, other: "Reckoning", weight: float = 1.0) -> None:
        for factor, points in other.items():
            self.add(factor, points * weight)

    @property
    def total(self) -> float:
        return add_up(self.values())
