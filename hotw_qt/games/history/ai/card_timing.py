"""What a card is worth keeping for: the gain below which it should wait for a later turn."""

from msgspec.structs import replace

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.efforts import effort_of
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.effects.base import Effect
from hotw_qt.games.history.engine.effects.bonuses import FLEETS, AttackBonus
from hotw_qt.games.history.engine.effects.reinforcements import Grant, Reinforce
from hotw_qt.games.history.engine.moves import ARMY
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import Bonus, State

_NARROW_BONUS = 0.25  # the share of battles that are at sea, or against forts


def size(rules: Rules, effect: Effect) -> float:
    """How strong a card is among those of its effect."""
    if isinstance(effect, AttackBonus):
        return _saving(rules, effect)
    if isinstance(effect, Grant):
        return effect.count * (1.0 if effect.unit == ARMY else 0.5)
    if isinstance(effect, Reinforce):
        return effect.count
    return float(getattr(effect, "armies", getattr(effect, "lands", 1)))


def _saving(rules: Rules, effect: AttackBonus) -> float:
    """The share of an empire's attacking strength that the bonus saves."""
    constants = rules.constants
    easy = Battle(1, constants.die_sides, constants.attack_dice, constants.defence_dice)
    battles = easy, replace(easy, defence_dice=constants.difficult_defence_dice)

    before = add_up(effort_of(battle).expected for battle in battles)
    after = add_up(effort_of(effect.improved(battle, Bonus(0, 0), 0)).expected for battle in battles)
    saving = max(0.0, before / after - 1) + _NARROW_BONUS / 2 * effect.ignore_forts
    if effect.dice_losses or effect.ties_losses:
        saving /= 2
    return saving * (_NARROW_BONUS if effect.units == FLEETS else 1.0)


def worth_of_waiting(outlook: Outlook, rules: Rules, card: int, turns: int) -> float:
    """What a card gains in the best of so many turns, when it is played as soon as that beats waiting."""
    effect = rules.cards[card].effect
    by_turns = fitted.CARD_RESERVES.get(effect.name, (0.0,))
    return by_turns[min(turns, len(by_turns)) - 1] * size(rules, effect) * outlook.unit


def reserve(outlook: Outlook, state: State, card: int) -> float:
    """Nothing in the card's last epoch, and less the more cards are queuing for the turns that are left."""
    rules = state.rules
    turns = min(rules.cards[card].last_epoch, rules.last_epoch) - state.epoch
    if turns <= 0:
        return 0.0
    waiting = sum(rules.cards[other].last_epoch > state.epoch for other in state.hands[outlook.me])
    spare_slots = rules.constants.cards_per_turn * (rules.last_epoch - state.epoch) - waiting
    room = min(1.0, max(0.0, (spare_slots + 1) / 3))
    return outlook.style.patience * worth_of_waiting(outlook, rules, card, turns) * room


def slot_price(outlook: Outlook, state: State, card: int) -> float:
    """What an expiring card that is played after the start would lose if this one took the last slot."""
    rules = state.rules
    if state.turn.started:
        return 0.0
    expiring = [
        worth_of_waiting(outlook, rules, other, 1)
        for other in state.hands[outlook.me]
        if other != card
        and not rules.cards[other].is_before
        and rules.cards[other].first_epoch <= state.epoch
        and min(rules.cards[other].last_epoch, rules.last_epoch) == state.epoch
    ]
    slots = rules.constants.cards_per_turn - len(state.turn.played)
    return add_up(sorted(expiring, reverse=True)[slots - 1 : slots])
