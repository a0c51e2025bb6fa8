"""What a war, an attack or a peace puts at stake, in a line or two each."""

from itertools import product

from hotw_qt.games.pax.engine.declarations import war_of
from hotw_qt.games.pax.engine.front import Front
from hotw_qt.games.pax.engine.notes import Surrendered
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import contingents
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.engine.wording import names
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.pages.headlines import award_changes
from hotw_qt.games.pax.ui.phrases import number
from hotw_qt.games.pax.ui.war.account import Account, if_ended_now, if_peace_is_made
from hotw_qt.games.pax.ui.war.blockade import relief, surrender_time, surrenders_ahead
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.widgets.page import Page

CUT_OFF, NO_GARRISON = "cut off", "no army"
_CUT_OFF_COLOUR, _BARE_COLOUR = "#3b2f63", "#b4560f"


def cut_off(state: State) -> dict[str, list[str]]:
    """By area: the powers at war whose armies there have no supply."""
    found: dict[str, list[str]] = {}
    for front in (Front(state, side, war) for war in state.wars for side in (0, 1)):
        for area in front.unsupplied():
            found.setdefault(area, []).extend(contingents(state, area, front.allies))
    return found


def war_badges(state: State, player: str) -> list[Badge]:
    if state.decision is None:
        return []
    starving = cut_off(state)
    return [
        *(Badge(area, CUT_OFF, _CUT_OFF_COLOUR) for area in starving),
        *(
            Badge(area, NO_GARRISON, _BARE_COLOUR)
            for area in ungarrisoned(state, player)
            if area not in starving
        ),
    ]


def ungarrisoned(state: State, player: str) -> list[str]:
    """The areas that would be lost, and are empty already and not only after a surrender."""
    own = state.powers_of(player)
    return [area for area in if_ended_now(state).bare(player) if not contingents(state, area, own)]


def place_lines(state: State, area: str) -> list[str]:
    """What the badges mean."""
    if not (state.wars and state.decision):
        return []
    account, lines = if_ended_now(state), []
    for war, side in product(state.wars, (0, 1)):
        if area in (front := Front(state, side, war)).unsupplied():
            armies = f"the armies of {names(state.rules, contingents(state, area, front.allies))}"
            when, remedy = surrender_time(state, war, side), relief(state, war, side, area)
            fate = f"surrender {when}" if when else "will outlast the war"
            lines.append(f"Cut off: {armies} {fate}")
            if when and remedy:
                lines.append(f"To supply them, their side must {remedy}")
    for party in (party for war in state.wars for party in war.parties):
        if area in account.bare(party):
            why = "With no army left," if contingents(state, area, state.powers_of(party)) else "No garrison:"
            lines.append(f"{why} {state.rules.name(party)} would lose it if the war ended now")
    return lines


def garrison_warning(state: State, bare: list[str]) -> str:
    return f"No garrison in {some_areas(state, bare)}: lost when the war ends"


def cost_of_bare_areas(state: State, player: str) -> list[str]:
    """Sentences to follow the warning, without their stops."""
    account = if_ended_now(state)
    if not account.bare(player):
        return []
    kept = account.after.copy()
    for area in account.bare(player):
        for marker in state.markers[area]:
            if state.party(marker.power) == player:
                kept.set_marker(area, marker)
    points = standing(account.after, player) - standing(kept, player)
    awards = award_changes(kept, account.after, player, would=True)
    lost = f"Losing {some_areas(state, account.bare(player))} for want of a garrison costs {-points} VP"
    return [*(line.text.removesuffix(".") for line in awards), *([lost] if points < 0 else [])]


def add_score(page: Page, state: State, player: str) -> None:
    """With the upkeep that a score leaves out. Nothing for a player at peace."""
    if war := war_of(state, player):
        account = if_ended_now(state)
        page.line(f"If the war ended now: {account.scores_in_words(player, war.parties)}")
        _add_link_warning(page, account, player)


def _add_link_warning(page: Page, account: Account, player: str) -> None:
    if warning := account.link_warning(player):
        page.line(warning, tone="error")


def add_peace_stakes(page: Page, state: State) -> None:
    """For whoever may offer or accept a peace: what that would bring, and what fighting on would."""
    player = state.agenda[-1].player
    if state.proposal or question_warning(state):  # the terms or the warning stand in place of the score
        _add_link_warning(page, if_peace_is_made(state), player)
    else:
        add_score(page, state, player)
    for text, area in surrenders_ahead(state, player):
        page.line(text, tone="error", place=area)


def question_warning(state: State) -> str:
    """What must be read before the buttons of an attack or a peace."""
    step = state.agenda[-1]
    if step.kind == "attack":
        return _needless_attack(state)
    purpose = state.proposal.purpose if step.kind == "answer" and state.proposal else step.kind
    if purpose not in (PEACE_TERMS, LEAVING) or not state.wars:
        return ""
    account = if_peace_is_made(state)
    if not (bare := account.bare(step.player)):
        return ""
    return (
        f"If the war ends now you lose {some_areas(state, bare)} for want of a garrison. "
        f"In all: {number(account.score_change(step.player), signed=True)} VP."
    )


def _needless_attack(state: State) -> str:
    step = state.agenda[-1]
    enemy = Front(state, 1 - step.number)
    if step.place not in enemy.unsupplied():
        return ""
    is_due = any(
        isinstance(note, Surrendered) and note.place == step.place and note.power in enemy.allies
        for note in if_peace_is_made(state).notes
    )
    when = "later in this round" if is_due else "in the next round, if there is one"
    return (
        f"You need not attack: the enemy here is cut off, and surrenders {when}, unless it regains supply. "
        "It may move and attack first."
    )
