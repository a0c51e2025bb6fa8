"""Two games that differ only in the last person's secrets look the same to the next."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QMenu

from hotw_qt.core.chance import SeededChance
from hotw_qt.core.remarks import private_message
from hotw_qt.games.history.engine.moves import KEEP_MOVE
from hotw_qt.ui.map.options import ANIMATIONS
from tests.ui.people import all_words, new_match

RUNNING = QAbstractAnimation.State.Running
DRAWS_AN_EARLY_EMPIRE = 1  # a seed, so that the next person draws the same one in both games


def with_other_secrets(which):
    """The first to draw has one of two empires, hands and messages."""
    dealt = new_match("hhh", seed=3)
    state, first = dealt.state, dealt.to_act
    state.hands[first], state.drawn = (
        unheld_cards(state, first, which),
        state.rules.epochs[1].majors[-1 - which],
    )
    match = dealt.branch(state, dealt.setup)
    match.origin, match.chance = dealt.origin, SeededChance(DRAWS_AN_EARLY_EMPIRE)
    match.remark(
        first, *private_message(first, [state.draft_order[2]], ("Spare Crete", "Take Egypt " * 30)[which])
    )
    return match


def unheld_cards(state, seat, which):
    held = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    free = [[card for card in group.deck if card not in held] for group in state.rules.groups]
    return tuple(cards[-which] for cards in free)


def rummage(people, qtbot):
    """Everything that the person does depends on their secrets."""
    window, screen, state = people.window, people.window.game_screen, people.session.view.state
    empire = state.rules.empires[state.drawn]
    for dock in list(window.docking.docks)[state.drawn % 2 :: 2]:
        window.show_dock(dock)
    window.show_dock("jump-map")
    window.show_dock("log").search.setText(empire.name)
    screen.controls.menu.finder.setText(empire.name)
    screen.controls.menu.mode.setCurrentIndex(1 + state.drawn % 3)
    screen.controls.empire_wanted.emit(state.drawn)
    screen.map.set_zoom(3)
    screen.go_to(state.rules.board.lands.ids[empire.start_lands[0]])
    screen.show_information(state.rules.board.lands.ids[empire.start_lands[0]])
    window.action("encyclopedia").trigger()
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    qtbot.waitUntil(lambda: bool(window.show_dock("advisor").suggestions.cards), timeout=30_000)


def whole_window(people, qtbot):
    window = people.window
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for _ in range(25):  # the docks settle over several rounds of events, however busy the computer is
        qtbot.wait(10)
    qtbot.waitUntil(lambda: all(each.state() != RUNNING for each in window.findChildren(QAbstractAnimation)))
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window.game_screen.map.sharpen()
    shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    return [each.grab().toImage() for each in shown], sorted(text for _, text in all_words())


@pytest.mark.parametrize("comes_in", [False, True], ids=["at the cover", "after it"])
def test_the_whole_window_is_the_same_in_pixels_and_in_text(people, qtbot, comes_in):
    before, after = [], []
    for which in (0, 1):
        people.go_to(f"computer-{which}")
        ANIMATIONS.set(False)
        people.window.start(with_other_secrets(which), autosave=False)
        people.come_in()
        rummage(people, qtbot)
        before.append(whole_window(people, qtbot))
        people.session.submit(KEEP_MOVE)
        assert people.wait() == "door"
        if comes_in:
            people.come_in()
        after.append(whole_window(people, qtbot))
    assert before[0][0] != before[1][0] and before[0][1] != before[1][1]
    assert after[0][1] == after[1][1]
    assert after[0][0] == after[1][0]
