import gzip
import json
import shutil
from email import message_from_bytes, policy
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QLineEdit

from hotw_qt.core.protocol import requests
from hotw_qt.core.remarks import private_message
from hotw_qt.core.verification import first_difference
from hotw_qt.host import passwords
from hotw_qt.storage.email_record import EmailRecord
from hotw_qt.storage.saves.writing import write_save
from hotw_qt.ui.window.main_window import AUTOSAVE
from tests.reading import match_in, open_match
from tests.ui.people import new_match, press
from tests.ui.windows import Window

ATHENA_FIRST, ODIN_FIRST = 1, 4  # seeds, for two people with auto-select


def letter(path):
    return message_from_bytes(path.read_bytes(), policy=policy.default)


def attachments(path):
    return {
        part.get_filename().rpartition(".")[2]: part.get_content() for part in letter(path).iter_attachments()
    }


def moves(match):
    return [entry.move for entry in match.journal if entry.move]


@pytest.fixture
def people(people):
    people.window.setUpdatesEnabled(False)  # painting each person's map would double the time
    return people


@pytest.fixture
def begun(people):
    """Two people, with no draft. The first turn has been played, and its parcel written."""
    people.go_to("athena")
    people.window.start(new_match("hh", "email", "auto-select", "passwords", seed=ATHENA_FIRST))
    parcel = people.play_on()
    assert moves(people.match) and people.match.to_act == 1
    return parcel


@pytest.mark.slow
def test_three_people_and_two_computers_play_a_whole_game_by_passing_files(people):
    people.go_to("athena")
    people.window.start(new_match("hchch", "email", "passwords"))
    names = []
    while parcel := people.play_on():
        names.append(parcel.save.name)
        reader = people.match.accounts[people.match.to_act]
        assert [each.addr_spec for each in letter(parcel.draft)["To"].addresses] == [reader.email]
        assert "in secret" not in letter(parcel.report).get_body().get_content()
        assert "hotw" not in attachments(parcel.report)
        assert (
            len(people.match.game.candidates(people.match.state)) > 1 or people.match.state.phase != "draft"
        )
        people.pass_on(parcel, by_mail=len(names) % 2)
        assert not people.banner("arrival") and not people.banner("file")
    assert len(names) > 20 and names == sorted(names)

    press(people.window.stage.banners["parcel"], "Send it")
    report, journal = people.panel("parcel").parcel.report, people.match.journal
    assert len(letter(report)["To"].addresses) == 3
    assert first_difference(match_in(attachments(report)["hotw"], "final")) is None
    for computer in ("athena", "isis", "amaterasu"):
        people.receive(computer, report)
        assert people.match.is_over and len(people.match.journal) == len(journal)
        assert people.panel("closing") and not people.banner("arrival")


def test_pax_britannica_travels_in_the_same_way(people):
    people.go_to("athena")
    people.window.start(new_match("hhhc", "email", "passwords", game="pax"))
    for turn in range(4):
        people.pass_on(people.play_on(), by_mail=turn % 2)
        assert people.wait() == "door" and not people.banner("arrival")
    assert len(moves(people.match)) > 3 and first_difference(people.match) is None


def test_the_draft_has_the_address_a_summary_the_board_and_the_save(people, begun, opened):
    people.window.setUpdatesEnabled(True)
    draft, attached = letter(begun.draft), attachments(begun.draft)
    assert (draft["X-Unsent"], draft["To"]) == ("1", "Odin <odin@example.org>")
    assert "Epoch I" in draft["Subject"] and "Athena scores" in draft.get_body().get_content()
    assert QImage.fromData(attached["jpeg"]).width() == 200
    assert attached["hotw"] == begun.save.read_bytes()
    for text in ("Open the e-mail draft", "Show the file", "Report to the group"):
        press(people.panel("parcel"), text)
    assert opened == [QUrl.fromLocalFile(path) for path in (begun.draft, begun.save.parent, begun.report)]


def test_a_dropped_message_replays_what_was_missed_after_the_password(people, begun, qtbot):
    people.window.setUpdatesEnabled(True)
    people.go_to("odin")
    data, left = QMimeData(), Qt.MouseButton.LeftButton
    data.setUrls([QUrl.fromLocalFile(begun.draft)])
    people.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, left, Qt.KeyboardModifier.NoModifier)
    )
    shown = []
    people.on_every_session(lambda session: session.in_past and shown.append(session.view), "view_changed")
    people.come_in()
    qtbot.waitUntil(lambda: bool(shown) and people.session.can_act, timeout=30_000)
    assert len(shown[0].journal) == 1 and {view.seat for view in shown} == {1}


def test_opening_the_received_file_again_resumes_the_turn(people, begun):
    received = people.pass_on(begun)
    AUTOSAVE.set(False)
    people.come_in()
    assert people.wait() == "move"
    people.move()
    played = moves(people.match)
    assert moves(open_match(EmailRecord(people.match).save)) == played
    people.window.open_file(received)
    assert moves(people.match) == played != moves(open_match(received))
    assert "already begun this turn" in people.banner("arrival")
    assert people.session.files.named is None
    people.come_in()
    assert people.wait() == "move" and people.banner("arrival")
    people.move()
    assert not people.banner("arrival")


