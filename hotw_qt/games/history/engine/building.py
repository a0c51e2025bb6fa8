"""H6: paying for units and putting them on the board."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import attacks, combat, notes, pieces, reach
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import ARMY, COIN, END_MOVE, FLEET, FORT, FORTRESS, Move
from hotw_qt.games.history.engine.state import BUILD, OCEAN, PIRATES, Fleet, State


def grants(state: State) -> tuple[str, ...]:
    """The granted units that the empire now building may use (H4.3)."""
    turn = state.turn
    return turn.grants if turn.empire == turn.major else ()


def coin_units(state: State) -> tuple[str, ...]:
    """What a coin would pay for now."""
    if COIN not in grants(state):
        return ()
    return (FORT, ARMY) if state.turn.fallen else (FORT,)


def free_units(state: State) -> tuple[str, ...]:
    """The kinds that cost no strength now."""
    return grants(state) + coin_units(state)


def cost(state: State, unit: str) -> int:
    price: int = getattr(state.rules.constants, f"{unit}_cost")
    return price


def spare_strength(state: State) -> int:
    """H6.6: what is left once the owed fleet has been allowed for."""
    return state.turn.strength - state.turn.fleets_owed * state.rules.constants.fleet_cost


def affordable_places(state: State) -> tuple[int, int, int, int]:
    """Where an army, a fleet, a fort and a fortress can be built now."""
    turn, constants = state.turn, state.rules.constants
    granted = free_units(state) if turn.grants else ()
    if not granted and not turn.strength:
        return 0, 0, 0, 0
    spare = spare_strength(state) if turn.fleets_owed else turn.strength
    armies = fleets = forts = fortresses = 0
    if spare >= constants.army_cost or ARMY in granted:
        armies = reach.army_places(state)
    if state.turn.strength >= constants.fleet_cost or FLEET in granted:
        fleets = reach.fleet_places(state)
    if spare >= constants.fort_cost or FORT in granted:
        forts = reach.fort_places(state)
    if state.options.fortresses and spare >= constants.fortress_cost:
        fortresses = reach.fort_places(state)
    if granted and FORT in grants(state):
        fortresses |= reach.upgrade_places(state)
    return armies, fleets, forts, fortresses


def unit_due(state: State) -> str | None:
    """H6.8: a kind of unit that is owed or granted, and has a legal place."""
    turn, granted = state.turn, grants(state)
    owes = turn.fleets_owed and turn.strength >= state.rules.constants.fleet_cost
    if (owes or FLEET in granted) and reach.fleet_places(state):
        return FLEET
    if ARMY in granted and reach.army_places(state):
        return ARMY
    if FORT in granted and (reach.fort_places(state) or reach.upgrade_places(state)):
        return FORT
    return None


def moves(state: State) -> list[Move]:
    rules = state.rules
    armies, fleets, forts, fortresses = affordable_places(state)
    found: list[Move] = []
    if armies:
        found += map(rules.army_moves.__getitem__, members(armies))
    if fleets:
        found += map(rules.fleet_moves.__getitem__, members(fleets))
    if forts:
        found += map(rules.fort_moves.__getitem__, members(forts))
    if fortresses:
        found += map(rules.fortress_moves.__getitem__, members(fortresses))
    if not (fleets or state.turn.grants) or not unit_due(state):
        found.append(END_MOVE)
    return found


def _pay(state: State, unit: str, price: int) -> bool:
    """H6.7: grants go first, and then coins. True if it came from the empire's strength."""
    turn = state.turn
    turn.has_built = state.rules.minds_first_build
    if turn.grants and unit in free_units(state):
        index = turn.grants.index(unit if unit in turn.grants else COIN)
        turn.fallen -= unit == ARMY and turn.grants[index] == COIN
        turn.grants = turn.grants[:index] + turn.grants[index + 1 :]
        return False
    turn.strength -= price
    return True


def build_army(state: State, target: str, context: Context) -> None:
    turn, rules = state.turn, state.rules
    land = rules.board.lands.index[target]
    _pay(state, ARMY, rules.constants.army_cost)
    area = rules.board.area_of[land]
    if area in rules.empires[turn.empire].caps:
        turn.capped_builds += (area,)
    if combat.is_enemy_land(state, land):
        attacks.with_army(state, land, context)
    else:
        combat.occupy(state, land, turn.empire, context)


def build_fleet(state: State, target: str, context: Context) -> None:
    turn = state.turn
    water = state.rules.board.waters.index[target]
    if _pay(state, FLEET, state.rules.constants.fleet_cost) and turn.fleets_owed:
        turn.fleets_owed -= 1
    turn.portless &= ~(1 << water)
    if combat.is_enemy_sea(state, water):
        attacks.with_fleet(state, water, context)
        return
    launch(state, water, context)
    if ocean_enemies(state, water):
        state.phase, turn.place = OCEAN, water


def launch(state: State, water: int, context: Context, fleet: Fleet | None = None) -> None:
    """H6.4: a new fleet in a water that it need not fight for. Unless it is given, it is the empire's."""
    turn, rules = state.turn, state.rules
    fleet = fleet or Fleet(turn.empire, turn.player)
    if rules.board.seas >> water & 1:
        kept = (fleet,) * state.fleets[water].count(fleet)
    else:
        if sum(other.player == turn.player for other in state.fleets[water]) >= reach.fleet_limit(
            state, water
        ):
            pieces.remove_fleet(state, water, pieces.oldest_fleet(state, water, turn.player))
        kept = state.fleets[water]
    pieces.set_fleets(state, water, (*kept, fleet))
    empire = "" if fleet.empire == PIRATES else rules.empires[fleet.empire].id
    context.tell(notes.Launched(place=rules.board.waters.ids[water], player=turn.player, empire=empire))


def build_fort(state: State, target: str, context: Context) -> None:
    _pay(state, FORT, state.rules.constants.fort_cost)
    pieces.fortify(state, state.rules.board.lands.index[target])
    context.tell(notes.Fortified(place=target, player=state.turn.player, unit=FORT))


def build_fortress(state: State, target: str, context: Context) -> None:
    bit = 1 << state.rules.board.lands.index[target]
    _pay(state, FORT if state.forts & bit else FORTRESS, state.rules.constants.fortress_cost)
    state.forts |= bit
    state.fortresses |= bit
    context.tell(notes.Fortified(place=target, player=state.turn.player, unit=FORTRESS))


def ocean_enemies(state: State, ocean: int) -> list[int]:
    """H7.5: the players whom a new fleet there may engage."""
    return sorted({fleet.player for fleet in state.fleets[ocean]} - {state.turn.player})


def engage(state: State, target: str, context: Context) -> None:
    won = attacks.engage(state, state.players.index(target), context)
    if not won or not ocean_enemies(state, state.turn.place):
        state.phase = BUILD


def hold(state: State, _: str, context: Context) -> None:
    state.phase = BUILD
    context.tell(
        notes.HeldFire(place=state.rules.board.waters.ids[state.turn.place], player=state.turn.player)
    )
