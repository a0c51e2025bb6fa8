"""The `fair` player: the beginner's opponent, and the yardstick that the others are measured by.

It looks one move ahead and no further than this turn's score. It has no personality, and its strength is
not to be changed.
"""

from collections.abc import Callable, Sequence
from statistics import fmean

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.engine import decisions, draft, open_draft, resolving, retreat, scoring, secrets
from hotw_qt.games.history.engine.forecast import battle_of, expected_holdings, forecast
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import ARMY, BUILDS, FLEET, KEEP_MOVE, PASS, PICK, PLAY, Move
from hotw_qt.games.history.engine.reach import reach
from hotw_qt.games.history.engine.state import BUILD, DRAFT, OCEAN, RETREAT, TARGET, State

_SAMPLES = 4  # of a pick whose dice are not a battle
_MOST_FOLLOWED = 45  # second picks that are tried after a first
_CARD_THRESHOLD = 1.0  # points that a card with targets must be worth while it can wait
_BID_PER_STRENGTH = 0.7
_STRONG_EMPIRE = 0.8  # of the game's mean strength: enough to be worth an attack bonus


class FairPlayer:
    def __init__(self, chance: SeededChance) -> None:
        self._chance = chance

    def choose(self, look: Callable[[], HistoryView], moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        state = look().state
        if state.phase == DRAFT:
            return _face_up_draft(state) if state.rules.settings.is_face_up else _draft(state)
        if state.phase == RETREAT:
            return Move(PICK, state.rules.board.lands.ids[retreat.best_refuge(state, state.turn.place)])
        if state.phase == TARGET:
            return max(moves, key=lambda move: self._pick_worth(state, move))
        if state.phase == OCEAN:
            return moves[-1]  # an ocean scores nothing, so it holds
        others = [move for move in moves if move.verb != PLAY]
        if state.phase == BUILD:
            usual = max(others, key=lambda move: _build_worth(state, move))
        else:
            usual = others[0] if others[0].verb != PICK else _safest_site(state, others)
        return next((m for m in moves if m.verb == PLAY and self._is_worth_playing(state, m, usual)), usual)

    def _pick_worth(self, state: State, move: Move) -> float:
        before = _lead(state)
        if battle_of(state, move):
            outlook = forecast(state, move)
            return outlook.chance * (_lead(outlook.after) - before)
        results = []
        for _ in range(_SAMPLES):
            after, counter = state.copy(), self._chance.counter
            decisions.apply(after, move, Context(self._chance))
            results.append(_lead(after) - before)
            if after.phase == TARGET and len(after.turn.picks) == 1 and results[-1] == 0:
                # A first pick that only aims the card is worth its best second pick.
                follows = decisions.candidates(after)
                if len(follows) <= _MOST_FOLLOWED:
                    return max(self._pick_worth(after, follow) for follow in follows)
            if self._chance.counter == counter:
                break
        return fmean(results)

    def _is_worth_playing(self, state: State, move: Move, usual: Move) -> bool:
        rules = state.rules
        card = rules.cards[rules.card_names.index[move.target]]
        turns_left = min(card.last_epoch, rules.last_epoch) - state.epoch
        in_hand = len(state.hands[state.turn.player])
        is_pressing = not turns_left or in_hand > rules.constants.cards_per_turn * (
            rules.last_epoch - state.epoch
        )
        after = state.copy()
        decisions.apply(after, move, Context(self._chance))
        if after.phase == TARGET:
            best = max(self._pick_worth(after, pick) for pick in decisions.candidates(after))
            return best * min(resolving.current_step(after).pick_count(), 2) > (
                0 if is_pressing else _CARD_THRESHOLD
            )
        if after.turn.empire != state.turn.empire or after.turn.grants or after.phase == RETREAT:
            return True
        if (
            after.banked[state.turn.player] > state.banked[state.turn.player]
            or after.turn.strength > state.turn.strength
        ):
            return True
        if _lead(after) != _lead(state) or after.phase != BUILD:
            return _lead(after) >= _lead(state)
        # What is left helps attacks, so it waits for one that it improves.
        mean_strength = fmean(empire.strength for empire in rules.empires if empire.is_major)
        is_strong = state.turn.strength >= _STRONG_EMPIRE * mean_strength
        improves = usual.verb in BUILDS and forecast(after, usual).chance > forecast(state, usual).chance
        return improves and (is_strong or is_pressing)


def _lead(state: State) -> float:
    """The holdings of the mover's team less the mean of the others', with a little for each piece."""

    def worth(player: int) -> float:
        lands = state.held[player]
        armies = sum(state.armies[land] for land in range(lands.bit_length()) if lands >> land & 1)
        pieces = lands.bit_count() + armies + (lands & state.forts).bit_count()
        return expected_holdings(state, player) + 0.2 * pieces

    team = state.team(state.turn.player)
    return add_up(map(worth, team)) - len(team) * fmean(map(worth, state.rivals(state.turn.player)))


def _build_worth(state: State, move: Move) -> float:
    """Expected points this turn. Fractions of a point only settle ties, in favour of growing."""
    if move.verb not in BUILDS:
        return -1.0
    board, player = state.rules.board, state.turn.player
    if move.verb == FLEET:
        outlook = forecast(state, move)
        opens_coast = reach(outlook.after) & ~reach(state) & ~state.held[player]
        return outlook.chance * (
            outlook.points + (0.25 if opens_coast else 0.0) + _mates_gain(state, outlook.after)
        )
    land = board.lands.index[move.target]
    if move.verb != ARMY or state.empire_at[land] == state.turn.empire:
        prizes = sum(lands >> land & 1 for lands in (state.capitals, state.cities, board.resources))
        return (0.02 + 0.01 * prizes) / state.armies[land]
    outlook = forecast(state, move)
    value = state.rules.epochs[state.epoch].area_values[board.area_of[land]]
    team = state.team(player)
    growth = 0.0 if state.holder(land) in team else 0.1 + 0.1 * min(value, 4)
    return outlook.chance * (outlook.points + growth + _mates_gain(state, outlook.after))


def _mates_gain(before: State, after: State) -> int:
    mates = (mate for mate in before.team(before.turn.player) if mate != before.turn.player)
    return sum(expected_holdings(after, mate) - expected_holdings(before, mate) for mate in mates)


def _safest_site(state: State, sites: Sequence[Move]) -> Move:
    def defence(move: Move) -> int:
        land = state.rules.board.lands.index[move.target]
        return state.armies[land] + (state.forts >> land & 1)

    return max(sites, key=defence)


def _draft(state: State) -> Move:
    """Keeps an empire that is no weaker than average. Passes weak ones to the leader, strong to the last."""
    empires = state.rules.empires
    unseen = [empires[empire].strength for empire in secrets.possible_empires(state)]
    is_strong = not unseen or empires[state.drawn].strength >= fmean(unseen)
    if is_strong and state.givers[draft.drawer(state)] == NONE:
        return KEEP_MOVE
    by_score = sorted(draft.receivers(state), key=lambda player: scoring.shown_score(state, player))
    by_score.sort(key=state.rivals(draft.drawer(state)).__contains__)  # a team mate counts as last
    return Move(PASS, state.players[by_score[0 if is_strong else -1]])


def _face_up_draft(state: State) -> Move:
    """The most strength for its price. It bids for the strength beyond what would be left for nothing."""
    rules, me = state.rules, draft.drawer(state)
    strengths = {empire: rules.empires[empire].strength for empire in rules.epochs[state.epoch].majors}
    if not open_draft.is_bidding(state):
        return open_draft.move_for(state, max(open_draft.unclaimed(state), key=strengths.__getitem__))
    weakest, most = sorted(strengths.values())[-len(state.players)], open_draft.most_bid(state, me)
    is_last = state.draft_step == len(state.players) - 1
    prices = {
        empire: max(least, 0 if is_last else min(most, int(_BID_PER_STRENGTH * (strength - weakest))))
        for empire, strength in strengths.items()
        if (least := open_draft.least_bid(state, empire)) <= most
        and open_draft.claimant(state, empire) not in state.team(me)
    }
    best = max(prices, key=lambda empire: strengths[empire] - prices[empire])
    return open_draft.move_for(state, best, prices[best])
