"""Since your last turn."""

from dataclasses import replace

import pytest

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.journal import Slot, position_after
from hotw_qt.core.match import Match
from hotw_qt.core.past import seen_by, view_at
from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.engine import notes, scoring
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.ui.recap.digest import absence, digest
from hotw_qt.games.history.ui.recap.digest_page import digest_page, headline
from hotw_qt.games.history.ui.recap.tempo import dwell_on
from hotw_qt.storage import rule_sets
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED
from tests.games.history.ui.screens import click_place, press, seat_at, setup_of, staged_match
from tests.ui.windows import match_of


def played(seed, players, options=(), skill="random"):
    setup = setup_of(("red", "blue", "green", "yellow", "purple", "orange")[:players], options, skill)
    match = Match.begin(DEFINITION, rule_sets.standard("history"), setup, seed)
    player = DEFINITION.make_player(setup.seats[1].computer, SeededChance(seed))
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        match.play(seat, player.choose(lambda view=view: view, view.moves()))
    return match


def turn_starts(match):
    """Each player's own view as each of their turns after the first begins."""
    for index, entry in enumerate(match.journal):
        if (began := entry.last(notes.TurnBegan)) and began.epoch > 1:
            yield view_at(seen_by(match.view(None), began.player), index)


def lands_of(position, player):
    empires = {
        slot.name for slot, value in position.items() if slot.kind == "empire" and value["player"] == player
    }
    return {
        slot.name
        for slot, value in position.items()
        if slot.kind == "land" and value.get("empire") in empires
    }


@pytest.mark.parametrize(("seed", "options"), [(1, ()), (2, ("auto-select", "preserved-culture"))])
def test_its_numbers_are_the_differences_between_the_journals_positions(seed, options):
    match, losses = played(seed, 5, options, "fair"), 0
    for view in turn_starts(match):
        start, end = absence(view)
        found, me = digest(view, start, end), view.seat
        before, after = (position_after(match.journal[: index + 1]) for index in (start, end))
        assert match.journal[start].last(notes.Scored).player == me and end == len(view.journal) - 1
        assert sorted(found.lands) == sorted(lands_of(before, me) - lands_of(after, me))

        then = match.game.restore(before, match.setup)
        then.epoch, name = view.state.epoch, view.state.players[me]
        to_bank = after[Slot("score", name)] - after[Slot("player", name)]["banked"]
        assert found.points == to_bank - scoring.holdings(then, me)
        for blow in found.lost | found.damaged:
            assert blow.player not in (me, NONE)
            assert blow.empire == NONE or view.state.owner[blow.empire] == blow.player
        losses += len(found.lands)
    assert losses > 50


def test_it_says_nothing_that_an_onlooker_could_not_know():
    match = played(3, 4)
    for view in turn_starts(match):
        public = replace(seen_by(view, None), seat=view.seat)
        pages = [digest_page(each, digest(each, *absence(each))).text() for each in (view, public)]
        assert pages[0] == pages[1]


def test_five_rivals_take_about_twenty_seconds_at_the_usual_speed():
    match = played(4, 6, skill="fair")
    final, seconds = match.view(None), SECONDS_PER_MOVE[SPEED.default]
    spent = sum(
        seconds * dwell_on(entry, view_at(final, index).state) for index, entry in enumerate(match.journal)
    )
    assert 17 < 5 * spent / (6 * 7) < 23


RAID = """
players = ["red", "blue"]
epoch = 2
empires = { red = "assyria", blue = "persia" }
past = { red = ["indus-valley"], blue = ["babylonia"] }
lands = { persian-plateau = "indus-valley 1", hindu-kush = "indus-valley 1 city", zagros = "indus-valley 1" }
"""


def test_after_skipped_turns_the_losses_are_told_and_marked_until_the_next_empire_starts(window, qtbot):
    screen = seat_at(window, qtbot, staged_match(RAID))
    session = screen.session
    click_place(qtbot, screen, "upper-tigris")
    screen.proceed.trigger()
    screen.proceed.trigger()
    assert screen.stage.panels["score"].heading.text().startswith("You scored")
    while session.view.state.turn.player != 0 or not session.can_act:
        session.pacing.skip()
        qtbot.waitUntil(lambda: session.can_act, timeout=30_000)
        if session.view.state.turn.player != 0:
            assert session.view.state.phase != "draft" or screen.stage.panels["epoch"].is_open
            session.submit(session.view.moves()[0])

    found, sheet = screen.sheets.digest, screen.stage.panels["digest"]
    assert "persian-plateau" in found.lands and found.points < 0
    assert (
        sheet.is_open and sheet.heading.text() == headline(found) and list(screen.stage.panels) == ["digest"]
    )
    assert "Blue (Persia) took Persian Plateau" in sheet.widget.page.text()
    assert {badge.place for badge in screen.atlas.badges if badge.text == "lost"} == set(found.lands)

    window.start(match_of(session))
    screen = window.game_screen
    assert screen.sheets.digest == found, "a game that is opened, or arrives by e-mail, has it too"
    press(qtbot, screen.decision.proceed)
    assert not screen.stage.panels["digest"].is_open and "lost" not in str(screen.atlas.badges)
