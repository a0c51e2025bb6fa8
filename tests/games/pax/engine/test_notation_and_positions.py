import contextlib
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hotw_qt.core.game import MalformedMoveError
from hotw_qt.core.journal import Slot, notes_in
from hotw_qt.games.pax.ai.advisor import advise
from hotw_qt.games.pax.definition import DEFINITION
from hotw_qt.games.pax.engine.notation import parse_move
from hotw_qt.games.pax.engine.notes import WarEnded
from tests.core.invariants import new_match
from tests.games.pax.engine.situations import FRANCE, Situation, standard_rules
from tests.reading import open_match

MOVES = [
    "done",
    "yes",
    "buy russia f3 baltic",
    "place france protectorate tunis with a3 from france",
    "move france f10,f10 france/main mediterranean",
    "merchant japan north-pacific from north-china-sea",
    "canal united-states panama",
    "lose a3,a1",
    "support spain",
    "propose",
    "propose pay france italy 9; withdraw italy tunis interest; drop italy france tunis",
    "propose codominion tunis france,italy; cede tunis france italy",
    "propose treaty france italy offensive 2 germany; cancel france italy peace",
    "declare germany",
    "close suez france",
]


@pytest.mark.parametrize("text", MOVES)
def test_a_move_reads_back_as_it_is_written(text):
    assert str(parse_move(text)) == text


@pytest.mark.parametrize(
    "text", ["", "buy", "propose pay a b -1", "propose pay a b ²", "lose a1,", "propose ;", "x" * 99_999]
)
def test_other_text_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


@given(st.sampled_from(MOVES), st.integers(0, 12), st.sampled_from(" ".join(MOVES).split()))
def test_a_garbled_move_is_malformed_refused_or_legal(text, index, word):
    words = text.split()
    words[index % len(words)] = word
    with contextlib.suppress(MalformedMoveError):
        assert Situation().fund(FRANCE, 50).go(FRANCE).refusal(" ".join(words)) != ""


@pytest.fixture(scope="module")
def match():
    return new_match(DEFINITION, standard_rules(), 7, 1)


def test_a_position_holds_what_the_charts_need(match):
    position = match.game.position(match.state)
    totals = [position[Slot(kind, "great-britain")] for kind in ("score", "income", "armies", "fleets")]
    assert totals == [0, 425, 69, 38]
    assert position[Slot("tension")] == match.state.tension


def test_a_damaged_position_is_refused_or_still_playable(match):
    rng, whole, refused = random.Random(1), match.game.position(match.state), 0
    for _ in range(150):
        damaged = whole | {
            rng.choice(sorted(whole)): rng.choice(["x", -1, [], [["x"]], {}, 1.5, True, [1, 2]])
        }
        try:
            state = match.game.restore(damaged, match.setup)
        except (KeyError, IndexError, TypeError, ValueError):
            refused += 1
        else:
            assert match.game.candidates(state)
    assert refused > 100


def test_the_save_of_version_1_opens_in_the_middle_of_a_war_and_plays_on():
    saved = open_match(Path(__file__).parents[3] / "formats" / "pax-save-1.hotw")
    assert saved.state.wars
    assert saved.state.decision.kind == "manoeuvre"
    turn = saved.state.turn
    while not saved.is_over and saved.state.turn == turn:
        saved.play(saved.to_act, advise(saved.view(saved.to_act))[0].move)
    assert notes_in(saved.journal, WarEnded)
