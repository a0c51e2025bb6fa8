"""H5: starting a major or a minor empire."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import combat, notes, pieces, retreat
from hotw_qt.games.history.engine.building import launch
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.state import BUILD, Fleet, State


def take_up(state: State, empire: int) -> None:
    """Makes `empire` the one that builds, with all its strength."""
    turn, printed = state.turn, state.rules.empires[empire]
    state.owner[empire] = turn.player
    state.played_in[empire] = state.epoch
    turn.empire, turn.strength = empire, printed.strength
    turn.navigated = printed.navigates
    if empire == turn.major:
        turn.navigated |= turn.extra_waters
        turn.strength += turn.extra_strength
    turn.starts_placed, turn.capped_builds, turn.has_built = 0, (), False
    turn.fleets_owed = state.rules.constants.fleets_owed if printed.navigates else 0


def start_major(state: State, _: str, context: Context) -> None:
    state.turn.started = True
    take_start_lands(state, context)


def take_start_lands(state: State, context: Context) -> None:
    """Carries on from wherever a retreat stopped it."""
    turn, rules = state.turn, state.rules
    empire = rules.empires[turn.empire]
    for land in empire.start_lands[turn.starts_placed :]:
        if not retreat.clear(state, land, context):
            return
        pieces.add_army(state, land, turn.empire)
        turn.starts_placed += 1
        turn.strength = max(0, turn.strength - rules.constants.start_army_cost)
        if empire.has_capital:
            state.cities &= ~(1 << land)
            state.capitals |= 1 << land
        context.tell(notes.Started(place=rules.board.lands.ids[land], player=turn.player, empire=empire.id))
    state.phase = BUILD
    if rules.constants.free_fleets or rules.settings.lends_fleets:
        _launch_free_fleets(state, context)


def _launch_free_fleets(state: State, context: Context) -> None:
    """Like pirates, these fleets get no help from cards and need no port until scoring."""
    turn = state.turn
    turn.fleets_owed = 0
    for water in members(state.rules.empires[turn.empire].navigates):
        turn.portless |= 1 << water
        if combat.is_enemy_sea(state, water):
            battle = combat.sea_battle(state, water)
            combat.attack_sea(state, water, Fleet(turn.empire, turn.player), battle, context)
        else:
            launch(state, water, context)


def return_lent_fleets(state: State) -> None:
    """As the empire now building ends. A minor empire's go alone."""
    turn = state.turn
    for water in members(state.afloat[turn.player]):
        others = (fleet for fleet in state.fleets[water] if fleet.empire != turn.empire != turn.major)
        pieces.set_fleets(state, water, tuple(others))
