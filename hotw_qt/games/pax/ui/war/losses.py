"""The ways to bear a loss, in words."""

from collections import Counter
from collections.abc import Iterable

from hotw_qt.games.pax.engine.combat import ways_to_lose
from hotw_qt.games.pax.engine.moves import Lose
from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import listing
from hotw_qt.games.pax.engine.wording import units_in_words


def _with_strengths(rules: Rules, types: Iterable[str]) -> str:
    counts = Counter(sorted(types, key=lambda kind: -rules.strength[kind]))
    return listing(
        f"{units_in_words(rules, [kind] * count)} ({rules.strength[kind]})" for kind, count in counts.items()
    )


def loss_label(state: State, move: Lose) -> str:
    rules = state.rules
    if sum(rules.strength[kind] for kind in move.units) == state.agenda[-1].number:
        return f"Lose {_with_strengths(rules, move.units)}"
    *whole, largest = sorted(move.units, key=rules.strength.__getitem__)
    part = f"part of {_with_strengths(rules, [largest])}"
    return f"Lose {_with_strengths(rules, whole)}, and {part}" if whole else f"Lose {part}"


def what_is_left(state: State, move: Lose) -> str:
    left = ways_to_lose(state, state.agenda[-1])[move]
    total = sum(state.rules.strength[kind] for kind in left)
    return f"Leaves {total}: {_with_strengths(state.rules, left)}" if left else "Leaves nothing"
