"""Every effect that a card can name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hotw_qt.games.history.engine.effects.arrivals import Allies, Grant, Kingdom, Migrants, Pirates, Uprising
from hotw_qt.games.history.engine.effects.calamities import Disaster, Disease, Famine, Storm
from hotw_qt.games.history.engine.parts.attacking import AttackBonus, Surprise, Treachery
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.peoples import Barbarians, Invasion, MinorEmpire, Reinforce

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.rules import Rules


class FromParts(Part):
    """The card is only what its rows of parts say."""

    name = "parts"
    label = "Put together from parts"

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        return ()


_IN_RULE_ORDER: tuple[type[Part], ...] = (
    *(MinorEmpire, AttackBonus, Surprise, Treachery, Uprising, Invasion, Migrants, Kingdom, Disaster),
    *(Storm, Reinforce, Barbarians, Disease, Famine, Grant, Allies, Pirates, FromParts),
)
EFFECTS = {effect.name: effect for effect in _IN_RULE_ORDER}
