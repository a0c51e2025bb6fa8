"""Files that release 1.0 wrote, at the points where a game is most tangled. Never rewrite one."""

import json
import random
from pathlib import Path

import pytest

from hotw_qt.core.verification import first_difference
from hotw_qt.games.catalogue import GAMES
from hotw_qt.games.history.engine.cards import is_in_force
from hotw_qt.storage import rule_sets
from tests.core.invariants import new_match
from tests.reading import open_match

FOLDER = Path(__file__).parent / "release-1.0"
WHOLE_GAMES = [json.loads(line) for line in (FOLDER / "history-games.jsonl").read_text("utf-8").splitlines()]


def played_to_the_end(match):
    chance = random.Random(1)
    while not match.is_over:
        match.play(match.to_act, chance.choice(match.game.candidates(match.state)))
    return match


@pytest.mark.parametrize("save", sorted((FOLDER / "cards").iterdir()), ids=lambda path: path.stem)
def test_a_save_in_the_middle_of_a_card_plays_on_to_the_end(save):
    match = open_match(save)
    turn, cards = match.state.turn, match.state.rules.cards
    unfinished = [card for card in turn.played if is_in_force(match.state, card)]
    assert save.stem in [cards[card].effect.name for card in unfinished]
    assert first_difference(played_to_the_end(match)) is None


@pytest.mark.parametrize(
    ("name", "is_so"),
    [
        ("war", lambda state: state.wars),
        ("congress", lambda state: state.proposal.purpose == "resolution"),
        ("keep-out-treaty", lambda state: "keep-out" in [treaty.kind for treaty in state.treaties]),
    ],
)
def test_a_save_of_pax_britannica_plays_on_to_the_end(name, is_so):
    match = open_match(FOLDER / "pax" / f"{name}.hotw")
    assert is_so(match.state)
    assert match.game.winners(played_to_the_end(match).state)


@pytest.mark.parametrize("kept", WHOLE_GAMES, ids=lambda game: game["seed"])
def test_a_whole_game_has_the_same_dice_and_scores_move_for_move(kept):
    rules = rule_sets.standard("history")
    match = new_match(GAMES.definition("history"), rules, kept["players"], kept["seed"], kept["options"])
    for seat, move, dice in kept["moves"]:
        assert "".join(map(str, match.play(seat, match.game.parse(move)).dice)) == dice
    assert (match.game.scores(match.state), match.game.winners(match.state)) == (
        kept["scores"],
        kept["winners"],
    )


@pytest.mark.parametrize("tables", ["variant.xlsx", "variant"])
def test_exported_tables_give_the_variant_that_they_came_from_and_it_plays(tables):
    imported = GAMES.checker.import_rules(FOLDER / "tables" / tables, "unused").rule_set
    assert imported == rule_sets.open_rules(FOLDER.parent / "variant-1.hotwrules")
    assert played_to_the_end(new_match(GAMES.definition("history"), imported, 4, 1)).is_over


def test_the_exported_workbook_of_pax_britannica_plays():
    imported = GAMES.checker.import_rules(FOLDER / "tables" / "pax.xlsx", "unused").rule_set
    assert played_to_the_end(new_match(GAMES.definition("pax"), imported, 4, 1)).is_over
