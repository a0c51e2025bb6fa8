"""What the rest of the window does when the host answers later, and other people move meanwhile."""

from hotw_qt.core.protocol import requests
from hotw_qt.games.catalogue import GAMES
from hotw_qt.storage.saves.opening import open_match
from hotw_qt.ui.features.network.going_online import GoOnlineDialog
from hotw_qt.ui.features.network.host_controls import HostControls
from hotw_qt.ui.features.player_record import entering
from tests.ui.people import new_match, press


def play_until(match, condition):
    while not condition():
        match.play(match.to_act, match.game.candidates(match.state)[-1])


def test_a_half_written_offer_survives_chat_and_a_private_message(window, visiting, qtbot):
    match = new_match("hhcc", game="pax")
    play_until(match, lambda: match.to_act == 0 and match.state.decision.kind == "offer")
    host = visiting(match)
    decisions = window.game_screen.decisions
    decisions.panel.draft.click()
    panel, offer, entries = decisions.panel, decisions.dialog, len(window.session.present.journal)
    host.send(requests.Say("Hurry up"))
    host.send(requests.SendMessage((0,), "Offer me Egypt"))
    qtbot.waitUntil(lambda: len(window.session.present.journal) > entries)
    assert decisions.panel is panel and offer.isVisible()


def test_a_guest_ends_with_a_save_a_record_of_their_own_and_a_branch(
    window, visiting, qtbot, monkeypatch, tmp_path, no_search
):
    entered, enter = [], entering.enter
    monkeypatch.setattr(entering, "enter", lambda results: entered.extend(results) or enter(results))
    match = new_match("hh", "auto-select")
    play_until(match, lambda: match.is_over)
    visiting(match, 1, (1,))
    assert [result.name for result in entered] == ["Odin"] and "closing" in window.stage.panels
    window.session.send(requests.Save(str(tmp_path / "ours.hotw")))
    assert open_match(tmp_path / "ours.hotw", GAMES.checker).is_over
    window.session.send(requests.Branch(3, 1))
    qtbot.waitUntil(lambda: window.session.is_branch)
    assert not window.session.network.is_online and window.docking.docks["chat"].isHidden()


def test_a_game_that_waits_for_the_mail_is_carried_on_over_a_network(people, window, qtbot):
    window.start(new_match("hh", "email"))
    people.play_on()
    window.action("invitations").trigger()
    press(asking := people.dialog(), "Host the game")
    assert isinstance(asking, GoOnlineDialog)
    qtbot.waitUntil(lambda: window.context.part(HostControls).dialog is not None)
    assert list(window.session.network.invitations.links) == [1] and people.panel("parcel") is None
    assert not window.action("draft-orders").isEnabled() and not window.action("send").isEnabled()
