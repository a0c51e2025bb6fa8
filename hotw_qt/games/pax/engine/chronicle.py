"""The journal's notes as lines for a log, and the power and the space that each is about."""

from hotw_qt.core.journal import Note
from hotw_qt.games.pax.engine import notes, wording
from hotw_qt.games.pax.engine.notation import parse_clause
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.engine.vocabulary import LossReason, TreatyEnding
from hotw_qt.games.pax.engine.wording import names, units_in_words

LOSS_REASONS: dict[LossReason, str] = {
    "unrest": "to unrest",
    "no-garrison": "for want of a garrison",
    "displaced": "to foreign control",
    "withdrawn": "by withdrawing",
    "ceded": "by cession",
    "rising": "to the rising",
    "conquered": "by conquest",
}
_TREATY_ENDINGS: dict[TreatyEnding, str] = {
    "expired": "expires",
    "lapsed": "lapses",
    "broken": "is broken",
    "cancelled": "is cancelled",
}
_PROPOSALS = {
    OFFER: ("offers", ""),
    RESOLUTION: ("proposes", "that the case be dismissed"),
    LEAVING: ("asks to leave the war", "without terms"),
    PEACE_TERMS: ("offers peace", "without terms"),
}


def note_in_words(state: State, note: Note) -> str:
    """Any state of the same game will do. Empty for a note that is not the engine's."""
    return topic_and_words(state, note)[1]


def topic_and_words(state: State, note: Note) -> tuple[str, str]:
    """The topic is what a log is filtered by."""
    actor = state.rules.name(note_actor(note))
    for topic, write in _WRITERS.items():
        if line := write(state, note, actor):
            return topic, line
    return "", ""


def note_actor(note: Note) -> str:
    """The power that did it or suffered it, if there is one."""
    match note:
        case notes.PlayerNote():
            return note.player
        case notes.PowerNote() | notes.EventHappened():
            return note.power
        case notes.CasusBelliGained() | notes.CasusBelliEnded():
            return note.holder
        case notes.Paid():
            return note.payer
        case notes.TensionRose() | notes.GreatWarErupted():
            return note.blamed
        case notes.Fought() if note.attackers:
            return note.attackers[0]
    return ""


def note_space(note: Note) -> str:
    """The area or zone that a note is about, if any."""
    match note:
        case notes.MarkerNote() | notes.MarkerLost() | notes.CodominionAgreed() | notes.CanalOpened():
            return note.area
        case notes.UnrestBrokeOut() | notes.TensionRose() | notes.ResentmentRose() | notes.Garrisoned():
            return note.area
        case notes.CasusBelliGained() | notes.CasusBelliEnded() | notes.CaseHeard():
            return note.area
        case notes.Bought() | notes.SentHome() | notes.Fought() | notes.Casualties():
            return space_of(note.place)
        case notes.Journey():
            return space_of(note.destination)
        case notes.MerchantSailed():
            return note.zone
    return ""


def _event(state: State, note: Note, actor: str) -> str:
    rules = state.rules
    match note:
        case notes.TurnOpened():
            return f"{note.year}: the acting order is {names(rules, note.order)}."
        case notes.EventHappened():
            return f"Event: {rules.name(note.event)}."
        case notes.UnrestBrokeOut():
            return f"{rules.name(note.area)} is in unrest."
        case notes.MinorStirred():
            return f"{actor} stirs (die {note.die})."
        case notes.ChinaRebelled():
            return f"Resentment reaches {note.resentment}, and China rebels."
        case notes.GreatWarErupted():
            return f"The Great War erupts in {note.year}. {actor or 'Nobody'} is to blame."
        case notes.GameEnded():
            return f"The game ends in {note.year}. Victory goes to {names(rules, note.winners)}."
    return ""


