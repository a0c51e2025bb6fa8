from PySide6.QtCore import QPointF

from hotw_qt.core.protocol import messages, requests
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.standing_orders.orders import USUAL, orders_given
from hotw_qt.games.pax.ui.features.standing_orders.dialog import OrdersDialog
from tests.games.pax.engine.situations import standard_game
from tests.games.pax.ui.screens import new_match, press
from tests.reading import open_match


def everybody(window):
    return window.start(new_match(*standard_game().seat_ids(4)))


def test_the_screen_passes_at_once_and_is_covered_only_for_a_private_message(window, qtbot):
    first = everybody(window).viewer
    window.game_screen.map.set_zoom(3, QPointF(200, 100))
    scale, centre = window.game_screen.map.viewpoint()
    order = [window.match.state.players.index(each) for each in window.match.state.order]
    window.session.send(requests.SendMessage((order[2],), "Psst"))
    window.session.submit(DONE)
    assert first != window.session.viewer == order[1] and window.session.can_act
    assert window.stage.banners["your-move"].text == f"Player {order[1] + 1}, it is your move."
    assert window.game_screen.map.viewpoint()[0] == scale
    qtbot.waitUntil(lambda: abs(window.game_screen.map.viewpoint()[1].x() - centre.x()) < 20)
    window.session.submit(DONE)
    assert window.session.viewer is None and isinstance(window.session.waiting, messages.HandOver)


def test_orders_are_one_person_s_and_are_saved_obeyed_and_reported(window, qtbot, tmp_path):
    giver = everybody(window).viewer
    window.action("standing-orders").trigger()
    qtbot.waitUntil(lambda: window.findChild(OrdersDialog) is not None)
    press(qtbot, window.findChild(OrdersDialog).give)
    qtbot.waitUntil(lambda: orders_given(window.session.present) is not None)
    window.session.send(requests.Save(str(tmp_path / "game.hotw")))
    match = open_match(tmp_path / "game.hotw")
    assert orders_given(match.view(giver)).orders == USUAL
    assert [seat for seat in range(4) if orders_given(match.view(seat))] == [giver]
    while match.state.decision.kind != "offer":
        match.play(match.to_act, DONE)
    window.start(match)
    assert window.session.viewer != giver and match.journal[-1].chosen_by == "habit"
    while window.session.viewer != giver:
        window.session.submit(window.session.present.moves()[0])
    window.game_screen.show_digest()
    assert "Made no offer" in window.stage.panels["news"].widget.page.text()
