"""The orders that can be given. A person keeps theirs as a private note in the journal."""

from collections.abc import Mapping
from typing import NamedTuple

from hotw_qt.core.game import View
from hotw_qt.core.remarks import Replaced
from hotw_qt.games.pax.engine import congress
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.notes import OrdersGiven
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.state import State

# Saves hold these words, and the ids of the topics.
ASK, ONCE, SIFT, ADVISOR, DECLINE = "ask", "once", "sift", "advisor", "decline"

_ASK = {ASK: "Always ask me"}
_SIFT = {SIFT: "Ask me only if the advisor would act"}
_ADVISOR = {ADVISOR: "Leave it to the advisor"}


class Topic(NamedTuple):
    label: str
    help: str
    choices: Mapping[str, str]
    usual: str


TOPICS = {
    "moving": Topic(
        "Movement",
        "You get another go if a rival’s new marker conflicts with yours, or an event’s demand is unmet.",
        _ASK | {ONCE: "One go a turn, unless I am threatened"},
        ONCE,
    ),
    "offers": Topic(
        "My own offers",
        "You are asked in the first round of negotiation, when the computers bring you their offers too.",
        _ASK
        | {ONCE: "Ask me once a turn", SIFT: "Ask me in a quarrel, or if others come to me"}
        | {DECLINE: "None, unless I ask"},
        SIFT,
    ),
    "answers": Topic(
        "Computers’ offers to me",
        "An offer from a person, and any offer of peace, always reaches you.",
        _ASK | {SIFT: "Refuse those that the advisor would"} | _ADVISOR | {DECLINE: "Refuse them all"},
        SIFT,
    ),
    "minors": Topic(
        "Supporting minor powers",
        "A supporter takes up a minor’s quarrels for the turn.",
        _ASK | _SIFT | {DECLINE: "Support none"},
        SIFT,
    ),
    "congress": Topic(
        "Calling the Congress", "Calling it adds tension.", _ASK | _SIFT | {DECLINE: "Never call it"}, SIFT
    ),
    "own-cases": Topic(
        "My cases in the Congress",
        "The advisor never defies the Congress for you: it asks.",
        _ASK | {SIFT: "Let me table a resolution, and leave the rest"} | _ADVISOR,
        SIFT,
    ),
    "other-cases": Topic(
        "Others’ cases",
        "You table nothing in them. The rules allow no abstaining.",
        _ASK | {ADVISOR: "Vote as the advisor would", DECLINE: "Vote against every resolution"},
        ADVISOR,
    ),
    "declaring": Topic(
        "Declaring war",
        "You are always asked when a treaty or a minor binds you to fight.",
        _ASK | _SIFT | {DECLINE: "Keep the peace unless I am bound"},
        SIFT,
    ),
    "suing": Topic(
        "Offering peace, closing passages",
        "These are asked in every round of a war.",
        _ASK | _SIFT | {DECLINE: "Fight on, and keep them open"},
        SIFT,
    ),
    "campaigns": Topic(
        "Moving and attacking in wars",
        "Risings too. Unless you leave it to the advisor, you decide every attack.",
        _ASK | _SIFT | _ADVISOR,
        SIFT,
    ),
    "losses": Topic("Choosing losses", "Which units bear a loss in battle.", _ASK | _ADVISOR, ADVISOR),
}
USUAL = {name: topic.usual for name, topic in TOPICS.items()}

_TOPIC_OF_STEP = {
    "go": "moving",
    OFFER: "offers",
    "support": "minors",
    "call-congress": "congress",
    "declare": "declaring",
    "losses": "losses",
    **dict.fromkeys(("leave", "peace", "close-passage"), "suing"),
    **dict.fromkeys(("manoeuvre", "attack", "expedition", "protect"), "campaigns"),
}


def topic_of(view: View[State, Move]) -> str:
    """That of the decision in hand. Empty if no order can cover it."""
    state, step = view.state, view.state.agenda[-1]
    if step.kind in ("resolution", "vote", "comply"):
        return "own-cases" if step.player in congress.case_players(state, step) else "other-cases"
    if step.kind == "answer" and (proposal := state.proposal) and proposal.purpose == OFFER:
        return "" if view.setup.seats[state.players.index(proposal.author)].is_human else "answers"
    return _TOPIC_OF_STEP.get(step.kind, "")


def orders_given(view: View[State, Move]) -> OrdersGiven | None:
    """The viewer's latest. Whoever takes over a seat begins without any."""
    for entry in reversed(view.journal):
        for note in entry.notes if entry.move is None else ():
            if isinstance(note, OrdersGiven) and note.audience == view.seat:
                return note
            if isinstance(note, Replaced) and note.player == view.seat:
                return None
    return None


def order_on(orders: OrdersGiven | None, topic: str) -> str:
    """A word that this version does not offer for the topic counts as no order."""
    order = orders.orders.get(topic, ASK) if orders else ASK
    return order if topic in TOPICS and order in TOPICS[topic].choices else ASK
