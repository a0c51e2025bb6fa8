"""P13.3, P13.4, P13.9 and P13.10: phase 10, the rounds of a war, and how it ends."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import clauses, negotiation, notes
from hotw_qt.games.pax.engine.campaign import side_powers
from hotw_qt.games.pax.engine.clause_samples import sample_clauses
from hotw_qt.games.pax.engine.declarations import lapse_treaties
from hotw_qt.games.pax.engine.disputes import downgrade, end_and_settle, grant, lower_marker, settle
from hotw_qt.games.pax.engine.front import gates
from hotw_qt.games.pax.engine.garrisons import tidy_up
from hotw_qt.games.pax.engine.indexes import add_tension
from hotw_qt.games.pax.engine.moves import DONE, Cede, Close, Done, Move, Propose
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS, Closure, Proposal, Step, War
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, decision, each_player, procedure
from hotw_qt.games.pax.engine.terms import INFLUENCE
from hotw_qt.games.pax.engine.units import contingents


def begin(state: State, context: Context) -> None:
    state.schedule(Step("rising"), Step("declarations"), Step("war-round"), Step("end-quarrels"))


def is_last_round(state: State, war: War) -> bool:
    return war.round >= state.rules.constants.war_rounds


def _update(state: State, war: War) -> None:
    state.wars = (war, *state.wars[1:])


def players_in(state: State, parties: Iterable[str]) -> list[str]:
    return [player for player in state.order if player in parties]


@procedure("war-round")
def _round(state: State, step: Step, context: Context) -> None:
    """P13.2: a round for every war. The step's number is 0 straight after the first declarations."""
    if state.wars:
        state.schedule(step._replace(number=1))
        _take_round(state, Step("close-war-round"), context)
        if step.number:
            state.schedule(Step("declarations"))


def _take_round(state: State, closing: Step, context: Context) -> None:
    war = state.wars[0]._replace(round=state.wars[0].round + 1)
    _update(state, war)
    context.tell(notes.WarRoundOpened(war.round, war.sides[0], war.sides[1]))
    state.schedule(
        *each_player(state, "leave"),
        *each_player(state, "close-passage"),
        Step("initiative"),
        *each_player(state, "peace"),
        closing,
    )


class Suing(Decision):
    """An offer to the other players in the war."""

    purpose: str

    def must_agree(self, state: State, player: str) -> list[str]:
        raise NotImplementedError

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, Propose):
            return None if isinstance(move, Done) else self.out_of_place(state, step)
        for clause in move.clauses:
            for power in clauses.named_by(clause):
                if state.party(power) not in state.wars[0].parties:
                    return f"{state.rules.name(power)} is not in this war."
        return negotiation.offer_refusal(state, move.clauses, self.purpose)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        others = [player for player in self.must_agree(state, step.player) if player != step.player]
        terms = dice.shuffled(sample_clauses(state, step.player, others, dice))[:2]
        return [DONE, Propose(), *(Propose((clause,)) for clause in terms)]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Propose):
            proposal = Proposal(step.player, self.purpose, move.clauses)
            negotiation.put(
                state, proposal, self.must_agree(state, step.player), f"conclude-{self.purpose}", context
            )


@decision("leave")
class Leaving(Suing):
    purpose = LEAVING

    def prompt(self, state: State, step: Step) -> str:
        tension = state.rules.tension["separate-peace"]
        return f"You may offer your enemies a separate peace, which adds {tension} tension, or fight on."

    def is_a_choice(self, state: State, step: Step) -> bool:
        return any(step.player in side and len(players_in(state, side)) > 1 for side in state.wars[0].sides)

    def must_agree(self, state: State, player: str) -> list[str]:
        return players_in(state, state.wars[0].enemies_of(player))


@procedure("conclude-leave")
def _leave(state: State, step: Step, context: Context) -> None:
    agreed, state.proposal = state.proposal, None
    if not agreed:
        return
    war, leaver = state.wars[0], agreed.author
    leavers = {leaver, *state.minors_of(leaver)}
    enemies = war.enemies_of(leaver)
    context.tell(notes.LeftWar(leaver))
    clauses.execute(state, agreed.clauses, LEAVING, context, leaver)
    first, second = (tuple(party for party in side if party not in leavers) for side in war.sides)
    _update(state, war._replace(sides=(first, second)))
    state.duties = tuple(
        duty for duty in state.duties if not (duty.player == leaver and duty.target in enemies)
    )
    _end_claims_between(state, leavers, enemies, context)
    lapse_treaties(state, context)
    add_tension(state, "separate-peace", leaver, context)


