"""Whether what a player is told of a marker is what the engine then does, on generated variants.

`python -m tests.games.pax.engine.foretelling VARIANTS` tries 200 positions in each.
"""

import random
import sys
from collections import Counter

from hotw_qt.games.pax.engine import markers, notes, victory
from hotw_qt.games.pax.engine.aftermath import aftermath
from hotw_qt.games.pax.engine.costs import cost
from hotw_qt.games.pax.engine.disputes import settle
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.links import linked
from hotw_qt.games.pax.engine.terms import BASIC_MARKERS, Phase
from hotw_qt.games.pax.ui.cost_text import troubles
from tests.games.pax.engine.generated_variants import errors, retuned
from tests.games.pax.engine.random_play import options_of
from tests.games.pax.engine.situations import BRITAIN, FRANCE, Situation, variant


def _contested(game, seed):
    """A go, with rivals' markers of both ages in an area, and a marker to place there."""
    rng = random.Random(seed)
    situation, power = Situation(game=game, options=options_of(seed)), rng.choice([BRITAIN, FRANCE])
    state = situation.state
    within_reach = [area for area in state.rules.colonies if area in linked(state, power)]
    area_type = rng.choice(["unorganized", "unorganized", "ottoman"])
    area = rng.choice([each for each in within_reach if state.rules.areas[each].type == area_type])
    state.unrest = state.pacified = (area,)  # which opens any area to control
    for is_pending in (False, True):
        for holder in rng.sample(state.players, rng.randrange(3)):
            kind = rng.choice(BASIC_MARKERS)
            if not markers.placement_refusal(state, holder, kind, area) and not (
                is_pending and holder == power
            ):
                ages = (markers.kind_held(state, holder, area), kind) if is_pending else (kind, "")
                garrison = ["a1"] * (kind in state.rules.control)
                situation.mark(holder, ages[0], area, *garrison, pending=ages[1])
        if not is_pending:
            settle(state, area, situation.context)
    for partner in rng.sample([each for each in state.players if each != power], rng.choice([0, 0, 2])):
        situation.bind(power, partner, "keep-out", area)
    situation.station(power, power, "a1").fund(power, 99).run(Phase.MOVEMENT, Phase.WAR).until("go", power)
    return situation, power, rng.choice(BASIC_MARKERS), area


def _sit_out_the_turn(situation):
    """Everybody passes. Gives the casus belli that arose, and whether the Ottomans rose."""
    state = situation.run(Phase.COLONIAL_COMBAT, Phase.ADJUSTMENT).state
    claims, has_risen, state.risings_due = situation.claims(), bool(state.risings_due), ()
    situation.run(Phase.NEGOTIATION, Phase.WAR).finish()
    return claims, has_risen


def check_position(game, seed):
    """Gives what was foretold, for a tally."""
    (situation, power, kind, area), (twin, *_) = _contested(game, seed), _contested(game, seed)
    state, plain = situation.state, f"place {power} {kind} {area}"
    move = next(
        (each for each in (plain, f"{plain} with a1 from {power}") if not situation.refusal(each)), None
    )
    if move is None:
        return []
    foretold = aftermath(state, power, kind, area)
    stated = cost(state, game.parse(move))
    warning = troubles(state, stated).casefold()
    claims, has_risen = _sit_out_the_turn(situation.play(move))
    other_claims, would_have_risen = _sit_out_the_turn(twin)
    angered = tuple(sorted(holder for holder, target in claims - other_claims if target == power))
    case = seed, move
    assert foretold.markers == state.markers.get(area, ()), case
    assert foretold.tension == state.tension - twin.state.tension, case
    assert foretold.blame == state.provoked.get(power, 0) - twin.state.provoked.get(power, 0), case
    if not (has_risen or would_have_risen):  # the window supposes a rising fought out, and here none is
        assert (stated.all_tension, stated.blame) == (foretold.tension, foretold.blame), case
    assert foretold.angers == angered, case
    # The window also counts a casus belli that ends at once, with the marker behind it.
    gained = set(situation.told(notes.CasusBelliGained)) - set(twin.told(notes.CasusBelliGained))
    assert set(stated.angers) == {note.holder for note in gained if note.against == power}, case
    assert ("casus belli" in warning or "your word" in warning) == bool(stated.angers or stated.entitles), (
        case
    )
    assert set(stated.entitles) == {note.against for note in gained if note.holder == power}, case
    assert all(state.rules.name(party).casefold() in warning for party in angered), case
    assert ("your word" in warning) == bool(situation.told(notes.TreatyEnded)), case
    assert would_have_risen or ("ottoman" in warning) == has_risen, case

    state.turn, state.agenda = len(state.rules.turns), list(twin.go(power).state.agenda)
    standings = [victory.standing(state, player) for player in state.players]
    assert standings == situation.game.scores(
        situation.run(Phase.VICTORY_POINTS, Phase.FINAL_RECORD).state
    ), case
    facts = {"tension": foretold.tension, "anger": angered, "rising": has_risen, "placed": True}
    return [fact for fact, is_so in facts.items() if is_so]


def check_variant(seed, positions):
    rule_set = retuned(variant(great_war_tension=999), random.Random(seed))
    for row in rule_set.tables["areas"]:  # so that no die decides whether a marker stands
        row["combat_strength"] = row["combat_strength"] and 0
    assert errors(rule_set) == []
    game = PaxGame(rule_set)
    return Counter(fact for number in range(positions) for fact in check_position(game, 1000 * seed + number))


if __name__ == "__main__":
    tally = sum((check_variant(seed, 200) for seed in range(int(sys.argv[1]))), Counter())
    print("Every forecast came true:", dict(tally))
