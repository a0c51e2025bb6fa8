import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from hotw_qt.core.journal import Entry
from hotw_qt.core.seats import Computer
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.ui.features.sounds.effects import effects_for, theme_for
from hotw_qt.storage import rule_sets
from hotw_qt.ui.features.sound.jukebox import jukebox_of
from hotw_qt.ui.features.sound.recordings import THEMES, Effect
from tests.core.invariants import new_match
from tests.ui.features.sound.listening import listen


def told(kind, **facts):
    """The facts that make no sound are left empty."""
    empty = dict.fromkeys(set(kind.__struct_fields__) - {"audience"})
    return Entry(0, "move", notes=(kind(**empty | facts),))


def test_a_real_game_calls_for_every_effect_of_play():
    match, rng = new_match(DEFINITION, rule_sets.standard("history"), 4, seed=3), random.Random(3)
    while not match.is_over:
        match.play(match.to_act, rng.choice(match.game.candidates(match.state)))
    heard = set().union(*(effects_for([entry], 0, hurried=False) for entry in match.journal))
    assert heard == set(Effect) - {Effect.REFUSAL, Effect.GAME_OVER}
    assert effects_for(match.journal[-1:], 0, hurried=False) == set()


@pytest.mark.parametrize(
    ("viewer", "won", "effect"),
    [
        (0, True, Effect.BATTLE_WON),
        (0, False, Effect.BATTLE_LOST),
        (1, True, Effect.BATTLE_LOST),
        (1, False, Effect.BATTLE_WON),
        (None, True, Effect.BATTLE_WON),
    ],
)
def test_a_battle_is_heard_from_the_viewers_side(viewer, won, effect):
    battle = told(notes.Fought, player=0, defender=1, won=won, killed=0, terms=SimpleNamespace(defenders=1))
    assert effects_for([battle], viewer, hurried=False) == {effect}


def test_of_hurried_or_batched_moves_only_the_viewers_own_are_heard():
    theirs, mine = told(notes.Launched, player=1), told(notes.TurnBegan, player=0)
    assert effects_for([theirs], 0, hurried=True) == set()
    assert effects_for([mine], 0, hurried=True) == {Effect.TURN}
    assert effects_for([theirs, theirs, mine], 0, hurried=False) == {Effect.TURN}


def test_each_epoch_has_its_theme_and_extra_ones_keep_the_last():
    assert [theme_for(epoch) for epoch in range(1, 10)] == [*THEMES, THEMES[-1], THEMES[-1]]


@pytest.mark.parametrize(("skipped", "themes"), [(False, "1234567"), (True, "17")])
def test_a_game_of_computers_at_speed_has_its_themes_and_fanfare_but_no_clatter(
    window, monkeypatch, qtbot, skipped, themes
):
    heard, jukebox = listen(monkeypatch), jukebox_of(window.context)
    match = new_match(DEFINITION, rule_sets.standard("history"), 2, seed=1)
    for index, seat in enumerate(match.setup.seats):
        match.reseat(index, replace(seat, computer=Computer("random")))
    jukebox.switch_on(audible=False)
    window.setUpdatesEnabled(False)  # painting every move would double the time
    session = window.start(match, autosave=False)
    if skipped:
        session.pacing.skip()
    qtbot.waitUntil(lambda: match.is_over and not session.pacing.skipping, timeout=120_000)
    jukebox.switch_off()
    assert sorted(heard) == ["game-over", *(f"theme-{number}" for number in themes)]
