"""What a bargain is worth to each player, once quarrels have run their likely course."""

from collections.abc import Callable
from functools import cached_property

from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.strategy import WarPlan, war_plan
from hotw_qt.games.pax.engine import clauses
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.disputes import end_and_settle
from hotw_qt.games.pax.engine.garrisons import tidy_up
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import Clause
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import DEFENSIVE, KEEP_OUT, OFFENSIVE, PROTECTORATE
from hotw_qt.games.pax.engine.units import forces
from hotw_qt.games.pax.engine.victory import treaty_points

_NUISANCE = 1.0  # points, for facing a casus belli that is unlikely to be used
_CHANCE_OF_WAR = 0.25  # from one that is worth using: the Congress or a bargain may yet end it
_LEVERAGE = 0.5  # points, for holding one
_ENTANGLEMENT = {DEFENSIVE: 0.3, OFFENSIVE: 1.5}  # points a turn
_PROMISE = 0.25  # of a protectorate's worth, for keeping out of its area
_PARTIAL_WEB = 0.6  # of the award, for being on the way to it
_WEB_TURNS = 2  # how near the end must be


class Outcome:
    """A position that a bargain leads to."""

    def __init__(self, judge: "Judge", state: State) -> None:
        self._judge, self.state = judge, state
        self.settled = state.copy()
        end_and_settle(self.settled, lambda claim: True, UNRECORDED)
        if not state.wars and any(
            controlled(state, power) - forces(state, power).keys() for power in state.seat_of
        ):
            tidy_up(self.settled, UNRECORDED)  # control gained by a clause may find no garrison
        self.quarrels = {(state.commander(claim.holder), claim.against) for claim in state.casus_belli}
        self._assets: dict[str, float] = {}

    def assets(self, player: str) -> float:
        if player not in self._assets:
            self._assets[player] = self._judge.assets(self.settled, player)
        return self._assets[player]

    def gain_over(self, other: "Outcome", player: str) -> float:
        points = self.assets(player) - other.assets(player)
        for quarrel in sorted(self.quarrels ^ other.quarrels):
            points += self._judge.quarrel(player, *quarrel) * (1 if quarrel in self.quarrels else -1)
        return points


class Judge:
    """One player's reckoning. It supposes that everybody else has an ordinary temperament."""

    def __init__(self, outlook: Outlook) -> None:
        self.state, self.rules, self.own = outlook.state, outlook.rules, outlook
        self._outlooks = {outlook.player: outlook}
        self._plans: dict[tuple[str, str], WarPlan] = {}
        self._boards: list[tuple[object, dict[str, float]]] = []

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
        return Outcome(self, self.state)

    def supposing(self, change: Callable[[State], object]) -> Outcome:
        trial = self.state.copy()
        change(trial)
        return Outcome(self, trial)

    def after(self, terms: tuple[Clause, ...], purpose: str) -> Outcome:
        return self.supposing(lambda trial: clauses.execute(trial, terms, purpose, UNRECORDED))

    def gain(self, player: str, outcome: Outcome, instead_of: Outcome | None = None) -> float:
        """The player's own gain, less its share of tension and the gains of those whom it envies."""
        before, outlook = instead_of or self.present, self.outlook(player)
        points = outcome.gain_over(before, player)
        for other in self.state.players:
            if envy := outlook.envy(other):
                points -= envy * outcome.gain_over(before, other)
        points -= (outcome.settled.tension - before.settled.tension) * outlook.tension_price
        blamed = (outcome.settled.great_war == player) - (before.settled.great_war == player)
        return points - blamed * outlook.blame

    def assets(self, state: State, player: str) -> float:
        outlook = self.own
        points = outlook.points(player, state.treasury[player]) + self._board(state, player)
        points += min(2.0, 1 + outlook.turns) * sum(
            award.vp for award in awards_met(state, player, "each-turn")
        )
        return points + self._treaties(state, player)

    def _board(self, state: State, player: str) -> float:
        """Markers, and the awards that they meet. Most bargains leave the board alone."""
        known = next((worth for markers, worth in self._boards if markers == state.markers), None)
        if known is None:
            known = {}
            self._boards.append((state.markers, known))
        if player not in known:
            awards = sum(
                award.vp for award in awards_met(state, player, "end") if award.test != "alliance-web"
            )
            nearness = state.turn / (state.turn + self.own.turns)
            known[player] = self.own.empire_points(player, state) + nearness * awards
        return known[player]

    def _treaties(self, state: State, player: str) -> float:
        last_turn = state.turn + round(self.own.turns)
        points, lasting = 0.0, set()
        for treaty in state.treaties:
            if not (partner := treaty.partner(player)):
                continue
            turns = min(treaty.last_turn, last_turn) - state.turn + 1
            points -= _ENTANGLEMENT.get(treaty.kind, 0.0) * turns
            if treaty.kind == DEFENSIVE:
                points += treaty_points(state, player, partner) * turns
                if treaty.since < last_turn <= treaty.last_turn:
                    lasting.add(partner)
            elif treaty.kind == KEEP_OUT and treaty.first == player:
                forgone = self.own.points(player, self.own.marker_pounds(PROTECTORATE, treaty.subject))
                points -= _PROMISE * max(0.0, forgone)
        if last_turn - state.turn <= _WEB_TURNS:
            needed = (len(state.players) - 1) // 2 + 1
            web = sum(award.vp for award in self.rules.awards.values() if award.test == "alliance-web")
            # Any partner will do, so nobody sets out to build a web that also completes the leader's.
            begun = len(lasting - {self.own.leader}) / needed
            points += web if len(lasting) >= needed else web * _PARTIAL_WEB * begun
        return points

    def quarrel(self, player: str, holder: str, target: str) -> float:
        """What a casus belli is worth to a player: a war that it could start, or one that it may suffer."""
        if self.state.wars or not holder or player not in (holder, target):
            return 0.0
        plan = self.plan(holder, target)
        if player == holder:
            return max(_LEVERAGE, plan.points)
        return -_NUISANCE - (_CHANCE_OF_WAR * plan.estimate.their_losses if plan.points > 0 else 0.0)
