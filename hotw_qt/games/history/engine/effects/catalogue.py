"""Every effect that a card can name."""

from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.effects.bonuses import AttackBonus, Surprise, Treachery
from hotw_qt.games.history.engine.effects.calamities import Barbarians, Disaster, Disease, Famine, Storm
from hotw_qt.games.history.engine.effects.minor_empire import MinorEmpire
from hotw_qt.games.history.engine.effects.reinforcements import Allies, Grant, Pirates, Reinforce
from hotw_qt.games.history.engine.effects.risings import Invasion, Kingdom, Migrants, Uprising

_IN_RULE_ORDER: tuple[type[Effect], ...] = (
    MinorEmpire,
    AttackBonus,
    Surprise,
    Treachery,
    Uprising,
    Invasion,
    Migrants,
    Kingdom,
    Disaster,
    Storm,
    Reinforce,
    Barbarians,
    Disease,
    Famine,
    Grant,
    Allies,
    Pirates,
)
EFFECTS = {effect.name: effect for effect in _IN_RULE_ORDER}
