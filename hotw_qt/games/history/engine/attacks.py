"""The battles of an empire's own builds, which alone the player's cards can help (H4.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import combat, lasting, notes, pieces, reach, resolving
from hotw_qt.games.history.engine.battle import Battle, Outcome
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import Fleet, Lasting, State

if TYPE_CHECKING:
    from hotw_qt.games.history.engine.parts.modifier import Easing, Modifier

_WITHOUT_DICE = Outcome(True, 0, False, ())


class Help(NamedTuple):
    modifier: Modifier
    entry: Lasting
    easing: Easing


def helps(state: State, land: int, defender: int = NONE) -> list[Help]:
    """What bears on an attack by the empire now building: on a land, or with none, on a defender at sea."""
    turn = state.turn
    if not state.lasting or turn.empire != turn.major:
        return []
    return [
        Help(modifier, entry, easing)
        for modifier, entry in lasting.in_force(state, turn.player)
        if (easing := modifier.easing(state, entry, land, defender))
    ]


def wins_without_dice(state: State, land: int) -> bool:
    turn = state.turn
    if turn.treachery and turn.empire == turn.major:
        return True
    return bool(state.lasting) and any(each.easing.dice for each in helps(state, land))


def obstacle_to(state: State, land: int, bases: int) -> str:
    """H7.2, less whatever the empire ignores."""
    ignored = {kind for each in helps(state, land) for kind in each.easing.obstacles} if state.lasting else ()
    return combat.obstacle(state, land, bases, ignored)


def battle_across(state: State, land: int, obstacle: str) -> Battle:
    """The battle for another player's land by one route, treachery aside."""
    turn, found = state.turn, helps(state, land)
    if turn.empire == turn.major and (turn.surprise or turn.surprised >> land & 1):
        battle = combat.land_battle(state, land, forts_count=False)
    elif not found:
        return combat.land_battle(state, land, obstacle)
    else:
        battle = combat.land_battle(
            state, land, obstacle, forts_count=not any(each.easing.forts for each in found)
        )
    return _improved(state, battle, found)


def army_battle(state: State, land: int) -> Battle:
    """By the easiest route."""
    turn = state.turn
    if not (state.lasting or turn.surprise or turn.surprised or state.rules.settings.landing_dice):
        return combat.land_battle(state, land, combat.obstacle(state, land, state.lands_of[turn.empire]))
    obstacle = obstacle_to(state, land, state.lands_of[turn.empire])
    battle = battle_across(state, land, obstacle)
    if obstacle not in ("", combat.LANDING) and state.rules.board.shores[land] & reach.linked_waters(state):
        landing = battle_across(state, land, obstacle_to(state, land, 0))
        return landing if landing.defence_dice < battle.defence_dice else battle
    return battle


def fleet_battle(state: State, defenders: int, defender: int) -> Battle:
    return _improved(state, combat.fleet_battle(state, defenders, defender), helps(state, NONE, defender))


def sea_battle(state: State, sea: int) -> Battle:
    return fleet_battle(state, len(state.fleets[sea]), state.fleets[sea][0].player)


def _improved(state: State, battle: Battle, found: list[Help]) -> Battle:
    for modifier, entry, _ in found:
        battle = modifier.improved(battle, entry, state.rules)
    return battle


def with_army(state: State, land: int, context: Context) -> None:
    turn, found = state.turn, helps(state, land) if state.lasting else []
    may_trigger = state.lasting and state.rules.has_decrees
    on_conquest = resolving.waiting_for(state, lasting.CONQUERS, land) if may_trigger else []
    on_loss = resolving.waiting_for(state, lasting.LOSES, land) if may_trigger else []
    if on_conquest and state.holder(land) in state.team(turn.player):  # the trigger is for a rival's land
        on_conquest = []
    if turn.surprise and turn.empire == turn.major:
        turn.surprise = False
        turn.surprised |= 1 << land
    if (found or turn.treachery) and wins_without_dice(state, land):
        turn.treachery = turn.treachery and (
            turn.empire != turn.major or any(each.easing.dice for each in found)
        )
        place = state.rules.board.lands.ids[land]
        context.tell(notes.Betrayed(place=place, player=turn.player, defender=state.holder(land)))
        pieces.conquer(state, land, context)
        pieces.add_army(state, land, turn.empire)
        outcome = _WITHOUT_DICE
    else:
        outcome = combat.invade(state, land, turn.empire, army_battle(state, land), context)
    _count(state, outcome, found)
    turn.fallen += state.rules.has_coins and not outcome.won and turn.empire == turn.major
    if triggers := on_conquest if outcome.won else on_loss:
        resolving.set_off(state, triggers, land, context)


def with_fleet(state: State, sea: int, context: Context) -> None:
    fleet, found = (
        Fleet(state.turn.empire, state.turn.player),
        helps(state, NONE, state.fleets[sea][0].player),
    )
    _count(state, combat.attack_sea(state, sea, fleet, sea_battle(state, sea), context), found)


def engage(state: State, enemy: int, context: Context) -> bool:
    found = helps(state, NONE, enemy)
    outcome = combat.engage(state, state.turn.place, enemy, fleet_battle(state, 1, enemy), context)
    _count(state, outcome, found)
    return outcome.won


def _count(state: State, outcome: Outcome, found: list[Help]) -> None:
    """Keeps what ends a help to attacks (H10.2)."""
    turn = state.turn
    if turn.empire != turn.major:
        return
    turn.losses += not outcome.won
    if state.lasting:
        bore = [each.entry for each in found]
        lasting.rewrite(
            state,
            lambda modifier, entry: (
                modifier.after_attack(entry, entry in bore, not outcome.won, outcome.tripled)
                if entry.player == turn.player
                else entry
            ),
        )
