"""P10.1: phase 7, and the putting of any offer to those whom it binds."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import clauses, notes
from hotw_qt.games.pax.engine.clause_samples import sample_clauses
from hotw_qt.games.pax.engine.disputes import is_disputed
from hotw_qt.games.pax.engine.moves import DONE, Clause, Done, Move, Propose
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, Proposal, Rebuff, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, Question, decision, each_player, procedure

_TO_A_COUNTER_OFFER = 1  # the number of an answer's step


def begin(state: State, context: Context) -> None:
    state.schedule(
        *each_player(state, "support"), Step("drop-unsupported"), Step("negotiation-round", number=1)
    )


@procedure("negotiation-round")
def _round(state: State, step: Step, context: Context) -> None:
    constants = state.rules.constants
    if step.number <= constants.negotiation_rounds and (step.number == 1 or state.anyone_acted):
        state.anyone_acted = False
        offers = each_player(state, "offer", constants.offers_per_round)
        state.schedule(*offers, step._replace(number=step.number + 1))


def round_of_offers(state: State) -> int:
    """The one in hand, from 1. The early round, before anybody moves, is 0."""
    return next((step.number - 1 for step in state.agenda if step.kind == "negotiation-round"), 0)


def offer_refusal(state: State, terms: tuple[Clause, ...], purpose: str) -> str | None:
    if reason := clauses.clauses_refusal(state, terms, purpose):
        return reason
    for clause in terms:
        for power in clauses.bound_by(state, clause):
            if not state.commander(power):  # P6.4
                return f"Nobody supports {state.rules.name(power)}, so no offer can bind it."
            area = clauses.area_of(clause)
            if power not in state.seat_of and not (area and is_disputed(state, area)):
                return "A supporter bargains for its minor only over disputed areas."
    return None


def players_bound(state: State, terms: tuple[Clause, ...]) -> list[str]:
    bound = {state.commander(power) for clause in terms for power in clauses.bound_by(state, clause)}
    return [player for player in state.order if player in bound]


def may_counter(state: State) -> bool:
    """P10.1: whether the proposal in hand may be answered by an offer in return."""
    step = state.agenda[-1]
    is_offer = state.proposal is not None and state.proposal.purpose == OFFER
    return step.kind == "answer" and is_offer and step.number != _TO_A_COUNTER_OFFER


def put(
    state: State,
    proposal: Proposal,
    also_asked: Iterable[str],
    sequel: str,
    context: Context,
    is_counter: bool = False,
) -> None:
    """Asks everybody concerned. `sequel` then finds the proposal in the state, unless it was refused."""
    concerned = {*players_bound(state, proposal.clauses), *also_asked} - {proposal.author}
    asked = [player for player in state.order if player in concerned]
    state.proposal = proposal
    for player in asked if proposal.purpose == OFFER and not is_counter else ():
        state.approaches[player] = state.approaches.get(player, 0) + 1
    terms = tuple(map(str, proposal.clauses))
    context.tell(notes.Proposed(proposal.author, proposal.purpose, terms, tuple(asked), is_counter))
    number = _TO_A_COUNTER_OFFER if is_counter else 0
    state.schedule(*(Step("answer", player, number=number) for player in asked), Step(sequel))


@decision("offer")
class Offering(Decision):
    def prompt(self, state: State, step: Step) -> str:
        return f"You may make an offer ({step.number} left in this round), or pass."

    def is_a_choice(self, state: State, step: Step) -> bool:
        return step.number > 0

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if isinstance(move, Propose):
            return offer_refusal(state, move.clauses, OFFER) if move.clauses else "An offer needs a clause."
        return None if isinstance(move, Done) else self.out_of_place(state, step)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        others = [player for player in state.players if player != step.player]
        found = sample_clauses(state, step.player, others, dice)
        return [DONE, *(Propose(tuple(dice.shuffled(found)[:count])) for count in (1, 2))]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Propose):
            state.anyone_acted = True
            state.schedule(step._replace(number=step.number - 1))
            put(state, Proposal(step.player, OFFER, move.clauses), (), "conclude-offer", context)


@decision("answer")
class Answering(Question):
    labels = ("Accept", "Refuse")

    def prompt(self, state: State, step: Step) -> str:
        assert state.proposal
        what = {LEAVING: "asks to leave the war", PEACE_TERMS: "offers peace"}.get(
            state.proposal.purpose, "makes an offer"
        )
        if step.number == _TO_A_COUNTER_OFFER:
            what = "makes a counter-offer"
        return f"{state.rules.name(state.proposal.author)} {what}. Do you accept?"

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if not isinstance(move, Propose):
            return super().check(state, step, move)
        assert state.proposal
        if not may_counter(state):
            return "Only an ordinary offer can be answered by a counter-offer."
        if reason := offer_refusal(state, move.clauses, OFFER):
            return reason
        if state.proposal.author not in players_bound(state, move.clauses):
            return f"A counter-offer must bind {state.rules.name(state.proposal.author)}."
        return None

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        assert state.proposal
        counters = [Propose(state.proposal.clauses[:-1])] if may_counter(state) else []
        return [*super().sample(state, step, dice), *counters]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        """A counter-offer is a refusal first."""
        super().apply(state, step, move, context)
        if isinstance(move, Propose):
            put(
                state,
                Proposal(step.player, OFFER, move.clauses),
                (),
                "conclude-offer",
                context,
                is_counter=True,
            )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return state.proposal is not None

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        proposal = state.proposal
        assert proposal
        context.tell(notes.Answered(step.player, proposal.author, yes))
        if yes:
            state.proposal = proposal._replace(ayes=(*proposal.ayes, step.player))
        else:
            state.refused += ((proposal.author, str(Propose(proposal.clauses))),)
            state.proposal = None
            if proposal.purpose == OFFER:
                rebuff = Rebuff(state.turn, tuple(map(str, proposal.clauses)))
                state.rebuffs[proposal.author] = (*state.rebuffs.get(proposal.author, ()), rebuff)


@procedure("conclude-offer")
def _conclude(state: State, step: Step, context: Context) -> None:
    if agreed := state.proposal:
        state.proposal = None
        clauses.execute(state, agreed.clauses, OFFER, context, agreed.author)
