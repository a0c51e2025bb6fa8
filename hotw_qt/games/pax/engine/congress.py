"""P11: the Congress of Europe. Its steps name a case by its area, or by the number of its casus belli."""

from collections.abc import Iterable

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import clauses, notes, treaties
from hotw_qt.games.pax.engine.clause_samples import settlements
from hotw_qt.games.pax.engine.disputes import claims_held, disputed_areas, end_and_settle, grant
from hotw_qt.games.pax.engine.indexes import add_tension
from hotw_qt.games.pax.engine.moves import DONE, Cede, Clause, Codominion, Done, Move, Propose, Withdraw
from hotw_qt.games.pax.engine.records import RESOLUTION, RIVAL_CONTROL, CasusBelli, Proposal, Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import Decision, Question, decision, each_player, procedure
from hotw_qt.games.pax.engine.terms import listing

_SAMPLED_RESOLUTIONS = 3


def begin(state: State, context: Context) -> None:
    state.schedule(*each_player(state, "call-congress"), Step("tidy-up"))


def case_claims(state: State, step: Step) -> list[CasusBelli]:
    if step.place:
        return [claim for claim in state.casus_belli if claim.area == step.place]
    return [claim for claim in state.casus_belli if claim.number == step.number]


def case_parties(state: State, step: Step) -> list[str]:
    return sorted({party for claim in case_claims(state, step) for party in (claim.holder, claim.against)})


def case_players(state: State, step: Step) -> list[str]:
    involved = set(map(state.commander, case_parties(state, step)))
    return [player for player in state.order if player in involved]


def voters(state: State, step: Step) -> list[str]:
    involved = case_players(state, step)
    return [player for player in state.order if state.rules.powers[player].european or player in involved]


def case_in_words(state: State, step: Step) -> str:
    parties = listing(map(state.rules.name, case_parties(state, step)))
    return f"the quarrel between {parties}" + (f" over {state.rules.name(step.place)}" if step.place else "")


def _for_each(players: Iterable[str], kind: str, case: Step) -> list[Step]:
    return [case._replace(kind=kind, player=player) for player in players]


