"""Random games under every invariant. `python -m tests.games.history.engine.random_play N` plays N."""

import sys
from collections import Counter

from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine import decisions, moves
from hotw_qt.games.history.engine.masks import HIDDEN, NONE, mask_of
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.secrets import redacted
from hotw_qt.storage import rule_sets
from tests.core.invariants import new_match, play_checked


def check_pieces(state):
    """H2.2 and H2.3."""
    board, constants = state.rules.board, state.rules.constants
    occupied = [land for land, armies in enumerate(state.armies) if armies]
    assert 0 <= min(state.armies) <= max(state.armies) <= constants.armies_per_land
    assert state.occupied == mask_of(occupied) and not state.occupied & board.barren
    assert state.full == mask_of(land for land in occupied if state.armies[land] == constants.armies_per_land)
    held = [0] * len(state.players)
    for land in occupied:
        held[state.holder(land)] |= 1 << land
    assert held == state.held
    assert not state.forts & ~state.occupied and not state.fortresses & ~state.forts
    assert state.options.fortresses or not state.fortresses
    assert not state.cities & state.capitals
    assert state.turn.strength >= 0 and min(state.banked) >= 0
    for water, fleets in enumerate(state.fleets):
        if board.seas >> water & 1:
            assert len(fleets) <= constants.fleets_per_sea and len(set(fleets)) <= 1
        elif fleets:
            assert max(Counter(fleet.player for fleet in fleets).values()) <= constants.fleets_per_ocean


def check_ports(state):
    """H2.4, worked out again without the engine's shortcuts."""
    board = state.rules.board
    sailed = {(water, fleet.player) for water, fleets in enumerate(state.fleets) for fleet in fleets}
    served = {(water, player) for water, player in sailed if board.coast[water] & state.held[player]}
    while more := {
        (water, player)
        for water, player in sailed - served
        if any(owner == player and board.water_adjacent[water] >> other & 1 for other, owner in served)
    }:
        served |= more
    for water, player in sailed - served:
        assert player == state.turn.player and state.turn.portless >> water & 1, "a fleet has no port"


def check_secrets(state):
    seat = decisions.to_act(state)
    seen = redacted(state, seat)
    for player in range(len(state.players)):
        assert player == seat or set(seen.hands[player]) <= {HIDDEN}
        has_begun = state.finished >> player & 1 or state.turn.player == player
        is_public = has_begun or state.rules.settings.is_face_up
        assert is_public or state.givers[player] == seat or seen.empires[player] in (HIDDEN, NONE)


def check_state(state):
    check_pieces(state)
    check_ports(state)
    check_secrets(state)


def stray_moves(state, rng):
    """Also asserts that the listed moves are all the legal ones."""
    board, players = state.rules.board, state.players
    land, water = rng.choice(board.lands.ids), rng.choice(board.waters.ids or ("nowhere",))
    strays = [Move(verb) for verb in (moves.KEEP, moves.START, moves.HOLD, moves.END)]
    strays += [Move(verb, land) for verb in (moves.ARMY, moves.FORT, moves.FORTRESS, moves.PICK, moves.FLEET)]
    strays += [Move(verb, water) for verb in (moves.FLEET, moves.PICK, moves.ARMY)]
    strays += [Move(verb, rng.choice(players)) for verb in (moves.PASS, moves.ENGAGE)]
    strays += [Move(moves.PICK, rng.choice(board.areas.ids))]
    empire = rng.choice(state.rules.empires).id
    strays += [Move(moves.TAKE, empire), Move(moves.BID, f"{empire} {rng.randrange(12)}")]
    strays += [state.rules.play_moves[card] for card in state.hands[decisions.to_act(state)]]
    listed = decisions.candidates(state)
    assert len(set(listed)) == len(listed)
    for move in strays:
        assert (move in listed) == (decisions.check(state, move) is None), move
    return strays


def play_random_game(rule_set, seed, thorough_every=5):
    """The seed also picks the number of players and the options, so that a run covers them all."""
    counts = DEFINITION.load(rule_set).player_counts()
    switches = seed // len(counts)
    options = [option.id for bit, option in enumerate(DEFINITION.options) if switches >> bit & 1]
    match = new_match(DEFINITION, rule_set, counts[seed % len(counts)], seed, options)
    return play_checked(match, seed, check_state, stray_moves, thorough_every)


if __name__ == "__main__":
    standard, games = rule_sets.standard(DEFINITION.id), int(sys.argv[1])
    made = sum(len(play_random_game(standard, seed, 25).journal) - 1 for seed in range(games))
    print(f"{games} games and {made} moves, with every invariant held")
