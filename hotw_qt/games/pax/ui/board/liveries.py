"""Each power's colour, and the initials that tell it apart without colour."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, qGray

from hotw_qt.games.pax.colours import power_colour
from hotw_qt.ui.theme.painting import blend

DARK, PALE = "#20160e", "#fffaf0"


@dataclass(frozen=True)
class Livery:
    colour: str
    initials: str

    @property
    def ink(self) -> str:
        """For lettering on the colour."""
        return DARK if qGray(QColor(self.colour).rgb()) > 130 else PALE

    @property
    def wash(self) -> str:
        """The paler colour of its lands."""
        return blend(self.colour, PALE, 0.3 if self.ink == PALE else 0.08).name()


_INITIALS = {
    "great-britain": "B",
    "france": "F",
    "germany": "G",
    "austria-hungary": "A",
    "united-states": "US",
    "japan": "J",
    "russia": "R",
    "italy": "I",
    "belgium": "Be",
    "netherlands": "N",
    "portugal": "P",
    "spain": "S",
}


def livery(power: str) -> Livery:
    """A power that a variant adds gets initials from its id."""
    return Livery(power_colour(power), _INITIALS.get(power) or power[:2].capitalize())


def colour_of(power: str) -> str:
    """Empty for no power."""
    return power and power_colour(power)
