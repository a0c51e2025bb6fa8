"""What a player needs to know to answer the question in hand."""

from collections.abc import Callable, Iterable

from hotw_qt.games.pax.ai.advisor import likely_aggressors
from hotw_qt.games.pax.ai.bargaining.retreats import retreat
from hotw_qt.games.pax.engine import campaign, clauses, congress, declarations, wording
from hotw_qt.games.pax.engine.bookkeeping import quote
from hotw_qt.games.pax.engine.disputes import claims_held
from hotw_qt.games.pax.engine.moves import Sign
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS, RESOLUTION, CasusBelli, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import PROTECTORATE
from hotw_qt.games.pax.engine.treaties import defensive_partners
from hotw_qt.games.pax.engine.victory import treaty_points
from hotw_qt.games.pax.ui.bargaining.cautions import add_fees
from hotw_qt.games.pax.ui.bargaining.comparison import carried_out
from hotw_qt.games.pax.ui.bargaining.consequences import add_effects
from hotw_qt.games.pax.ui.bargaining.forms import TREATY_DUTIES
from hotw_qt.games.pax.ui.bargaining.peace_map import add_given_back
from hotw_qt.games.pax.ui.board.liveries import colour_of
from hotw_qt.games.pax.ui.pages.affairs import worded_claims
from hotw_qt.games.pax.ui.phrases import deed_points, number, pounds
from hotw_qt.games.pax.ui.war.odds_strip import outcome_lines
from hotw_qt.games.pax.ui.war.sides import add_strengths, add_war
from hotw_qt.games.pax.ui.war.stakes import add_peace_stakes
from hotw_qt.ui.widgets.page import Page

_MOST_CLAIMS = 4
_BY_DEFAULT = "Unless it is settled or fought over, rivals share control, and rival influence is forced down."


def _add_claims(page: Page, state: State, heading: str, claims: Iterable[CasusBelli]) -> None:
    listed = worded_claims(state, list(claims))
    if listed:
        page.heading(heading)
    for claim, text in listed[:_MOST_CLAIMS]:
        page.line(text, place=claim.area, colour=colour_of(state.rules, claim.holder))
    if len(listed) > _MOST_CLAIMS:
        page.line(f"And {len(listed) - _MOST_CLAIMS} more: see Affairs.", tone="muted")


def _add_threats(page: Page, state: State, player: str) -> None:
    if not (foes := likely_aggressors(state, player)):
        return
    page.line(f"The advisor expects {wording.names(state.rules, foes)} to declare war on you.", tone="error")
    if areas := list(map(clauses.area_of, retreat(state, player, foes))):
        way_out = f"Withdrawing from {wording.names(state.rules, areas)} would prevent it"
        page.line(f"{way_out}. Make that an offer: it needs nobody's consent.", place=areas[0])


def _offer(page: Page, state: State, step: Step) -> None:
    _add_threats(page, state, step.player)
    own = [
        claim
        for claim in state.casus_belli
        if step.player in map(state.commander, (claim.holder, claim.against))
    ]
    _add_claims(page, state, "Your quarrels", own)
    if any(claim.area for claim in own):
        page.line(_BY_DEFAULT, tone="muted")
    partners = defensive_partners(state, step.player)
    for other in state.players:
        if other not in partners and (points := treaty_points(state, step.player, other)):
            text = f"A defensive treaty with {state.rules.name(other)} would score you {points} VP a turn."
            page.line(text, tone="good")


def _support(page: Page, state: State, step: Step) -> None:
    minors = set(state.minors)
    _add_claims(
        page,
        state,
        "Minors' quarrels",
        (each for each in state.casus_belli if {each.holder, each.against} & minors),
    )
    penalty = number(deed_points(state, "abandoned-minor"))
    text = f"You would bargain for it and command its forces. If it is attacked, fight or score {penalty} VP."
    page.line(text, tone="muted")


