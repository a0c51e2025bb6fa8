"""Where to aim a card: each pick is weighed together with the best picks that would follow it."""

from math import comb
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up, power
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai import imagining
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.engine import cards, picks
from hotw_qt.games.history.engine.battle import win_chance
from hotw_qt.games.history.engine.effects.calamities import Barbarians, Disease
from hotw_qt.games.history.engine.effects.risings import Uprising
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import PICK, Move
from hotw_qt.games.history.engine.state import TARGET, State

_FOLLOWED = 3  # first picks whose later picks are played out
_THINNING = 0.15  # of a land's worth: what killing a part of its garrison does


class Aim(NamedTuple):
    worth: float  # of this pick and the rest of the card
    move: Move


def aims(appraisal: Appraisal) -> list[Aim]:
    """Every pick that the card now being played offers, best first."""
    state = appraisal.state
    effect = cards.current_effect(state)
    targets = members(picks.targets(state))
    if isinstance(effect, Uprising):
        worths = _uprisings(appraisal, effect, targets)
    elif isinstance(effect, Barbarians):
        worths = [_raid(appraisal, effect, target) for target in targets]
    elif isinstance(effect, Disease):
        worths = [_epidemic(appraisal, effect, target) for target in targets]
    else:
        worths = _played_out(appraisal)
    ids = state.rules.names_of(effect.target_table()).ids
    found = [Aim(worth, Move(PICK, ids[target])) for worth, target in zip(worths, targets, strict=True)]
    return sorted(found, key=lambda aim: -aim.worth)


def _uprisings(appraisal: Appraisal, effect: Uprising, targets: tuple[int, ...]) -> list[float]:
    state = appraisal.state
    founded = 2 * state.rules.constants.city_points * effect.founds
    alone = {}
    for land in targets:
        battle = effect.battle(state, land)
        alone[land] = (win_chance(battle) if battle else 1.0) * (appraisal.taking(land) + founded)
    more = effect.lands - len(state.turn.picks) - 1
    if not more:
        return list(alone.values())
    worths = []
    for land in targets:
        rest = members(state.lands_of[state.empire_at[land]] & ~(1 << land))
        # A second land of one area brings no second presence.
        area_of = state.rules.board.area_of
        others = [alone.get(other, 0.0) * (0.5 if area_of[other] == area_of[land] else 0.8) for other in rest]
        worths.append(alone[land] + add_up(sorted(others, reverse=True)[:more]))
    return worths


def _raid(appraisal: Appraisal, effect: Barbarians, target: int) -> float:
    """Barbarians go on until they lose, so the player's own lands are left until last."""
    state, lead = appraisal.state, [target]
    if not state.turn.picks:
        state, lead = state.copy(), []
        state.turn.picks = (target,)
    raids = {}
    for land in members(effect.targets(state)):
        battle = effect.battle(state, land)
        raids[land] = win_chance(battle) if battle else 1.0, appraisal.emptying(land)

    def urgency(land: int) -> float:
        chance, gain = raids[land]
        return chance * gain / (1.001 - chance)

    worth, riding = 0.0, 1.0
    for land in lead + sorted((land for land in raids if land not in lead), key=urgency, reverse=True):
        riding *= raids[land][0]
        worth += riding * raids[land][1]
    return worth


def infected(state: State, effect: Disease, target: int) -> dict[int, float]:
    """The lands that this pick of a disease would strike, with each army's chance of dying there."""
    board, constants = state.rules.board, state.rules.constants
    spared = max(0.0, 1 - constants.disease_kills_on / constants.die_sides)
    if effect.target == "land":
        dice = dict.fromkeys(members(board.adjacent[target] & state.occupied), effect.neighbour_dice)
        dice[target] = effect.dice
    else:
        lands = sum(board.area_lands[area] for area in {*state.turn.picks, target})
        dice = dict.fromkeys(members(lands & state.occupied), effect.dice)
    return {land: 1 - power(spared, count) for land, count in dice.items() if count}


def devastation(state: State, effect: Disease, target: int) -> dict[int, float]:
    """The share of each land that its holder should lose to this pick of a disease."""
    shares = {}
    for land, dies in infected(state, effect, target).items():
        armies = state.armies[land]
        some = add_up(
            comb(armies, n) * power(dies, n) * power(1 - dies, armies - n) for n in range(1, armies)
        )
        shares[land] = power(dies, armies) + _THINNING * some
    return shares


def _epidemic(appraisal: Appraisal, effect: Disease, target: int) -> float:
    state = appraisal.state

    def toll(place: int) -> float:
        shares = devastation(state, effect, place)
        return add_up(appraisal.emptying(land) * share for land, share in shares.items())

    if effect.target == "land" or state.turn.picks:
        return toll(target)
    return toll(target) + max(map(toll, members(state.rules.board.area_adjacent[target])))


def _results(appraisal: Appraisal) -> list[tuple[float, Appraisal]]:
    """For each pick, its expected gain and the position if it succeeds."""
    stop_if_cancelled()
    found = []
    for move in picks.moves(appraisal.state):
        chance, state = imagining.success(appraisal.state, move)
        after = Appraisal(appraisal.outlook, state)
        found.append((chance * appraisal.gain(after), after))
    return found


def _played_out(appraisal: Appraisal) -> list[float]:
    results = _results(appraisal)
    worths = [gain for gain, _ in results]
    followed = _FOLLOWED if appraisal.outlook.style.foresight else 1
    rests = {}
    for index in sorted(range(len(worths)), key=lambda index: -worths[index])[:followed]:
        rest, after = 0.0, results[index][1]
        while after.state.phase == TARGET:
            gain, after = max(_results(after), key=lambda result: result[0])
            rest += gain
        rests[index] = rest
    return [worth + rests.get(index, min(rests.values())) for index, worth in enumerate(worths)]
