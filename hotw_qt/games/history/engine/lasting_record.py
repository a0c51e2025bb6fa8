"""What is in force, as JSON values and back again.

While all of it is this turn's plain bonuses, as in any standard game, the turn's record lists it in short.
"""

from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.slots import LastingRecord
from hotw_qt.games.history.engine.state import Lasting, State
from hotw_qt.games.history.engine.turn_record import chosen_from_json, chosen_to_json


def _is_short(state: State) -> bool:
    player, losses = state.turn.player, state.turn.losses
    return all(
        entry == Lasting(entry.card, 0, player, losses=min(entry.losses, losses), tripled=entry.tripled)
        for entry in state.lasting
    )


def short_form(state: State) -> list[list[object]]:
    """Each card, with the losses of the turn before it was played, and whether a triple has been rolled."""
    ids, entries = state.rules.card_names.ids, state.lasting if _is_short(state) else ()
    return [[ids[entry.card], state.turn.losses - entry.losses, entry.tripled] for entry in entries]


def long_form(state: State) -> list[dict[str, object]]:
    ids, board = state.rules.card_names.ids, state.rules.board
    return [
        entry._asdict() | {"card": ids[entry.card], "chosen": chosen_to_json(entry.chosen, board)}
        for entry in (() if _is_short(state) else state.lasting)
    ]


def restored(
    state: State, in_full: list[LastingRecord], in_short: list[tuple[str, int, bool]]
) -> tuple[Lasting, ...]:
    rules, turn = state.rules, state.turn
    cards = rules.card_names.index
    entries = [
        Lasting(
            *(
                cards[each["card"]],
                each["step"],
                each["player"],
                each["until"],
                each["losses"],
                each["tripled"],
            ),
            chosen_from_json(each["chosen"], rules.board),
            each["tally"],
        )
        for each in in_full
    ]
    entries += [
        Lasting(cards[card], 0, turn.player, losses=max(0, turn.losses - before), tripled=tripled)
        for card, before, tripled in in_short
    ]
    if not all(isinstance(rules.cards[entry.card].script.steps[entry.step], Modifier) for entry in entries):
        raise ValueError("it has a card in force that cannot be")
    return tuple(entries)
