"""The Congress of Europe: calling it, drafting resolutions, voting and complying."""

from collections.abc import Iterator

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.pax.ai.bargaining.motions import Lobby, Motion
from hotw_qt.games.pax.ai.diplomacy import either
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.engine.disputes import claims_held, disputed_areas
from hotw_qt.games.pax.engine.moves import NO, YES, Propose
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.terms import VOTE

_MOST_CASES = 3
_CHANCE_OF_DEADLOCK = 0.2  # that some case is not even dismissed
_CHANCE_OF_CARRYING = 0.8  # that nobody's rival resolution passes first


def _resolutions(judge: Judge, case: Step) -> Iterator[Idea]:
    """Those that should pass, with the votes promised, and be obeyed."""
    player = judge.own.player
    for motion in Lobby(judge).motions(case):
        if (points := motion.merits(player).total) <= 0:
            continue
        ayes = motion.ayes(player, judge.state)
        if not motion.votes_lacking(ayes) and motion.is_obeyed(ayes):
            votes = f"{len(ayes)} of {len(motion.voters)} votes"
            reason = f"worth {points:+.1f} points to you, and likely to win {votes}"
            yield Idea(Propose(motion.terms), points, reason, case.place)


def resolutions(outlook: Outlook) -> Iterator[Idea]:
    return _resolutions(Judge(outlook), outlook.state.agenda[-1])


def _own_cases(outlook: Outlook) -> list[str]:
    """Those for which it has been promised votes come first."""
    state, player = outlook.state, outlook.player
    lobbied = {each.subject for each in state.treaties if (each.kind, each.second) == (VOTE, player)}
    areas = (lobbied | {claim.area for claim in claims_held(state, player)}) & {*disputed_areas(state)}
    return sorted(areas, key=lambda area: (area not in lobbied, area))[:_MOST_CASES]


def _to_call_or_not(points: float, reason: str) -> list[Idea]:
    return [Idea(NO, 0.0, "adds no tension, and leaves your quarrels as they are"), Idea(YES, points, reason)]


def call(outlook: Outlook) -> list[Idea]:
    rules, judge = outlook.rules, Judge(outlook)
    tension = rules.tension["congress"]
    if outlook.would_erupt(tension):
        return _to_call_or_not(
            -outlook.tension_cost(tension), f"no case would be heard{outlook.tension_warning(tension)}"
        )
    # A resolution's worth includes closing its case, which costs nothing while no Congress sits.
    left_open = outlook.tension_cost(rules.tension["unresolved"])
    hopes = [
        max((idea.points for idea in _resolutions(judge, Step("case", place=area))), default=0.0)
        for area in _own_cases(outlook)
    ]
    hope = _CHANCE_OF_CARRYING * outlook.boldness * add_up(points - left_open for points in hopes)
    quarrels = {(claim.area, *sorted((claim.holder, claim.against))) for claim in outlook.state.casus_belli}
    deadlock = outlook.tension_cost(tension + rules.tension["unresolved"] * len(quarrels))
    points = hope - (1 - _CHANCE_OF_DEADLOCK) * outlook.tension_cost(tension) - _CHANCE_OF_DEADLOCK * deadlock
    return _to_call_or_not(
        points,
        f"the resolutions likely to pass are worth {max(0.0, hope):.1f} "
        f"points{outlook.tension_warning(tension)}",
    )


def motion_in_hand(judge: Judge) -> Motion:
    assert judge.state.proposal
    return Motion(judge, judge.state.agenda[-1], judge.state.proposal.clauses)


def vote(outlook: Outlook) -> list[Idea]:
    state, motion = outlook.state, motion_in_hand(Judge(outlook))
    assert state.proposal
    merits = motion.interest(outlook.player, state.proposal.author).total
    points = motion.vote(outlook.player, state.proposal.author, state).total
    promise = ", and you have promised your vote" if points != merits else ""
    return either(points, f"the resolution is worth {merits:+.1f} points to you{promise}", motion.case.place)


def comply(outlook: Outlook) -> list[Idea]:
    state, motion = outlook.state, motion_in_hand(Judge(outlook))
    assert state.proposal
    ayes = list(state.proposal.ayes)
    points = motion.compliance(outlook.player, ayes)
    against = sum(voter != outlook.player for voter in ayes)
    reason = (
        f"complying is worth {points:+.1f} points beside defiance, "
        f"which gives {against} of the voters a casus belli"
    )
    return either(points, reason, motion.case.place)
