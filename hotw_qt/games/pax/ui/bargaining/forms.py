"""Each kind of clause as a sentence with blanks. No Qt."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.moves import Cancel, Cede, Clause, Codominion, Drop, Pay, Sign, Withdraw
from hotw_qt.games.pax.engine.records import LEAVING, OFFER, PEACE_TERMS, RESOLUTION
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import DEFENSIVE, KEEP_OUT, OFFENSIVE, PEACE, VOTE
from hotw_qt.games.pax.ui.bargaining import blanks
from hotw_qt.games.pax.ui.bargaining.blanks import Choices, Values

WHOLE = "clause"  # a blank whose value is the clause itself
NEW_LINE = "\n"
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


def _listed(clauses: Callable[[State], Iterable[Clause]]) -> Blank:
    return Blank(
        WHOLE,
        "Clause",
        lambda state, _: {each: wording.clause_in_words(state, each) for each in clauses(state)},
    )


ADMISSION = Form(
    Codominion,
    "Share a colony",
    "A colony's rulers admit a newcomer, who needs a link and pays for a protectorate. Each then earns less.",
    (OFFER,),
    (Blank("area", "Colony", blanks.shareable), "admits", Blank("powers", "Newcomer", blanks.newcomers)),
    lambda state: blanks.shareable(state, {}),
)
FORMS = (
    Form(
        Sign,
        "Treaty",
        "An alliance, a peace, or a promise to keep out of an area or to vote. Some alliances score points.",
        _ANYWHERE,
        (
            Blank("first", "First party", blanks.players()),
            "signs with",
            Blank("second", "Second party", blanks.players(but="first")),
            NEW_LINE,
            Blank("kind", "Kind of treaty", lambda *_: dict(_TREATY_KINDS)),
            Blank("subject", "Target or area", blanks.subjects),
            "for",
            Blank("turns", "Length", blanks.lengths),
        ),
    ),
    Form(
        Pay,
        "Payment",
        "A power that buys its points more cheaply receives only part of the sum.",
        _ANYWHERE,
        (
            Blank("payer", "Payer", blanks.players()),
            "pays",
            Blank("receiver", "Receiver", blanks.players(but="payer")),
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
            Blank("power", "Power", blanks.holders),
            "withdraws from",
            Blank("area", "Area", lambda state, values: blanks.negotiable(state, values["power"])),
            Blank("keep_interest", "How far", lambda *_: {True: "keeping an interest", False: "entirely"}),
        ),
        lambda state: blanks.holders(state, {}),
    ),
    Form(
        Cede,
        "Cession",
        "A marker changes hands.",
        (RESOLUTION, LEAVING, PEACE_TERMS),
        (
            Blank("giver", "Giver", blanks.holders),
            "cedes",
            Blank("area", "Area", lambda state, values: blanks.negotiable(state, values["giver"])),
            "to",
            Blank("receiver", "Receiver", blanks.receivers),
        ),
        lambda state: blanks.holders(state, {}),
    ),
    Form(
        Codominion,
        "Codominion",
        "Rivals share a disputed area.",
        (*_ANYWHERE, RESOLUTION),
        (_listed(blanks.codominions),),
        blanks.codominions,
    ),
    ADMISSION,
    Form(
        Drop,
        "Drop casus belli",
        "A power gives up a reason for war.",
        _ANYWHERE,
        (_listed(blanks.drops),),
        blanks.drops,
    ),
    Form(
        Cancel,
        "Cancel treaty",
        "Both parties agree to end a treaty.",
        _ANYWHERE,
        (_listed(blanks.cancellations),),
        blanks.cancellations,
    ),
)


def form_for(state: State, clause: Clause) -> Form:
    if isinstance(clause, Codominion) and clause.area in blanks.shareable(state, {}):
        return ADMISSION
    return next(form for form in FORMS if isinstance(clause, form.clause))
