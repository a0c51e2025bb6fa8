"""Decisions, clauses, moves and causes in a player's words. Everything is plain text."""

from collections import Counter
from collections.abc import Iterable

from hotw_qt.games.pax.engine import moves
from hotw_qt.games.pax.engine.clauses import amount_received
from hotw_qt.games.pax.engine.records import CasusBelli, Treaty
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.steps import DECISIONS, Question
from hotw_qt.games.pax.engine.terms import KEEP_OUT, OFFENSIVE, VOTE, Phase, listing

PHASE_NAMES = {
    Phase.EVENTS: "Random Events",
    Phase.ADMINISTRATION: "Administration",
    Phase.MINOR_POWERS: "Minor Powers",
    Phase.MOVEMENT: "Movement and Status Change",
    Phase.COLONIAL_COMBAT: "Colonial Combat",
    Phase.ADJUSTMENT: "Marker Adjustment",
    Phase.NEGOTIATION: "Negotiation",
    Phase.CONGRESS: "Congress of Europe",
    Phase.RESENTMENT: "Chinese Resentment",
    Phase.WAR: "War",
    Phase.VICTORY_POINTS: "Victory Point Record",
    Phase.FINAL_RECORD: "Final Record",
}
RESULT_NAMES = {
    "ae": "attacker destroyed",
    "ar": "attacker retreats",
    "ex": "exchange",
    "hx": "half exchange",
    "dr": "defender retreats",
    "de": "defender destroyed",
}
TENSION_CAUSES = {
    "declaration": "Declaration of war",
    "breach": "Broken treaty",
    "separate-peace": "Separate peace",
    "congress": "Congress called",
    "unresolved": "Quarrel left unresolved",
    "large-fleet": "Large fleet built",
    "renege": "Minor power abandoned",
    "defiance": "Congress defied",
    "war-round": "Round of war",
    "small-fleet": "Small fleet built",
    "downgrade": "Marker given up",
}
CLAIM_CAUSES = {
    "influence": "control placed over its influence",
    "rival-control": "rival control",
    "sphere": "control placed in its sphere",
    "event": "an event",
    "breach": "a broken treaty",
    "defiance": "defiance of the Congress",
    "treaty": "a duty under a treaty",
    "support": "an attack on its minor",
    "passage": "a closed passage",
    "invasion": "the invasion of a codominion",
}
POINT_SOURCES = {
    "treasury": "Treasury",
    "treaties": "Defensive treaties",
    "deficit": "Deficit",
    "great-war": "The Great War",
    "final-income": "Income at the end",
}


def names(rules: Rules, things: Iterable[str]) -> str:
    return listing(map(rules.name, things))


def with_article(noun: str) -> str:
    return f"{'an' if noun.startswith(tuple('aeiou')) else 'a'} {noun}"


def units_in_words(rules: Rules, types: Iterable[str]) -> str:
    counts = Counter(types)
    return listing(
        f"{f'{count} × ' if count > 1 else ''}{rules.name(kind)}" for kind, count in counts.items()
    )


def cause_in_words(rules: Rules, cause: str) -> str:
    """A key of State.tension_causes or State.resentment_causes."""
    return TENSION_CAUSES.get(cause) or rules.name(cause)


def source_in_words(source: str) -> str:
    """A source of victory points."""
    return POINT_SOURCES.get(source) or source.replace("-", " ").title()


def prompt(state: State) -> str:
    """What the current decision wants."""
    step = state.decision
    return DECISIONS[step.kind].prompt(state, step) if step else "The game is over."


def claim_in_words(rules: Rules, claim: CasusBelli, *, is_mutual: bool = False) -> str:
    holder, against = rules.name(claim.holder), rules.name(claim.against)
    parties = (
        f"{holder} and {against}, each against the other" if is_mutual else f"{holder} against {against}"
    )
    over = f" over {rules.name(claim.area)}" if claim.area else ""
    return f"{parties}{over}, for {CLAIM_CAUSES[claim.cause]}"


