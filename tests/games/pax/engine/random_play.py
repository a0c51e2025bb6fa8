"""Random games of Pax Britannica, with everything that must hold after every move.

`python -m tests.games.pax.engine.random_play GAMES [FIRST_SEED]` plays that many, with 4 to 7 players
and every mix of options.
"""

import gc
import sys
from collections import Counter

import msgspec

from hotw_qt.core.encoding import EntryReader, StoredEntry, stored_entry
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine import chronicle, links, markers, moves, units, wording
from hotw_qt.games.pax.engine.notes import NOTES
from hotw_qt.games.pax.engine.options import EARLY_OFFERS
from hotw_qt.games.pax.engine.terms import Phase
from hotw_qt.storage.rule_sets import standard
from tests.core.invariants import new_match, play_checked


def check_state(state):
    rules = state.rules
    for power in rules.powers:
        assert all(units.spare_units(state, power, kind) >= 0 for kind in rules.army_types)
        assert all(markers.spare_markers(state, power, kind) >= 0 for kind in rules.marker_types)
        zones = links.merchant_zones(state, power)
        assert len(zones) == len(set(zones))
    assert min(state.treasury.values()) >= 0
    assert state.great_war is not None or state.tension < rules.constants.great_war_tension
    assert state.tension == sum(state.tension_causes.values())
    assert not any(set(war.sides[0]) & set(war.sides[1]) for war in state.wars)
    fighting = [party for war in state.wars for party in war.parties]
    assert len(fighting) == len(set(fighting))
    for claim in state.casus_belli:
        assert all(state.marker(power, claim.area) for power in claim.markers)
    assert wording.prompt(state)
    if state.decision and state.decision.kind in ("go", "support") and not state.moves_made % 4:
        _check_board(state)


def _check_board(state):
    """At these moments the board has been tidied, or changed only by peaceful moves."""
    rules = state.rules
    for place, here in state.units.items():
        for unit in here:
            assert rules.unit_types[unit.type].is_fleet == (place not in rules.areas)
            assert links.may_stop(state, unit.power, place), (unit, place)
    for area, here in state.markers.items():
        assert area in rules.colonies
        assert len({marker.power for marker in here}) == len(here)
        in_control = [marker for marker in here if marker.kind in rules.control]
        assert len({state.party(marker.power) for marker in in_control}) == len(in_control)
        assert state.phase == Phase.MOVEMENT or not any(marker.pending for marker in here)
        # A variant may begin without its garrisons, and a partner admitted by an early offer has none yet.
        if state.turn > 1 and not (state.phase == Phase.MOVEMENT and EARLY_OFFERS.id in state.options):
            assert all(state.units_at(area, marker.power) for marker in in_control), area


def stray_moves(state, rng):
    rules = state.rules

    def pick(things):
        return rng.choice([*things, "nonsense"])

    power, other, area, unit = (
        pick(state.players),
        pick(rules.powers),
        pick(rules.areas),
        pick(rules.unit_types),
    )
    clause = rng.choice(
        [
            moves.Pay(power, other, rng.randrange(50)),
            moves.Withdraw(other, area),
            moves.Drop(power, other, area),
            moves.Codominion(area, (power, other)),
            moves.Cede(area, power, other),
            moves.Sign(power, other, "offensive", 2, area),
            moves.Cancel(power, other, "peace"),
        ]
    )
    power = state.decision.player
    strays = [
        moves.Buy(power, unit, pick(["main", ""])),
        moves.Place(power, pick(rules.marker_types), area, unit, pick(state.units)),
        moves.MoveUnits(
            power, (unit,), pick(units.forces(state, power)), pick([*rules.neighbours, *rules.zones_off])
        ),
        moves.MoveMerchant(power, pick(rules.oceans), pick(rules.oceans)),
        moves.BuildCanal(power, area),
        moves.Lose((unit,)),
        moves.Support(other),
        moves.Declare(other),
        moves.Close(pick(rules.keepers), other),
        moves.Propose((clause,)),
        moves.YES,
    ]
    return rng.sample(strays, 2)


def options_of(seed):
    """Every mix comes up with every number of players."""
    return [option.id for bit, option in enumerate(DEFINITION.options) if (seed + seed // 4) >> bit & 1]


def play_random_game(rule_set, seed, thorough_every=25):
    counts = DEFINITION.load(rule_set).player_counts()
    match = new_match(DEFINITION, rule_set, counts[seed % len(counts)], seed, options_of(seed))
    play_checked(match, seed, check_state, stray_moves, thorough_every)
    assert all(chronicle.note_in_words(match.state, note) for entry in match.journal for note in entry.notes)
    stored = msgspec.json.decode(
        msgspec.json.encode(list(map(stored_entry, match.journal))), type=list[StoredEntry]
    )
    assert EntryReader(match.game, match.setup).entries(stored) == match.journal
    return match


def main(games, first_seed=0):
    gc.set_threshold(100_000)  # positions are many short-lived lists, and none is in a cycle
    rule_set, seen, made = standard("pax"), Counter(), 0
    for seed in range(first_seed, first_seed + games):
        match = play_random_game(rule_set, seed)
        made += match.state.moves_made
        seen.update({note.kind for entry in match.journal for note in entry.notes})
    print(f"{games} games and {made} moves, with every invariant held. Games in which each thing happened:")
    print(", ".join(f"{note.kind} {seen[note.kind]}" for note in NOTES))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
