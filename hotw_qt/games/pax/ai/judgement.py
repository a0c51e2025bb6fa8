"""What a bargain is worth to each player, once quarrels have run their likely course."""

from collections.abc import Callable
from functools import cached_property

from hotw_qt.games.pax.ai.bargaining.factors import Concern, Factor, Reckoning
from hotw_qt.games.pax.ai.bargaining.pacts import worth_of_treaties
from hotw_qt.games.pax.ai.bargaining.retreats import retreat
from hotw_qt.games.pax.ai.bargaining.rivalry import Rivalry
from hotw_qt.games.pax.ai.bargaining.trust import trust
from hotw_qt.games.pax.ai.outcome import Outcome
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament, dominance
from hotw_qt.games.pax.ai.strategy import WarPlan, war_plan
from hotw_qt.games.pax.engine import clauses
from hotw_qt.games.pax.engine.awards import ALLIANCE_WEB, awards_met
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import Cancel, Clause, Sign
from hotw_qt.games.pax.engine.negotiation import offer_refusal
from hotw_qt.games.pax.engine.records import OFFER, Treaty
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import Phase

_NUISANCE = 1.0  # points, for facing a casus belli that is unlikely to be used
_DREAD = 1.25  # of the losses foreseen in a war that is worth declaring, since others tend to join in
_RELIEF = 3.0  # points: what it would pay beyond the cost of giving way, to be spared that
_LEVERAGE = 0.5  # points, for holding one
_RESTRAINT = 0.7  # of a casus belli's force, which a treaty between the two takes away if it is kept
_TOOTHLESS = 0.25  # a chance of commanding the sea
_RETURN_A_TURN = 0.35  # on money that can still be spent on markers, as the game opens
# How much of each of a rival's gains is held against a bargain. Its worries are its own affair.
_GRUDGES = {
    Concern.CASH: 1.0,
    Concern.TURNLY_POINTS: 2.2,  # so that a favourite must pay even for a treaty that scores for both
    **dict.fromkeys((Concern.SAFETY, Concern.FREE_HAND), 0.5),
    Concern.SPHERE: 0.3,
    Concern.ALLIANCES: 1.8,  # a rival that nears the award can also pay more for the partners that are left
}


