from PySide6.QtCore import Qt

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine.notes import WishList
from hotw_qt.games.history.ui import narration
from hotw_qt.games.history.ui.place_text import outlook_lines
from hotw_qt.games.history.ui.recap.score_sheets import epoch_page, last_epoch_end
from hotw_qt.games.history.ui.reports import game_tables
from hotw_qt.games.history.ui.ui_driver import make_move
from hotw_qt.ui.features.closing.screen import ClosingScreen
from tests.games.history.ui.screens import last_move, press, seat_at
from tests.games.history.ways import match_with, play, staged_with
from tests.ui.features.conftest import opened, people  # noqa: F401
from tests.ui.windows import match_of


def log_of(screen):
    view = screen.session.view
    return [message.text for entry in view.journal for message in narration.messages(entry, view)]


def test_a_bid_is_typed_and_the_outbid_player_clicks_another_empire(window, qtbot):
    match = staged_with("hc", {"draft": "auction"}, epoch=2, scores={"red": 20, "blue": 19})
    screen = seat_at(window, qtbot, match)
    choices, persia = screen.decision.choices.widget, match.game.rules.empire_names.index["persia"]
    assert not choices.bid.isEnabled()
    press(qtbot, choices.by_empire[persia])
    qtbot.keyClicks(choices.points, "12")
    assert choices.bid.text() == "Bid 12 for Persia"
    qtbot.keyClick(choices.points, Qt.Key.Key_Return)
    assert last_move(screen) == "bid persia 12"
    assert "bid 12" in [tile.facts.remark for tile in screen.track.tiles]

    match = staged_with("hc", {"draft": "auction"}, epoch=2, scores={"red": 20, "blue": 19})
    play(match, "bid persia 12", "bid persia 13")
    screen = seat_at(window, qtbot, match)
    assert "outbid" in screen.decision.prompt.text()
    make_move(window.game, match.game.parse("take assyria"))
    assert log_of(screen)[-4:-1] == [
        "Athena is outbid for Persia.",
        "Odin wins Persia for 13.",
        "Athena takes Assyria.",
    ]
    assert [row[-1].value for row in game_tables.draft(screen.session.view, {}).rows] == [0, 13]


def test_the_driver_makes_a_bid(window, qtbot):
    screen = seat_at(window, qtbot, staged_with("hc", {"draft": "auction"}, epoch=2, scores={"red": 5}))
    make_move(window.game, match_of(screen.session).game.parse("bid chou 4"))
    assert last_move(screen) == "bid chou 4"


def test_a_team_is_placed_and_wins_together(window, qtbot):
    scores = {"red": 10, "blue": 120, "green": 200, "yellow": 50}
    match = staged_with(
        "hccc",
        {"team_size": 2},
        "start",
        "fleet north-sea",
        epoch=7,
        empires={"red": "germany"},
        scores=scores,
    )
    screen = seat_at(window, qtbot, match)
    tiles = [tile.facts for tile in screen.scoreboard.tiles]
    assert [each.place for each in tiles] == [1, 2, 1, 2] and tiles[1].facts.team == "Team B: 170"
    make_move(window.game, match.game.parse("end"))
    qtbot.waitUntil(lambda: "closing" in window.stage.panels)
    closing = window.findChild(ClosingScreen)
    assert closing.verdict.text() == "Isis and Athena win as a team"
    assert [tile.facts.place for tile in closing.standings.tiles] == [1, 1, 2, 2]
    assert log_of(screen)[-1].startswith("Isis and Athena win the game")


def test_a_wish_list_is_ordered_in_its_dialog(people, qtbot):  # noqa: F811
    people.go_to("athena")
    people.window.start(match_with("hhc", "email", draft="open"))
    while (state := people.wait()) in ("parcel", "door"):
        people.pass_on(people.panel("parcel").parcel) if state == "parcel" else people.come_in()
    people.window.game.app.action("draft-orders").trigger()
    dialog = people.dialog()
    strongest, second, *rest = dialog.wishes()
    dialog.down.click()
    dialog.empires.item(6).setCheckState(Qt.CheckState.Unchecked)
    dialog.confirm.click()
    qtbot.waitUntil(lambda: bool(notes_in(people.match.journal, WishList)))
    assert notes_in(people.match.journal, WishList)[0].empires == (second, strongest, *rest[:-1])


def test_an_attack_on_a_team_mate_says_so_and_the_epochs_sheet_adds_up_the_teams():
    position = {
        "epoch": 2,
        "empires": {"red": "assyria"},
        "past": {"green": ["egypt"]},
        "scores": {"green": 30},
    }
    match = staged_with("hccc", {"team_size": 2}, "start", lands={"levant": "egypt 1"}, **position)
    assert "This attacks your team mate" in outlook_lines(match.view(0), match.game.parse("army levant"))
    play(match, "end")
    view, scores = match.view(0), match.state.banked
    rows = str(epoch_page(view, last_epoch_end(view)).rows)
    assert "Team: Athena and Isis" in rows and f"'{scores[0] + scores[2]}'" in rows
