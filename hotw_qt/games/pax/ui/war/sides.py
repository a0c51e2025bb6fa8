"""Who is on which side of a war, how strong they are, and what its end would bring."""

from collections.abc import Iterable, Sequence

from hotw_qt.games.pax.engine.records import War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.pages.headlines import Line
from hotw_qt.games.pax.ui.phrases import number
from hotw_qt.games.pax.ui.war.account import Account, if_peace_is_made
from hotw_qt.ui.widgets.page import Page

IF_IT_ENDED = "If the war ended now"


def add_strengths(page: Page, state: State, heading: str, parties: Iterable[str]) -> None:
    """A line for each power, since a player may run two."""
    page.heading(heading, "Armies", "Fleets")
    for power in (power for party in parties for power in state.powers_of(party)):
        totals = (total_strength(state, power, fleets=fleets) for fleets in (False, True))
        page.line(state.rules.name(power), *map(str, totals), colour=colour_of(state.rules, power))


def add_account(page: Page, account: Account, heading: str, player: str, parties: Sequence[str]) -> None:
    """Each player's score, and then the areas and awards that change it."""
    state = account.before
    page.heading(heading, "Score")
    for each in sorted((each for each in parties if each in state.players), key=player.__ne__):
        change = f"{number(standing(state, each))} → {number(standing(account.after, each))}"
        page.line(state.rules.name(each), change, colour=colour_of(state.rules, each))
    for line in account.lines(player, parties) or [Line("No area changes hands.", "muted")]:
        page.line(line.text, tone=line.tone, place=line.place)


def add_war(page: Page, state: State, player: str, with_account: bool = True) -> None:
    """The war that is being fought, as the player sees it."""
    war = state.wars[0]
    if with_account:
        heading = "If this peace is made" if state.proposal else IF_IT_ENDED
        add_account(page, if_peace_is_made(state), heading, player, war.parties)
    sides = sorted(war.sides, key=lambda side: player not in side)
    headings = ("Your side", "The enemy") if player in war.parties else ("One side", "The other")
    for heading, side in zip(headings, sides, strict=True):
        add_strengths(page, state, heading, side)
    for other in state.wars[1:]:
        page.line(f"Meanwhile: {war_in_words(state, other)}.", tone="muted")


def war_in_words(state: State, war: War) -> str:
    """P13.2: of several wars, one is having its round and the others wait."""
    sides = " against ".join(names(state.rules, side) for side in war.sides)
    if war.round and war == state.wars[0] and state.agenda and state.agenda[-1].kind != "declare":
        return f"{sides}, fighting round {war.round}"
    return f"{sides}, waiting for round {war.round + 1}" if state.agenda else sides
