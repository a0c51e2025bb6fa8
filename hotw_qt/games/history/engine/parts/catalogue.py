"""Every part that a card can be put together from, in the order of the editor's menu."""

from hotw_qt.games.history.engine.parts import (
    armies,
    attacking,
    conditions,
    control,
    decrees,
    defending,
    gains,
    hands,
    marking,
    peoples,
    placing,
    removing,
)
from hotw_qt.games.history.engine.parts.base import Part

_IN_ORDER: tuple[type[Part], ...] = (
    *(conditions.InEpochs, conditions.EmpireHas, conditions.HasStanding, conditions.IsLeading),
    *(conditions.HasCount, conditions.Unbuilt, conditions.Succeeded),
    gains.Pay,
    *(marking.PickLands, marking.PickWaters, marking.PickPlayer),
    *(armies.PlaceArmies, armies.Attack, placing.PlaceWork, placing.PlaceFleets),
    *(removing.RemoveArmies, removing.RemoveWorks, removing.RemoveFleets),
    *(gains.Points, gains.Strength, gains.GrantUnits),
    *(hands.Draw, hands.Discard),
    *(peoples.MinorEmpire, peoples.Invasion, peoples.Reinforce, peoples.Barbarians),
    *(attacking.AttackBonus, defending.DefenceBonus, attacking.Surprise, attacking.Treachery),
    *(decrees.Forbid, decrees.AreaValue, decrees.MonumentPrice),
    *(control.Or, control.RollDie, control.Repeat, control.When),
)
PARTS = {part.name: part for part in _IN_ORDER}
