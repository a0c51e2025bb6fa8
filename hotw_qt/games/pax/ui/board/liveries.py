"""Each power's colour, and the initials that tell it apart without colour."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, qGray

from hotw_qt.games.pax.colours import Liveries
from hotw_qt.games.pax.engine.rules import Rules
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


def livery(liveries: Liveries, power: str) -> Livery:
    return Livery(liveries.colour(power), liveries.initials(power))


def colour_of(rules: Rules, power: str) -> str:
    """Empty for no power."""
    return power and rules.liveries.colour(power)
