"""P14: the Great War, the record of victory points, and the end of the turn or the game."""

from hotw_qt.core.game import Context
from hotw_qt.games.pax.engine import notes, treaties
from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.awards import awards_met
from hotw_qt.games.pax.engine.indexes import pounds_to_points, score
from hotw_qt.games.pax.engine.markers import fail_pending
from hotw_qt.games.pax.engine.records import Step
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Phase


def great_war_points(state: State, *, blamed: bool) -> int:
    """P14.2"""
    penalty = state.rules.turns[state.turn - 1].great_war_vp
    return penalty * state.rules.constants.great_war_blame_multiplier if blamed else penalty


def erupt(state: State, context: Context) -> None:
    context.tell(notes.GreatWarErupted(state.great_war or "", state.year, state.tension))
    for area in sorted(state.markers):
        for marker in state.markers[area]:
            fail_pending(state, marker.power, area, context)
    for player in state.order:
        score(state, player, "great-war", great_war_points(state, blamed=player == state.great_war), context)
    state.proposal = None
    state.agenda = [Step("phase", number=Phase.VICTORY_POINTS.value)]
    state.phase = Phase.VICTORY_POINTS


def treaty_points(state: State, player: str, partner: str) -> int:
    """What a defensive treaty with the partner gives the player each turn."""
    return sum(
        points
        for first, second, scorer, points in state.rules.treaty_points
        if state.party(scorer) == player and {state.party(first), state.party(second)} == {player, partner}
    )


def record_points(state: State, context: Context) -> None:
    """P14.3"""
    for player in state.order:
        partners = treaties.defensive_partners(state, player)
        score(
            state,
            player,
            "treaties",
            sum(treaty_points(state, player, partner) for partner in partners),
            context,
        )
        for award in awards_met(state, player, "each-turn"):
            score(state, player, award.id, award.vp, context)
        score(state, player, "treasury", pounds_to_points(state, player, state.treasury[player]), context)
        state.treasury[player] = 0


def final_income_points(state: State, player: str) -> int:
    return pounds_to_points(
        state, player, state.rules.constants.final_income_multiplier * player_income(state, player)
    )


def points_to_come(state: State, player: str) -> dict[str, int]:
    """By source: what the player would add if the game ended as things stand, the Great War aside."""
    if state.decision is None:
        return {}
    awards = (*awards_met(state, player, "each-turn"), *awards_met(state, player, "end"))
    partners = treaties.defensive_partners(state, player)
    points = {
        "treaties": sum(treaty_points(state, player, partner) for partner in partners),
        "treasury": pounds_to_points(state, player, state.treasury[player]),
        "final-income": final_income_points(state, player),
        **{award.id: award.vp for award in awards},
    }
    return {source: amount for source, amount in points.items() if amount}


def standing(state: State, player: str) -> int:
    """The score as if the game ended now."""
    return state.score(player) + sum(points_to_come(state, player).values())


def winners(state: State) -> list[str]:
    best = max(map(state.score, state.players))
    return [player for player in state.players if state.score(player) == best]


def final_record(state: State, context: Context) -> None:
    """P14.4"""
    if state.great_war is None and state.turn < len(state.rules.turns):
        for treaty in state.treaties:
            if treaty.last_turn <= state.turn:
                treaties.end(state, treaty, "expired", context)
        state.schedule(Step("turn", number=state.turn + 1))
        return
    for player in state.order:
        score(state, player, "final-income", final_income_points(state, player), context)
        for award in awards_met(state, player, "end"):
            score(state, player, award.id, award.vp, context)
    context.tell(notes.GameEnded(tuple(winners(state)), state.year))
