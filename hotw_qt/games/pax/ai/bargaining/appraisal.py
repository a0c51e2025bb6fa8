"""What an offer is worth to each player, and the payment that would make it acceptable."""

import math

from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor, Reckoning
from hotw_qt.games.pax.ai.bargaining.motions import Lobby
from hotw_qt.games.pax.ai.bargaining.trust import price_of_a_breach, trust
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outcome import Outcome
from hotw_qt.games.pax.ai.outlook import Outlook
from hotw_qt.games.pax.ai.strategy import war_plan
from hotw_qt.games.pax.engine import markers, treaties
from hotw_qt.games.pax.engine.clauses import amount_received
from hotw_qt.games.pax.engine.disputes import claims_held, is_disputed
from hotw_qt.games.pax.engine.moves import Clause, Codominion, Pay, Sign
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.terms import OFFENSIVE, VOTE

Terms = tuple[Clause, ...]

_BOTHER = 0.25  # points: nobody ties its hands for nothing
_PRICE_OF_A_VOTE = 0.3  # points a turn, since nobody knows what will be tabled
_BUYERS_SHARE, _LESS_FOR_DANGER = 0.75, 0.4  # of what a bargain is worth: the most that it pays
_RELISH = 0.3  # of what a dangerous payer loses by paying
_RENT, _RENT_A_SHARE = 0.25, 0.3  # of a newcomer's profit: more from one that shares other colonies already


def goods_in(terms: Terms) -> Terms:
    return tuple(clause for clause in terms if not isinstance(clause, Pay))


class Appraiser:
    def __init__(self, outlook: Outlook) -> None:
        self.judge, self.state = Judge(outlook), outlook.state
        self.lobby = Lobby(self.judge)
        self._goods: dict[tuple[str, Terms], Reckoning] = {}

    def reckon(self, player: str, terms: Terms) -> Reckoning:
        """The player accepts if the total is above nothing."""
        reckoning = Reckoning(self._reckon_goods(player, goods_in(terms)))
        for clause in terms:
            if isinstance(clause, Pay):
                party = player if player == clause.payer else clause.receiver
                reckoning.add(Factor(Concern.CASH, party, clause.payer), self._payment(player, clause))
        return reckoning

    def worth(self, player: str, terms: Terms) -> float:
        return self.reckon(player, terms).total

    def priced(self, goods: Terms, player: str, other: str, margin: float) -> Terms:
        """With the payment, to the other or from it, that leaves the player just this much better off."""
        spare = self.worth(player, goods) - margin
        if spare >= 0:
            pounds = int(spare / -self._payment(player, Pay(player, other, 1)))
            return (*goods, Pay(player, other, pounds)) if pounds else goods
        sample = 1000  # large, so that rounding hardly bends the rate
        pounds = math.ceil(-spare * sample / self._payment(player, Pay(other, player, sample)))
        while self._payment(player, Pay(other, player, pounds)) < -spare:
            pounds += 1
        return (*goods, Pay(other, player, pounds))

    def _payment(self, player: str, clause: Pay) -> float:
        judge, danger = self.judge, self.judge.rivalry.danger
        paid = clause.pounds * judge.pound(clause.payer)
        received = amount_received(self.state, clause) * judge.pound(clause.receiver)
        if player == clause.payer:
            return -paid / (_BUYERS_SHARE - _LESS_FOR_DANGER * danger(player, clause.receiver))
        relish = _RELISH * danger(player, clause.payer) * paid
        return relish + received * (1 if player == clause.receiver else -danger(player, clause.receiver))

    def _reckon_goods(self, player: str, goods: Terms) -> Reckoning:
        if (player, goods) not in self._goods:
            outcome = self.judge.after(goods, OFFER)
            reckoning = self._goods[player, goods] = self.judge.reckon(player, outcome)
            signings = [clause for clause in dict.fromkeys(goods) if isinstance(clause, Sign)]
            for clause in signings:
                if player in (clause.first, clause.second):
                    reckoning.add(Factor(Concern.BOTHER, player), -_BOTHER)
                    self._add_joint_war(reckoning, player, clause, outcome)
            self._add_votes(reckoning, player, [each for each in signings if each.kind == VOTE], outcome)
            self._add_rent(reckoning, player, goods, outcome)
        return self._goods[player, goods]

    def _add_votes(self, reckoning: Reckoning, player: str, promises: list[Sign], outcome: Outcome) -> None:
        for author, area in dict.fromkeys((each.second, each.subject) for each in promises):
            points = self.lobby.promises_worth(player, author, area, outcome.state)
            reckoning.add(Factor(Concern.VOTES, player, area), points)
        for promise in promises:
            if promise.first == player:
                reckoning.add(
                    Factor(Concern.VOTES, player, promise.subject), -_PRICE_OF_A_VOTE * promise.turns
                )

    def _add_joint_war(self, reckoning: Reckoning, player: str, pact: Sign, outcome: Outcome) -> None:
        """An offensive treaty matters when a party holds a casus belli that the two together would use."""
        state, judge, target = self.state, self.judge, pact.subject
        if pact.kind != OFFENSIVE or treaties.find(state, pact):
            return

        def together(party: str) -> float:
            return war_plan(Outlook(outcome.state, party, judge.outlook(party).temperament), target).points

        partner = pact.second if player == pact.first else pact.first
        for holder in (player, partner):
            if any(claim.against == target for claim in claims_held(state, holder)) and together(holder) > 0:
                if holder == player:
                    points = together(player) - max(0.0, judge.plan(player, target).points)
                    points *= trust(state, player, partner)
                else:
                    points = max(together(player), -price_of_a_breach(judge.outlook(player)))
                reckoning.add(Factor(Concern.JOINT_WAR, player, target), points)
                return

    def _add_rent(self, reckoning: Reckoning, player: str, goods: Terms, outcome: Outcome) -> None:
        """A ruler who admits a newcomer wants a good part of the newcomer's profit."""
        state, judge, charged = self.state, self.judge, {player}
        for clause in goods:
            if not isinstance(clause, Codominion) or is_disputed(state, clause.area):
                continue
            rulers = set(map(state.party, markers.controllers(state, clause.area)))
            for party in (
                sorted(set(map(state.party, clause.powers)) - rulers - charged) if player in rulers else ()
            ):
                charged.add(party)
                profit = self._profit_of(party, goods)
                rate = _RENT + _RENT_A_SHARE * (self.shares_held(party, outcome) - 1)
                rate += max(0.0, judge.rivalry.danger(player, party) - judge.outlook(player).envy(party))
                reckoning.add(Factor(Concern.SHARE, party, clause.area), -rate * max(0.0, profit))

    def _profit_of(self, party: str, goods: Terms) -> float:
        judge = self.judge
        shares = tuple(clause for clause in goods if isinstance(clause, Codominion))
        return judge.change(party, judge.after(shares, OFFER), judge.present).total

    def shares_held(self, party: str, outcome: Outcome) -> int:
        state = outcome.state
        held = (area for power in state.powers_of(party) for area in markers.controlled(state, power))
        return sum(len(markers.controllers(state, area)) > 1 for area in held)
