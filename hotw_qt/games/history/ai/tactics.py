"""The decisions of one position within a turn: what to build, where to aim, and when to play a card."""

from collections.abc import Sequence
from functools import cached_property

from hotw_qt.games.history.ai import card_timing, imagining, targeting
from hotw_qt.games.history.ai.appraisal import Appraisal, walls_of
from hotw_qt.games.history.ai.campaign import FIRST
from hotw_qt.games.history.ai.efforts import Effort
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.planner import Plan, Planner, Step
from hotw_qt.games.history.engine import building, pieces
from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.effects.bonuses import AttackBonus, Surprise, Treachery
from hotw_qt.games.history.engine.effects.minor_empire import MinorEmpire
from hotw_qt.games.history.engine.effects.reinforcements import Allies, Grant
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.moves import ARMY, BUILDS, END_MOVE, HOLD_MOVE, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, MONUMENT, OCEAN, RETREAT, TARGET, State

_SHORTLIST = 4
_WORTHWHILE = 0.01  # in units: a card that gains less does nothing, and is not played
_LIKELY = 0.7


class Tactics:
    def __init__(self, outlook: Outlook, state: State) -> None:
        self.outlook, self.state = outlook, state
        self.appraisal = Appraisal(outlook, state)
        self._aided: dict[Move, Plan] = {}

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.appraisal, self.state)

    @cached_property
    def plan(self) -> Plan:
        return self.planner.best(self.outlook.style.width)

    @cached_property
    def sketch(self) -> float:
        """The worth of the rest of the turn with no more cards, by a quick search."""
        if self.state.phase == BUILD and self.outlook.style.width == self.outlook.style.sketch:
            return self.plan.worth
        return self.worth_after(self.state)

    def worth_after(self, state: State, width: int = 0) -> float:
        """What this turn gains by reaching a later position, finishing its card and building on from it."""
        while state.phase == TARGET:
            state = imagining.succeeded(state, targeting.aims(Appraisal(self.outlook, state))[0].move)
        state = imagining.ready_to_build(state)
        after = self.appraisal if state is self.state else Appraisal(self.outlook, state)
        return (
            self.appraisal.gain(after) + Planner(after, state).best(width or self.outlook.style.sketch).worth
        )

    def choose(self, moves: Sequence[Move]) -> Move:
        phase = self.state.phase
        if phase not in (BEFORE, BUILD):
            worths = self.pick_worths(moves)
            return max(worths, key=worths.__getitem__)
        usual = START_MOVE if phase == BEFORE else self.build(moves)
        surpluses = {move: self.card_surplus(move, usual) for move in moves if move.verb == PLAY}
        best = max(surpluses, key=surpluses.__getitem__, default=usual)
        if surpluses.get(best, 0.0) <= 0:
            return usual
        return best if phase == BEFORE else self._approach(best, moves)

    # Builds.

    def build(self, moves: Sequence[Move]) -> Move:
        if self.plan.steps and self.plan.steps[0].move in moves:
            return self.plan.steps[0].move
        builds = [move for move in moves if move.verb in BUILDS]
        best = max(builds, key=self._leftover_rate, default=END_MOVE)
        return END_MOVE if END_MOVE in moves and builds and self._leftover_rate(best) <= 0 else best

    def _leftover_rate(self, move: Move) -> float:
        """For strength that no plan wants, and for units that must be placed."""
        worth = self.planner.defences.worths.get(move)
        if worth is None:
            chance, after = imagining.success(self.state, move)
            worth = chance * self.appraisal.gain(Appraisal(self.outlook, after))
        return worth / building.cost(self.state, move.verb)

    # Picks and fleets' choices.

    def pick_worths(self, moves: Sequence[Move]) -> dict[Move, float]:
        phase = self.state.phase
        if phase == TARGET:
            return self._aim_worths()
        weigh = {RETREAT: self._refuge_worth, MONUMENT: self._site_worth, OCEAN: self._engagement_worth}
        return {move: weigh[phase](move) for move in moves}

    def _refuge_worth(self, move: Move) -> float:
        after, land = self.state.copy(), self.state.rules.board.lands.index[move.target]
        pieces.add_army(after, land, after.empire_at[land])
        return self.appraisal.gain(Appraisal(self.outlook, after))

    def _site_worth(self, move: Move) -> float:
        land, points = (
            self.state.rules.board.lands.index[move.target],
            self.state.rules.constants.monument_points,
        )
        works = self.appraisal.works(land, self.outlook.me) + points
        walls = walls_of(self.state, land)
        return points * self.outlook.survival.hold_chances(land, self.state.armies[land], walls, works).turns

    def _engagement_worth(self, move: Move) -> float:
        if move == HOLD_MOVE:
            return 0.0
        chance, won = imagining.success(self.state, move)
        gain = self.appraisal.gain(Appraisal(self.outlook, won)) + self.outlook.style.zeal * self.outlook.unit
        # A fleet is needed only while there is something left to carry.
        is_needed = self.state.turn.strength or self.state.turn.grants
        return chance * gain - (1 - chance) * self.outlook.price * (1.5 if is_needed else 0.3)

    @cached_property
    def without_card(self) -> "Tactics":
        """As if the card that is being aimed did no more."""
        unplayed = self.state.copy()
        unplayed.phase = BUILD if unplayed.turn.started else BEFORE
        return Tactics(self.outlook, unplayed)

    def _aim_worths(self, parent: "Tactics | None" = None) -> dict[Move, float]:
        """With foresight, the best few are judged by the whole turn that would follow."""
        state, aims = self.state, targeting.aims(self.appraisal)
        worths = {aim.move: aim.worth for aim in aims}
        effect = state.rules.cards[state.turn.card].effect
        if len(aims) == 1 and parent is None:
            return worths
        if not (self.outlook.style.foresight or isinstance(effect, Allies)):
            return worths
        parent = parent or self.without_card
        shortlist = [aim.move for aim in aims[:_SHORTLIST]]
        if state.turn.started:
            wanted = {step.move.target for step in parent.plan.steps[:2]}
            shortlist += [move for move in worths if move.target in wanted and move not in shortlist]
        for move in shortlist:
            worths[move] += self._help_to_plan(move, parent.sketch)
        floor = min(worths[move] for move in shortlist) - _WORTHWHILE
        return {move: worth if move in shortlist else min(worth, floor) for move, worth in worths.items()}

    def _help_to_plan(self, move: Move, unaided: float) -> float:
        """What the pick adds to the empire's own builds, or takes from them by doing their work."""
        chance, after = imagining.success(self.state, move)
        direct = self.appraisal.gain(Appraisal(self.outlook, after))
        if after.phase == TARGET and not isinstance(after.rules.cards[after.turn.card].effect, Allies):
            after.phase = BUILD if after.turn.started else BEFORE
        while after.phase == TARGET:
            after = imagining.succeeded(after, targeting.aims(Appraisal(self.outlook, after))[0].move)
            direct = self.appraisal.gain(Appraisal(self.outlook, after))
        return chance * (self.worth_after(after) - direct - unaided)

    # Cards.

    def card_of(self, move: Move) -> tuple[int, Effect]:
        card = self.state.rules.card_names.index[move.target]
        return card, self.state.rules.cards[card].effect

    def reserve(self, move: Move) -> float:
        card, _ = self.card_of(move)
        kept = card_timing.reserve(self.outlook, self.state, card)
        slot = card_timing.slot_price(self.outlook, self.state, card)
        return kept + slot + _WORTHWHILE * self.outlook.unit

    def card_surplus(self, move: Move, usual: Move) -> float:
        """How much more the card gains now than by waiting; zero or less if this is not its moment."""
        reserve = self.reserve(move)
        if not self.is_timely(move, usual):
            return 0.0
        return self.card_gain(move, reserve) - reserve

    def aided_plan(self, move: Move) -> Plan:
        """The rest of the turn after a card that helps the builds and moves no piece."""
        if move not in self._aided:
            planner = Planner(self.appraisal, imagining.succeeded(self.state, move))
            self._aided[move] = planner.best(self.outlook.style.sketch)
        return self._aided[move]

    def _is_scheme(self, move: Move) -> bool:
        """With foresight, a card for a single attack may change the plan, to a prize too hard without it."""
        return self.outlook.style.schemes and isinstance(self.card_of(move)[1], Surprise | Treachery)

    def _approach(self, move: Move, moves: Sequence[Move]) -> Move:
        """The card, or a build on the way to the attack that it is meant for."""
        if not self._is_scheme(move):
            return move
        first = self.aided_plan(move).steps[0].move
        return move if self._is_attack(first) or first not in moves else first

    def _is_attack(self, move: Move) -> bool:
        lands = self.state.rules.board.lands
        return move.verb == ARMY and self.planner.campaign.is_defended(lands.index[move.target])

    def aided_attack(self, move: Move) -> Move | None:
        """The first attack on a land that would follow the card."""
        return next((step.move for step in self.aided_plan(move).steps if self._is_attack(step.move)), None)

    def _is_best_target(self, move: Move) -> bool:
        """No land that the plan is likely to reach needs the card more than the one that would get it."""
        attack, campaign = self.aided_attack(move), self.planner.campaign
        if attack is None:
            return False
        land = self.state.rules.board.lands.index[attack.target]
        effort = campaign.army_effort(land, FIRST, campaign.front().easy >> land & 1)
        return not self._has_harder(self.plan.steps, effort)

    @staticmethod
    def _has_harder(steps: Sequence[Step], effort: Effort) -> bool:
        likely = (step for step in steps if step.reached > _LIKELY and step.move.verb == ARMY)
        return any(step.effort.expected > effort.expected for step in likely)

    def is_timely(self, move: Move, usual: Move) -> bool:
        """A card that is played among the builds waits for the build that it helps, or for the end."""
        state, (_, effect) = self.state, self.card_of(move)
        if state.phase == BEFORE:
            return True
        if self._is_scheme(move):
            return self._is_best_target(move)
        if isinstance(effect, AttackBonus | Surprise | Treachery):
            if not self.plan.steps or not self.plan.steps[0].effort.is_battle or usual.verb not in BUILDS:
                return False
            if not self._shortens_odds(move, usual):
                return False
            first, *rest = self.plan.steps
            return isinstance(effect, AttackBonus) or not self._has_harder(rest, first.effort)
        if usual == END_MOVE:
            return True
        if isinstance(effect, Grant):
            return usual.verb == effect.unit or not self.plan.steps
        names = state.rules.names_of(effect.target_table())
        target = names.index.get(usual.target)
        return not effect.pick_count() or (target is not None and bool(effect.targets(state) >> target & 1))

    def _shortens_odds(self, move: Move, build: Move) -> bool:
        aided = imagining.succeeded(self.state, move)
        return forecast(aided, build).chance > forecast(self.state, build).chance

    def can_wait(self, move: Move, build: Move) -> bool:
        """Whether the card would gain as much after the build."""
        if self._is_scheme(move) and not self._is_best_target(move):
            return True
        is_for_battle = isinstance(self.card_of(move)[1], AttackBonus | Surprise | Treachery)
        return not (is_for_battle and self._shortens_odds(move, build))

    def card_gain(self, move: Move, reserve: float = 0.0) -> float:
        """What playing the card now adds to the turn. Far below `reserve`, a rough answer will do."""
        _, effect = self.card_of(move)
        chance, after = imagining.success(self.state, move)
        if isinstance(effect, MinorEmpire):
            return max(self.worth_after(after), self.outlook.price)
        if after.phase == TARGET:
            aiming = Tactics(self.outlook, after)
            rough = targeting.aims(aiming.appraisal)[0].worth
            if rough < reserve / 2 and not self.state.turn.started:
                return rough
            return max(aiming._aim_worths(self).values())
        if isinstance(effect, AttackBonus | Surprise | Treachery | Grant):
            if after.phase == BUILD:
                return self.aided_plan(move).worth - self.sketch
        elif not self.outlook.style.foresight:
            return chance * self.appraisal.gain(Appraisal(self.outlook, after))
        return chance * (self.worth_after(after) - self.sketch)
