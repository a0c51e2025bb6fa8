"""Supply in words: what a declaration risks, when cut-off armies surrender, and what would save them."""

from collections.abc import Iterable, Iterator

from hotw_qt.games.pax.ai.navies import home_waters, shut
from hotw_qt.games.pax.engine.declarations import sides_after
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.obstacles import in_the_way
from hotw_qt.games.pax.engine.records import Step, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import listing
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.units import strength_at, total_strength
from hotw_qt.games.pax.engine.war import is_last_round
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
        return [area for area in shut(front, zones).unsupplied() if strength_at(state, area, own)]

    waters = home_waters(rules, own) if enemy_navy > navy else []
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
    return "" if is_last_round(state, war) else "next round, if the war goes on"


def surrenders_ahead(state: State, player: str) -> Iterator[tuple[str, str]]:
    """What another round of the war in hand would do to the player's cut-off armies, each with an area."""
    war = state.wars[0]
    side, own = int(player in war.sides[1]), [*state.powers_of(player), *state.minors_of(player)]
    doomed = Front(state, side, war).unsupplied() if surrender_time(state, war, side) else ()
    for areas, unless in by_relief(
        state, war, side, (area for area in doomed if strength_at(state, area, own))
    ):
        yield (
            f"If you fight on, your armies in {some_areas(state, areas)} surrender next round{unless}.",
            areas[0],
        )


def by_relief(state: State, war: War, side: int, areas: Iterable[str]) -> list[tuple[list[str], str]]:
    """Cut-off areas that one deed would save, with words such as ", unless you clear North Atlantic"."""
    groups: dict[str, list[str]] = {}
    for area in areas:
        groups.setdefault(relief(state, war, side, area), []).append(area)
    return [(group, remedy and f", unless you {remedy}") for remedy, group in groups.items()]


def relief(state: State, war: War, side: int, area: str) -> str:
    """What would supply an area again, such as "clear North Atlantic". Empty if nothing would."""
    held = Front(state, side, war).enemy_places
    deeds: dict[str, list[str]] = {}
    for place in in_the_way(state, war, side, area, lambda front: area not in front.unsupplied()):
        verb = "clear" if place in held else "take" if place in state.rules.areas else "put a fleet in"
        deeds.setdefault(verb, []).append(place)
    return listing(f"{verb} {names(state.rules, places)}" for verb, places in deeds.items())