def _money(state: State, note: Note, actor: str) -> str:
    match note:
        case notes.IncomeCollected():
            return (
                f"{actor} nets £{note.net}: £{note.office} from the Colonial Office and £{note.gross} from "
                f"its markers, less upkeep of £{note.marker_upkeep} for markers, "
                f"£{note.army_upkeep} for armies and £{note.fleet_upkeep} for fleets."
            )
        case notes.Forfeited():
            return f"{actor} forfeits £{note.pounds} that it had to spend on units."
        case notes.Scored():
            source = wording.source_in_words(note.source)
            return f"{actor} scores {note.points:+} ({source}), making {note.total}."
    return ""


def _marker(state: State, note: Note, actor: str) -> str:
    rules, name = state.rules, state.rules.name
    match note:
        case notes.MarkerPlaced():
            return f"{actor} places {wording.with_article(note.marker)} in {name(note.area)}."
        case notes.MarkerFailed():
            return f"The pending {note.marker} of {actor} in {name(note.area)} fails."
        case notes.MarkerEstablished():
            return f"{actor} establishes its {note.marker} in {name(note.area)}."
        case notes.MarkerGained():
            return f"{actor} takes over the {note.marker} in {name(note.area)} from {name(note.giver)}."
        case notes.MarkerLost():
            kept = f", keeping an {note.left}" if note.left else ""
            return f"{actor} loses its {note.marker} in {name(note.area)} {LOSS_REASONS[note.reason]}{kept}."
        case notes.CodominionAgreed():
            return f"{names(rules, note.powers)} share {name(note.area)} as a codominion."
        case notes.CanalOpened():
            return f"{actor} opens a canal in {name(note.area)}."
    return ""


def _move(state: State, note: Note, actor: str) -> str:
    rules, name = state.rules, state.rules.name
    match note:
        case notes.Moved():
            units = units_in_words(rules, note.units)
            return f"{actor} moves {units} from {name(note.origin)} to {name(note.destination)}."
        case notes.Bought():
            return f"{actor} buys one {name(note.unit)} for £{note.pounds}."
        case notes.Recruited():
            return f"{actor} raises one {name(note.unit)}."
        case notes.SentHome():
            return f"{actor} brings {units_in_words(rules, note.units)} home from {name(note.place)}."
        case notes.Garrisoned():
            return f"{actor} sends one {name(note.unit)} to garrison {name(note.area)}."
        case notes.MerchantArrived():
            return f"{actor} receives a merchant fleet."
        case notes.MerchantSailed():
            return f"{actor} sends a merchant fleet to {name(note.zone)}."
    return ""


def _battle(state: State, note: Note, actor: str) -> str:
    rules, name = state.rules, state.rules.name
    match note:
        case notes.Fought():
            return _fought(rules, note)
        case notes.LossesTaken():
            return f"{actor} loses strength {note.strength} in {name(note.place)}, and has {note.left} left."
        case notes.Retreated():
            return f"{actor} retreats from {name(note.origin)} to {name(note.destination)}."
        case notes.Trapped():
            place = name(note.place)
            return f"{actor} has nowhere to retreat to from {place}, and loses strength {note.strength}."
        case notes.Surrendered():
            place = name(note.place)
            return f"Cut off in {place}, armies of {actor} with strength {note.strength} surrender."
        case notes.RisingBegan():
            return f"War with {EMPIRE_NAMES[note.empire]} begins. Its host has strength {note.host}."
        case notes.RisingEnded():
            return f"The war with {EMPIRE_NAMES[note.empire]} is over."
        case notes.WarDeclared():
            return f"{actor} declares war on {name(note.target)}."
        case notes.WarRoundOpened():
            sides = f"{names(rules, note.parties)} against {names(rules, note.enemies)}"
            return f"Round {note.round} of the war: {sides}."
        case notes.LeftWar():
            return f"{actor} makes a separate peace."
        case notes.PassageClosed():
            return f"{actor} closes the {name(note.passage)} passage to {names(rules, note.parties)}."
        case notes.InitiativeWon():
            return f"The initiative goes to {names(rules, note.parties)}, {note.high} to {note.low}."
        case notes.WarEnded(by_agreement=True):
            return f"Peace is made: {names(rules, note.parties)} with {names(rules, note.enemies)}."
        case notes.WarEnded():
            return f"The war of {names(rules, note.parties)} against {names(rules, note.enemies)} peters out."
    return ""