def pact_in_words(rules: Rules, first: str, second: str, kind: str, subject: str) -> str:
    name = rules.name
    if kind == KEEP_OUT:
        return f"promise by {name(first)} to {name(second)} to keep out of {name(subject)}"
    if kind == VOTE:
        return f"promise by {name(first)} to vote for the resolutions of {name(second)} on {name(subject)}"
    against = f" against {name(subject)}" if kind == OFFENSIVE else ""
    return f"{kind} treaty between {name(first)} and {name(second)}{against}"


def treaty_in_words(rules: Rules, treaty: Treaty) -> str:
    last_year = rules.turns[min(treaty.last_turn, len(rules.turns)) - 1].year
    return f"{sentence_case(pact_in_words(rules, *treaty[:4]))}, through {last_year}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def clause_in_words(state: State, clause: moves.Clause) -> str:
    rules, name = state.rules, state.rules.name
    match clause:
        case moves.Pay(payer, receiver, pounds):
            received = amount_received(state, clause) if {payer, receiver} <= set(state.players) else pounds
            worth = f", which arrives as £{received}" if received != pounds else ""
            return f"{name(payer)} pays {name(receiver)} £{pounds}{worth}"
        case moves.Withdraw(power, area, keep_interest):
            return (
                f"{name(power)} withdraws from {name(area)}{', keeping an interest' if keep_interest else ''}"
            )
        case moves.Drop(holder, against, area):
            return f"{name(holder)} drops its casus belli against {name(against)}" + (
                f" over {name(area)}" if area else ""
            )
        case moves.Codominion(area, powers):
            return (
                f"{name(area)} is shared with {names(rules, powers)} as a codominion"
                if len(powers) == 1
                else f"{names(rules, powers)} share {name(area)} as a codominion"
            )
        case moves.Cede(area, giver, receiver):
            return f"{name(giver)} cedes {name(area)} to {name(receiver)}"
        case moves.Sign(first, second, kind, turns, subject):
            pact = sentence_case(pact_in_words(rules, first, second, kind, subject))
            return f"{pact}, for {turns} turn{'' if turns == 1 else 's'}"
        case moves.Cancel(first, second, kind, subject):
            return f"The {pact_in_words(rules, first, second, kind, subject)} is cancelled"


def clauses_in_words(state: State, clauses: Iterable[moves.Clause]) -> str:
    return "; ".join(clause_in_words(state, clause) for clause in clauses)


def move_in_words(state: State, move: moves.Move) -> str:
    """A label for a button or a piece of advice, for the decision now being made."""
    rules, name = state.rules, state.rules.name
    kind = state.agenda[-1].kind if state.agenda else ""
    match move:
        case moves.Done():
            return "End your go" if kind in ("go", "manoeuvre", "expedition") else "Pass"
        case moves.Answer(yes):
            question = DECISIONS.get(kind)
            return (question.labels if isinstance(question, Question) else Question.labels)[not yes]
        case moves.Buy(power, unit):
            return f"Buy one {name(unit)} for {name(power)}"
        case moves.Place(_, marker, area, army, origin):
            return f"Place {marker} in {name(area)}" + (
                f", with one {name(army)} from {name(origin)}" if army else ""
            )
        case moves.MoveUnits(_, units, origin, destination):
            return f"Move {units_in_words(rules, units)} from {name(origin)} to {name(destination)}"
        case moves.MoveMerchant(_, zone, origin):
            return f"Send a merchant fleet{f' from {name(origin)}' if origin else ''} to {name(zone)}"
        case moves.BuildCanal(_, area):
            return f"Dig a canal in {name(area)}"
        case moves.Lose(units):
            return f"Take the loss on {units_in_words(rules, units)}"
        case moves.Support(minor):
            return f"Support {name(minor)}"
        case moves.Propose(()):
            return "Propose to dismiss the case" if kind == "resolution" else "Offer peace without terms"
        case moves.Propose(clauses):
            return f"Propose: {clauses_in_words(state, clauses)}"
        case moves.Declare(target):
            return f"Declare war on {name(target)}"
        case moves.Close(passage, against):
            return f"Close the {passage.title()} passage to {name(against)} and its allies"
