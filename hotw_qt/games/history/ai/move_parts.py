"""Splits what a move is worth into the parts of its ledger. Each is weighted by the odds."""

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import imagining, ledger, targeting
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.ledger import Ledger, Points, with_remainder
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.engine import pieces
from hotw_qt.games.history.engine.forecast import expected_holdings
from hotw_qt.games.history.engine.moves import END_MOVE, HOLD_MOVE, Move
from hotw_qt.games.history.engine.state import BUILD, DRAFT, MONUMENT, OCEAN, RETREAT


def ledger_of(ranking: MoveRanking, move: Move) -> Ledger:
    return ledger.rounded(parts_of(ranking, move), ranking.worth(move))


def parts_of(ranking: MoveRanking, move: Move) -> Points:
    phase, worth = ranking.state.phase, ranking.worth(move)
    if phase == DRAFT:
        return with_remainder(_of_a_draft(ranking, move), ledger.EMPIRES, worth)
    if phase in (RETREAT, MONUMENT):
        return {ledger.LATER: worth}
    if move in (END_MOVE, HOLD_MOVE):
        return {ledger.SCORE: worth}
    if phase == OCEAN:
        return with_remainder(_by_itself(ranking, move), ledger.FLEET, worth)
    spent = add_up(map(ranking.tactics.reserve, ranking.cards_spent(move)))
    return with_remainder({**_by_itself(ranking, move), ledger.CARDS: -spent}, ledger.REST, worth)


def _of_a_draft(ranking: MoveRanking, move: Move) -> Points:
    drafter, me = ranking.drafter, ranking.outlook.me
    points = {ledger.EMPIRE: drafter.edge(move, me)}
    if price := drafter.price(move, me):
        points[ledger.PRICE] = -price
    if mates := [player for player in ranking.outlook.team if player != me]:
        points[ledger.TEAM] = add_up(drafter.edge(move, mate) - drafter.price(move, mate) for mate in mates)
    return points


def rivals_losses(before: Appraisal, after: Appraisal) -> dict[int, float]:
    """Now and in later epochs, each by how much that rival matters."""
    changes = _changes_for_others(before, after)
    return {player: change for player, change in changes.items() if player not in before.outlook.team}


def mates_gains(before: Appraisal, after: Appraisal) -> dict[int, float]:
    team = before.outlook.team
    changes = _changes_for_others(before, after) if len(team) > 1 else {}
    return {player: change for player, change in changes.items() if player in team}


def _changes_for_others(before: Appraisal, after: Appraisal) -> dict[int, float]:
    outlook, old, new = before.outlook, before.later_points(), after.later_points()
    return {
        player: weight * (_scored(before, after, player) + outlook.style.later * (new[player] - old[player]))
        for player, weight in enumerate(outlook.weights)
        if player != outlook.me
    }


def _scored(before: Appraisal, after: Appraisal, player: int) -> float:
    change = expected_holdings(after.state, player) - expected_holdings(before.state, player)
    return before.outlook.pending[player] * change + after.state.banked[player] - before.state.banked[player]


def _by_itself(ranking: MoveRanking, move: Move) -> Points:
    """A card that has to be aimed is taken as far as its first blow, which its reason describes."""
    state, before = ranking.state, ranking.tactics.appraisal
    if state.phase == BUILD and move in (defences := ranking.tactics.planner.defences).worths:
        denied = {ledger.RIVALS: defences.denials.get(move, 0.0)}
        return with_remainder(denied, ledger.LATER, defences.worths[move])
    if aiming := ranking.aiming(move):
        return _by_itself(aiming, aiming.best)
    results = imagining.outcomes(state, move)
    if shares := targeting.devastation(state, move):
        for land, share in shares.items():
            emptied = state.copy()
            pieces.remove_armies(emptied, land, state.armies[land])
            results.append((share, emptied))
    gain = score = rivals = mates = 0.0
    for chance, result in results:
        after = Appraisal(ranking.outlook, result)
        gain += chance * before.gain(after)
        score += chance * _scored(before, after, ranking.outlook.me)
        rivals += chance * add_up(rivals_losses(before, after).values())
        mates += chance * add_up(mates_gains(before, after).values())
    points = {ledger.SCORE: score, ledger.RIVALS: rivals} | ({ledger.TEAM: mates} if mates else {})
    return with_remainder(points, ledger.LATER, gain)