def test_a_stale_file_says_so_and_gives_the_game_as_it_stands(people, begun):
    received = people.pass_on(begun)
    people.play_on()
    played = moves(people.match)
    people.window.open_file(received)
    assert "out of date" in people.banner("arrival") and "Athena" in people.banner("arrival")
    assert moves(people.match) == played and people.wait() == "parcel"
    assert not people.session.can_undo


def test_somebody_elses_turn_says_so_and_shows_no_hand(people):
    people.go_to("athena")
    people.window.start(new_match("hhh", "email", "auto-select"))
    parcel = people.play_on()
    while people.match.to_act == 0 or "athena@example.org" in EmailRecord(people.match).players().addresses:
        people.pass_on(parcel)
        parcel = people.play_on()
    reader = people.match.setup.seats[people.match.to_act].name
    people.receive("athena", parcel.save)
    assert people.banner("arrival") == f"This file is for {reader}: it is not your turn."
    assert people.wait() == "parcel" and people.session.view.seat is None


def test_a_different_history_is_placed_and_can_be_refused_or_accepted(people, begun, tmp_path):
    people.pass_on(begun)
    people.play_on()
    known = moves(people.match)
    other = new_match("hh", *people.match.setup.options, seed=ATHENA_FIRST)
    other.origin, other.accounts = people.match.origin, people.match.accounts
    other.setup, other.journal[1:] = people.match.setup, people.match.journal[1:2]  # her password
    while moves(other) == known[: len(moves(other))]:
        other.play(other.to_act, other.game.candidates(other.state)[-1])
    write_save(other, path := tmp_path / "other.hotw")

    people.window.open_file(path)
    text = people.banner("arrival")
    assert f"(Epoch I). They part at move {len(moves(other))}, on the turn of Athena" in text
    assert f"“{moves(other)[-1]}”" in text and moves(people.match) == known
    press(people.window.stage.banners["arrival"], "Keep mine")
    assert moves(people.match) == known
    people.window.open_file(path)
    press(people.window.stage.banners["arrival"], "Use the file")
    assert moves(people.match) == moves(other)
    assert any("different history was accepted" in line for line in people.log())
    assert [moves(open_match(each)) for each in EmailRecord(other).folder.glob("set-aside*")] == [known]


def test_a_password_cleared_behind_the_logs_back_is_noticed(people, begun):
    people.pass_on(begun)
    save = people.play_on().save
    document = json.loads(gzip.decompress(save.read_bytes()))
    document["setup"]["seats"][0]["password_hash"] = ""
    save.write_bytes(gzip.compress(json.dumps(document).encode()))
    people.receive("athena", save)
    assert "password of Athena" in people.banner("arrival") and people.session is None


def test_two_people_with_one_address_share_a_computer(people):
    people.go_to("home")
    addresses = ["home@example.org", "HOME@example.org", "isis@example.org"]
    people.window.start(new_match("hhh", "email", "auto-select", addresses=addresses))
    readers = set()
    for _ in range(4):
        parcel = people.play_on()
        readers.add((parcel.save.parts[-4], people.match.to_act))
        people.receive("isis" if people.match.to_act == 2 else "home", parcel.save)
    assert readers <= {("home", 2), ("isis", 0), ("isis", 1)}
    assert {entry.seat for entry in people.match.journal if entry.move} == {0, 1, 2}


def test_a_message_written_while_waiting_makes_a_new_file_and_is_announced(people, begun, qtbot):
    press(people.panel("parcel"), "See the game as Athena")
    qtbot.waitUntil(lambda: bool(people.panel("hand-over")))
    people.come_in("red é")
    qtbot.waitUntil(lambda: people.session.view.seat == 0)
    assert not people.session.can_act and not people.session.can_undo
    people.write(1, "Spare Crete")
    assert "new file" in people.banner("parcel")
    press(people.window.stage.banners["parcel"], "Send the game")
    parcel = people.panel("parcel").parcel
    assert parcel.save.name > begun.save.name and not begun.draft.exists()
    assert "Spare Crete" not in letter(parcel.draft).get_body().get_content()
    people.pass_on(parcel)
    people.come_in()
    qtbot.waitUntil(lambda: people.wait() == "move" and bool(people.panel("messages")))
    assert "Athena to Odin, privately: Spare Crete" in people.log()


def test_a_postscript_reaches_a_turn_that_has_begun(people, begun, qtbot):
    postscript = open_match(begun.save)
    postscript.remark(0, *private_message(0, [1], "Spare Crete"))
    write_save(postscript, second := begun.save.with_stem("second"))
    people.pass_on(begun)
    people.come_in()
    assert people.wait() == "move"
    people.move()
    people.window.open_file(second)
    assert "already begun" in people.banner("arrival") and "is now in the game" in people.banner("arrival")
    people.come_in()
    qtbot.waitUntil(lambda: people.wait() == "move" and bool(people.panel("messages")))
    assert "Athena to Odin, privately: Spare Crete" in people.log()