def terms_page(state: State) -> Page:
    """What stands above the buttons: the proposal to be answered and its votes, or the score of a war."""
    page, proposal, step = Page(), state.proposal, state.agenda[-1]
    if step.kind == PEACE_TERMS:
        add_peace_stakes(page, state)
    if not proposal or _BRIEFINGS.get(step.kind) is not _proposal:
        return page
    page.heading("The resolution" if proposal.purpose == RESOLUTION else "The terms")
    for clause in proposal.clauses:
        page.line(f"{wording.clause_in_words(state, clause)}.", place=clauses.area_of(clause))
    if not proposal.clauses:
        dismissed = proposal.purpose == RESOLUTION
        page.line("The case is dismissed." if dismissed else "None: each side keeps what it alone occupies.")
    add_fees(page, state, proposal.clauses, carried_out(state, proposal.clauses, proposal.purpose).state)
    if proposal.purpose == PEACE_TERMS:
        add_peace_stakes(page, state)
    if step.kind == "vote":
        sides = (("For", proposal.ayes), ("Against", proposal.noes))
        cast = (f"{side}: {wording.names(state.rules, voters)}." for side, voters in sides if voters)
        page.line(
            " ".join((f"It needs {len(congress.voters(state, step)) // 2 + 1} votes.", *cast)), tone="muted"
        )
    return page


def _proposal(page: Page, state: State, step: Step) -> None:
    proposal = state.proposal
    assert proposal
    if proposal.purpose == PEACE_TERMS:  # the war's own account follows
        add_given_back(page, state, proposal.clauses)
    else:
        add_effects(page, state, proposal.clauses, proposal.purpose, is_brief=True)
    for kind in dict.fromkeys(clause.kind for clause in proposal.clauses if isinstance(clause, Sign)):
        page.line(TREATY_DUTIES[kind], tone="muted")
    if proposal.purpose in (PEACE_TERMS, LEAVING) and state.wars:
        add_war(page, state, step.player, with_account=proposal.purpose == PEACE_TERMS)


def _call(page: Page, state: State, step: Step) -> None:
    _add_claims(page, state, "Your casus belli", claims_held(state, step.player))
    unresolved = state.rules.tension["unresolved"]
    page.line(f"Every quarrel is then heard; each left unresolved adds {unresolved} more.", tone="muted")
    page.line(
        "Voters table resolutions in acting order, and the first that passes ends the case. "
        "The caller has no precedence, so you may get only a vote.",
        tone="muted",
    )


def _case(page: Page, state: State, step: Step) -> None:
    _add_claims(page, state, "The case", congress.case_claims(state, step))
    unresolved = state.rules.tension["unresolved"]
    text = f"As the Congress closes, each quarrel that it has not ended adds {unresolved} tension."
    page.line(f"{text} The costs above suppose that nothing more is tabled, in any case.", tone="muted")


def _declare(page: Page, state: State, step: Step) -> None:
    rules, targets = state.rules, declarations.targets(state, step.player)
    _add_claims(page, state, "Your casus belli", claims_held(state, step.player))
    add_strengths(page, state, "Strength", (step.player, *targets))
    for target in targets:
        if bound := [each for each in defensive_partners(state, target) if each != step.player]:
            text = f"{rules.name(target)} has a defensive treaty with {wording.names(rules, bound)}."
            page.line(text, tone="warning")
    page.line(
        "A war's cost supposes that allies honour their duties, and that it runs every round.", tone="muted"
    )


def _war(page: Page, state: State, step: Step) -> None:
    add_war(page, state, step.player)
    if step.kind == "peace":
        rounds, tension = state.rules.constants.war_rounds, state.rules.tension["war-round"]
        shared = ", once for all the wars" if len(state.wars) > 1 else ""
        text = f"This is round {state.wars[0].round} of {rounds}. Each round adds {tension} tension{shared}."
        page.line(text, tone="muted")


def _attack(page: Page, state: State, step: Step) -> None:
    battle = campaign.war_battle(state, step.place, step.number)
    page.heading(f"Table {battle.table}, at {battle.column.attack}:{battle.column.defence}")
    for line in outcome_lines(battle):
        page.line(line)


def _protect(page: Page, state: State, step: Step) -> None:
    terms = quote(state, step.power, PROTECTORATE, step.place)
    by = state.rules.turns[-1].year
    page.line(
        f"It brings {pounds(terms.gain, signed=True)} a turn: "
        f"{number(terms.net_points, signed=True)} VP by {by}."
    )


_BRIEFINGS: dict[str, Callable[[Page, State, Step], None]] = {
    "offer": _offer,
    "support": _support,
    "answer": _proposal,
    "vote": _proposal,
    "comply": _proposal,
    "call-congress": _call,
    "resolution": _case,
    "declare": _declare,
    "leave": _war,
    "peace": _war,
    "close-passage": _war,
    "attack": _attack,
    "protect": _protect,
}


def briefing_page(state: State) -> Page:
    page, step = Page(), state.agenda[-1]
    if brief := _BRIEFINGS.get(step.kind):
        brief(page, state, step)
    return page
