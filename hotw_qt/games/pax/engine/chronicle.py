"""The journal's notes as lines for a log. The facts of each kind are those that its line uses."""

from collections.abc import Callable
from typing import Any

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of

Facts = dict[str, Any]

# Ids in these lines are replaced by names. A pair is for a note whose fact "yes" is true, and false.
_LINES: dict[str, str | tuple[str, str]] = {
    "turn": "{year}: the acting order is {order}.",
    "merchant-arrived": "{power} receives a merchant fleet.",
    "unrest": "{area} is in unrest.",
    "income": (
        "{power} nets £{net}: £{office} from the Colonial Office and £{gross} from its markers, "
        "less upkeep of £{marker_upkeep} for markers, "
        "£{army_upkeep} for armies and £{fleet_upkeep} for fleets."
    ),
    "forfeit": "{player} forfeits £{pounds} that it had to spend on units.",
    "minor-active": "{power} stirs (die {die}).",
    "recruited": "{power} raises one {unit}.",
    "bought": "{power} buys one {unit} for £{pounds}.",
    "placed": "{power} places {a_marker} in {area}.",
    "moved": "{power} moves {units} from {origin} to {destination}.",
    "merchant": "{power} sends a merchant fleet to {zone}.",
    "canal": "{power} opens a canal in {area}.",
    "losses": "{power} loses strength {strength} in {place}, and has {left} left.",
    "marker-failed": "The pending {marker} of {power} in {area} fails.",
    "sent-home": "{power} brings {units} home from {place}.",
    "garrisoned": "{power} sends one {unit} to garrison {area}.",
    "established": "{power} establishes its {marker} in {area}.",
    "gained": "{power} gains the {marker} of {giver} in {area}.",
    "casus-belli-ended": "The casus belli of {holder} against {against} ends.",
    "support": "{player} supports {power}.",
    "abandoned": "{player} abandons {power}.",
    "answer": ("{player} accepts.", "{player} refuses."),
    "paid": "{payer} pays £{pounds}, and {receiver} receives £{received}.",
    "codominion": "{powers} share {area} as a codominion.",
    "congress": "{player} calls the Congress of Europe.",
    "vote": ("{player} votes for.", "{player} votes against."),
    "votes-counted": ("The resolution passes, with {ayes} of {voters} votes.", "The resolution fails."),
    "compliance": ("{player} complies.", "{player} defies the Congress."),
    "rebellion": "Resentment reaches {resentment}, and China rebels.",
    "rising": "War with {empire} begins. Its host has strength {host}.",
    "rising-ended": "The war with {empire} is over.",
    "declaration": "{player} declares war on {target}.",
    "war-round": "Round {round} of the war: {parties} against {enemies}.",
    "left-war": "{player} makes a separate peace.",
    "passage-closed": "{player} closes the {passage} passage to {parties}.",
    "initiative": "The initiative goes to {parties}, {high} to {low}.",
    "retreated": "{power} retreats from {origin} to {destination}.",
    "trapped": "{power} has nowhere to retreat to from {place}, and loses strength {strength}.",
    "surrendered": "Cut off in {place}, armies of {power} with strength {strength} surrender.",
    "war-ended": (
        "Peace is made: {parties} with {enemies}.",
        "The war of {parties} against {enemies} peters out.",
    ),
    "game-over": "The game ends in {year}. Victory goes to {winners}.",
}
_LOSS_REASONS = {
    "unrest": "to unrest",
    "no-garrison": "for want of a garrison",
    "displaced": "to foreign control",
    "withdrawn": "by withdrawing",
    "ceded": "by cession",
    "rising": "to the rising",
    "conquered": "by conquest",
}
_PROPOSALS = {
    "offer": ("offers", ""),
    "resolution": ("proposes", "that the case be dismissed"),
    "leave": ("asks to leave the war", "without terms"),
    "peace": ("offers peace", "without terms"),
}


def _in(state: State, facts: Facts, word: str = "in") -> str:
    return f" {word} {state.rules.name(facts['area'])}" if facts["area"] else ""


def _event(state: State, facts: Facts) -> str:
    return f"Event: {state.rules.name(facts['event'])}."


def _tension(state: State, facts: Facts) -> str:
    blamed = f", blamed on {state.rules.name(facts['blamed'])}" if facts["blamed"] else ""
    cause = wording.cause_in_words(state.rules, facts["cause"])
    return f"Tension +{facts['amount']}, to {facts['total']}: {cause}{_in(state, facts)}{blamed}."


