"""H7: who rolls what, and what the result does to the board."""

from collections.abc import Container
from typing import Literal

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import lasting, notes, pieces
from hotw_qt.games.history.engine.battle import Battle, Outcome, fight, win_chance
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.state import Fleet, State

STRAIT = "strait"
LANDING = "landing"


def obstacle(state: State, land: int, bases: int, ignored: Container[str] = ()) -> str:
    """H7.2: what makes the easiest attack on `land` from `bases` difficult, or "". With none, it lands."""
    board = state.rules.board
    if board.open_from[land] & bases:
        return ""
    first = ""
    for route in members(board.adjacent[land] & bases):
        hindrances = [kind for kind in hindrances_between(state, land, route) if kind not in ignored]
        if not hindrances:
            return ""
        first = first or hindrances[0]
    return first or ("" if LANDING in ignored else LANDING)


def hindrances_between(state: State, land: int, base: int) -> list[str]:
    """What helps the defender of `land` against one neighbour."""
    board = state.rules.board
    found = [board.terrain[land, base]] if (land, base) in board.terrain else []
    if not board.bordering[land] >> base & 1:
        bridges = 0 if state.rules.settings.hard_straits else state.afloat[state.turn.player]
        if not any(other == base and bridges >> water & 1 for other, water in board.straits[land]):
            found.append(STRAIT)
    return found


def defence_dice(state: State, obstacle: str) -> int:
    rules = state.rules
    if obstacle == LANDING and rules.settings.landing_dice:
        return rules.settings.landing_dice
    return rules.constants.difficult_defence_dice if obstacle else rules.constants.defence_dice


def land_battle(state: State, land: int, obstacle: str = "", *, forts_count: bool = True) -> Battle:
    """H7.1 to H7.3, with whatever lasts in the defender's favour and before any help to the attacker."""
    constants, settings = state.rules.constants, state.rules.settings
    fort, bonus = "", 0
    if forts_count and state.fortresses >> land & 1:
        fort, bonus = "fortress", constants.fortress_bonus
    elif forts_count and state.forts >> land & 1:
        fort, bonus = "fort", constants.fort_bonus
    shielded = settings.fort_takes_loss and bool(fort)
    battle = Battle(
        state.armies[land],
        constants.die_sides,
        constants.attack_dice,
        defence_dice(state, obstacle),
        defence_bonus=bonus,
        holds_ties=fort == "fortress",
        obstacle=obstacle,
        fort=fort,
        ties_kill=settings.ties == "both-lose",
        shielded=shielded,
        shield_bonus=bonus * shielded,
    )
    return lasting.defended(state, battle, state.holder(land), land) if state.rules.has_decrees else battle


def fleet_battle(state: State, defenders: int, defender: int) -> Battle:
    """H7.4."""
    constants, ties_kill = state.rules.constants, state.rules.settings.ties == "both-lose"
    battle = Battle(
        defenders, constants.die_sides, constants.attack_dice, constants.defence_dice, ties_kill=ties_kill
    )
    return lasting.defended(state, battle, defender, NONE) if state.rules.has_decrees else battle


def sea_battle(state: State, sea: int) -> Battle:
    return fleet_battle(state, len(state.fleets[sea]), state.fleets[sea][0].player)


def is_enemy_land(state: State, land: int) -> bool:
    return bool((state.occupied & ~state.held[state.turn.player]) >> land & 1)


def is_enemy_sea(state: State, water: int) -> bool:
    fleets = state.fleets[water]
    is_held = state.rules.board.seas >> water & 1 and fleets and fleets[0].player != state.turn.player
    return bool(is_held) and not state.rules.settings.lends_fleets


def attack_land(state: State, land: int, attacker: int, battle: Battle, context: Context) -> Outcome:
    """Fights for a land, which is left vacant if it falls. An attacker of NONE is the barbarians."""
    outcome = fight(battle, context.chance)
    if context.notes is not None:
        defender = Fleet(state.empire_at[land], state.holder(land))
        _report(
            state, state.rules.board.lands.ids[land], "army", attacker, defender, battle, outcome, context
        )
    if state.rules.has_decrees:
        lasting.wear_defences(state, state.holder(land), land, outcome.killed)
    if outcome.won:
        pieces.conquer(state, land, context)
    else:
        pieces.remove_armies(state, land, outcome.killed)
        if outcome.razed:
            pieces.raze_fort(state, land)
    return outcome


def occupy(state: State, land: int, empire: int, context: Context) -> None:
    """An army enters without dice. It conquers a land of any other empire (H7.6)."""
    resident = state.empire_at[land]
    if context.notes is not None:
        rules = state.rules
        context.tell(
            notes.Entered(
                place=rules.board.lands.ids[land],
                player=state.owner[empire],
                empire=rules.empires[empire].id,
                resident="" if resident == NONE else rules.empires[resident].id,
            )
        )
    if resident != NONE and resident != empire:
        pieces.conquer(state, land, context)
    pieces.add_army(state, land, empire)


def invade(state: State, land: int, empire: int, battle: Battle, context: Context) -> Outcome:
    """An army attacks another player's land, and stays there if it wins."""
    outcome = attack_land(state, land, empire, battle, context)
    if outcome.won:
        pieces.add_army(state, land, empire)
    return outcome


def attack_sea(state: State, sea: int, attacker: Fleet, battle: Battle, context: Context) -> Outcome:
    """A fleet attacks another player's sea, and stays there if it wins."""
    defenders = state.fleets[sea]
    outcome = _naval_fight(state, sea, attacker.empire, defenders[0], battle, context)
    pieces.set_fleets(state, sea, (attacker,) if outcome.won else defenders[outcome.killed :])
    return outcome


def engage(state: State, ocean: int, enemy: int, battle: Battle, context: Context) -> Outcome:
    """H7.5: the ocean's newest fleet against the enemy's oldest."""
    fleets = state.fleets[ocean]
    oldest = pieces.oldest_fleet(state, ocean, enemy)
    outcome = _naval_fight(state, ocean, fleets[-1].empire, fleets[oldest], battle, context)
    if not outcome.won:
        pieces.remove_fleet(state, ocean, len(fleets) - 1)
    if outcome.killed:
        pieces.remove_fleet(state, ocean, oldest)
    return outcome


def _naval_fight(
    state: State, water: int, attacker: int, defender: Fleet, battle: Battle, context: Context
) -> Outcome:
    outcome = fight(battle, context.chance)
    if context.notes is not None:
        place = state.rules.board.waters.ids[water]
        _report(state, place, "fleet", attacker, defender, battle, outcome, context)
    if state.rules.has_decrees:
        lasting.wear_defences(state, defender.player, NONE, outcome.killed)
    return outcome


def _report(
    state: State,
    place: str,
    unit: Literal["army", "fleet"],
    attacker: int,
    defender: tuple[int, int],
    battle: Battle,
    outcome: Outcome,
    context: Context,
) -> None:
    ids = state.rules.empire_names.ids
    defending_empire, defending_player = defender
    context.tell(
        notes.Fought(
            place=place,
            unit=unit,
            player=state.turn.player,
            empire="" if attacker == NONE else ids[attacker],
            defender=defending_player,
            defending_empire="" if defending_empire == NONE else ids[defending_empire],
            terms=battle,
            odds=round(win_chance(battle), 6),
            rolls=outcome.rolls,
            killed=outcome.killed,
            won=outcome.won,
            razed=outcome.razed,
        )
    )