def _end_claims_between(state: State, ours: Iterable[str], theirs: Iterable[str], context: Context) -> None:
    pairs = [{one, other} for one in ours for other in theirs]
    end_and_settle(state, lambda claim: {claim.holder, claim.against} in pairs, context)


def closures_open_to(state: State, player: str) -> list[Close]:
    war = state.wars[0]
    if player in war.parties:
        return []
    return [
        Close(passage, war.sides[side][0])
        for passage in sorted(set(state.rules.passages.values()))
        if any(player in keepers for keepers in gates(state, passage))
        for side in (0, 1)
        if Closure(passage, player, side) not in war.closures
    ]


@decision("close-passage")
class Closing(Decision):
    def prompt(self, state: State, step: Step) -> str:
        return (
            "You may close a passage that you keep to either side in the war, "
            "which gains a casus belli against you."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return bool(closures_open_to(state, step.player))

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, Close):
            return None if isinstance(move, Done) else self.out_of_place(state, step)
        war = state.wars[0]
        side = war.side_of(move.against)
        if side is None:
            return f"{state.rules.name(move.against)} is not in this war."
        if Close(move.passage, war.sides[side][0]) not in closures_open_to(state, step.player):
            return "You keep no such passage that is still open to them."
        return None

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        return [DONE, *closures_open_to(state, step.player)]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Close):
            war = state.wars[0]
            side = int(move.against in war.sides[1])
            _update(state, war._replace(closures=(*war.closures, Closure(move.passage, step.player, side))))
            context.tell(notes.PassageClosed(step.player, move.passage, war.sides[side]))
            for party in war.sides[side]:
                grant(state, party, step.player, "passage", context)
            state.schedule(step)


@decision("peace")
class MakingPeace(Suing):
    purpose = PEACE_TERMS

    def prompt(self, state: State, step: Step) -> str:
        is_last = is_last_round(state, state.wars[0])
        return (
            f"You may offer peace, or {'let the war end' if is_last else 'fight on'}. Without terms, "
            "each side keeps the enemy areas that it alone occupies."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return step.player in state.wars[0].parties

    def must_agree(self, state: State, player: str) -> list[str]:
        return players_in(state, state.wars[0].parties)


@procedure("conclude-peace")
def _stop_offers(state: State, step: Step, context: Context) -> None:
    if state.proposal:
        state.cancel("peace")


@procedure("close-war-round")
def _close_round(state: State, step: Step, context: Context) -> None:
    """The step's number is 0 for the round's first war, and then counts the wars left, this one included."""
    war, waiting = state.wars[0], (step.number or len(state.wars)) - 1
    agreed, state.proposal = state.proposal, None
    if not step.number:
        add_tension(state, "war-round", war.declarer, context)
    if state.great_war is not None:
        return
    if agreed or is_last_round(state, war):
        resolve(state, agreed, context)
    else:
        state.wars = (*state.wars[1:], war)
    if waiting and state.great_war is None:
        _take_round(state, step._replace(number=waiting), context)


def resolve(state: State, peace: Proposal | None, context: Context) -> None:
    """P13.10"""
    war = state.wars[0]
    context.tell(notes.WarEnded(war.sides[0], war.sides[1], by_agreement=peace is not None))
    if peace and peace.clauses:
        clauses.execute(state, peace.clauses, PEACE_TERMS, context)
    else:
        for area in sorted(state.markers):
            _occupy(state, area, context)
    state.wars = state.wars[1:]
    if state.great_war is None:
        _end_claims_between(state, *war.sides, context)
        tidy_up(state, context)


def _occupy(state: State, area: str, context: Context) -> None:
    present = [contingents(state, area, side_powers(state, side)) for side in (0, 1)]
    if bool(present[0]) == bool(present[1]):
        return
    side = 0 if present[0] else 1
    enemies = side_powers(state, 1 - side)
    for marker in state.markers[area]:
        if marker.power in enemies and state.rules.rank[marker.kind] >= state.rules.rank[INFLUENCE]:
            cession = Cede(area, marker.power, present[side][0])
            if marker.kind not in state.rules.control:
                lower_marker(state, marker.power, area, "", "conquered", context)
            elif clauses.cession_refusal(state, cession):
                downgrade(state, marker.power, area, "", "conquered", context, [cession.receiver])
            else:
                clauses.cede(state, cession, "conquered", context)
    settle(state, area, context)


@procedure("end-quarrels")
def _end_phase(state: State, step: Step, context: Context) -> None:
    """P9.4"""
    end_and_settle(state, lambda claim: True, context)
    if state.great_war is None:
        tidy_up(state, context)
