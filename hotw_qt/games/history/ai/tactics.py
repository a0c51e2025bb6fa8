"""The decisions of one position within a turn: what to build, where to aim, and when to play a card."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import card_timing, imagining, targeting
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.area_appraisal import walls_of
from hotw_qt.games.history.ai.campaign import FIRST
from hotw_qt.games.history.ai.efforts import Effort
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.planner import Plan, Planner, Step
from hotw_qt.games.history.engine import building, picks, pieces, resolving
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.moves import ARMY, BUILDS, END_MOVE, HOLD_MOVE, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.script import Script
from hotw_qt.games.history.engine.state import BEFORE, BUILD, MONUMENT, OCEAN, RETREAT, TARGET, State

_SHORTLIST = 4
_WORTHWHILE = 0.01  # in units: a card that gains less does nothing, and is not played
_LIKELY = 0.7
_SURE = 0.95
_BEST_ARMY = 1.4  # in units: few of the armies that a card saves will earn more
_FOR_BATTLES = frozenset({"battles", "attack"})
_FOR_BUILDS = _FOR_BATTLES | {"units"}


class Tactics:
    def __init__(self, outlook: Outlook, state: State) -> None:
        self.outlook, self.state = outlook, state
        self.appraisal = Appraisal(outlook, state)
        self._aided: dict[Move, Plan] = {}

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.appraisal, self.state)

    @cached_property
    def _search(self) -> Iterator[Plan]:
        return self.planner.search(self.outlook.style.width)

    @cached_property
    def _early_plan(self) -> Plan:
        return next(self._search)

    @property
    def first_step(self) -> Step | None:
        """The plan's, which is mostly known long before the rest."""
        return self._early_plan.steps[0] if self._early_plan.steps else None

    @cached_property
    def plan(self) -> Plan:
        early = self._early_plan
        return next(self._search, early)

    @cached_property
    def sketch(self) -> float:
        """The worth of the rest of the turn with no more cards, by a quick search."""
        if self.state.phase == BUILD and self.outlook.style.width == self.outlook.style.sketch:
            return self.plan.worth
        return self.worth_after(self.state)

    def worth_after(self, state: State, width: int = 0) -> float:
        """What this turn gains by reaching a later position, finishing its card and building on from it."""
        state = imagining.ready_to_build(targeting.finished(self.outlook, state))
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
        builds = [move for move in moves if move.verb in BUILDS]
        if builds and self.first_step and self.first_step.move in builds:
            return self.first_step.move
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
        helps = state.rules.cards[state.turn.card].script.helps_builds
        if len(aims) == 1 and parent is None:
            return worths
        if not (self.outlook.style.foresight or helps):
            return worths
        parent = parent or self.without_card
        is_few = helps and picks.target_table(state) in ("waters", "options")
        shortlist = [aim.move for aim in aims[: len(aims) if is_few else _SHORTLIST]]
        if state.turn.started:
            is_preparing = resolving.current_step(state).aiming() == "prepare"
            wanted = {step.move.target for step in parent.plan.steps[: 2 * _SHORTLIST if is_preparing else 2]}
            shortlist += [move for move in worths if move.target in wanted and move not in shortlist]
        for move in shortlist:
            worths[move] += self._help_to_plan(move, parent.sketch)
        floor = min(worths[move] for move in shortlist) - _WORTHWHILE
        return {move: worth if move in shortlist else min(worth, floor) for move, worth in worths.items()}

    def _help_to_plan(self, move: Move, unaided: float) -> float:
        """What the pick adds to the empire's own builds, or takes from them by doing their work."""
        chance, after = imagining.success(self.state, move)
        direct = self.appraisal.gain(Appraisal(self.outlook, after))
        if after.phase == TARGET and not after.rules.cards[after.turn.card].script.helps_builds:
            after.phase = BUILD if after.turn.started else BEFORE
        elif after.phase == TARGET:
            after = targeting.finished(self.outlook, after)
            direct = self.appraisal.gain(Appraisal(self.outlook, after))
        return chance * (self.worth_after(after) - direct - unaided)

    # Cards.

    def card_of(self, move: Move) -> tuple[int, Script]:
        card = self.state.rules.card_names.index[move.target]
        return card, self.state.rules.cards[card].script

    def is_only_for(self, move: Move, purposes: frozenset[str]) -> bool:
        """Whether the card asks for no pick, and does nothing else."""
        script = self.card_of(move)[1]
        return (
            bool(script.purposes)
            and script.purposes <= purposes
            and not any(step.pick_count() for step in script.steps)
        )

    def reserve(self, move: Move) -> float:
        card, _ = self.card_of(move)
        kept = card_timing.reserve(self.outlook, self.state, card)
        slot = card_timing.slot_price(self.outlook, self.state, card)
        return kept + slot + _WORTHWHILE * self.outlook.unit

    def card_surplus(self, move: Move, usual: Move) -> float:
        """How much more the card gains now than by waiting; zero or less if this is not its moment."""
        if (usual.verb in BUILDS and self._is_too_soon(move)) or not self.is_timely(move, usual):
            return 0.0
        reserve = self.reserve(move)
        return self.card_gain(move, reserve) - reserve

    def _is_too_soon(self, move: Move) -> bool:
        """Whether help in battle would plainly save too few armies, which needs no second plan to see."""
        if self.outlook.style.foresight or not self.is_only_for(move, _FOR_BATTLES):
            return False
        first, rules, script = self.first_step, self.state.rules, self.card_of(move)[1]
        if first is None or not first.effort.is_battle:
            return False
        if "battles" in script.purposes:
            saved = (
                add_up(card_timing.size(rules, step) for step in script.steps)
                * self.planner.campaign.strength
            )
        else:
            saved = (first.effort.expected - first.effort.least) * (first.reached > _SURE)
        return 0 < _BEST_ARMY * self.outlook.unit * saved / rules.constants.army_cost < self.reserve(move)

    def aided_plan(self, move: Move) -> Plan:
        """The rest of the turn after a card that helps the builds and moves no piece."""
        if move not in self._aided:
            after = imagining.succeeded(self.state, move)
            is_alike = self.state.phase == BUILD and after.turn.navigated == self.state.turn.navigated
            planner = Planner(self.appraisal, after, self.planner.prizes if is_alike else None)
            self._aided[move] = planner.best(self.outlook.style.sketch)
        return self._aided[move]

    def _is_scheme(self, move: Move) -> bool:
        """With foresight, a card for a single attack may change the plan, to a prize too hard without it."""
        return self.outlook.style.schemes and self.is_only_for(move, frozenset({"attack"}))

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
        effort = campaign.army_effort(land, FIRST, campaign.front().route(land))
        return not self._has_harder(self.plan.steps, effort)

    @staticmethod
    def _has_harder(steps: Sequence[Step], effort: Effort) -> bool:
        likely = (step for step in steps if step.reached > _LIKELY and step.move.verb == ARMY)
        return any(step.effort.expected > effort.expected for step in likely)

    def is_timely(self, move: Move, usual: Move) -> bool:
        """A card that is played among the builds waits for the build that it helps, or for the end."""
        state, (_, script) = self.state, self.card_of(move)
        if state.phase == BEFORE or any(condition.is_fleeting for condition in script.conditions):
            return True
        if self._is_scheme(move):
            return self._is_best_target(move)
        if self.is_only_for(move, _FOR_BATTLES):
            first = self.first_step if usual.verb in BUILDS else None
            if not first or not first.effort.is_battle:
                return False
            if not self._shortens_odds(move, usual):
                return False
            return "battles" in script.purposes or not self._has_harder(self.plan.steps[1:], first.effort)
        if usual == END_MOVE:
            return True
        if self.is_only_for(move, frozenset({"units"})):
            return any(step.granted() == usual.verb for step in script.steps) or not self.first_step
        opening = script.opening_step(state)
        if "harvest" in script.purposes or opening is None:
            return False
        table = opening.target_table()
        if (
            not opening.pick_count()
            or table not in picks.ON_THE_MAP
            or (script.helps_builds and table == "waters")
        ):
            return True
        target = state.rules.names_of(table).index.get(usual.target)
        return target is not None and bool(opening.targets(state) >> target & 1)

    def _shortens_odds(self, move: Move, build: Move) -> bool:
        aided = imagining.succeeded(self.state, move)
        return forecast(aided, build).chance > forecast(self.state, build).chance

    def can_wait(self, move: Move, build: Move) -> bool:
        """Whether the card would gain as much after the build."""
        if self._is_scheme(move) and not self._is_best_target(move):
            return True
        if any(condition.is_fleeting for condition in self.card_of(move)[1].conditions):
            return False
        return not (self.is_only_for(move, _FOR_BATTLES) and self._shortens_odds(move, build))

    def card_gain(self, move: Move, reserve: float = 0.0) -> float:
        """What playing the card now adds to the turn. Far below `reserve`, a rough answer will do."""
        _, script = self.card_of(move)
        chance, after = imagining.success(self.state, move)
        if after.turn.empire != self.state.turn.empire:
            return max(self.worth_after(after), self.outlook.price)
        toll = targeting.toll(self.appraisal, move)
        if after.phase == TARGET:
            aiming = Tactics(self.outlook, after)
            so_far = toll + (self.appraisal.gain(aiming.appraisal) if after.turn.step else 0.0)
            rough = so_far + targeting.aims(aiming.appraisal)[0].worth
            if rough < reserve / 2 and not (self.state.turn.started or script.helps_builds):
                return rough
            return so_far + max(aiming._aim_worths(self).values())
        if self.is_only_for(move, _FOR_BUILDS) and after.phase == BUILD:
            return self.aided_plan(move).worth - self.sketch + self.appraisal.gain_off_the_board(after)
        if not (self.outlook.style.foresight or script.helps_builds):
            return toll + chance * self.appraisal.gain(Appraisal(self.outlook, after))
        return toll + chance * (self.worth_after(after) - self.sketch)
