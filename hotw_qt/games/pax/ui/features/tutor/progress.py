"""How far the learner has got, and what to say of it. Nothing here supposes what a rival has done."""

from collections.abc import Callable

from hotw_qt.core.journal import notes_in
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.indexes import chief_provoker
from hotw_qt.games.pax.engine.markers import controllers
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.games.pax.engine.victory import final_income_points, great_war_points, standing
from hotw_qt.games.pax.engine.wording import RESULT_NAMES, names
from hotw_qt.games.pax.ui.phrases import PaxView, number, pounds

LEARNER = "japan"

Test = Callable[[PaxView], bool]


def is_past(turn: int, phase: Phase) -> Test:
    return lambda view: view.to_act is None or (view.state.turn, view.state.phase) > (turn, phase)


def has_placed(area: str) -> Test:
    return lambda view: any(
        (note.power, note.area) == (LEARNER, area) for note in notes_in(view.journal, notes.MarkerPlaced)
    )


def _offers(view: PaxView) -> list[notes.Proposed]:
    proposed = notes_in(view.journal, notes.Proposed)
    return [note for note in proposed if (note.player, note.purpose) == (LEARNER, OFFER)]


def has_had_an_answer(view: PaxView) -> bool:
    """Or has let the chance to make an offer go by."""
    proposal = view.state.proposal
    is_awaited = proposal is not None and proposal.author == LEARNER
    return (bool(_offers(view)) and not is_awaited) or is_past(1, Phase.NEGOTIATION)(view)


def before_the_offer(view: PaxView) -> str:
    if not view.is_my_move:
        return "Wait for your rivals."
    if view.state.agenda[-1].kind == OFFER:
        return ""
    return "First answer the question beside the map, as you like. Your own offer comes afterwards."


def has_second_go(view: PaxView) -> bool:
    """They have been asked to move in the second turn."""
    opened = next((at for at, entry in enumerate(view.journal) if at and entry.last(notes.TurnOpened)), None)
    if opened is None or view.to_act is None:
        return view.to_act is None
    return view.to_act == view.seat or any(entry.seat == view.seat for entry in view.journal[opened + 1 :])


def has_sailed(view: PaxView) -> bool:
    sailed = notes_in(view.journal, notes.MerchantSailed)
    return any(note.power == LEARNER for note in sailed) or is_past(2, Phase.MOVEMENT)(view)


def the_battle(view: PaxView) -> str:
    rule = "New control must beat the area’s own strength, and the ratio picks a column of the combat table."
    fought = next((each for each in notes_in(view.journal, notes.Fought) if LEARNER in each.attackers), None)
    if fought is None:
        return f"{rule} Your army did not have to fight this time."
    fate = "You won, so the protectorate stands" if fought.wins else "You lost, so the protectorate failed"
    rivals = [each for each in controllers(view.state, fought.place) if each != LEARNER]
    sequel = (
        f"But {names(view.state.rules, rivals)} won there too."
        if rivals
        else "Even a winner may take losses."
    )
    return (
        f"{rule} In {view.state.rules.name(fought.place)} you had {fought.attack} against {fought.defence}, "
        f"and rolled {fought.die}: {RESULT_NAMES[fought.result]}. {fate}. {sequel}"
    )


def the_answer(view: PaxView) -> str:
    answers = [note for note in notes_in(view.journal, notes.Answered) if note.author == LEARNER]
    if not answers:
        opening = "Nobody had to answer an offer of yours, and you can make one in any turn."
    elif answers[-1].yes:
        opening = f"{view.state.rules.name(answers[-1].player)} accepted."
    else:
        opening = (
            f"{view.state.rules.name(answers[-1].player)} refused. That is normal, and costs you nothing: "
            "a power signs only what pays it, so try adding a payment in a richer turn."
        )
    return (
        f"{opening} Offers also settle quarrels: control placed over a rival’s influence or control gives "
        "them a casus belli, a reason for war. If nobody bargains it away, it may go to the Congress of "
        "Europe, or to war."
    )


def the_tension(view: PaxView) -> str:
    state = view.state
    everybody, culprit = (number(great_war_points(state, blamed=blamed)) for blamed in (False, True))
    provoker = state.rules.name(chief_provoker(state))
    return (
        f"Quarrels, wars and events raise tension, and it never falls. It is {state.tension}; at "
        f"{state.rules.constants.great_war_tension} the Great War ends the game. Today that would score "
        f"{everybody} for all, but {culprit} for whoever added the last point. If an event did, the blame "
        f"goes to the worst recent provoker{f', now {provoker}' * bool(provoker)}."
    )


def the_score(view: PaxView) -> str:
    state = view.state
    return (
        f"Each tile shows the score as if the game ended now. Yours is {number(standing(state, LEARNER))}: "
        f"what you have banked, your treasury, any awards, and {final_income_points(state, LEARNER)} for "
        f"your gross income of {pounds(player_income(state, LEARNER))}, which counts double at the end. A "
        "click on a tile opens that power’s score card."
    )
