"""Every part that a card can be put together from, in the order of the editor's menu."""

from hotw_qt.games.history.engine.parts import (
    battles,
    conditions,
    control,
    decrees,
    gains,
    hands,
    peoples,
    placing,
    removing,
)
from hotw_qt.games.history.engine.parts.base import Part

_IN_ORDER: tuple[type[Part], ...] = (
    *(conditions.InEpochs, conditions.EmpireHas, conditions.HasStanding, conditions.IsLeading),
    *(conditions.HasCount, conditions.Unbuilt, conditions.Succeeded),
    gains.Pay,
    *(control.PickLands, control.PickWaters, control.PickPlayer),
    *(placing.PlaceArmies, placing.Attack, placing.PlaceWork, placing.PlaceFleets),
    *(removing.RemoveArmies, removing.RemoveWorks, removing.RemoveFleets),
    *(gains.Points, gains.Strength, gains.GrantUnits),
    *(hands.Draw, hands.Discard),
    *(peoples.MinorEmpire, peoples.Invasion, peoples.Reinforce, peoples.Barbarians),
    *(battles.AttackBonus, battles.DefenceBonus, battles.Surprise, battles.Treachery),
    *(decrees.Forbid, decrees.AreaValue, decrees.MonumentPrice),
    *(control.Or, control.RollDie, control.Repeat, control.When),
)
PARTS = {part.name: part for part in _IN_ORDER}
