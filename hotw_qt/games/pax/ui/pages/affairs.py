"""Events, wars, quarrels and treaties: everybody's, or one player's with its points."""

from collections.abc import Sequence

from hotw_qt.games.pax.engine import events, wording
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.records import CasusBelli
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Event
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.orders.threats import coming_claims
from hotw_qt.games.pax.ui.phrases import (
    PaxView,
    deed_points,
    grant_for,
    number,
    viewed_player,
)
from hotw_qt.games.pax.ui.war.account import if_ended_now
from hotw_qt.games.pax.ui.war.sides import IF_IT_ENDED, add_account, war_in_words
from hotw_qt.ui.widgets.page import Page


def affairs_page(view: PaxView) -> Page:
    state, page = view.state, Page()
    viewer, account = viewed_player(view), if_ended_now(state)
    for war in state.wars if state.decision else ():
        add_account(page, account, IF_IT_ENDED, viewer, war.parties)
    add_relations(page, state)
    page.heading(f"Events of {state.year}")
    add_events(page, state)
    page.heading("Acting order")
    for player in state.order:
        page.line(state.rules.name(player), colour=colour_of(state.rules, player))
    return page


def event_effects(state: State, event: Event) -> str:
    rules, name = state.rules, state.rules.name
    parts = [f"tension +{event.tension}"] * bool(event.tension) + [f"resentment +{event.resentment}"] * bool(
        event.resentment
    )
    if event.power in state.seat_of:
        power = name(event.power)
        if event.office_multiplier != 1:
            parts.append(f"its Colonial Office pays ×{float(event.office_multiplier):g}")
        if event.casus_belli_against:
            parts.append(f"{power} gains a casus belli against {name(event.casus_belli_against)}")
        areas = rules.groups.get(event.group, ())
        opened = f"{event.amount} of " * (event.amount < len(areas)) + wording.names(rules, areas)
        effects = {
            events.MIN_MILITARY: f"{power} must spend £{event.amount} on units, counting upkeep",
            events.MIN_NAVAL: f"{power} must spend £{event.amount} on fleets, counting upkeep",
            events.MAX_NEW_UNITS: f"{power} may buy only £{event.amount} of units",
            events.PRESSURE: (
                f"{power} must make that possession a {grant_for(state, event.power, event.area)}, "
                f"or score {number(deed_points(state, 'ignored-pressure'))} VP"
            ),
            events.OPEN_AREAS: f"{power} may take control in {opened}",
        }
        is_idle = event.effect == events.PRESSURE and controllers(state, event.area) != [event.power]
        parts.append("" if is_idle else effects.get(event.effect, ""))
    return wording.sentence_case("; ".join(filter(None, parts))) or "No effect"


def add_events(page: Page, state: State) -> None:
    rules = state.rules
    for event in map(rules.events.__getitem__, state.events):
        if event.effect != events.UNREST:
            page.line(rules.name(event.id), place=event.area, colour=colour_of(state.rules, event.power))
            page.line(f"{event_effects(state, event)}.", tone="muted")
    for area in state.unrest:
        holders = wording.names(rules, (marker.power for marker in state.markers.get(area, ())))
        text = f"Unrest in {rules.name(area)}{f' threatens {holders}' if holders else ''}"
        page.line(text, tone="warning", place=area)
    if not state.unrest and any(rules.events[event].effect == events.UNREST for event in state.events):
        page.line("This turn's unrest is over.", tone="muted")


def worded_claims(state: State, claims: Sequence[CasusBelli]) -> list[tuple[CasusBelli, str]]:
    """Two powers that each hold the same against the other share a line."""
    held = {(claim.holder, claim.against, claim.cause, claim.area) for claim in claims}
    lines = []
    for claim in claims:
        is_mutual = (claim.against, claim.holder, claim.cause, claim.area) in held
        if not is_mutual or claim.holder < claim.against:
            lines.append((claim, wording.claim_in_words(state.rules, claim, is_mutual=is_mutual)))
    return lines


def add_relations(page: Page, state: State, player: str = "") -> None:
    """Only those that concern the player, if one is named."""
    rules, name = state.rules, state.rules.name

    def concerns(*parties: str) -> bool:
        return not player or player in map(state.commander, parties)

    wars = [war for war in state.wars if concerns(*war.parties)]
    if wars or state.rising:
        page.heading("Wars")
    if state.rising:
        page.line(
            f"War with {EMPIRE_NAMES[state.rising.empire]}: its host has strength {state.rising.host}",
            tone="error",
        )
    for war in wars:
        page.line(war_in_words(state, war), tone="error")
    page.heading("Casus belli")
    claims = [claim for claim in state.casus_belli if concerns(claim.holder, claim.against)]
    for claim, text in worded_claims(state, claims):
        page.line(text, place=claim.area, colour=colour_of(state.rules, claim.holder))
    for minor, supporter in state.supporters.items():
        if concerns(supporter):
            page.line(f"{name(supporter)} supports {name(minor)}", colour=colour_of(state.rules, minor))
    coming = [claim for claim in coming_claims(state) if concerns(claim.holder, claim.against)]
    if not claims:
        page.line("None yet" if coming else "None", tone="muted")
    if coming:
        page.heading("Coming, if pending markers stand")
    for claim, text in worded_claims(state, coming):
        page.line(text, place=claim.area, colour=colour_of(state.rules, claim.holder))
    page.heading("Treaties")
    treaties = [treaty for treaty in state.treaties if concerns(treaty.first, treaty.second)]
    for treaty in treaties:
        page.line(wording.treaty_in_words(rules, treaty), colour=colour_of(state.rules, treaty.first))
    if not treaties:
        page.line("None", tone="muted")