def test_a_player_who_drops_out_is_replaced_by_a_computer_in_full_view(people, begun, qtbot):
    press(people.panel("parcel"), "Replace Odin")
    people.dialog().confirm.click()
    qtbot.waitUntil(lambda: not people.panel("parcel"))
    people.come_in("red é")
    qtbot.waitUntil(lambda: people.match.to_act == 0 and people.session.can_act, timeout=30_000)
    assert any(line.startswith("Odin is replaced by a computer player") for line in people.log())


def test_a_player_at_anothers_computer_is_logged(people, begun, qtbot):
    press(people.panel("parcel"), "Odin is at this computer")
    qtbot.waitUntil(lambda: bool(people.panel("hand-over")))
    people.come_in()
    assert people.wait() == "move"
    assert "Odin now plays at another player's computer." in people.log()


def test_a_damaged_record_is_set_aside_and_the_file_still_opens(people, begun):
    ledger = EmailRecord(people.match)
    people.window.show_title()
    for file in ledger.folder.iterdir():
        file.write_text("{")
    people.window.open_file(begun.save)
    assert "set aside" in people.banner("arrival") and people.wait() == "door"


def test_a_hand_over_that_cannot_be_written_says_why_and_can_be_tried_again(people, qtbot, tmp_path):
    people.go_to("athena")
    (obstacle := tmp_path / "athena" / "saves").write_text("in the way")
    people.window.start(new_match("hh", "email", "auto-select", seed=ODIN_FIRST))
    qtbot.waitUntil(lambda: "could not be saved" in people.banner("parcel-failed"))
    obstacle.unlink()
    press(people.window.stage.banners["parcel-failed"], "Try again")
    assert people.panel("parcel").parcel.draft.is_file() and not people.banner("parcel-failed")


def test_a_window_that_another_has_overtaken_is_stopped(people, begun, worker, qtbot):
    people.pass_on(begun)
    people.come_in()
    assert people.wait() == "move"
    record = EmailRecord(people.match).save
    qtbot.addWidget(second := Window(worker))
    second.open_file(record)
    second.session.send(requests.Enter("blue é"))
    second.session.show_present()
    for _ in range(2):
        assert second.session.submit(second.session.view.moves()[0]) is None
    further = moves(second.match)

    people.session.submit(people.session.view.moves()[-1])
    assert moves(open_match(record)) == further != moves(people.match)
    assert "another window" in people.banner("superseded") and not people.session.can_act
    press(people.window.stage.banners["superseded"], "Open it")
    assert moves(people.match) == further


def test_a_player_always_learns_that_their_seat_was_opened_elsewhere(people, begun, tmp_path):
    sent = Path(shutil.copy(begun.save, tmp_path))
    press(people.panel("parcel"), "Odin is at this computer")
    people.come_in("invented")
    assert people.session.viewer == 1 and not begun.save.exists() and not begun.draft.exists()

    people.receive("odin", sent)
    people.pass_on(people.play_on())
    people.pass_on(people.play_on())
    assert "The seat of Odin was opened at another player's computer." in people.banner("arrival")
    people.come_in("blue é")
    assert people.session.viewer == 1


def test_a_password_and_a_message_from_after_the_parcel_has_gone_are_kept(people, qtbot):
    people.go_to("athena")
    people.window.start(new_match("hh", "email", "auto-select", "passwords", seed=ODIN_FIRST))
    sent = people.play_on()
    press(people.panel("parcel"), "See the game as Athena")
    people.come_in("mine")
    people.write(1, "Spare Crete")

    people.pass_on(sent)
    people.pass_on(people.play_on())
    assert people.wait() == "door" and not people.panel("hand-over").again.isVisible()
    assert passwords.is_right("mine", people.match.accounts[0].password_hash)
    people.come_in("mine")
    while people.wait() == "move":
        people.move()
    people.pass_on(people.panel("parcel").parcel)
    people.come_in("blue é")
    assert (
        people.wait() == "move"
        and not people.banner("arrival")
        and "Athena to Odin, privately: Spare Crete" in people.log()
    )


def test_two_addresses_that_differ_by_a_sharp_s_are_two_computers(people):
    people.go_to("athena")
    addresses = ["a@strasse.example", "a@straße.example"]
    people.window.start(new_match("hh", "email", "auto-select", addresses=addresses, seed=ODIN_FIRST))
    assert people.wait() == "parcel"
    assert "a@straße.example" in [each.text() for each in people.panel("parcel").findChildren(QLineEdit)]


@pytest.mark.slow
def test_a_game_begun_under_release_1_0_plays_on_with_its_record_and_passwords(people, tmp_path):
    kept = Path(__file__).parents[2] / "formats" / "release-1.0" / "e-mail"
    shutil.copytree(kept / "records", tmp_path / "athena" / "e-mail")
    people.receive("athena", kept / "reply.eml")
    assert people.wait() == "door" and not people.banner("arrival")
    assert not people.panel("hand-over").again.isVisible()
    while parcel := people.play_on():
        people.pass_on(parcel)
        assert not people.banner("arrival")
    assert people.match.is_over and first_difference(people.match) is None
