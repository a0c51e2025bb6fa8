"""Where to aim a card: each pick is weighed together with the best picks that would follow it."""

from functools import cache
from math import comb
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up, power
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai import card_timing, imagining
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.engine import picks, resolving
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.forecast import risks_of
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import DONE_MOVE, PICK, Move
from hotw_qt.games.history.engine.parts.base import Aiming, Step
from hotw_qt.games.history.engine.state import BEFORE, BUILD, TARGET, State

_FOLLOWED = 3  # first picks whose later picks are played out
_FOLLOWED_IF_ALIKE = 9  # where no first pick shows on the board
_MOST_TRIED = 200  # later picks, for each that is followed
_HORIZON = 3  # picks that are made in looking at the turn after a card
_THINNING = 0.15  # of a land's worth: what killing a part of its garrison does


class Aim(NamedTuple):
    worth: float  # of this pick and the rest of the card
    move: Move


def aims(appraisal: Appraisal) -> list[Aim]:
    """Every move that the card now being played offers, best first."""
    state = appraisal.state
    step, aiming, moves = resolving.current_step(state), _aiming(state), picks.moves(state)
    targets = members(picks.targets(state))
    if aiming == "take":
        worths = _takings(appraisal, step, targets)
    elif aiming == "raid":
        worths = [_raid(appraisal, step, target) for target in targets]
    elif aiming == "risk":
        worths = _epidemics(appraisal, step, targets)
    elif aiming == "discard":
        worths = [-worth_in_hand(appraisal, move) for move in moves]
    else:
        worths = _played_out(appraisal)
    stopping = [0.0] * (len(moves) - len(worths))
    return sorted(map(Aim, stopping + worths, moves), key=lambda aim: -aim.worth)


def finished(outlook: Outlook, state: State) -> State:
    """The position once the card has had its best picks, or as many as are worth looking ahead for."""
    for _ in range(_HORIZON):
        if state.phase != TARGET:
            return state
        state = imagining.succeeded(state, aims(Appraisal(outlook, state))[0].move)
    if state.phase == TARGET:
        state.phase = BUILD if state.turn.started else BEFORE
    return state


def _aiming(state: State) -> Aiming:
    """A step's quick rule will do only if the steps after it add nothing that the rule does not see."""
    step, *later = state.rules.cards[state.turn.card].script.list_from(state.turn.step)
    aiming = step.aiming()
    is_enough = all(each.purpose() == "nothing" or each.aiming() == aiming == "risk" for each in later)
    return aiming if is_enough or aiming == "discard" else "play"


def worth_in_hand(appraisal: Appraisal, discard: Move) -> float:
    rules = appraisal.state.rules
    card = rules.card_names.index[discard.target]
    turns = min(rules.cards[card].last_epoch, rules.last_epoch) - appraisal.state.epoch + 1
    if turns <= 0:
        return 0.0
    return card_timing.worth_of_waiting(appraisal.outlook, rules, card, turns) or appraisal.outlook.price


def _takings(appraisal: Appraisal, step: Step, targets: tuple[int, ...]) -> list[float]:
    state = appraisal.state
    founded = step.blow(state.rules)
    alone = {}
    for land in targets:
        battle = step.battle(state, land)
        alone[land] = (win_chance(battle) if battle else 1.0) * (appraisal.taking(land) + founded)
    more = step.pick_count() - len(state.turn.picks) - 1
    if not more:
        return list(alone.values())
    worths = []
    for land in targets:
        rest = members(step.companions(state, land))
        # A second land of one area brings no second presence.
        area_of = state.rules.board.area_of
        others = [alone.get(other, 0.0) * (0.5 if area_of[other] == area_of[land] else 0.8) for other in rest]
        worths.append(alone[land] + add_up(sorted(others, reverse=True)[:more]))
    return worths


def _raid(appraisal: Appraisal, step: Step, target: int) -> float:
    """Raiders go on until they lose, so the player's own lands are left until last."""
    state, lead = appraisal.state, [target]
    if not state.turn.picks:
        state, lead = state.copy(), []
        state.turn.picks = (target,)
    raids, prize = {}, appraisal.taking if step.keeps_land() else appraisal.emptying
    for land in members(step.targets(state)):
        battle = step.battle(state, land)
        raids[land] = win_chance(battle) if battle else 1.0, prize(land)

    def urgency(land: int) -> float:
        chance, gain = raids[land]
        return chance * gain / (1.001 - chance)

    worth, riding = 0.0, 1.0
    for land in lead + sorted((land for land in raids if land not in lead), key=urgency, reverse=True):
        riding *= raids[land][0]
        worth += riding * raids[land][1]
    return worth


def devastation(state: State, move: Move) -> dict[int, float]:
    """The share of each land that its holder should lose to the dice that this move rolls for armies."""
    shares = {}
    for land, dies in risks_of(state, move).items():
        armies = state.armies[land]
        some = add_up(
            comb(armies, n) * power(dies, n) * power(1 - dies, armies - n) for n in range(1, armies)
        )
        shares[land] = power(dies, armies) + _THINNING * some
    return shares


def toll(appraisal: Appraisal, move: Move) -> float:
    """What that devastation is worth."""
    return add_up(
        appraisal.emptying(land) * share for land, share in devastation(appraisal.state, move).items()
    )


def _epidemics(appraisal: Appraisal, step: Step, targets: tuple[int, ...]) -> list[float]:
    state = appraisal.state
    ids, picks_left = picks.names(state).ids, step.pick_count() - len(state.turn.picks)

    @cache
    def toll_of(place: int) -> float:
        return toll(appraisal, Move(PICK, ids[place]))

    if step.target_table() != "areas" or picks_left == 1:
        return [toll_of(target) * picks_left for target in targets]
    adjacent = state.rules.board.area_adjacent
    return [toll_of(target) + max(map(toll_of, members(adjacent[target]))) for target in targets]


def _results(appraisal: Appraisal) -> list[tuple[float, Appraisal]]:
    """For each move, its expected gain and the position if it succeeds."""
    stop_if_cancelled()
    found = []
    for move in picks.moves(appraisal.state):
        chance, state = imagining.success(appraisal.state, move)
        after = Appraisal(appraisal.outlook, state)
        found.append((chance * appraisal.gain(after) + toll(appraisal, move), after))
    return found


def _played_out(appraisal: Appraisal) -> list[float]:
    results = _results(appraisal)
    worths = [gain for gain, _ in results]
    followed = _FOLLOWED if appraisal.outlook.style.foresight else 1
    if resolving.current_step(appraisal.state).purpose() == "nothing" and len(results) <= _FOLLOWED_IF_ALIKE:
        followed = _FOLLOWED_IF_ALIKE
    stops = picks.moves(appraisal.state)[0] == DONE_MOVE
    rests = {0: _rest(results[0][1])} if stops else {}
    for index in sorted(range(stops, len(worths)), key=lambda index: -worths[index])[:followed]:
        rests[index] = _rest(results[index][1])
    return [worth + rests.get(index, min(rests.values())) for index, worth in enumerate(worths)]


def _rest(after: Appraisal) -> float:
    """What the card's later picks gain, each made greedily."""
    rest, tried = 0.0, 0
    while after.state.phase == TARGET and tried < _MOST_TRIED:
        results = _results(after)
        gain, after = max(results, key=lambda result: result[0])
        rest, tried = rest + gain, tried + len(results)
    return rest
