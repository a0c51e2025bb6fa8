"""What bars a route in a war, found by clearing places on a copy and asking the front again."""

from collections.abc import Callable, Iterable

from hotw_qt.games.pax.engine.front import Front, is_closed
from hotw_qt.games.pax.engine.links import search
from hotw_qt.games.pax.engine.records import Unit, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import listing, space_of


def in_the_way(state: State, war: War, side: int, goal: str, succeeds: Callable[[Front], bool]) -> list[str]:
    """A few places that the side would have to hold, by sea if that will do. None if nothing would."""
    rules, front = state.rules, Front(state, side, war)

    def is_enough(places: Iterable[str]) -> bool:
        return succeeds(Front(_holding(front, places), side, war))

    nearness = list(search(state, space_of(goal), rules.neighbours))
    waters = {*rules.oceans, *(front.enemy_places - rules.areas.keys())}
    for places in (waters, waters | front.enemy_land | (front.enemy_places & front.friendly_land)):
        needed = [place for space in nearness for place in sorted(places) if space_of(place) == space]
        if not is_enough(needed):
            continue
        if single := next((place for place in needed if is_enough([place])), None):
            return [single]
        for place in needed[::-1]:
            if is_enough(rest := [each for each in needed if each != place]):
                needed = rest
        return needed
    return []


def _holding(front: Front, places: Iterable[str]) -> State:
    trial, rules = front.state.copy(), front.rules
    for place in places:
        for power in front.enemies:
            for unit in trial.units_at(place, power):
                trial.remove_unit(place, unit)
        kinds = rules.army_types if place in rules.areas else rules.fleet_types
        for kind in kinds[:1]:
            trial.add_unit(place, Unit(front.allies[0], kind))
    return trial


def why_no_way(state: State, side: int, origin: str, destination: str) -> str:
    """For a destination that is out of reach. It has no capital and no stop."""
    rules, war, front = state.rules, state.wars[0], Front(state, side)
    area = space_of(destination)
    if destination == origin:
        return "they are there already"
    if (origin in rules.areas) != (destination in rules.areas):
        return (
            "armies must stop on land" if origin in rules.areas else "fleets must stop at sea or on a coast"
        )
    if destination in rules.capes:
        return "nothing stops at a cape"
    if area in front.enemies:
        return "an enemy's home country cannot be entered"
    if area in rules.areas and area not in front.friendly_land | front.enemy_land:
        return f"neither side in this war controls {rules.name(area)}"
    if places := in_the_way(state, war, side, destination, lambda each: destination in each.reach(origin)):
        return listing(_obstacle(front, place) for place in places)
    is_shut = any(is_closed(state, war, passage, side) for passage in rules.passages.values())
    return f"every route crosses neutral land{' or a closed passage' if is_shut else ''}"


def _obstacle(front: Front, place: str) -> str:
    name = front.rules.name(place)
    if place in front.rules.areas:
        return f"the enemy holds {name}"
    if place in front.enemy_places:
        return f"an enemy fleet must first be driven from {name}"
    return f"your side has no fleet or merchant fleet out in {name}"