def _resentment(state: State, facts: Facts) -> str:
    return (
        f"Resentment +{facts['amount']}, to {facts['total']}: "
        f"{state.rules.name(facts['cause'])}{_in(state, facts)}."
    )


def _points(state: State, facts: Facts) -> str:
    source = wording.source_in_words(facts["source"])
    return (
        f"{state.rules.name(facts['player'])} scores {facts['points']:+} ({source}), making {facts['total']}."
    )


def _battle(state: State, facts: Facts) -> str:
    rules = state.rules
    attackers = wording.names(rules, facts["attackers"]) or "the host"
    defenders = wording.names(rules, facts["defenders"]) or "the natives"
    place = rules.name(facts["place"])
    sides = f"{place}: {attackers} ({facts['attack']}) against {defenders} ({facts['defence']})"
    if not facts["die"]:
        return f"Battle in {sides}. There is no resistance."
    odds = "{}:{}".format(*facts["ratio"])
    return (
        f"Battle in {sides}. Table {facts['table']}, {odds}, die {facts['die']}: "
        f"{wording.RESULT_NAMES[facts['result']]}."
    )


def _marker_lost(state: State, facts: Facts) -> str:
    kept = f", keeping an {facts['left']}" if facts["left"] else ""
    reason = _LOSS_REASONS[facts["reason"]]
    return (
        f"{state.rules.name(facts['power'])} loses its {facts['marker']}{_in(state, facts)} {reason}{kept}."
    )


def _casus_belli(state: State, facts: Facts) -> str:
    name, cause = state.rules.name, wording.CLAIM_CAUSES[facts["cause"]]
    return (
        f"{name(facts['holder'])} gains a casus belli against "
        f"{name(facts['against'])}{_in(state, facts, 'over')}, for {cause}."
    )


def _proposal(state: State, facts: Facts) -> str:
    verb, if_empty = _PROPOSALS[facts["purpose"]]
    if facts["purpose"] == "offer" and not facts["to"]:
        verb = "announces"
    terms = "; ".join(wording.clause_in_words(state, parse_clause(text)) for text in facts["clauses"])
    return f"{state.rules.name(facts['player'])} {verb}{f': {terms}' if terms else f' {if_empty}'}."


def _treaty(state: State, facts: Facts) -> str:
    pact = wording.pact_in_words(
        state.rules, facts["first"], facts["second"], facts["kind"], facts["subject"]
    )
    fate = {"": "is signed", "expired": "expires", "lapsed": "lapses"}.get(reason := facts.get("reason", ""))
    return f"The {pact} {fate or f'is {reason}'}."


def _case(state: State, facts: Facts) -> str:
    return f"The Congress hears {wording.names(state.rules, facts['parties'])}{_in(state, facts, 'over')}."


def _great_war(state: State, facts: Facts) -> str:
    return (
        f"The Great War erupts in {facts['year']}. "
        f"{state.rules.name(facts['blamed']) or 'Nobody'} is to blame."
    )


_WRITERS: dict[str, Callable[[State, Facts], str]] = {
    "event": _event,
    "tension": _tension,
    "resentment": _resentment,
    "points": _points,
    "battle": _battle,
    "marker-lost": _marker_lost,
    "casus-belli": _casus_belli,
    "proposal": _proposal,
    "treaty": _treaty,
    "treaty-ended": _treaty,
    "case": _case,
    "great-war": _great_war,
}
NOTE_KINDS = (*_LINES, *_WRITERS)


def note_in_words(state: State, note: Note) -> str:
    """Any state of the same game will do. Empty for a note that is not the engine's."""
    if note.kind in _WRITERS:
        return _WRITERS[note.kind](state, note.facts)
    line = _LINES.get(note.kind, "")
    if isinstance(line, tuple):
        line = line[not note.facts["yes"]]
    shown = {key: _shown(state, key, value) for key, value in note.facts.items()}
    return line and line.format(**shown, a_marker=wording.with_article(note.facts.get("marker", "")))


def _shown(state: State, key: str, value: Any) -> Any:
    if key == "units":
        return wording.units_in_words(state.rules, value)
    if key == "empire":
        return EMPIRE_NAMES[value]
    if isinstance(value, list):
        return wording.names(state.rules, value)
    return state.rules.name(value) if isinstance(value, str) else value


def note_space(note: Note) -> str:
    """The area or zone that a note is about, if any."""
    places = (note.facts.get(key) for key in ("area", "destination", "place", "zone"))
    return space_of(next(filter(None, places), ""))
