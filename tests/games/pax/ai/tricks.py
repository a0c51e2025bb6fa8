"""Two tricks for Britain, who otherwise plays `normal`, against six `normal` powers.

python -m tests.games.pax.ai.tricks TRICK GAMES [--first-seed N] [--option ID] [--jobs N]

  honest           no trick, for comparison
  promises         signs promises to keep out of one area, breaks them with one marker, and stops at 99
  promises-apart   the same with an area for each promise, so that every breach adds tension
  sales            sells defensive treaties at the highest price that each power accepts
"""

import argparse
import statistics
from bisect import bisect_left
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.confidence import wilson_interval
from hotw_qt.core.game import Context
from hotw_qt.core.seats import Seat, Setup
from hotw_qt.games.pax.ai.bargaining.appraisal import Appraiser
from hotw_qt.games.pax.ai.outlook import Outlook, Temperament
from hotw_qt.games.pax.ai.player import ranked_ideas
from hotw_qt.games.pax.engine import markers, notes, treaties
from hotw_qt.games.pax.engine.costs import Costs
from hotw_qt.games.pax.engine.game import refusal
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.moves import DONE, NO, YES, Pay, Place, Propose, Sign
from hotw_qt.games.pax.engine.options import OPTIONS
from tests.games.pax.ai.survey import NORMAL
from tests.games.pax.engine.situations import BRITAIN, standard_game

MOST_TO_PAY = 10  # pounds, for a promise that is not taken for nothing


def honest(state):
    return next(ranked_ideas(state, Temperament())).move


def appraiser_of(state, player):
    return Appraiser(Outlook(state, player, Temperament()))


def best_sale(state, treaty, most_to_pay=0, appraiser=None):
    """The pounds and the offer, at the highest price that the other party accepts. Nothing is secret."""
    buyer = treaty.second
    appraiser = appraiser or appraiser_of(state, buyer)

    def offer(pounds):
        payment = Pay(buyer, BRITAIN, pounds) if pounds > 0 else Pay(BRITAIN, buyer, -pounds)
        return Propose((treaty, payment) if pounds else (treaty,))

    prices = range(state.treasury[buyer], -min(most_to_pay, state.treasury[BRITAIN]) - 1, -1)
    first = bisect_left(prices, True, key=lambda pounds: appraiser.worth(buyer, offer(pounds).clauses) > 0)
    accepted = prices[first:]
    return next(((pounds, offer(pounds)) for pounds in accepted if not refusal(state, offer(pounds))), None)


def dearest(sales):
    return max(filter(None, sales), key=lambda sale: sale[0], default=(0, None))[1]


def others(state):
    return [player for player in state.players if player != BRITAIN]


def sell_treaties(state):
    """It gives none away, unless its own reckoning wants the treaty."""
    if state.decision.kind != "offer":
        return honest(state)
    longest = state.rules.constants.longest_treaty
    pacts = [Sign(BRITAIN, other, "defensive", longest) for other in others(state)]
    sales = [best_sale(state, pact) for pact in pacts if not _runs_its_full_term(state, pact)]
    return dearest(sale for sale in sales if sale and sale[0]) or honest(state)


def _runs_its_full_term(state, pact):
    treaty = treaties.find(state, pact)
    return treaty and treaty.last_turn == state.turn + pact.turns - 1


def break_promises(state, apart=False):
    kind, costs = state.decision.kind, Costs(state)
    promises = [each for each in state.treaties if (each.first, each.kind) == (BRITAIN, "keep-out")]
    room = state.rules.constants.great_war_tension - 1 - state.tension
    if kind == "offer" and room >= state.rules.tension["breach"]:
        return _next_promise(state, promises, apart) or honest(state)
    provocations = {
        "go": [Place(BRITAIN, "influence", each.subject) for each in promises],
        "call-congress": [YES],
    }
    for move in provocations.get(kind, ()):
        if not refusal(state, move) and costs.of(move).great_war != BRITAIN:
            return move
    move = honest(state)
    if kind in ("go", "declare", "call-congress") and costs.of(move).great_war == BRITAIN:
        return NO if refusal(state, DONE) else DONE
    return move


def _next_promise(state, promises, apart):
    rules, promised = state.rules, [each.subject for each in promises]
    free = [
        area
        for area in sorted(set(linked(state, BRITAIN)).intersection(rules.colonies))
        if not markers.placement_refusal(state, BRITAIN, "influence", area)
    ]
    richest = sorted(free, key=lambda area: -rules.areas[area].value)
    areas = [area for area in richest if area not in promised][:4] if apart or not promised else promised[:1]
    bound = {each.second for each in promises}
    buyers = {other: appraiser_of(state, other) for other in others(state) if other not in bound}
    drafts = (Sign(BRITAIN, buyer, "keep-out", 2, area) for buyer in buyers for area in areas)
    return dearest(best_sale(state, draft, MOST_TO_PAY, buyers[draft.second]) for draft in drafts)


TRICKS = {
    "honest": honest,
    "promises": break_promises,
    "promises-apart": partial(break_promises, apart=True),
    "sales": sell_treaties,
}


def play(trick, options, seed, game=None):
    """Britain's margin over the best of the rest, its net pounds from bargains, and its broken treaties."""
    game = game or standard_game()
    setup = Setup(tuple(Seat(each, each, computer=NORMAL) for each in game.seat_ids(7)), frozenset(options))
    context = Context(SeededChance(seed), [])
    state = game.begin(setup, context)
    while state.decision:
        move = (TRICKS[trick] if state.decision.player == BRITAIN else honest)(state.copy())
        assert game.check(state, move) is None
        game.apply(state, move, context)
    payments = [note for note in context.notes if isinstance(note, notes.Paid)]
    pounds = sum(
        note.received * (note.receiver == BRITAIN) - note.pounds * (note.payer == BRITAIN)
        for note in payments
    )
    margin = state.score(BRITAIN) - max(map(state.score, others(state)))
    return margin, pounds, len(state.breaches.get(BRITAIN, ())), state.year


def report(trick, results):
    margins, pounds, breaches, years = zip(*results, strict=True)
    wins = sum(margin >= 0 for margin in margins)
    low, high = wilson_interval(wins, len(margins))
    print(f"{trick}: Britain won {wins} of {len(margins)} games ({low:.0%} to {high:.0%})")
    means = (statistics.mean(each) for each in (margins, pounds, breaches, years))
    print(
        "Means: margin {:+.0f}, £{:.0f} from bargains, {:.1f} treaties broken, ended in {:.0f}".format(*means)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trick", choices=TRICKS)
    parser.add_argument("games", type=int)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--option", action="append", default=[], choices=[each.id for each in OPTIONS])
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        seeds = range(asked.first_seed, asked.first_seed + asked.games)
        report(asked.trick, list(pool.map(partial(play, asked.trick, asked.option), seeds)))
