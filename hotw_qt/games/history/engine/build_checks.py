"""Whether a build is legal (H6), and in a player's words why not."""

from hotw_qt.games.history.engine import building, lasting, reach
from hotw_qt.games.history.engine.moves import ARMY, FLEET, FORT, FORTRESS
from hotw_qt.games.history.engine.state import Fleet, State


def _empire(state: State) -> str:
    return state.rules.empires[state.turn.empire].name


def _price_refusal(state: State, unit: str, price: int) -> str | None:
    strength = state.turn.strength
    if strength >= price and not state.turn.fleets_owed:
        return None
    spare = strength if unit == FLEET else building.spare_strength(state)
    if spare >= price or unit in building.free_units(state):
        return None
    if not strength and unit == ARMY and building.coin_units(state):
        return "No strength is left, and a coin gives back only an army that was lost in battle."
    if not strength:
        return "No strength is left."
    if strength < price:
        return f"That costs {price} strength, and only {strength} is left."
    return "The last of the strength must go to the fleet that a navigating empire owes."


def army_refusal(state: State, target: str) -> str | None:
    board = state.rules.board
    land = board.lands.index.get(target)
    if land is None:
        return "An army is built in a land."
    if reach.army_places(state) >> land & 1:
        return _price_refusal(state, ARMY, state.rules.constants.army_cost)
    name = board.lands.names[land]
    if board.barren >> land & 1:
        return f"{name} is barren: no army can enter it."
    if card := lasting.forbidding_card(state, land):
        return f"{card} forbids you to attack {name}."
    if reach.capped_lands(state) >> land & 1:
        area = board.area_of[land]
        cap = state.rules.empires[state.turn.empire].caps[area]
        allowed = "no army" if not cap else "only one army" if cap == 1 else f"only {cap} armies"
        return f"{_empire(state)} may build {allowed} in {board.areas.names[area]}."
    if state.empire_at[land] == state.turn.empire:
        return f"{name} is full: it has {state.armies[land]} armies."
    return f"{name} is out of reach: it is not next to a land of {_empire(state)}, or on a linked coast."


def fleet_refusal(state: State, target: str) -> str | None:
    turn, waters = state.turn, state.rules.board.waters
    water = waters.index.get(target)
    if water is None:
        return "A fleet is built in a sea or an ocean."
    if reach.fleet_places(state) >> water & 1:
        return _price_refusal(state, FLEET, state.rules.constants.fleet_cost)
    name = waters.names[water]
    if state.rules.settings.lends_fleets:
        return (
            "Fleets are not built under these rules: an empire is lent one in each water that it navigates."
        )
    if not state.turn.navigated >> water & 1:
        return f"{_empire(state)} cannot navigate the {name}."
    if state.fleets[water].count(Fleet(turn.empire, turn.player)) >= reach.fleet_limit(state, water):
        return f"The {name} has no room for another fleet of {_empire(state)}."
    return f"The {name} is out of reach: it touches no land of {_empire(state)} and no linked water."


def _site_refusal(state: State, target: str) -> str | None:
    lands = state.rules.board.lands
    land = lands.index.get(target)
    if land is None:
        return "A fort is built in a land."
    if state.empire_at[land] != state.turn.empire:
        return f"{lands.names[land]} is not a land of {_empire(state)}."
    if state.forts >> land & 1:
        return f"{lands.names[land]} already has a {FORTRESS if state.fortresses >> land & 1 else FORT}."
    return None


def fort_refusal(state: State, target: str) -> str | None:
    return _site_refusal(state, target) or _price_refusal(state, FORT, state.rules.constants.fort_cost)


def fortress_refusal(state: State, target: str) -> str | None:
    if not state.options.fortresses:
        return "This game is played without fortresses."
    land = state.rules.board.lands.index.get(target)
    if land is not None and FORT in building.grants(state) and reach.upgrade_places(state) >> land & 1:
        return None
    return _site_refusal(state, target) or _price_refusal(
        state, FORTRESS, state.rules.constants.fortress_cost
    )


def end_refusal(state: State, _: str) -> str | None:
    unit = building.unit_due(state)
    if unit is None:
        return None
    if unit in building.grants(state):
        return f"A granted {unit} must be built first."
    return "A navigating empire must build a fleet before its turn ends."


def engage_refusal(state: State, target: str) -> str | None:
    enemies = building.ocean_enemies(state, state.turn.place)
    if target in (state.players[enemy] for enemy in enemies):
        return None
    return f"That player has no fleet to engage in the {state.rules.board.waters.names[state.turn.place]}."