def _diplomacy(state: State, note: Note, actor: str) -> str:
    rules, name = state.rules, state.rules.name
    match note:
        case notes.CasusBelliGained():
            over, cause = _where(rules, "over", note.area), wording.CLAIM_CAUSES[note.cause]
            return f"{actor} gains a casus belli against {name(note.against)}{over}, for {cause}."
        case notes.CasusBelliEnded():
            return f"The casus belli of {actor} against {name(note.against)} ends."
        case notes.OrdersGiven():
            return "Your standing orders are changed."
        case notes.MinorSupported():
            return f"{actor} supports {name(note.power)}."
        case notes.MinorAbandoned():
            return f"{actor} abandons {name(note.power)}."
        case notes.Proposed():
            return f"{actor} {_proposed(state, note)}."
        case notes.Answered():
            return f"{actor} {'accepts' if note.yes else 'refuses'}."
        case notes.Paid():
            return f"{actor} pays £{note.pounds}, and {name(note.receiver)} receives £{note.received}."
        case notes.TreatySigned() | notes.TreatyEnded():
            pact = wording.pact_in_words(rules, note.first, note.second, note.treaty_kind, note.subject)
            fate = _TREATY_ENDINGS[note.reason] if isinstance(note, notes.TreatyEnded) else "is signed"
            return f"The {pact} {fate}."
        case notes.CongressCalled():
            return f"{actor} calls the Congress of Europe."
        case notes.CaseHeard():
            return f"The Congress hears {names(rules, note.parties)}{_where(rules, 'over', note.area)}."
        case notes.Voted():
            return f"{actor} votes {'for' if note.yes else 'against'}."
        case notes.VotesCounted(passed=True):
            return f"The resolution passes, with {note.ayes} of {note.voters} votes."
        case notes.VotesCounted():
            return "The resolution fails."
        case notes.ComplianceChosen():
            return f"{actor} {'complies' if note.yes else 'defies the Congress'}."
    return ""


def _gauge(state: State, note: Note, actor: str) -> str:
    rules = state.rules
    match note:
        case notes.TensionRose():
            cause = wording.cause_in_words(rules, note.cause) + _where(rules, "in", note.area)
            blamed = f", blamed on {actor}" if actor else ""
            return f"Tension +{note.amount}, to {note.total}: {cause}{blamed}."
        case notes.ResentmentRose():
            cause = rules.name(note.cause) + _where(rules, "in", note.area)
            return f"Resentment +{note.amount}, to {note.total}: {cause}."
    return ""


_WRITERS = {
    "move": _move,
    "marker": _marker,
    "money": _money,
    "gauge": _gauge,
    "event": _event,
    "diplomacy": _diplomacy,
    "battle": _battle,
}


def _where(rules: Rules, preposition: str, area: str) -> str:
    return f" {preposition} {rules.name(area)}" if area else ""


def _fought(rules: Rules, note: notes.Fought) -> str:
    attackers = names(rules, note.attackers) or "the host"
    defenders = names(rules, note.defenders) or "the natives"
    sides = f"{rules.name(note.place)}: {attackers} ({note.attack}) against {defenders} ({note.defence})"
    if not note.die:
        return f"Battle in {sides}. There is no resistance."
    odds, result = "{}:{}".format(*note.ratio), wording.RESULT_NAMES[note.result]
    return f"Battle in {sides}. Table {note.table}, {odds}, die {note.die}: {result}."


def _proposed(state: State, note: notes.Proposed) -> str:
    verb, if_empty = _PROPOSALS[note.purpose]
    if note.purpose == OFFER and not note.to:
        verb = "announces"
    elif note.is_counter:
        verb = "offers instead"
    terms = wording.clauses_in_words(state, map(parse_clause, note.clauses))
    return f"{verb}: {terms}" if terms else f"{verb} {if_empty}"
