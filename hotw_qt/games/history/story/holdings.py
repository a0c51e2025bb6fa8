"""Who held each area after each turn, and each empire's rise and fall."""

from collections import defaultdict
from collections.abc import Sequence

from hotw_qt.games.history.ai.forecasting.usual import usual_points
from hotw_qt.games.history.engine import lasting, scoring
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.story.details import AreaHistory, EmpireHistory, Hold
from hotw_qt.games.history.story.timeline import PlayedTurn


def area_histories(rules: Rules, turns: Sequence[PlayedTurn]) -> tuple[AreaHistory, ...]:
    areas = rules.board.areas
    return tuple(
        AreaHistory(id_, areas.names[area], tuple(_hold(turn.board, area) for turn in turns))
        for area, id_ in enumerate(areas.ids)
    )


def _hold(state: State, area: int) -> Hold:
    inside, value = state.rules.board.area_lands[area], lasting.area_values(state)[area]
    lands = tuple((held & inside).bit_count() for held in state.held)
    first = lands.index(max(lands))
    standing = scoring.standing(state.held, first, inside, state.rules)
    return Hold(first if lands.count(max(lands)) == 1 else None, standing, lands, value)


def land_points(state: State, player: int, lands: int) -> float:
    """What some of a player's lands bring them. An area's points are shared among their lands in it."""
    constants, held = state.rules.constants, state.held[player]
    points: float = (
        (lands & state.capitals).bit_count() * constants.capital_points
        + (lands & state.cities).bit_count() * constants.city_points
        + scoring.monument_points(state, player, lands)
    )
    for _, inside, value in scoring.scoring_areas(state):
        if lands & inside:
            share = (lands & inside).bit_count() / (held & inside).bit_count()
            points += share * value * scoring.multiplier(state.held, player, inside, state.rules)
    return points


def empire_points(state: State) -> dict[int, float]:
    """Each empire's share of what its player would bank. A sea counts for its oldest fleet."""
    points: defaultdict[int, float] = defaultdict(float)
    for empire, lands in enumerate(state.lands_of):
        if lands:
            points[empire] += land_points(state, state.owner[empire], lands)
    for sea in members(state.rules.board.seas):
        if fleets := state.fleets[sea]:
            points[fleets[0].empire] += state.rules.constants.sea_points
    return points


def empire_histories(turns: Sequence[PlayedTurn]) -> tuple[EmpireHistory, ...]:
    points = [empire_points(turn.board) for turn in turns]
    histories = []
    for number, turn in enumerate(turns):
        rules, players = turn.end.rules, len(turn.end.players)
        for empire in (*minor_empires(turn), turn.empire):
            printed, is_major = rules.empires[empire], empire == turn.empire
            histories.append(
                EmpireHistory(
                    id=printed.id,
                    name=printed.name,
                    seat=turn.seat,
                    epoch=turn.epoch,
                    is_major=is_major,
                    turn=number,
                    lands=tuple(each.end.lands_of[empire].bit_count() for each in turns),
                    points=tuple(shares.get(empire, 0.0) for shares in points),
                    banked=turn.scored.points if is_major else None,
                    usual=usual_points(rules, empire, players) if is_major else None,
                )
            )
    return tuple(histories)


def minor_empires(turn: PlayedTurn) -> list[int]:
    """Those that cards raised in the turn."""
    return [
        empire
        for empire, printed in enumerate(turn.end.rules.empires)
        if not printed.is_major and turn.start.owner[empire] == NONE and turn.end.owner[empire] == turn.seat
    ]
