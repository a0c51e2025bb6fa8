"""What the player to move should see to before ending a go: in peace, in a rising or in a war."""

from collections.abc import Iterator
from typing import NamedTuple

from hotw_qt.core.wording import percent
from hotw_qt.games.pax.engine import campaign, events, markers, risings
from hotw_qt.games.pax.engine.bookkeeping import battle_at, merchant_destinations
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.records import Merchant, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import forces
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.orders.threats import threats
from hotw_qt.games.pax.ui.phrases import counted, deed_points, grant_for, number, place_name
from hotw_qt.games.pax.ui.war.blockade import by_relief
from hotw_qt.games.pax.ui.war.stakes import garrison_warning, ungarrisoned

_SAFE_ENOUGH = 0.5


class Reminder(NamedTuple):
    text: str
    power: str
    place: str  # empty for a waiting merchant fleet
    is_urgent: bool = False  # the player is asked before finishing


def reminders(state: State) -> list[Reminder]:
    """The urgent ones first."""
    step = state.agenda[-1]
    remind = {"go": _in_peace, "expedition": _in_rising, "manoeuvre": _in_war}.get(step.kind)
    return sorted(remind(state, step) if remind else (), key=lambda reminder: not reminder.is_urgent)


def _in_peace(state: State, step: Step) -> Iterator[Reminder]:
    player, name = step.player, state.rules.name
    if owed := min(events.shortfall(state, player), state.treasury[player]):
        yield Reminder(f"Spend £{owed} on units, or forfeit it", player, player, True)
    for threat in threats(state, player):
        yield Reminder(threat.in_words(state), player, threat.areas[0])
    for power in state.powers_of(player):
        for event in events.in_force(state, power, events.PRESSURE):
            if markers.kind_held(state, power, event.area) not in state.rules.self_governing:
                kind, penalty = grant_for(state, power, event.area), deed_points(state, "ignored-pressure")
                text = f"Make {name(event.area)} a {kind}, or {number(penalty)} VP"
                yield Reminder(text, power, event.area, True)
        yield from _battles_to_come(state, power)
        if Merchant("") in state.merchants.get(power, ()) and merchant_destinations(state, power):
            whose = "" if power == player else f" of {name(power)}"
            yield Reminder(f"A new merchant fleet{whose} is waiting", power, "")
        if cut_off := [area for area in markers.holdings(state, power) if not has_link(state, power, area)]:
            others = f"and {len(cut_off) - 1} more have" if cut_off[1:] else "has"
            yield Reminder(f"{name(cut_off[0])} {others} no link home", power, cut_off[0])


def _battles_to_come(state: State, power: str) -> Iterator[Reminder]:
    name = state.rules.name
    for area, marker in markers.holdings(state, power).items():
        battle = battle_at(state, power, area)
        chance = battle.chance_to_win() if battle else 0
        if area in state.unrest and marker.established in state.rules.control:
            text = f"Unrest in {name(area)}: {percent(chance)} to hold"
            yield Reminder(text, power, area, chance < _SAFE_ENOUGH)
        elif battle and chance < 1:
            yield Reminder(f"{name(area)}: {percent(chance)} to win the battle", power, area)
        elif area in state.unrest and not battle:
            yield Reminder(f"Unrest threatens your {marker.kind} in {name(area)}", power, area)


def _in_rising(state: State, step: Step) -> Iterator[Reminder]:
    assert state.rising
    name, empire, target = state.rules.name, risings.empire_areas(state), risings.host_target(state)
    powers = state.powers_of(step.player)
    stakes = [area for power in powers for area in markers.holdings(state, power) if area in empire]
    if target and state.rising.host:
        wins = percent(risings.host_battle(state, target).chance_to_win())
        yield Reminder(
            f"The host would attack {name(target)}: {wins} that the host wins", step.player, target
        )
    elif stakes and not target:
        text = f"If no army stands in the empire at the end, you lose {counted(len(stakes), 'marker')}"
        yield Reminder(text, step.player, stakes[0], step.number == state.rules.constants.rising_rounds)
    for power in powers:
        for area in empire:
            if not markers.controllers(state, area) and (battle := battle_at(state, power, area)):
                text = f"{name(area)}: {percent(battle.chance_to_win())} to win the battle"
                yield Reminder(text, power, area)


def _in_war(state: State, step: Step) -> Iterator[Reminder]:
    name, front, player = state.rules.name, Front(state, step.number), step.player
    commanded = campaign.commanded(state, step)
    own = {place for power in commanded for place in forces(state, power)}
    for areas, unless in by_relief(
        state, state.wars[0], step.number, sorted(own.intersection(front.unsupplied()))
    ):
        text = f"Cut off in {some_areas(state, areas)}: your armies surrender after this go's attacks"
        yield Reminder(text + unless, player, areas[0], True)
    if bare := ungarrisoned(state, player):
        yield Reminder(garrison_warning(state, bare), player, bare[0], True)
    starving = Front(state, 1 - step.number).unsupplied()
    if starving:
        yield Reminder(f"The enemy is cut off in {some_areas(state, starving)}", player, starving[0])
    for place in sorted(own & front.enemy_places):
        chance = percent(campaign.war_battle(state, place, step.number).chance_to_win())
        yield Reminder(f"{place_name(state, place)}: {chance} to win the battle", player, place)
    for area in sorted(front.enemy_places - front.allied_places):
        if any(power in commanded for power in markers.controllers(state, area)):
            yield Reminder(f"The enemy occupies {name(area)}", player, area)
