"""The Congress of Europe: calling it, drafting resolutions, voting and complying."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.judgement import Judge, Outcome
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.engine import congress
from hotw_qt.games.pax.engine.clause_samples import settlements
from hotw_qt.games.pax.engine.disputes import claims_held, grant
from hotw_qt.games.pax.engine.moves import Clause, Propose, Withdraw
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED

_MOST_DRAFTS = 8
_MOST_CASES = 3
_ISOLATION = 3.0  # points, for each voter whom defiance would turn into an enemy
_CHANCE_OF_CARRYING = 0.7  # that nobody's rival resolution passes first


def _carried(judge: Judge, case: Step, terms: tuple[Clause, ...]) -> Outcome:
    return judge.supposing(lambda trial: congress.carry_out(trial, case, terms, UNRECORDED))


def _vote_gain(judge: Judge, voter: str, case: Step, outcome: Outcome) -> float:
    """A case left open adds tension, for which its holder is blamed."""
    outlook, tension = judge.outlook(voter), judge.rules.tension["unresolved"]
    is_holder = any(
        judge.state.commander(claim.holder) == voter for claim in congress.case_claims(judge.state, case)
    )
    return judge.gain(voter, outcome) + (
        outlook.tension_cost(tension) if is_holder else tension * outlook.tension_price
    )


def _compliance_gain(judge: Judge, player: str, case: Step, outcome: Outcome, ayes: list[str]) -> float:
    enemies = [voter for voter in ayes if voter != player]

    def defy(trial: State) -> None:
        for voter in enemies:
            grant(trial, voter, player, "defiance", UNRECORDED)

    outlook = judge.outlook(player)
    price = (
        outlook.tension_cost(judge.rules.tension["defiance"]) + _ISOLATION * len(enemies) / outlook.boldness
    )
    return _vote_gain(judge, player, case, outcome) - judge.gain(player, judge.supposing(defy)) + price


def _resolutions(judge: Judge, case: Step) -> Iterator[Idea]:
    """Those that should pass and be obeyed."""
    state, player = judge.state, judge.own.player
    ways = settlements(state, case.place, with_cessions=True)
    drafts = [(), *((way,) for way in ways if not isinstance(way, Withdraw) or way.keep_interest)]
    voters = congress.voters(state, case)
    for terms in [each for each in drafts if not congress.resolution_refusal(state, case, each)][
        :_MOST_DRAFTS
    ]:
        outcome = _carried(judge, case, terms)
        if (points := _vote_gain(judge, player, case, outcome)) <= 0:
            continue
        ayes = [voter for voter in voters if _vote_gain(judge, voter, case, outcome) > 0]
        parties = congress.case_players(state, case)
        if 2 * len(ayes) > len(voters) and all(
            _compliance_gain(judge, each, case, outcome, ayes) > 0 for each in parties
        ):
            reason = (
                f"worth {points:+.1f} points to you, and likely to win {len(ayes)} of {len(voters)} votes"
            )
            yield Idea(Propose(terms), points, reason, case.place)


def resolutions(outlook: Outlook) -> Iterator[Idea]:
    return _resolutions(Judge(outlook), outlook.state.agenda[-1])


def call(outlook: Outlook) -> list[Idea]:
    state, rules, judge = outlook.state, outlook.rules, Judge(outlook)
    areas = sorted({claim.area for claim in claims_held(state, outlook.player) if claim.area})[:_MOST_CASES]
    tension = rules.tension["congress"]
    if outlook.would_erupt(tension):
        return either(
            -outlook.tension_cost(tension), f"no case would be heard{outlook.tension_warning(tension)}"
        )
    # A resolution's worth includes closing its case, which costs nothing while no Congress sits.
    left_open = outlook.tension_cost(rules.tension["unresolved"])
    hopes = [
        max((idea.points for idea in _resolutions(judge, Step("case", place=area))), default=0.0)
        for area in areas
    ]
    hope = _CHANCE_OF_CARRYING * outlook.boldness * add_up(points - left_open for points in hopes)
    points = hope - outlook.tension_cost(tension + rules.tension["unresolved"])
    return either(
        points,
        f"the resolutions likely to pass are worth {max(0.0, hope):.1f} "
        f"points{outlook.tension_warning(tension)}",
    )


def vote(outlook: Outlook) -> list[Idea]:
    state, judge = outlook.state, Judge(outlook)
    assert state.proposal
    case = state.agenda[-1]
    points = _vote_gain(judge, outlook.player, case, _carried(judge, case, state.proposal.clauses))
    return either(points, f"the resolution is worth {points:+.1f} points to you", case.place)


def comply(outlook: Outlook) -> list[Idea]:
    state, judge = outlook.state, Judge(outlook)
    assert state.proposal
    case, ayes = state.agenda[-1], list(state.proposal.ayes)
    points = _compliance_gain(
        judge, outlook.player, case, _carried(judge, case, state.proposal.clauses), ayes
    )
    against = sum(voter != outlook.player for voter in ayes)
    reason = (
        f"complying is worth {points:+.1f} points beside defiance, "
        f"which gives {against} of the voters a casus belli"
    )
    return either(points, reason, case.place)
