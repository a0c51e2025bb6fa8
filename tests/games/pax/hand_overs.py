"""Counts how often the move passes from one person to the other, with two people among four powers.

`python -m tests.games.pax.hand_overs GAMES [FIRST_SEED]` plays that many without standing orders, and as many
with the usual ones. The advisor makes every move that a person is asked for.
"""

import statistics
import sys
from collections import Counter
from itertools import combinations

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.match import Match
from hotw_qt.core.seats import Computer
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.notes import OrdersGiven
from hotw_qt.games.pax.engine.options import REVISED_CODOMINIONS
from hotw_qt.games.pax.standing_orders.obeying import ordered_move
from hotw_qt.games.pax.standing_orders.orders import USUAL
from hotw_qt.host.simulation import default_setup
from hotw_qt.storage.rule_sets import standard

PAIRS = list(combinations(range(4), 2))


def play(rule_set, seed, orders):
    """The finished match, and its hand-overs by the kind of decision that each was for."""
    people = PAIRS[seed % len(PAIRS)]
    players = [None if seat in people else Computer("normal") for seat in range(4)]
    setup = default_setup(DEFINITION, DEFINITION.load(rule_set), players, frozenset({REVISED_CODOMINIONS.id}))
    match = Match.begin(DEFINITION, rule_set, setup, seed)
    for seat in people:
        match.remark(seat, OrdersGiven(orders, audience=seat))
    hand_overs, at_the_screen = Counter(), None
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        if computer := players[seat]:
            player = DEFINITION.make_player(computer, SeededChance(match.thinking_seed()))
            match.play(seat, player.choose(lambda view=view: view, view.moves()))
        elif (move := ordered_move(view)) is not None:
            match.play(seat, move, "habit")
        else:
            hand_overs[view.state.decision.kind] += at_the_screen not in (None, seat)
            at_the_screen = seat
            match.play(seat, advise(view, 1)[0].move, "advisor")
    return match, +hand_overs


def measure(title, orders, seeds):
    games = [play(standard("pax"), seed, orders) for seed in seeds]
    totals, kinds = [counts.total() for _, counts in games], sum((counts for _, counts in games), Counter())
    turns = statistics.mean(match.state.turn for match, _ in games)
    print(f"{title}: mean {statistics.mean(totals):.0f}, worst {max(totals)}, in {turns:.1f} turns. {totals}")
    print("  " + ", ".join(f"{kind} {count / len(games):.1f}" for kind, count in kinds.most_common()))


def main(games, first_seed=0):
    seeds = range(first_seed, first_seed + games)
    measure("With the usual orders", USUAL, seeds)
    measure("Without standing orders", {}, seeds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
