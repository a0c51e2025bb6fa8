"""The resolutions that a case of the Congress invites, who would vote for each, and what a vote is worth."""

from functools import cached_property

from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor, Reckoning
from hotw_qt.games.pax.ai.bargaining.retreats import ways_to_settle
from hotw_qt.games.pax.ai.bargaining.trust import price_of_a_breach, trust
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outcome import Outcome
from hotw_qt.games.pax.engine import congress, treaties
from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED

_MOST_DRAFTS = 8
_ISOLATION = 3.5  # points, for each voter whom defiance would turn into an enemy
_OFFENCE, _MOST_OFFENCE = 0.1, 1.2  # of a party's loss, and in points, for voting against it
_FAVOUR = 0.15  # of a party's gain, by its danger: a vote that is worth so much is not given away
_CHANCE_OF_DISMISSAL = 0.92  # if this resolution fails
_CHANCE_OF_A_HEARING = 0.6  # that the Congress sits, and no rival resolution passes first
_CHANCE_OF_A_VOTE = 0.35  # of buying each one that is still lacking


class Motion:
    """One resolution on one case."""

    def __init__(self, judge: Judge, case: Step, terms: tuple[Clause, ...]) -> None:
        self._judge, self.case, self.terms = judge, case, terms
        self._merits: dict[str, Reckoning] = {}

    @cached_property
    def outcome(self) -> Outcome:
        return self._judge.supposing(
            lambda trial: congress.carry_out(trial, self.case, self.terms, UNRECORDED)
        )

    @cached_property
    def voters(self) -> list[str]:
        return congress.voters(self._judge.state, self.case)

    @cached_property
    def _parties(self) -> list[str]:
        return congress.case_players(self._judge.state, self.case)

    def merits(self, player: str) -> Reckoning:
        """A case left open adds tension, for which its holder is blamed."""
        if player not in self._merits:
            judge, state = self._judge, self._judge.state
            outlook, tension = judge.outlook(player), judge.rules.tension["unresolved"]
            holders = {state.commander(claim.holder) for claim in congress.case_claims(state, self.case)}
            relief = outlook.tension_cost(tension) if player in holders else tension * outlook.tension_price
            self._merits[player] = judge.reckon(player, self.outcome)
            self._merits[player].add(Factor(Concern.TENSION, player), relief)
        return self._merits[player]

    def interest(self, voter: str, author: str) -> Reckoning:
        """What a vote for it gains over a vote against, promises aside."""
        judge, reckoning = self._judge, Reckoning(self.merits(voter))
        if self.terms and voter not in self._parties:
            # A neutral can close the case as well by dismissing it, and make no enemy.
            relief = judge.rules.tension["unresolved"] * judge.outlook(voter).tension_price
            reckoning.add(Factor(Concern.TENSION, voter), -relief * _CHANCE_OF_DISMISSAL)
            for party in self._parties:
                gain = judge.change(party, self.outcome, judge.present).total
                if gain > 0:
                    favour = _FAVOUR * judge.rivalry.danger(voter, party) * gain
                    reckoning.add(Factor(Concern.FAVOUR, voter, party), -favour)
                elif party != author:
                    reckoning.add(
                        Factor(Concern.TAKING_SIDES, voter, party), max(-_MOST_OFFENCE, _OFFENCE * gain)
                    )
        return reckoning

    def vote(self, voter: str, author: str, state: State) -> Reckoning:
        """The same, given the promises that stand in that position."""
        reckoning = self.interest(voter, author)
        if treaties.broken_by_voting_against(state, voter, author, self.case.place):
            reckoning.add(
                Factor(Concern.HONOUR, voter, author), price_of_a_breach(self._judge.outlook(voter))
            )
        return reckoning

    def ayes(self, author: str, state: State) -> list[str]:
        return [each for each in self.voters if each == author or self.vote(each, author, state).total > 0]

    def votes_lacking(self, ayes: list[str]) -> int:
        return max(0, len(self.voters) // 2 + 1 - len(ayes))

    def compliance(self, player: str, ayes: list[str]) -> float:
        """What complying gains over defiance."""
        outlook, enemies = self._judge.outlook(player), sum(voter != player for voter in ayes)
        price = outlook.tension_cost(outlook.rules.tension["defiance"])
        return self.merits(player).total + price + _ISOLATION * enemies / outlook.boldness

    def is_obeyed(self, ayes: list[str]) -> bool:
        return all(self.compliance(each, ayes) > 0 for each in self._parties)


class Lobby:
    """The cases that a Congress would hear."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._motions: dict[Step, list[Motion]] = {}

    def motions(self, case: Step) -> list[Motion]:
        if case not in self._motions:
            state = self._judge.state
            ways = ways_to_settle(state, case.place, with_cessions=True)
            drafts = [(), *((way,) for way in ways)]
            legal = [terms for terms in drafts if not congress.resolution_refusal(state, case, terms)]
            self._motions[case] = [Motion(self._judge, case, terms) for terms in legal[:_MOST_DRAFTS]]
        return self._motions[case]

    def best_hope(self, author: str, area: str, state: State) -> tuple[float, Motion | None]:
        """The resolution that the author would work for, given that position's promises, and its chance."""
        case = Step("case", place=area)
        best: tuple[float, Motion | None] = (0.0, None)
        if not congress.case_claims(state, case) or author not in congress.voters(state, case):
            return best
        most = 0.0
        for motion in self.motions(case):
            if (points := motion.merits(author).total) * _CHANCE_OF_A_HEARING <= most:
                continue
            ayes, chance = motion.ayes(author, state), _CHANCE_OF_A_HEARING
            wanted = [voter for voter in motion.voters if voter not in ayes][: motion.votes_lacking(ayes)]
            for _ in wanted:
                chance *= _CHANCE_OF_A_VOTE
            for voter in ayes:
                if treaties.broken_by_voting_against(state, voter, author, area):
                    chance *= trust(state, author, voter)
            if chance * points > most and motion.is_obeyed(ayes + wanted):
                most, best = chance * points, (chance, motion)
        return best

    def promises_worth(self, player: str, author: str, area: str, then: State) -> float:
        """What the promises of votes in that position change for the player, beside those of the present."""
        new, old = (
            chance * motion.interest(player, author).total if motion else 0.0
            for chance, motion in (self.best_hope(author, area, each) for each in (then, self._judge.state))
        )
        return new - old
