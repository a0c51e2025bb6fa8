"""Supply in words: what a declaration risks, when cut-off armies surrender, and what would save them."""

from collections.abc import Iterable, Iterator

from hotw_qt.games.pax.engine.declarations import sides_after
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.obstacles import in_the_way
from hotw_qt.games.pax.engine.records import Step, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import listing
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.units import strength_at, total_strength
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.story.voice import some_areas


def blockade_warning(state: State, target: str) -> str:
    """For the player who may declare war, if the enemy and those bound to it could command the sea."""
    rules, player = state.rules, state.agenda[-1].player
    ours, theirs = sides_after(state, player, target)
    bound = {*defensive_partners(state, target), state.supporters.get(target, target)} - ours
    own = state.powers_of(player)
    front = Front(state, 0, War(player, (tuple(ours), tuple(theirs | bound))))
    navy, enemy_navy = (
        sum(total_strength(state, power, fleets=True) for power in side)
        for side in (front.allies, front.enemies)
    )

    def starved(zones: Iterable[str]) -> list[str]:
        shut = front
        for zone in zones:
            shut = shut.with_zone(zone, is_open=False)
        return [area for area in shut.unsupplied() if strength_at(state, area, own)]

    waters = sorted({zone for home in own for zone in rules.neighbours[home] if zone in rules.oceans})
    waters = waters if enemy_navy > navy else []
    if not (areas := starved(waters)):
        return ""
    for zone in list(waters):
        if starved(rest := [each for each in waters if each != zone]) == areas:
            waters = rest
    strength = sum(strength_at(state, area, own) for area in areas)
    loss = f"strength {strength} in {some_areas(state, areas)}"
    if not waters:
        return f"No supply: {loss} could surrender in the first round"
    return (
        f"Enemy fleets are stronger, {enemy_navy} to {navy}. "
        f"If they blockade {names(rules, waters)}, your {loss} could surrender in the first round"
    )


def surrender_time(state: State, war: War, side: int) -> str:
    """Such as "next round, if the war goes on". Empty if the war will be over first."""
    is_due = Step("supply", number=side) in state.agenda or Step("initiative") in state.agenda
    if war == state.wars[0] and is_due:
        return "after their side's attacks this round"
    return "next round, if the war goes on" if war.round < state.rules.constants.war_rounds else ""


def surrenders_ahead(state: State, player: str) -> Iterator[tuple[str, str]]:
    """What another round of the war in hand would do to the player's cut-off armies, each with an area."""
    war = state.wars[0]
    side, own = int(player in war.sides[1]), [*state.powers_of(player), *state.minors_of(player)]
    by_relief: dict[str, list[str]] = {}
    for area in Front(state, side, war).unsupplied() if surrender_time(state, war, side) else ():
        if strength_at(state, area, own):
            by_relief.setdefault(relief(state, war, side, area), []).append(area)
    for remedy, areas in by_relief.items():
        text = f"If you fight on, your armies in {some_areas(state, areas)} surrender next round"
        yield text + f", unless you {remedy}" * bool(remedy) + ".", areas[0]


def relief(state: State, war: War, side: int, area: str) -> str:
    """What would supply an area again, such as "clear North Atlantic". Empty if nothing would."""
    held = Front(state, side, war).enemy_places
    deeds: dict[str, list[str]] = {}
    for place in in_the_way(state, war, side, area, lambda front: area not in front.unsupplied()):
        verb = "clear" if place in held else "take" if place in state.rules.areas else "put a fleet in"
        deeds.setdefault(verb, []).append(place)
    return listing(f"{verb} {names(state.rules, places)}" for verb, places in deeds.items())
