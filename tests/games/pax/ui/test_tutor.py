"""A newcomer follows the tutor, and looks things up."""

from PySide6.QtCore import Qt

from hotw_qt.games.pax.engine.moves import DONE, NO
from hotw_qt.games.pax.engine.records import OFFER
from hotw_qt.games.pax.ui.features.guide.reference import strategy_page
from hotw_qt.games.pax.ui.features.tutor.lesson import AN_OFFER, FIRST_OFFER, LESSON
from hotw_qt.games.pax.ui.features.tutor.opening import PaxGuide
from hotw_qt.storage import folders
from hotw_qt.ui.features.help.browser import HelpBrowser
from tests.games.pax.engine.situations import FRANCE
from tests.games.pax.ui.screens import moves_made, new_match, press, sit_down
from tests.ui.windows import start_tutor

PATIENCE = 60_000


def follow_arrow(window, qtbot, pointer):
    """The click goes to whatever is on top there, so a covered target fails."""
    qtbot.wait(1)
    qtbot.waitUntil(lambda: pointer.follow() or pointer.isVisible(), timeout=PATIENCE)
    centre = pointer.ringed.center()
    widget = window.childAt(centre)
    qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(window, centre))


def test_the_lesson_can_be_followed_to_free_play(window, qtbot):
    start_tutor(window, "Pax Britannica")
    session, screen = window.session, window.game_screen
    guide, read = session.findChild(PaxGuide), {}
    assert session.submit(DONE) == "One moment! Press Next first."
    while (step := guide.step) is not LESSON[-2]:
        qtbot.wait(1)
        read[step.title] = guide.strip.text.text()
        if step.is_reading:
            press(qtbot, guide.strip.next)
        elif not session.can_act:
            window.action("skip").trigger()
            qtbot.waitUntil(lambda step=step: session.can_act or guide.step is not step, timeout=PATIENCE)
        elif step.move or step.title == "Merchant fleets":
            assert step.move is None or "follow the arrow" in session.submit(DONE)
            for _ in ("the button", "the place"):
                follow_arrow(window, qtbot, guide.pointer)
            assert guide.step is not step
        elif step is AN_OFFER and screen.play.step_kind == OFFER:
            assert guide.strip.task.text() == step.task
            press(qtbot, screen.decisions.panel.draft)
            dialog = screen.decisions.dialog
            assert dialog.proposal == FIRST_OFFER
            assert dialog.y() > guide.strip.mapToGlobal(guide.strip.rect().bottomLeft()).y()
            press(qtbot, dialog.send)
        else:
            assert step is not AN_OFFER or guide.strip.task.text().startswith("First answer")
            moves = session.view.moves()
            session.submit(next(each for each in (DONE, NO, *moves) if each in moves), is_standing=True)
    assert "you had 10 against 3" in read["The battle"] and "You won" in read["The battle"]
    assert "Great Britain accepted" in read["The answer"] or "That is normal" in read["The answer"]
    assert "merchant japan south-china-sea" in moves_made(screen)
    assert session.view.state.turn == 2


def test_f2_and_the_compass_open_pax_s_own_pages(window, qtbot):
    screen = sit_down(window, qtbot, new_match(*new_match().state.players))
    assert not window.action("encyclopedia").isEnabled()
    screen.open_place("oceania")
    window.action("pax-look-up").trigger()
    browser = window.findChild(HelpBrowser)
    assert browser.reader.page == "pax-rules.md"
    window.action("pax-strategy").trigger()
    assert browser.reader.page == f"pax-strategy-{screen.play.power}.md"


def test_every_played_power_has_a_page_that_gives_its_divisor_and_its_new_merchant_fleets():
    state = new_match(FRANCE, count=7).state
    for power in state.players:
        text = (folders.MANUAL / strategy_page(state, power)).read_text("utf-8")
        rows = dict(
            line.strip("| ").split(" | ") for line in text.splitlines() if line.strip("| ").count(" | ") == 1
        )
        assert float(rows["A point costs"].lstrip("£")) == state.rules.powers[power].divisor
        years = [int(word[:4]) for word in rows["Merchant fleets"].split() if word[:4].isdigit()]
        assert years == sorted(year for year, owner in state.rules.arrivals if owner == power)