class Judge:
    """One player's reckoning. It supposes that everybody else has an ordinary temperament."""

    def __init__(self, outlook: Outlook) -> None:
        self.state, self.rules, self.own = outlook.state, outlook.rules, outlook
        self.rivalry = Rivalry(outlook)
        self._outlooks = {outlook.player: outlook}
        self._plans: dict[tuple[str, str], WarPlan] = {}
        self._boards: list[tuple[object, dict[str, float]]] = []
        self._treaties: dict[tuple[str, tuple[Treaty, ...]], Reckoning] = {}
        self._outcomes: dict[tuple[tuple[Clause, ...], str], Outcome] = {}
        self._concerned: dict[tuple[Outcome, Outcome], set[str]] = {}
        self._changes: dict[tuple[str, Outcome, Outcome], Reckoning] = {}

    def outlook(self, player: str) -> Outlook:
        if player not in self._outlooks:
            self._outlooks[player] = Outlook(self.state, player, Temperament())
            self._outlooks[player].prospects = self.own.prospects
        return self._outlooks[player]

    def plan(self, player: str, target: str) -> WarPlan:
        if (player, target) not in self._plans:
            self._plans[player, target] = war_plan(self.outlook(player), target)
        return self._plans[player, target]

    @cached_property
    def present(self) -> Outcome:
        return Outcome(self.state)

    def supposing(self, change: Callable[[State], object]) -> Outcome:
        trial = self.state.copy()
        change(trial)
        return Outcome(trial)

    def after(self, terms: tuple[Clause, ...], purpose: str) -> Outcome:
        if (terms, purpose) not in self._outcomes:
            trial, settled = self.state.copy(), None
            author = trial.proposal.author if trial.proposal else self.own.player
            clauses.execute(trial, terms, purpose, UNRECORDED, author)
            if all(isinstance(clause, Sign | Cancel) for clause in terms):  # the board settles as before
                settled = self.present.settled.copy()
                settled.treaties = trial.treaties
            self._outcomes[terms, purpose] = Outcome(trial, settled)
        return self._outcomes[terms, purpose]

    def gain(self, player: str, outcome: Outcome, instead_of: Outcome | None = None) -> float:
        return self.reckon(player, outcome, instead_of).total

    def reckon(self, player: str, outcome: Outcome, instead_of: Outcome | None = None) -> Reckoning:
        """The player's own gain, less its share of tension and its rivals' gains, each by its danger."""
        before = instead_of or self.present
        reckoning = self._quarrels_aside(player, outcome, before)
        if outcome.state.great_war is None:  # a bargain that ends the game spares nobody a war
            self._add_quarrels(reckoning, player, outcome, before)
        return reckoning

    def _quarrels_aside(self, player: str, outcome: Outcome, before: Outcome) -> Reckoning:
        outlook, reckoning = self.outlook(player), Reckoning(self.change(player, outcome, before))
        for other in self.state.players:
            for factor, points in self.change(other, outcome, before).items() if other != player else ():
                if factor.concern is Concern.COLONIES:
                    reckoning.add(factor, -points * outlook.envy(other))
                elif grudge := _GRUDGES.get(factor.concern):
                    reckoning.add(factor, -points * grudge * self.rivalry.danger(player, other))
        rise = outcome.settled.tension - before.settled.tension
        reckoning.add(Factor(Concern.TENSION, player), -rise * outlook.tension_price)
        blamed = (outcome.settled.great_war == player) - (before.settled.great_war == player)
        reckoning.add(Factor(Concern.BLAME, player), -blamed * outlook.blame)
        return reckoning

    def change(self, player: str, outcome: Outcome, before: Outcome) -> Reckoning:
        """What the player itself gains and loses, quarrels aside."""
        if (player, outcome, before) in self._changes:
            return self._changes[player, outcome, before]
        change = self._changes[player, outcome, before] = Reckoning()
        new, old = outcome.settled, before.settled
        if self._touches(player, outcome, before):
            change.add(Factor(Concern.COLONIES, player), self._board(new, player) - self._board(old, player))
        pounds = new.treasury[player] - old.treasury[player]
        change.add(Factor(Concern.CASH, player), pounds * self.pound(player))
        if self._scores_turnly[player]:
            turnly = self._turnly(new, player) - self._turnly(old, player)
            change.add(Factor(Concern.TURNLY_POINTS, player), turnly * min(2.0, 1 + self.own.turns))
        if outcome.treaties_of(player) != before.treaties_of(player):
            change.include(self._worth_of_treaties(player, outcome))
            change.include(self._worth_of_treaties(player, before), -1)
        return change

    def _add_quarrels(self, reckoning: Reckoning, player: str, outcome: Outcome, before: Outcome) -> None:
        """Its own quarrels that end, begin or are bound by a treaty, less what the other side gains."""
        for pair in sorted({pair for pair, _ in outcome.quarrels.items() ^ before.quarrels.items()}):
            holder, target = pair
            sides = ((holder, target, Concern.FREE_HAND), (target, holder, Concern.SAFETY))
            for party, foe, concern in sides if player in pair else ():
                if party in self.state.players:
                    force = self._force(outcome, party, pair) - self._force(before, party, pair)
                    weight = (
                        1.0 if party == player else -_GRUDGES[concern] * self.rivalry.danger(player, party)
                    )
                    reckoning.add(Factor(concern, party, foe), weight * force * self.quarrel(party, *pair))

    def _is_toothless(self, holder: str, target: str) -> bool:
        """Much the weaker at sea, and with no border to march over: a war need not be planned."""
        navies = (self.own.strength([party], fleets=True) for party in (holder, target))
        return dominance(*navies) < _TOOTHLESS and controlled(self.state, target).isdisjoint(
            self.rules.borders[holder]
        )

    def pound(self, player: str) -> float:
        """In points. Before the movement phase, a pound may still buy markers."""
        state, outlook = self.state, self.own
        youth = 1 - state.turn / len(self.rules.turns)
        growth = _RETURN_A_TURN * outlook.turns * youth * youth if state.phase <= Phase.MOVEMENT else 0.0
        return outlook.points(player, 1 + growth)

    @cached_property
    def _scores_turnly(self) -> dict[str, bool]:
        owners = {
            self.state.party(each.power) for each in self.rules.awards.values() if each.timing == "each-turn"
        }
        return {player: bool(owners & {"", player}) for player in self.state.players}

    def _touches(self, player: str, outcome: Outcome, before: Outcome) -> bool:
        """Whether the board differs where the player has a marker, or an award of its own."""
        if (outcome, before) not in self._concerned:
            new, old, party = outcome.settled.markers, before.settled.markers, self.state.party
            areas = {area for area, _ in new.items() ^ old.items()} if new != old else set()
            owners = {
                party(each.power) for area in areas for each in (*new.get(area, ()), *old.get(area, ()))
            }
            hopefuls = {
                party(each.power) for each in self.rules.awards.values() if areas.intersection(each.areas)
            }
            self._concerned[outcome, before] = owners | hopefuls
        return player in self._concerned[outcome, before]

    def _turnly(self, state: State, player: str) -> int:
        return sum(award.vp for award in awards_met(state, player, "each-turn"))

    def _board(self, state: State, player: str) -> float:
        """Markers, and the awards that they meet."""
        known = next((worth for markers, worth in self._boards if markers == state.markers), None)
        if known is None:
            known = {}
            self._boards.append((state.markers, known))
        if player not in known:
            awards = sum(award.vp for award in awards_met(state, player, "end") if award.test != ALLIANCE_WEB)
            nearness = state.turn / (state.turn + self.own.turns)
            known[player] = self.own.empire_points(player, state) + nearness * awards
        return known[player]

    def _worth_of_treaties(self, player: str, outcome: Outcome) -> Reckoning:
        key = player, outcome.treaties_of(player)
        if key not in self._treaties:
            self._treaties[key] = worth_of_treaties(self.outlook(player), self.rivalry, key[1])
        return self._treaties[key]

    def _force(self, outcome: Outcome, player: str, pair: tuple[str, str]) -> float:
        if not outcome.quarrels.get(pair):
            return float(pair in outcome.quarrels)
        return 1 - _RESTRAINT * (1.0 if player == pair[0] else trust(self.state, player, pair[0]))

    def aggressors(self, target: str) -> list[str]:
        """The players who hold a casus belli against the target, and would gain by using it."""
        return [
            holder
            for holder in self.state.players
            if (holder, target) in self.present.quarrels
            and not self._is_toothless(holder, target)
            and self.plan(holder, target).points > 0
        ]

    def quarrel(self, player: str, holder: str, target: str) -> float:
        """What a casus belli is worth to a player: a war that it could start, or one that it may suffer."""
        if self.state.wars or not holder or player not in (holder, target):
            return 0.0
        if self._is_toothless(holder, target):
            return _LEVERAGE if player == holder else -_NUISANCE
        plan = self.plan(holder, target)
        if player == holder:
            return max(_LEVERAGE, plan.points)
        return -_NUISANCE - (self._price_of_peace(holder, target) if plan.points > 0 else 0.0)

    def _price_of_peace(self, holder: str, target: str) -> float:
        """What the war would cost its target, or giving way if that is cheaper and still possible."""
        state, plan = self.state, self.plan(holder, target)
        if self.own.would_erupt(self.rules.tension["declaration"]):
            return 0.0  # the game would end before a shot was fired
        war = _DREAD * plan.estimate.their_losses + plan.tension * max(
            0.0, self.outlook(target).tension_price
        )
        terms = retreat(state, target, [holder]) if state.phase == Phase.NEGOTIATION else ()
        if not terms or offer_refusal(state, terms, OFFER):
            return war
        given_up = -self._quarrels_aside(target, self.after(terms, OFFER), self.present).total
        return min(war, max(0.0, given_up) + _RELIEF)
