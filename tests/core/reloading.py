"""Plays a game twice, once straight through and once saved and loaded at every move.

`python -m tests.core.reloading GAME PLAYERS SEED` does so for a whole game, with the rules read each time.
"""

import random
import sys
from dataclasses import replace
from types import SimpleNamespace

import msgspec

from hotw_qt.core.encoding import stored_entry
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage import rule_sets
from hotw_qt.storage.saves.writing import SaveWriter
from tests.core.invariants import MOST_MOVES, new_match
from tests.reading import match_in


def _through_a_file(match):
    return match_in(SaveWriter(match).to_bytes(), "a.hotw")


def _without_its_rules(match):
    """Many times quicker, since the rules are most of a save."""
    whole, game = match.origin.rule_set, match.game
    match.origin = replace(match.origin, rule_set=replace(whole, tables={}))
    definition = replace(match.definition, load=lambda _: game)
    checker = SimpleNamespace(find_game=lambda _: definition, trusted=lambda _: whole)
    return match_in(SaveWriter(match).to_bytes(), "a.hotw", checker=checker)


def reload_at_every_move(
    game_id, players, seed, options=(), most_moves=MOST_MOVES, reload=_without_its_rules
):
    definition, chance = GAMES.definition(game_id), random.Random(seed)
    straight = new_match(definition, rule_sets.standard(game_id), players, seed, options)
    loaded = _through_a_file(straight)
    while not straight.is_over and len(straight.journal) <= most_moves:
        moves = straight.game.candidates(straight.state)
        assert list(loaded.game.candidates(loaded.state)) == list(moves)
        move = chance.choice(moves)
        entries = [each.play(each.to_act, move) for each in (straight, loaded)]
        assert len({msgspec.json.encode(stored_entry(entry), order="sorted") for entry in entries}) == 1
        loaded = reload(loaded)
    assert (loaded.position, loaded.chance.counter) == (straight.position, straight.chance.counter)
    assert loaded.to_act == straight.to_act
    return loaded


if __name__ == "__main__":
    played = reload_at_every_move(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), reload=_through_a_file)
    print(f"The same game, reloaded after each of its {len(played.journal) - 1} moves.")
