"""Declaring war and making peace."""

from collections.abc import Iterator

from hotw_qt.games.pax.ai.ambitions import deed_points
from hotw_qt.games.pax.ai.bargaining.peace_terms import peace_drafts
from hotw_qt.games.pax.ai.bargaining.trust import dishonour
from hotw_qt.games.pax.ai.judgement import Judge
from hotw_qt.games.pax.ai.outcome import Outcome
from hotw_qt.games.pax.ai.outlook import Idea, Outlook
from hotw_qt.games.pax.ai.spoils import control_pounds
from hotw_qt.games.pax.ai.strategy import fighting_on, war_plan
from hotw_qt.games.pax.engine import declarations, war
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import Cede, Clause, Declare, Propose
from hotw_qt.games.pax.engine.negotiation import offer_refusal
from hotw_qt.games.pax.engine.records import LEAVING, PEACE_TERMS, Proposal
from hotw_qt.games.pax.engine.steps import UNRECORDED

_MOST_CESSIONS = 3


def declarations_of_war(outlook: Outlook) -> Iterator[Idea]:
    state, rules, name = outlook.state, outlook.rules, outlook.rules.name
    duties = declarations.binding_duties(state, outlook.player)
    for target in declarations.targets(state, outlook.player):
        plan = war_plan(outlook, target)
        guess, points = plan.estimate, plan.points
        reason = (
            f"navies of {guess.our_navy} against {guess.their_navy}; "
            f"conquests worth about {guess.spoils:.0f} "
            f"points, and losses of about {guess.losses:.0f}{outlook.tension_warning(plan.tension)}"
        )
        if plan.is_great_war:
            reason = "it could bring enough European powers into one war to start the Great War"
            reason += ", which you would win" if outlook.wants_the_end else ""
        for duty in duties:
            if duty.target == target:
                is_minor = duty.kind == declarations.SUPPORT
                points += -deed_points(outlook, "abandoned-minor") if is_minor else dishonour(outlook.turns)
                points += outlook.tension_cost(rules.tension["renege" if is_minor else "breach"])
                reason += f"; it is your duty to {name(duty.owed_to)}"
        yield Idea(Declare(target), points, reason, target)


def _ended(judge: Judge, peace: Proposal | None) -> Outcome:
    return judge.supposing(lambda trial: war.resolve(trial, peace, UNRECORDED))


def peace_gain(judge: Judge, player: str, proposal: Proposal) -> float:
    """What accepting gains over fighting on and keeping what is occupied."""
    outlook = judge.outlook(player)
    if proposal.purpose == PEACE_TERMS:
        terms = judge.gain(player, _ended(judge, proposal), _ended(judge, None)) if proposal.clauses else 0.0
        return terms - fighting_on(outlook)
    state = judge.state.copy()
    first, second = (
        tuple(party for party in side if party != proposal.author) for side in state.wars[0].sides
    )
    state.wars = (state.wars[0]._replace(sides=(first, second)), *state.wars[1:])
    without = Judge(Outlook(state, player, outlook.temperament))
    occupation = judge.gain(player, _ended(without, None), _ended(judge, None))
    terms = judge.gain(player, judge.after(proposal.clauses, LEAVING))
    return terms + occupation + fighting_on(without.own) - fighting_on(outlook)


def _concessions(outlook: Outlook, enemies: list[str]) -> list[tuple[Clause, ...]]:
    """A paying colony that might buy peace: the poorest, a middling one or the best."""
    worths = {
        area: control_pounds(outlook, area, [outlook.player])
        for area in controlled(outlook.state, outlook.player)
    }
    held = sorted((area for area in worths if worths[area]), key=lambda area: (worths[area], area))
    chosen = dict.fromkeys(
        held[(len(held) - 1) * step // (_MOST_CESSIONS - 1)] for step in range(_MOST_CESSIONS) if held
    )
    return [(Cede(area, outlook.player, enemy),) for area in chosen for enemy in enemies[:1]]


def peace_offers(outlook: Outlook) -> Iterator[Idea]:
    state, player, judge = outlook.state, outlook.player, Judge(outlook)
    purpose = LEAVING if state.agenda[-1].kind == "leave" else PEACE_TERMS
    enemies = war.players_in(state, state.wars[0].enemies_of(player))
    asked = enemies if purpose == LEAVING else war.players_in(state, state.wars[0].parties)
    tension = outlook.rules.tension["separate-peace"] if purpose == LEAVING else 0
    drafts = peace_drafts(state, player) if purpose == PEACE_TERMS else [()]
    for terms in dict.fromkeys([*drafts, *_concessions(outlook, enemies)]):
        if offer_refusal(state, terms, purpose) or (player, str(Propose(terms))) in state.refused:
            continue
        proposal = Proposal(player, purpose, terms)
        points = peace_gain(judge, player, proposal) - outlook.tension_cost(tension)
        if points > 0 and all(peace_gain(judge, other, proposal) > 0 for other in asked if other != player):
            reason = f"worth {points:.1f} points more than fighting on{outlook.tension_warning(tension)}"
            yield Idea(Propose(terms), points, reason)
