"""A move's cost in one form of words, wherever it is shown."""

from hotw_qt.games.pax.engine.costs import Cost
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.victory import great_war_points
from hotw_qt.games.pax.engine.wording import cause_in_words, names, sentence_case
from hotw_qt.games.pax.story.voice import some_areas
from hotw_qt.games.pax.ui.phrases import dotted, number, pounds
from hotw_qt.ui.widgets.page import Page

SUPPOSING = (
    "“Later” is by the end of this turn, if nobody starts anything new, "
    "proposals are accepted, duties are honoured and the natives are beaten."
)


def cost_line(cost: Cost, *, with_pounds: bool = True) -> str:
    """Such as "£20 · tension +5 now, +2 later · blame +7"."""
    money = pounds(cost.pounds) if cost.pounds > 0 else f"brings {pounds(-cost.pounds)}"
    parts = (
        money if cost.pounds and with_pounds else "",
        f"{number(cost.points, signed=True)} VP" if cost.points else "",
        *_tension_and_blame(cost),
    )
    return sentence_case(dotted(parts))


def _tension_and_blame(cost: Cost) -> tuple[str, str]:
    at_most, proviso = ("up to ", " if the cases stay open") if cost.unsettled > 0 else ("", "")
    if cost.by_others > 0:
        return "no tension of yours", f"others add {at_most}{cost.by_others} later{proviso}"
    now = f"{number(cost.tension, signed=True)} now" if cost.tension else ""
    later = f"{at_most}{number(cost.later, signed=True)} later{proviso}" if cost.later else ""
    blame = f"blame {at_most}{number(cost.blame, signed=True)}" if cost.blame else ""
    if tension := ", ".join(filter(None, (now, later))):
        return f"tension {tension}", blame or "no blame"
    if cost.blame > 0:  # the turn adds that tension in any case
        return "no extra tension", f"blame for {cost.blame} passes to you"
    return "no tension", blame


def troubles(state: State, cost: Cost) -> str:
    rules = state.rules
    angered = [party for party in cost.angers if party not in (*cost.betrays, *cost.draws_in)]
    parts = (
        cost.ungarrisoned and f"no garrison: you would lose {names(rules, cost.ungarrisoned)} this turn",
        cost.betrays and f"breaks your word to {names(rules, cost.betrays)}",
        angered and f"gives {names(rules, angered)} a casus belli",
        cost.entitles
        and f"gives you {'one' if angered else 'a casus belli'} against {names(rules, cost.entitles)}",
        cost.draws_in and f"draws in {names(rules, cost.draws_in)}",
        *(f"starts a war with {EMPIRE_NAMES[empire]}" for empire in cost.risings),
    )
    return sentence_case("; ".join(part for part in parts if part))


def alarm(state: State, cost: Cost) -> str:
    """Of the Great War, or of the blame for it. Empty if the move brings neither."""
    player = state.agenda[-1].player
    if not starts_the_great_war(cost):
        return "Makes you first to blame for a Great War" if cost.takes_the_blame else ""
    when = "Starts the Great War" if cost.erupts_at_once else "Leads to the Great War this turn"
    if cost.hinges_on and not cost.erupts_at_once:
        keep = "keep their word and fight" if cost.hinges_on[1:] else "keeps its word and fights"
        when = f"Leads to the Great War if {names(state.rules, cost.hinges_on)} {keep}"
    culprit = "you" if cost.great_war == player else state.rules.name(cost.great_war or "") or "nobody"
    points = number(great_war_points(state, blamed=cost.great_war == player))
    why = f"Tension reaches {state.rules.constants.great_war_tension}"
    if cost.belligerents:
        why = f"That puts {len(cost.belligerents)} European powers in one war"
    return f"{when}. {why}: the game ends, with {culprit} to blame, and you score {points} VP"


def alarm_in_brief(state: State, cost: Cost) -> str:
    return alarm(state, cost).partition(". ")[0]


def starts_the_great_war(cost: Cost) -> bool:
    return cost.great_war is not None and (cost.erupts_at_once or not cost.erupts_anyway)


def cause_lines(state: State, cost: Cost) -> list[str]:
    """Such as "Marker forced down in Egypt: +3"."""
    lines = []
    for cause, amount in cost.causes:
        areas = [area for each, area in cost.places if each == cause]
        where = f" in {some_areas(state, areas)}" if areas else ""
        lines.append(f"{cause_in_words(state.rules, cause)}{where}: {number(amount, signed=True)}")
    return lines


def cost_in_full(state: State, cost: Cost) -> str:
    """For a tooltip."""
    lines = (
        cost_line(cost),
        *cause_lines(state, cost),
        troubles(state, cost),
        alarm(state, cost),
        f"The European powers: {names(state.rules, cost.belligerents)}" * bool(cost.belligerents),
        SUPPOSING * bool(cost.later),
    )
    return "\n".join(filter(None, lines))


def add_cost(page: Page, state: State, cost: Cost) -> None:
    page.line(cost_line(cost), tone="ink" if cost.all_tension or cost.pounds else "muted")
    if trouble := troubles(state, cost):
        page.line(trouble, tone="warning")
    if warning := alarm(state, cost):
        page.line(warning, tone="error")