@decision("call-congress")
class Calling(Question):
    labels = ("Call the Congress", "Do not call it")

    def prompt(self, state: State, step: Step) -> str:
        return (
            "You hold a casus belli. Call the Congress of Europe? "
            f"Calling it adds {state.rules.tension['congress']} tension."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return bool(claims_held(state, step.player))

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        if yes:
            state.cancel(step.kind)
            context.tell(notes.CongressCalled(step.player))
            add_tension(state, "congress", step.player, context)
            cases = [Step("case", place=area) for area in disputed_areas(state)]
            cases += [Step("case", number=claim.number) for claim in state.casus_belli if not claim.area]
            state.schedule(*cases, Step("close-congress"))


@procedure("case")
def _open_case(state: State, step: Step, context: Context) -> None:
    if parties := case_parties(state, step):
        context.tell(notes.CaseHeard(step.place, tuple(parties)))
        state.schedule(*_for_each(voters(state, step), "resolution", step))


def resolution_refusal(state: State, case: Step, terms: tuple[Clause, ...]) -> str | None:
    parties = case_parties(state, case)
    for clause in terms:
        if not case.place:
            return "A case that is not about an area can only be dismissed."
        if not isinstance(clause, Withdraw | Cede | Codominion) or clause.area != case.place:
            return (
                "A resolution holds only withdrawals, "
                f"cessions and codominions in {state.rules.name(case.place)}."
            )
        for power in clauses.named_by(clause):
            if state.party(power) not in parties:
                return f"{state.rules.name(power)} is not a party to this case."
    return clauses.clauses_refusal(state, terms, RESOLUTION)


@decision("resolution")
class Tabling(Decision):
    def prompt(self, state: State, step: Step) -> str:
        return (
            f"The Congress hears {case_in_words(state, step)}. Table a resolution, or pass. "
            "An empty one dismisses the case."
        )

    def check(self, state: State, step: Step, move: Move) -> str | None:
        if isinstance(move, Propose):
            return resolution_refusal(state, step, move.clauses)
        return None if isinstance(move, Done) else self.out_of_place(state, step)

    def sample(self, state: State, step: Step, dice: SeededChance) -> Iterable[Move]:
        drafts = dice.shuffled(settlements(state, step.place, with_cessions=True))[:_SAMPLED_RESOLUTIONS]
        return [DONE, Propose(), *(Propose((clause,)) for clause in drafts)]

    def apply(self, state: State, step: Step, move: Move, context: Context) -> None:
        if isinstance(move, Propose):
            state.proposal = Proposal(step.player, RESOLUTION, move.clauses, ayes=(step.player,))
            others = [voter for voter in voters(state, step) if voter != step.player]
            terms = tuple(map(str, move.clauses))
            context.tell(notes.Proposed(step.player, RESOLUTION, terms, tuple(others)))
            state.schedule(*_for_each(others, "vote", step), step._replace(kind="count-votes"))


@decision("vote")
class Voting(Question):
    labels = ("Vote for", "Vote against")

    def prompt(self, state: State, step: Step) -> str:
        assert state.proposal
        return (
            f"Vote on the resolution of {state.rules.name(state.proposal.author)} in "
            f"{case_in_words(state, step)}."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        """Once the resolution cannot pass, a vote changes nothing."""
        return state.proposal is not None and 2 * len(state.proposal.noes) < len(voters(state, step))

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        proposal = state.proposal
        assert proposal
        context.tell(notes.Voted(step.player, yes))
        if yes:
            state.proposal = proposal._replace(ayes=(*proposal.ayes, step.player))
        else:
            state.proposal = proposal._replace(noes=(*proposal.noes, step.player))
            broken = treaties.broken_by_voting_against(state, step.player, proposal.author, step.place)
            treaties.breach(state, broken, step.player, context)


@procedure("count-votes")
def _count(state: State, step: Step, context: Context) -> None:
    assert state.proposal
    passed = 2 * len(state.proposal.ayes) > len(voters(state, step))
    context.tell(notes.VotesCounted(passed, len(state.proposal.ayes), len(voters(state, step))))
    if passed:
        state.cancel("resolution")
        state.schedule(*_for_each(case_players(state, step), "comply", step), step._replace(kind="enforce"))
    else:
        state.proposal = None


@decision("comply")
class Complying(Question):
    labels = ("Comply", "Defy the Congress")

    def prompt(self, state: State, step: Step) -> str:
        assert state.proposal
        stands = (
            ((state.proposal.author,), "You tabled the resolution. "),
            (state.proposal.ayes, "You voted for the resolution. "),
            (state.proposal.noes, "You voted against the resolution. "),
        )
        stand = next((words for players, words in stands if step.player in players), "")
        return (
            f"The Congress has decided {case_in_words(state, step)}. {stand}Do you comply? Defiance adds "
            f"{state.rules.tension['defiance']} tension, and gives those who voted for it a casus belli."
        )

    def is_a_choice(self, state: State, step: Step) -> bool:
        return state.proposal is not None

    def answer(self, state: State, step: Step, yes: bool, context: Context) -> None:
        assert state.proposal
        context.tell(notes.ComplianceChosen(step.player, yes))
        if not yes:
            state.proposal = state.proposal._replace(defiers=(*state.proposal.defiers, step.player))


@procedure("enforce")
def _enforce(state: State, step: Step, context: Context) -> None:
    resolution, state.proposal = state.proposal, None
    assert resolution
    for defier in resolution.defiers:
        for voter in resolution.ayes:
            if voter not in resolution.defiers:
                grant(state, voter, defier, "defiance", context)
        add_tension(state, "defiance", defier, context)
    if not resolution.defiers:
        carry_out(state, step, resolution.clauses, context)


def carry_out(state: State, case: Step, terms: tuple[Clause, ...], context: Context) -> None:
    claims = case_claims(state, case)
    clauses.execute(state, terms, RESOLUTION, context)
    if state.great_war is None:
        end_and_settle(state, claims.__contains__, context)


@procedure("close-congress")
def _close(state: State, step: Step, context: Context) -> None:
    def acts_at(party: str) -> int:
        commander = state.commander(party)
        return state.order.index(commander) if commander else -1

    for claim in sorted(state.casus_belli, key=lambda claim: acts_at(claim.holder)):
        counted_later = claim.cause == RIVAL_CONTROL and any(
            (other.holder, other.against, other.cause, other.area)
            == (claim.against, claim.holder, claim.cause, claim.area)
            and acts_at(other.holder) > acts_at(claim.holder)
            for other in state.casus_belli
        )
        if claim.cause != "defiance" and not counted_later:
            add_tension(state, "unresolved", state.commander(claim.holder), context, area=claim.area)
