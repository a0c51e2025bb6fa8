"""A quick guess at what a decision may have cost, so that only the few worst need a search."""

from collections.abc import Collection
from dataclasses import replace

from hotw_qt.core.chance import SeededChance
from hotw_qt.games.history.ai.open_drafting import drafter_for
from hotw_qt.games.history.ai.strategist import mover_outlook
from hotw_qt.games.history.ai.style import GOOD, NORMAL, Style
from hotw_qt.games.history.ai.tactics import Tactics
from hotw_qt.games.history.engine import building, decisions
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import battle_of
from hotw_qt.games.history.engine.moves import ARMY, BUILDS, END, FLEET, PLAY, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, State

_GLANCE = replace(NORMAL, later=GOOD.later, width=1, sketch=1)
_DRAFT_GLANCE = replace(GOOD, draft_samples=NORMAL.draft_samples)
_AUCTION_GLANCE = replace(GOOD, draft_samples=1)  # each sample plays out every possible bid


def suspicion(state: State, made: Move, later: Collection[Move]) -> float:
    """In points. `later` has the rest of the turn's moves: what was only put off was not missed."""
    moves = decisions.candidates(state)
    if len(moves) == 1 or made not in moves:  # an older engine may have allowed it
        return 0.0
    tactics = Tactics(mover_outlook(state, _style(state)), state)
    if state.phase == DRAFT:
        worths = drafter_for(tactics.appraisal, SeededChance(0)).worths()
    elif state.phase not in (BEFORE, BUILD):
        worths = tactics.pick_worths(moves)
    elif made.verb == PLAY:
        kept = tactics.reserve(made)
        return kept - tactics.card_gain(made, kept)
    else:
        open_to = [move for move in moves if move == made or move not in later]
        worths = {move: _glance(tactics, move, made) for move in open_to}
        if made.verb == END:  # all the strength that is left is thrown away
            worths[made] -= (
                tactics.outlook.price * building.spare_strength(state) / state.rules.constants.army_cost
            )
    return max(worths.values()) - worths[made]


def _style(state: State) -> Style:
    if state.phase != DRAFT:
        return _GLANCE
    return _AUCTION_GLANCE if state.rules.settings.draft == "auction" else _DRAFT_GLANCE


def _glance(tactics: Tactics, move: Move, made: Move) -> float:
    """What the move gains by itself. A card is missed only as its last moment passes."""
    state, appraisal = tactics.state, tactics.appraisal
    if move.verb == PLAY and made.verb not in BUILDS:
        kept = tactics.reserve(move)
        return tactics.card_gain(move, kept) - kept
    if move.verb == ARMY:
        land = appraisal.board.lands.index[move.target]
        if state.holder(land) == state.turn.player:
            return 0.0
        gain = appraisal.taking(land)
        if appraisal.board.resources >> land & 1:
            gain += appraisal.monument_worth() / state.rules.constants.resources_per_monument
    elif move.verb == FLEET:
        water = appraisal.board.waters.index[move.target]
        gain = appraisal.sea_points(water, state.turn.player, 1) - appraisal.sea_worth(water)
    else:
        return 0.0
    battle = battle_of(state, move)
    return gain * win_chance(battle) if battle else gain
