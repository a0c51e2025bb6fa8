from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine.notes import DraftOrders
from tests.ui.features.conftest import opened, people  # noqa: F401
from tests.ui.people import new_match, press

ORDERS_LEFT = "You leave secret orders for the draft of Epoch II."


def test_orders_left_in_the_window_are_secret_and_spare_the_next_draft_a_journey(people, qtbot):  # noqa: F811
    people.go_to("athena")
    people.window.start(new_match("hhc", "email"))
    asked = []
    while people.match.state.epoch < 2 or people.match.state.phase == "draft":
        state = people.wait()
        if state == "parcel":
            people.pass_on(people.panel("parcel").parcel)
        elif state == "door":
            people.come_in()
        elif people.banner("draft-orders") and people.match.state.epoch == 1:
            assert not any("orders" in line for line in people.log())
            press(people.window.stage.banners["draft-orders"], "Leave orders")
            dialog = people.dialog()
            for empire, keep in dialog.keeps.items():
                keep.setChecked(True)
                dialog.passes[empire].setCurrentIndex(1)
            dialog.confirm.click()
            qtbot.waitUntil(lambda: bool(people.wait()) and ORDERS_LEFT in people.log())
            assert not people.banner("draft-orders")
        else:
            asked.append((people.match.state.epoch, people.match.state.phase))
            people.move()
    assert (1, "build") in asked and (2, "draft") not in asked
    assert not notes_in(people.match.view(None).journal, DraftOrders)
