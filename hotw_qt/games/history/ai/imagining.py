"""Positions that moves would lead to, made from a redacted state. None of these moves may end a turn."""

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import decisions
from hotw_qt.games.history.engine.battle import Battle, kill_chances, win_chance
from hotw_qt.games.history.engine.effects.risings import Uprising
from hotw_qt.games.history.engine.forecast import battle_of
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import HOLD_MOVE, PICK, PLAY, START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, OCEAN, State

_SURE = 100  # more than any bonus
_EVERY = 1 << 30


class _LoadedDice(SeededChance):
    """The attacker kills so many defenders, and then loses. With no battle, a disease kills nobody."""

    def __init__(self, battle: Battle | None, kills: int) -> None:
        super().__init__(0)
        self._attack_dice = battle.dice if battle else 1
        self._round = self._attack_dice + (battle.defence_dice if battle else 0)
        self._kills = kills

    def roll(self, sides: int = 6) -> int:
        round_, die = divmod(self.counter, self._round)
        self.counter += 1
        is_high = (die < self._attack_dice) == (round_ < self._kills)
        return die + (_SURE if is_high else 1)  # never a triple


def _made(state: State, move: Move, chance: SeededChance) -> State:
    after = state.copy()
    after.options = after.options._replace(auto_retreat=True)
    decisions.apply(after, move, Context(chance))
    return after


def battle_for(state: State, move: Move) -> Battle | None:
    """The move's battle, including that of a card which fights for a land of its own as it is played."""
    if move.verb != PLAY:
        return battle_of(state, move)
    effect = state.rules.cards[state.rules.card_names.index[move.target]].effect
    return effect.battle(state, effect.land) if isinstance(effect, Uprising) and effect.land != NONE else None


def success(state: State, move: Move) -> tuple[float, State]:
    """The move's chance, and the position if it succeeds."""
    battle = battle_for(state, move)
    if battle is not None:
        return win_chance(battle), _made(state, move, _LoadedDice(battle, battle.defenders))
    # Free fleets may fight several battles as an empire starts: any one result will do.
    return 1.0, _made(state, move, _LoadedDice(None, _EVERY) if move.verb == PICK else SeededChance(0))


def succeeded(state: State, move: Move) -> State:
    return success(state, move)[1]


def outcomes(state: State, move: Move) -> list[tuple[float, State]]:
    """Each result of the move's battle, with its chance."""
    battle = battle_for(state, move)
    if battle is None:
        return [success(state, move)]
    return [
        (chance, _made(state, move, _LoadedDice(battle, kills)))
        for kills, chance in enumerate(kill_chances(battle))
        if chance
    ]


def ready_to_build(state: State) -> State:
    """The position once the empire has started, or its new fleet has held its fire."""
    if state.phase == BEFORE:
        return succeeded(state, START_MOVE)
    return succeeded(state, HOLD_MOVE) if state.phase == OCEAN else state
