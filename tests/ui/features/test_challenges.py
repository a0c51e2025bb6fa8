from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from hotw_qt.core.challenge import Goal
from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.connection import NewGame
from hotw_qt.core.remarks import Replaced
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.challenging import challenge_code
from hotw_qt.storage.saves.writing import SaveWriter
from hotw_qt.ui.features.challenges.taking_up import TakenChallenge
from tests.core.test_challenge_code import FIXED, HISTORY, LEAN_EMPIRES, PAX, read, written
from tests.reading import match_in
from tests.ui.charts.recorded_games import finished, on_screen
from tests.ui.people import new_match


def dealt(window, code):
    return window.context.hosting.begin(TakenChallenge(GAMES, code).new_game("Odin")).match


def test_a_fixed_code_gives_a_fixed_deal(window):
    match = dealt(window, HISTORY)
    state, rules = match.state, match.state.rules
    assert [seat.name for seat in match.setup.seats] == ["Athena", "Isis", "Odin", "Marduk", "Amaterasu"]
    assert (match.setup.people, state.draft_order) == ([2], (1, 2, 3, 0, 4))
    assert rules.empires[state.drawn].id == "minoans"
    assert " ".join(rules.cards[card].id for card in state.hands[2]) == (
        "mayans leader jewish-revolt sub-saharan-migrants earthquake "
        "rebellion barbarians shipbuilding pirates"
    )
    match = dealt(window, PAX)
    assert (match.setup.seats[1].id, match.setup.people) == ("france", [1])
    assert "".join(map(str, match.journal[0].dice)) == "41256423455425521666631554151"
    assert challenge_code(match, requests.MakeChallenge(1)).code == written(
        replace(FIXED[PAX], score_to_beat=None)
    )
    assert dealt(window, LEAN_EMPIRES).origin.rule_set.name == "Lean Empires"


def test_a_copied_invitation_begins_the_same_game_from_a_short_code(window, people):
    model = new_match("hccc")
    window.play(window.context.hosting.begin(NewGame(model.definition, model.origin.rule_set, model.setup)))
    first = window.match
    window.action("share-challenge").trigger()
    sharing = people.dialog()
    assert len(sharing.code.text()) == len(HISTORY)
    sharing.invite.click()
    sharing.reject()

    window.action("play-challenge").trigger()
    playing = people.dialog()
    playing.code.paste()
    playing.start_button.click()
    people.qtbot.waitUntil(lambda: window.match is not first)
    assert window.match.journal[0] == first.journal[0] and window.match.origin.seed == first.origin.seed
    assert match_in(SaveWriter(window.match).to_bytes(), "saved").origin.challenge == Goal()


def test_a_finished_game_gives_either_persons_seat_with_or_without_the_score(window, people):
    match = finished("hhc")
    on_screen(window, match)
    window.action("share-challenge").trigger()
    dialog = people.dialog()
    dialog.seat.setCurrentIndex(1)
    dialog.seat.activated.emit(1)
    dialog.copy.click()
    challenge, seat = read(QGuiApplication.clipboard().text()), dialog.seat.currentData()
    assert (challenge.seat, challenge.score_to_beat) == (seat, match.game.scores(match.state)[seat])
    assert challenge.opponents == (Computer("normal"), Computer("random"))
    dialog.with_score.click()
    assert read(dialog.code.text()) == replace(challenge, score_to_beat=None)
    dialog.reject()


def test_a_code_that_cannot_be_played_says_why(window, people):
    window.action("play-challenge").trigger()
    dialog = people.dialog()
    for text, reason in (
        (HISTORY.replace("Q6", "Q7"), "has a mistake"),
        (
            written(replace(FIXED[HISTORY], variant="abcde")),
            "variant of History of the World that is not installed",
        ),
        (written(replace(FIXED[PAX], opponents=(Computer("normal"),))), "for 2 players"),
    ):
        dialog.code.setText(text)
        assert reason in dialog.remark.text() and not dialog.start_button.isEnabled()
    dialog.reject()


def test_the_host_gives_no_code_while_the_seed_is_a_secret_from_anybody(window):
    left, branch = new_match("hc"), new_match("hc")
    left.remark(None, Replaced(1, "Odin", "Odin", "random", ""))
    shared = new_match("hh")
    for match in (shared, new_match("hc", "passwords"), left, branch.branch(branch.state, branch.setup)):
        assert not challenge_code(match, requests.MakeChallenge(0)).code
    on_screen(window, shared)
    assert not window.action("share-challenge").isEnabled()
    begun = window.context.hosting.begin(NewGame(shared.definition, shared.origin.rule_set, shared.setup))
    assert begun.match.origin.seed > 2**64
