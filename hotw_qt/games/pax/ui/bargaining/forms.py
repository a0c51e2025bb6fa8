"""Each kind of clause as a sentence with blanks, and what may fill them. No Qt."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from hotw_qt.games.pax.engine import clause_samples, congress, markers, wording
from hotw_qt.games.pax.engine.disputes import disputed_areas
from hotw_qt.games.pax.engine.moves import Cancel, Cede, Clause, Codominion, Drop, Pay, Sign, Withdraw
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import DEFENSIVE, INFLUENCE, KEEP_OUT, OFFENSIVE, PEACE, PROMISES, VOTE
from hotw_qt.games.pax.ui.phrases import counted

Values = dict[str, Any]
Choices = dict[Any, str] | range  # each value with its label, or a number of pounds

WHOLE = "clause"  # a blank whose value is the clause itself
_ANYWHERE = (OFFER, LEAVING, PEACE_TERMS)
_TREATY_KINDS = {
    DEFENSIVE: "a defensive treaty",
    OFFENSIVE: "an offensive treaty against",
    KEEP_OUT: "a promise to keep out of",
    PEACE: "a treaty of peace",
    VOTE: "a promise of its vote on",
}
TREATY_DUTIES = {
    DEFENSIVE: "Each must declare war on whoever attacks the other, and neither may attack the other.",
    OFFENSIVE: "If either declares war on the target, so must the other. Neither may attack the other.",
    KEEP_OUT: "The first party may place no influence or control there, and neither may attack the other.",
    PEACE: "Neither may declare war on the other.",
    VOTE: "The first party must vote for the second's resolutions there. Neither may attack the other.",
}


class Blank(NamedTuple):
    field: str
    name: str  # for screen readers
    choices: Callable[[State, Values], Choices]  # given the blanks before it; with none, it is left out


@dataclass(frozen=True)
class Form:
    clause: type[Clause]
    title: str
    help: str
    purposes: tuple[str, ...]
    parts: tuple[str | Blank, ...]
    is_possible: Callable[[State], object] = lambda state: True

    def filled(self, values: Values) -> Clause:
        clause: Clause = values[WHOLE] if WHOLE in values else self.clause(**values)
        return clause


def value_in(clause: Clause, field: str) -> Any:
    return clause if field == WHOLE else getattr(clause, field)


def _named(state: State, things: Iterable[str]) -> dict[Any, str]:
    return {thing: state.rules.name(thing) for thing in things}


def _nearest_first(state: State, parties: Iterable[str]) -> list[str]:
    """The author, then those that it has a quarrel with. Peace terms may name only those at war."""
    author = state.agenda[-1].player
    if state.agenda[-1].kind in (LEAVING, PEACE_TERMS):
        parties = [each for each in parties if state.party(each) in state.wars[0].parties]
    rivals = {
        party
        for claim in state.casus_belli
        for party in (claim.holder, claim.against)
        if author in (claim.holder, claim.against)
    }
    return sorted(parties, key=lambda each: (state.party(each) != author, state.party(each) not in rivals))


def _players(but: str = "") -> Callable[[State, Values], Choices]:
    return lambda state, values: _named(
        state, (each for each in _nearest_first(state, state.players) if each != values.get(but))
    )


def _bargainers(state: State) -> list[str]:
    step, powers = state.agenda[-1], state.rules.powers
    if step.kind == RESOLUTION:
        return _nearest_first(
            state, (each for each in powers if state.party(each) in congress.case_parties(state, step))
        )
    return _nearest_first(state, filter(state.commander, powers))


def _negotiable(state: State, power: str) -> dict[Any, str]:
    """The power's markers that could be given up, those in dispute first."""
    step, rules, disputed = state.agenda[-1], state.rules, disputed_areas(state)
    held = markers.holdings(state, power)
    if step.kind == RESOLUTION:
        areas = [area for area in held if area == step.place]
    elif step.kind == OFFER:
        areas = [area for area in held if area in disputed or held[area].kind == INFLUENCE]
    else:
        areas = list(held)
    return {
        area: f"{rules.name(area)} ({held[area].kind})"
        for area in sorted(areas, key=lambda area: area not in disputed)
    }


def _holders(state: State, _: Values) -> Choices:
    return _named(state, (power for power in _bargainers(state) if _negotiable(state, power)))


