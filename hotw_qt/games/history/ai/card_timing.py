"""What a card is worth keeping for: the gain below which it should wait for a later turn."""

from msgspec.structs import replace

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai import fitted
from hotw_qt.games.history.ai.efforts import effort_of
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.engine.battle import Battle
from hotw_qt.games.history.engine.parts.base import Step
from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import Lasting, State

_NET_OF_COST = 0.3


def size(rules: Rules, step: Step) -> float:
    """How strong a step is among those of its curve."""
    keeping = step.keeping()
    if keeping is None:
        return 0.0
    if keeping.saves is None or not isinstance(step, Modifier):
        return keeping.size
    return (_saving(rules, step) + keeping.saves) * keeping.size


def _saving(rules: Rules, modifier: Modifier) -> float:
    """The share of an empire's attacking strength that it saves in plain battles."""
    constants, fresh = rules.constants, Lasting(0, 0, 0)
    easy = Battle(1, constants.die_sides, constants.attack_dice, constants.defence_dice)
    battles = easy, replace(easy, defence_dice=constants.difficult_defence_dice)

    before = add_up(effort_of(battle).expected for battle in battles)
    after = add_up(effort_of(modifier.improved(battle, fresh, rules)).expected for battle in battles)
    return max(0.0, before / after - 1)


def worth_of_waiting(outlook: Outlook, rules: Rules, card: int, turns: int) -> float:
    """What a card gains in the best of so many turns, when it is played as soon as that beats waiting."""

    def worth(step: Step) -> float:
        keeping = step.keeping()
        by_turns = fitted.CARD_RESERVES[keeping.curve] if keeping else (0.0,)
        return by_turns[min(turns, len(by_turns)) - 1] * size(rules, step) * outlook.unit

    script = rules.cards[card].script
    lists = [script.list_from(start) for start in script.starts]
    # What a card costs comes off whatever it gains, in a later turn as in this one.
    return max(add_up(map(worth, steps)) * (_NET_OF_COST if steps[0].is_cost else 1.0) for steps in lists)


def reserve(outlook: Outlook, state: State, card: int) -> float:
    """Nothing in the card's last epoch, and less the more cards are queuing for the turns that are left."""
    rules = state.rules
    turns = min(rules.cards[card].last_epoch, rules.last_epoch) - state.epoch
    if turns <= 0:
        return 0.0
    waiting = sum(rules.cards[other].last_epoch > state.epoch for other in state.hands[outlook.me])
    if rules.settings.deals_each_epoch:
        waiting += rules.settings.cards_per_epoch * (rules.last_epoch - state.epoch)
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
