"""The battles of an empire's own builds, which alone the turn's cards can help (H4.3)."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import combat, notes, pieces
from hotw_qt.games.history.engine.battle import Battle, Outcome
from hotw_qt.games.history.engine.effects.bonuses import ARMIES, FLEETS, AttackBonus
from hotw_qt.games.history.engine.state import Bonus, Fleet, State


def bonuses_for(state: State, units: str) -> list[tuple[AttackBonus, Bonus]]:
    """The attack bonuses played this turn that serve these units of the empire now building."""
    turn = state.turn
    if not turn.bonuses or turn.empire != turn.major:
        return []
    played = ((state.rules.cards[bonus.card].effect, bonus) for bonus in turn.bonuses)
    return [
        (effect, bonus)
        for effect, bonus in played
        if isinstance(effect, AttackBonus) and effect.serves(units)
    ]


def wins_by_treachery(state: State) -> bool:
    return state.turn.treachery and state.turn.empire == state.turn.major


def army_battle(state: State, land: int, bases: int | None = None) -> Battle:
    """The battle that an army built in another player's land would fight, treachery aside.

    A planner can give the lands that the empire would hold by then as `bases`.
    """
    turn = state.turn
    bonuses = bonuses_for(state, ARMIES)
    if turn.empire == turn.major and (turn.surprise or turn.surprised >> land & 1):
        battle = combat.land_battle(state, land, forts_count=False)
    else:
        obstacle = combat.obstacle(state, land, state.lands_of[turn.empire] if bases is None else bases)
        forts_count = not bonuses or not any(effect.ignore_forts for effect, _ in bonuses)
        battle = combat.land_battle(state, land, obstacle, forts_count=forts_count)
    for effect, bonus in bonuses:
        battle = effect.improved(battle, bonus, turn.losses)
    return battle


def fleet_battle(state: State, defenders: int) -> Battle:
    battle = combat.fleet_battle(state, defenders)
    for effect, bonus in bonuses_for(state, FLEETS):
        battle = effect.improved(battle, bonus, state.turn.losses)
    return battle


def with_army(state: State, land: int, context: Context) -> None:
    turn = state.turn
    if turn.surprise and turn.empire == turn.major:
        turn.surprise = False
        turn.surprised |= 1 << land
    if wins_by_treachery(state):
        turn.treachery = False
        place = state.rules.board.lands.ids[land]
        context.tell(notes.Betrayed(place=place, player=turn.player, defender=state.holder(land)))
        pieces.conquer(state, land, context)
        pieces.add_army(state, land, turn.empire)
    else:
        _count(state, combat.invade(state, land, turn.empire, army_battle(state, land), context))


def with_fleet(state: State, sea: int, context: Context) -> None:
    battle = fleet_battle(state, len(state.fleets[sea]))
    _count(state, combat.attack_sea(state, sea, Fleet(state.turn.empire, state.turn.player), battle, context))


def engage(state: State, enemy: int, context: Context) -> bool:
    outcome = combat.engage(state, state.turn.place, enemy, fleet_battle(state, 1), context)
    _count(state, outcome)
    return outcome.won


def _count(state: State, outcome: Outcome) -> None:
    """Keeps what ends an attack bonus (H10.2)."""
    turn = state.turn
    if not outcome.won and turn.empire == turn.major:
        turn.losses += 1
    if outcome.tripled:
        turn.bonuses = tuple(bonus._replace(tripled=True) for bonus in turn.bonuses)
