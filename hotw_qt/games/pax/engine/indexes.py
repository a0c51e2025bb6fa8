"""The running totals: European tension (P14.1), Chinese resentment (P12.1) and victory points."""

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.state import State


def add_tension(
    state: State, cause: str, blamed: str, context: Context, times: int = 1, area: str = ""
) -> None:
    """Adds a row of tension_changes. `blamed` is a power; a minor takes no blame."""
    raise_tension(
        state, state.rules.tension[cause] * times, cause, state.seat_of.get(blamed, ""), context, area
    )


def raise_tension(
    state: State, amount: int, cause: str, blamed: str, context: Context, area: str = ""
) -> None:
    if not amount or state.rising or state.great_war is not None:  # P12.3: a rising adds none
        return
    state.tension += amount
    state.tension_causes[cause] = state.tension_causes.get(cause, 0) + amount
    if blamed:
        state.provoked[blamed] = state.provoked.get(blamed, 0) + amount
    context.tell(notes.TensionRose(amount, state.tension, cause, blamed, area))
    if state.tension >= state.rules.constants.great_war_tension:
        state.great_war = blamed or chief_provoker(state)


def recent_provocation(state: State, player: str) -> int:
    return state.provoked.get(player, 0) + state.provoked_before.get(player, 0)


def chief_provoker(state: State) -> str:
    """P14.2: who takes the blame if an event or a minor brings the Great War now. It may be nobody."""
    provokers = [player for player in reversed(state.order) if recent_provocation(state, player)]
    return max(
        provokers, key=lambda each: (recent_provocation(state, each), state.provoked.get(each, 0)), default=""
    )


def add_resentment(state: State, amount: int, cause: str, context: Context, area: str = "") -> None:
    """The cause is the power whose marker is resented, or an event."""
    if amount:
        state.resentment += amount
        state.resentment_causes[cause] = state.resentment_causes.get(cause, 0) + amount
        context.tell(notes.ResentmentRose(amount, state.resentment, cause, area))


def score(state: State, player: str, source: str, points: int, context: Context) -> None:
    if points:
        state.points[player, source] = state.points.get((player, source), 0) + points
        context.tell(notes.Scored(player, source, points, state.score(player)))


def score_deed(state: State, player: str, test: str, context: Context) -> None:
    """Scores the immediate awards for something that the player has just done."""
    for award in state.rules.awards.values():
        if award.test == test and (not award.power or state.party(award.power) == player):
            score(state, player, award.id, award.vp, context)


def pounds_to_points(state: State, player: str, pounds: int) -> int:
    return pounds // state.rules.powers[player].divisor
