"""Which empire each player probably has, from what the draft has shown."""

from math import sqrt

from hotw_qt.core.portable_math import add_up, exp
from hotw_qt.games.history.ai.forecasting.usual import usual_points
from hotw_qt.games.history.engine import secrets
from hotw_qt.games.history.engine.masks import HIDDEN
from hotw_qt.games.history.engine.state import DRAFT, State

Odds = dict[int, float]  # by empire

_KEENNESS = 1.6  # how surely a drawer keeps an empire that is better than most, and passes a worse one
_KEEPS_BELOW = 0.3  # in standard deviations: how far below the mean a drawer begins to pass
_ROUNDS = 6  # of sharing out the empires, which is enough for the odds to settle


def empire_odds(state: State) -> dict[int, Odds]:
    """For each player whose turn in this epoch has not ended."""
    waiting = [player for player in range(len(state.players)) if not state.finished >> player & 1]
    odds = {player: {state.empires[player]: 1.0} for player in waiting if state.empires[player] >= 0}
    unknown = [player for player in waiting if player not in odds]
    if unknown:
        possible = secrets.possible_empires(state) + ([state.drawn] if state.drawn >= 0 else [])
        keeps = _keeping_chances(state)
        rows = [_likelihoods(state, player, [keeps[empire] for empire in possible]) for player in unknown]
        for player, row in zip(unknown, _shared_out(rows), strict=False):
            odds[player] = dict(zip(possible, row, strict=True))
    return odds


def was_passed_freely(state: State, player: int) -> bool:
    """Whether the player's empire came from a drawer who could have kept it."""
    order, giver = state.draft_order, state.givers[player]
    if giver < 0 or giver == player:
        return False
    return state.givers[giver] not in order[: order.index(giver)]


def _keeping_chances(state: State) -> dict[int, float]:
    rules, players = state.rules, len(state.players)
    points = {empire: usual_points(rules, empire, players) for empire in rules.epochs[state.epoch].majors}
    mean = add_up(points.values()) / len(points)
    spread = sqrt(add_up((each - mean) * (each - mean) for each in points.values()) / len(points)) or 1.0
    return {
        empire: 1 / (1 + exp(-_KEENNESS * ((each - mean) / spread + _KEEPS_BELOW)))
        for empire, each in points.items()
    }


def _likelihoods(state: State, player: int, keeps: list[float]) -> list[float]:
    if state.empires[player] == HIDDEN:
        # The last drawer has no choice.
        if state.givers[player] == player != state.draft_order[-1]:
            return keeps
        if was_passed_freely(state, player):
            return [1 - keep for keep in keeps]
    elif state.phase == DRAFT and state.drawn >= 0 and player == state.draft_order[state.draft_step]:
        return [1.0] * (len(keeps) - 1) + [len(keeps) * keeps[-1] / (1.01 - keeps[-1])]
    return [1.0] * len(keeps)


def _shared_out(rows: list[list[float]]) -> list[list[float]]:
    """Scales the rows until each player has one empire and no empire has more than one player."""
    rows = rows + [[1.0] * len(rows[0])] * (len(rows[0]) - len(rows))  # the empires that nobody drew
    for _ in range(_ROUNDS):
        totals = [add_up(column) for column in zip(*rows, strict=True)]
        rows = [[each / total for each, total in zip(row, totals, strict=True)] for row in rows]
        rows = [[each / total for each in row] for row, total in zip(rows, map(add_up, rows), strict=True)]
    return rows
