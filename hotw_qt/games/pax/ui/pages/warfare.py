"""Who is on which side of a war, how strong they are, and what is occupied."""

from collections.abc import Iterable

from hotw_qt.games.pax.engine.campaign import side_powers
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.records import War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import strength_at, total_strength
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.ui.widgets.page import Page


def add_strengths(page: Page, state: State, heading: str, parties: Iterable[str]) -> None:
    page.heading(heading, "Armies", "Fleets")
    for party in parties:
        totals = (
            sum(total_strength(state, power, fleets=fleets) for power in state.powers_of(party))
            for fleets in (False, True)
        )
        page.line(state.rules.name(party), *map(str, totals), colour=colour_of(state.rules, party))


def add_war(page: Page, state: State, player: str, with_occupied: bool = True) -> None:
    """The war that is being fought, as the player sees it."""
    rules, war = state.rules, state.wars[0]
    sides = sorted(war.sides, key=lambda side: player not in side)
    headings = ("Your side", "The enemy") if player in war.parties else ("One side", "The other")
    for heading, side in zip(headings, sides, strict=True):
        add_strengths(page, state, heading, side)
    powers = [side_powers(state, side) for side in (0, 1)]
    for area in sorted(state.markers) if with_occupied else ():
        for ours, theirs in (powers, powers[::-1]):
            owners = [power for power in controllers(state, area) if power in theirs]
            if owners and strength_at(state, area, ours) and not strength_at(state, area, theirs):
                text = f"{rules.name(area)} is occupied: {names(rules, owners)} would lose it."
                page.line(text, tone="warning", place=area)
    for other in state.wars[1:]:
        page.line(f"Meanwhile: {war_in_words(state, other)}.", tone="muted")


def war_in_words(state: State, war: War) -> str:
    """P13.2: of several wars, one is having its round and the others wait."""
    sides = " against ".join(names(state.rules, side) for side in war.sides)
    if war.round and war == state.wars[0] and state.agenda and state.agenda[-1].kind != "declare":
        return f"{sides}, fighting round {war.round}"
    return f"{sides}, waiting for round {war.round + 1}" if state.agenda else sides