def _receivers(state: State, values: Values) -> Choices:
    return _named(
        state, (each for each in _bargainers(state) if state.party(each) != state.party(values["giver"]))
    )


def _subjects(state: State, values: Values) -> Choices:
    if values["kind"] == OFFENSIVE:
        signatories = (values["first"], values["second"])
        return _named(state, (each for each in (*state.players, *state.minors) if each not in signatories))
    return _named(
        state, sorted(state.rules.colonies, key=state.rules.name) if values["kind"] in PROMISES else ()
    )


def _terms(state: State, values: Values) -> Choices:
    constants = state.rules.constants
    shortest = constants.shortest_defensive_treaty if values["kind"] == DEFENSIVE else 1
    return {turns: counted(turns, "turn") for turns in range(constants.longest_treaty, shortest - 1, -1)}


def _listed(clauses: Callable[[State], Iterable[Clause]]) -> Blank:
    return Blank(
        WHOLE,
        "Clause",
        lambda state, _: {each: wording.clause_in_words(state, each) for each in clauses(state)},
    )


def _drops(state: State) -> list[Clause]:
    holders = _nearest_first(state, {claim.holder: None for claim in state.casus_belli})
    return [
        Drop(holder, claim.against, claim.area)
        for holder in holders
        for claim in state.casus_belli
        if claim.holder == holder
    ]


def _codominions(state: State) -> list[Clause]:
    step = state.agenda[-1]
    areas = [step.place] if step.kind == RESOLUTION else disputed_areas(state)
    return [
        each
        for area in areas
        for each in clause_samples.settlements(state, area)
        if isinstance(each, Codominion)
    ]


def _cancellations(state: State) -> list[Clause]:
    author = state.agenda[-1].player
    own_first = sorted(state.treaties, key=lambda treaty: not treaty.partner(author))
    return [Cancel(*treaty[:4]) for treaty in own_first]


FORMS = (
    Form(
        Sign,
        "Treaty",
        "A defensive treaty obliges each side to fight whoever attacks the other, and some score every turn.",
        _ANYWHERE,
        (
            Blank("first", "First party", _players()),
            "signs with",
            Blank("second", "Second party", _players(but="first")),
            Blank("kind", "Kind of treaty", lambda *_: dict(_TREATY_KINDS)),
            Blank("subject", "Target or area", _subjects),
            "for",
            Blank("turns", "Length", _terms),
        ),
    ),
    Form(
        Pay,
        "Payment",
        "A power that buys its points more cheaply receives only part of the sum.",
        _ANYWHERE,
        (
            Blank("payer", "Payer", _players()),
            "pays",
            Blank("receiver", "Receiver", _players(but="payer")),
            Blank(
                "pounds",
                "Pounds",
                lambda state, values: range(1, max(1, state.treasury[values["payer"]]) + 1),
            ),
        ),
        lambda state: any(state.treasury.values()),
    ),
    Form(
        Withdraw,
        "Withdrawal",
        "A power gives up influence, or control that is disputed or lost in war.",
        (*_ANYWHERE, RESOLUTION),
        (
            Blank("power", "Power", _holders),
            "withdraws from",
            Blank("area", "Area", lambda state, values: _negotiable(state, values["power"])),
            Blank("keep_interest", "How far", lambda *_: {True: "keeping an interest", False: "entirely"}),
        ),
        lambda state: _holders(state, {}),
    ),
    Form(
        Cede,
        "Cession",
        "A marker changes hands.",
        (RESOLUTION, LEAVING, PEACE_TERMS),
        (
            Blank("giver", "Giver", _holders),
            "cedes",
            Blank("area", "Area", lambda state, values: _negotiable(state, values["giver"])),
            "to",
            Blank("receiver", "Receiver", _receivers),
        ),
        lambda state: _holders(state, {}),
    ),
    Form(
        Codominion,
        "Codominion",
        "Rivals share a disputed area, and each earns in full.",
        (*_ANYWHERE, RESOLUTION),
        (_listed(_codominions),),
        _codominions,
    ),
    Form(
        Drop, "Drop casus belli", "A power gives up a reason for war.", _ANYWHERE, (_listed(_drops),), _drops
    ),
    Form(
        Cancel,
        "Cancel treaty",
        "Both parties agree to end a treaty.",
        _ANYWHERE,
        (_listed(_cancellations),),
        _cancellations,
    ),
)
