"""P10.2: the clauses of offers, resolutions and peace terms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import disputes, markers, notes, treaties
from hotw_qt.games.pax.engine.events import shortfall
from hotw_qt.games.pax.engine.indexes import add_tension
from hotw_qt.games.pax.engine.links import has_link
from hotw_qt.games.pax.engine.moves import Cancel, Cede, Clause, Codominion, Drop, Pay, Sign, Withdraw
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS, RESOLUTION, CasusBelli, Marker
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import UNRECORDED
from hotw_qt.games.pax.engine.terms import (
    DEFENSIVE,
    INFLUENCE,
    INTEREST,
    OFFENSIVE,
    PROMISES,
    PROTECTORATE,
    TREATY_KINDS,
)
from hotw_qt.games.pax.engine.vocabulary import LossReason

C = TypeVar("C", bound=Clause)


@dataclass(frozen=True)
class Setting:
    """Clauses execute together, so each is judged by the quarrels that stood before any of them."""

    purpose: str
    claims: tuple[CasusBelli, ...]
    signatories: frozenset[str] = frozenset()  # the players who agreed to them

    @property
    def ends_a_war(self) -> bool:
        return self.purpose in (LEAVING, PEACE_TERMS)

    def disputes(self, area: str) -> bool:
        return any(claim.area == area for claim in self.claims)


class ClauseRule(Generic[C]):
    def named(self, clause: C) -> tuple[str, ...]:
        raise NotImplementedError

    def bound(self, state: State, clause: C) -> tuple[str, ...]:
        return self.named(clause)

    def refusal(self, state: State, clause: C, setting: Setting) -> str | None:
        raise NotImplementedError

    def execute(self, state: State, clause: C, setting: Setting, context: Context) -> None:
        raise NotImplementedError


CLAUSE_RULES: dict[type, ClauseRule[Clause]] = {}


def _rule_for(kind: type[C]) -> Callable[[type[ClauseRule[C]]], type[ClauseRule[C]]]:
    def register(rule: type[ClauseRule[C]]) -> type[ClauseRule[C]]:
        CLAUSE_RULES[kind] = cast("ClauseRule[Clause]", rule())  # it is only ever given its own kind
        return rule

    return register


def _two_players_refusal(state: State, first: str, second: str, what: str) -> str | None:
    if first != second and first in state.players and second in state.players:
        return None
    return f"{what} is between two different players."


def _spendable(state: State, party: str) -> int:
    """P4.3: in an early round of offers, events may still claim a part of the treasury."""
    return max(0, state.treasury.get(party, 0) - shortfall(state, party))


def amount_received(state: State, clause: Pay) -> int:
    payer, receiver = (state.rules.powers[player].divisor for player in (clause.payer, clause.receiver))
    return min(clause.pounds, clause.pounds * receiver // payer)


@_rule_for(Pay)
class Paying(ClauseRule[Pay]):
    def named(self, clause: Pay) -> tuple[str, ...]:
        return clause.payer, clause.receiver

    def refusal(self, state: State, clause: Pay, setting: Setting) -> str | None:
        if reason := _two_players_refusal(state, clause.payer, clause.receiver, "A payment"):
            return reason
        if clause.pounds < 1:
            return "A payment is at least £1."
        if clause.pounds > (spendable := _spendable(state, clause.payer)):
            return f"{state.rules.name(clause.payer)} has only £{spendable}."
        return None

    def execute(self, state: State, clause: Pay, setting: Setting, context: Context) -> None:
        received = amount_received(state, clause)
        state.treasury[clause.payer] -= clause.pounds
        state.treasury[clause.receiver] += received
        context.tell(notes.Paid(clause.payer, clause.receiver, clause.pounds, received))


@_rule_for(Withdraw)
class Withdrawing(ClauseRule[Withdraw]):
    def named(self, clause: Withdraw) -> tuple[str, ...]:
        return (clause.power,)

    def refusal(self, state: State, clause: Withdraw, setting: Setting) -> str | None:
        rules, name = state.rules, state.rules.name
        held = markers.kind_held(state, clause.power, clause.area)
        if rules.rank[held] < rules.rank[INFLUENCE]:
            return f"{name(clause.power)} has no influence or control in {name(clause.area)}."
        if held in rules.control and not (setting.ends_a_war or setting.disputes(clause.area)):
            return "Control can be given up only in a disputed area, or as peace terms."
        return (
            markers.counter_refusal(state, clause.power, INTEREST, clause.area)
            if clause.keep_interest
            else None
        )

    def execute(self, state: State, clause: Withdraw, setting: Setting, context: Context) -> None:
        power, area, left = clause.power, clause.area, INTEREST if clause.keep_interest else ""
        if setting.disputes(area):
            rivals = disputes.rival_controllers(state, power, area)
            if setting.purpose != RESOLUTION:
                rivals = [rival for rival in rivals if state.commander(rival) in setting.signatories]
            disputes.downgrade(state, power, area, left, "withdrawn", context, rivals or [power])
        else:
            disputes.lower_marker(state, power, area, left, "withdrawn", context)


@_rule_for(Drop)
class Dropping(ClauseRule[Drop]):
    def named(self, clause: Drop) -> tuple[str, ...]:
        return (clause.holder,)

    def refusal(self, state: State, clause: Drop, setting: Setting) -> str | None:
        if any(self._means(state, clause, claim) for claim in setting.claims):
            return None
        name = state.rules.name
        over = f" over {name(clause.area)}" if clause.area else ""
        return f"{name(clause.holder)} holds no such casus belli against {name(clause.against)}{over}."

    def execute(self, state: State, clause: Drop, setting: Setting, context: Context) -> None:
        disputes.end_claims(state, lambda claim: self._means(state, clause, claim), context)

    def _means(self, state: State, clause: Drop, claim: CasusBelli) -> bool:
        parties = state.party(clause.holder), state.party(clause.against)
        return (claim.holder, claim.against) == parties and claim.area == clause.area


@_rule_for(Codominion)
class Sharing(ClauseRule[Codominion]):
    def named(self, clause: Codominion) -> tuple[str, ...]:
        return clause.powers

    def bound(self, state: State, clause: Codominion) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*markers.controllers(state, clause.area), *clause.powers]))

    def refusal(self, state: State, clause: Codominion, setting: Setting) -> str | None:
        rules, area = state.rules, clause.area
        is_admission = state.has_revised_codominions and not setting.disputes(area)
        if not (is_admission or setting.disputes(area)) or not markers.controllers(state, area):
            where = "an area" if is_admission else "a disputed area"
            return f"A codominion can be agreed only in {where} that somebody controls."
        if is_admission and not self._newcomers(state, clause):
            return f"They share {rules.name(area)} already."
        partners = self.bound(state, clause)
        if not clause.powers or len(partners) < 2 or len(set(map(state.party, partners))) < len(partners):
            return "A codominion is shared by two or more powers, each of a different player."
        if any(markers.kind_held(state, power, area) in rules.self_governing for power in partners):
            return "A state or a dominion cannot be part of a codominion."
        for power in self._newcomers(state, clause):
            has_stake = is_admission or markers.kind_held(state, power, area) == INFLUENCE
            if not (has_stake and has_link(state, power, area)):
                stake = "" if is_admission else "influence there and "
                return f"To join in {rules.name(area)}, {rules.name(power)} needs {stake}a link to it."
            if (fee := self._fee(state, power, area, setting)) > _spendable(state, state.party(power)):
                return f"{rules.name(power)} cannot pay the £{fee} for its protectorate."
            if reason := markers.counter_refusal(state, power, PROTECTORATE, area):
                return reason
        return None

    def execute(self, state: State, clause: Codominion, setting: Setting, context: Context) -> None:
        area, partners = clause.area, self.bound(state, clause)
        for power in self._newcomers(state, clause):
            if fee := self._fee(state, power, area, setting):
                state.treasury[state.party(power)] -= fee
            state.set_marker(area, Marker(power, PROTECTORATE))
        context.tell(notes.CodominionAgreed(area, partners))
        parties = set(map(state.party, partners))
        disputes.end_claims(
            state, lambda claim: claim.area == area and {claim.holder, claim.against} <= parties, context
        )

    def _newcomers(self, state: State, clause: Codominion) -> list[str]:
        in_control = markers.controllers(state, clause.area)
        return [power for power in self.bound(state, clause) if power not in in_control]

    def _fee(self, state: State, power: str, area: str, setting: Setting) -> int:
        is_free = setting.purpose == RESOLUTION or power not in state.seat_of
        return 0 if is_free else markers.price(state, power, PROTECTORATE, area)


def cession_refusal(state: State, clause: Cede) -> str | None:
    rules, name = state.rules, state.rules.name
    kind = markers.as_listed(rules, markers.kind_held(state, clause.giver, clause.area))
    if not kind:
        return f"{name(clause.giver)} has no marker in {name(clause.area)}."
    if state.party(clause.giver) == state.party(clause.receiver):
        return "A marker is ceded to somebody else."
    if rules.rank[kind] <= rules.rank[markers.kind_held(state, clause.receiver, clause.area)]:
        return None
    barred = markers.partner_refusal(state, clause.receiver, clause.area) if kind in rules.control else None
    return barred or markers.counter_refusal(state, clause.receiver, kind, clause.area)


def cede(state: State, clause: Cede, reason: LossReason, context: Context) -> None:
    rules = state.rules
    kind = markers.as_listed(rules, markers.kind_held(state, clause.giver, clause.area))
    had = markers.kind_held(state, clause.receiver, clause.area)
    disputes.lower_marker(state, clause.giver, clause.area, "", reason, context)
    if rules.rank[kind] > rules.rank[had]:
        state.set_marker(clause.area, Marker(clause.receiver, kind))
        context.tell(notes.MarkerGained(clause.receiver, kind, clause.area, clause.giver))
    # Where there were two markers there is now one, and the lower has disappeared.
    add_tension(
        state, "downgrade", clause.receiver, context, min(rules.rank[kind], rules.rank[had]), clause.area
    )


@_rule_for(Cede)
class Ceding(ClauseRule[Cede]):
    def named(self, clause: Cede) -> tuple[str, ...]:
        return clause.giver, clause.receiver

    def refusal(self, state: State, clause: Cede, setting: Setting) -> str | None:
        if not (setting.ends_a_war or setting.purpose == RESOLUTION):
            return "A marker can be ceded only at the Congress, or as peace terms."
        if state.supporters.get(clause.giver) == state.party(clause.receiver):
            return "A supporter may not take its minor's markers."
        return cession_refusal(state, clause)

    def execute(self, state: State, clause: Cede, setting: Setting, context: Context) -> None:
        cede(state, clause, "ceded", context)


@_rule_for(Sign)
class Signing(ClauseRule[Sign]):
    def named(self, clause: Sign) -> tuple[str, ...]:
        return clause.first, clause.second

    def refusal(self, state: State, clause: Sign, setting: Setting) -> str | None:
        rules, constants = state.rules, state.rules.constants
        if reason := _two_players_refusal(state, clause.first, clause.second, "A treaty"):
            return reason
        if clause.kind not in TREATY_KINDS:
            return f"A treaty is one of: {', '.join(TREATY_KINDS)}."
        shortest = constants.shortest_defensive_treaty if clause.kind == DEFENSIVE else 1
        if not shortest <= clause.turns <= constants.longest_treaty:
            return f"Such a treaty lasts from {shortest} to {constants.longest_treaty} turns."
        if clause.kind == OFFENSIVE:
            is_third_party = clause.subject in (
                *state.players,
                *state.minors,
            ) and clause.subject not in self.named(clause)
            return (
                None
                if is_third_party
                else "An offensive treaty names another player or a minor as its target."
            )
        if clause.kind in PROMISES:
            return None if clause.subject in rules.colonies else f"A {clause.kind} treaty names an area."
        return f"A {clause.kind} treaty names no target or area." if clause.subject else None

    def execute(self, state: State, clause: Sign, setting: Setting, context: Context) -> None:
        treaties.sign(state, clause, context)


@_rule_for(Cancel)
class Cancelling(ClauseRule[Cancel]):
    def named(self, clause: Cancel) -> tuple[str, ...]:
        return clause.first, clause.second

    def refusal(self, state: State, clause: Cancel, setting: Setting) -> str | None:
        return None if treaties.find(state, clause) else "There is no such treaty."

    def execute(self, state: State, clause: Cancel, setting: Setting, context: Context) -> None:
        if treaty := treaties.find(state, clause):
            treaties.end(state, treaty, "cancelled", context)


def named_by(clause: Clause) -> tuple[str, ...]:
    return CLAUSE_RULES[type(clause)].named(clause)


def bound_by(state: State, clause: Clause) -> tuple[str, ...]:
    return CLAUSE_RULES[type(clause)].bound(state, clause)


def area_of(clause: Clause) -> str:
    return clause.area if isinstance(clause, Withdraw | Drop | Codominion | Cede) else ""


def clauses_refusal(state: State, clauses: tuple[Clause, ...], purpose: str) -> str | None:
    """Each clause must be possible after those before it."""
    most = state.rules.constants.clauses_per_offer
    if len(clauses) > most:
        return f"There may be at most {most} clauses."
    setting, trial = Setting(purpose, state.casus_belli), state.copy() if len(clauses) > 1 else state
    for clause in clauses:
        rule = CLAUSE_RULES[type(clause)]
        for power in rule.named(clause):
            if power not in state.rules.powers:
                return f"There is no power called “{power}”."
        if reason := rule.refusal(trial, clause, setting):
            return reason
        if trial is not state:
            rule.execute(trial, clause, setting, UNRECORDED)
    return None


def _signatories(state: State, clauses: tuple[Clause, ...], purpose: str, author: str) -> frozenset[str]:
    """The author and everybody asked: those who are bound and, for a peace, those who make it."""
    parties = [power for clause in clauses for power in bound_by(state, clause)]
    if purpose in (LEAVING, PEACE_TERMS):
        sides = state.wars[0].sides
        parties += [each for side in sides if purpose == PEACE_TERMS or author not in side for each in side]
    return frozenset({author, *map(state.commander, parties)} - {""})


def execute(
    state: State, clauses: tuple[Clause, ...], purpose: str, context: Context, author: str = ""
) -> None:
    setting = Setting(purpose, state.casus_belli, _signatories(state, clauses, purpose, author))
    for clause in clauses:
        CLAUSE_RULES[type(clause)].execute(state, clause, setting, context)
    for area in sorted(set(map(area_of, clauses))):
        disputes.settle(state, area, context)
