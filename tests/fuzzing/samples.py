"""The games that the readers' samples are made from, and what is done with one that is accepted."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from hotw_qt.core import remarks
from hotw_qt.core.chance import SeededChance
from hotw_qt.core.past import DamagedJournalError
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.ui import narration as history_narration
from hotw_qt.games.pax.ui import narration as pax_narration
from hotw_qt.storage import rule_sets
from hotw_qt.ui.charts.record import Record
from hotw_qt.ui.window import remark_words
from tests.core.invariants import new_match
from tests.reading import open_match

TESTS = Path(__file__).parents[1]
GAME_IDS = ("history", "pax")
NARRATION = {"history": history_narration, "pax": pax_narration}
MOVES_IN_SAMPLE = {"history": 40, "pax": 60}


@cache
def rules_of(game_id):
    return rule_sets.standard(game_id)


@cache
def definition_of(game_id):
    """It loads the standard rules once, where the real one would for every file."""
    definition = GAMES.definition(game_id)
    game = definition.load(rules_of(game_id))
    return replace(definition, load=lambda _: game)


# A sample's rules are left out, since `variant_rows` damages those.
CHECKER = SimpleNamespace(find_game=definition_of, trusted=lambda rules: rules_of(rules.game))


def play(match, moves, seed=0):
    chance = SeededChance(seed)
    for _ in range(moves):
        if not match.is_over:
            match.play(match.to_act, chance.draw(match.view(match.to_act).moves()))
    return match


@cache
def matches():
    """Short games, and games begun from the middle of a card and of a war."""
    matches = [
        play(new_match(definition_of(id_), rules_of(id_), 4, 1), MOVES_IN_SAMPLE[id_]) for id_ in GAME_IDS
    ]
    matches[0].remark(0, *remarks.private_message(0, [1], "Spare Crete"), remarks.Visit(0))
    for id_ in GAME_IDS:
        kept = open_match(TESTS / "formats" / f"{id_}-save-1.hotw")
        matches.append(kept.branch(kept.state, kept.setup))
    return matches


def read_out(view, game_id):
    """As the log and the charts do."""
    charts = GAMES[game_id].window().screen.charts()
    narration = NARRATION[game_id]
    for entry in view.journal:
        for line in (*narration.messages(entry, view), *remark_words.messages(entry, view)):
            assert line.seat is None or view.setup.seats[line.seat]
    remark_words.unread(view)
    with suppress(DamagedJournalError):
        Record(charts).readings(view)
