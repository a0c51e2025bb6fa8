from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from hotw_qt.ui.features.help import tips
from hotw_qt.ui.features.help.about import About
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.features.help.feature import FEATURE
from hotw_qt.ui.features.help.system import SystemInformation
from tests.ui.charts.recorded_games import begun

LEFT = Qt.MouseButton.LeftButton


def opened(window, qtbot, command, kind):
    window.action(command).trigger()
    qtbot.waitUntil(lambda: window.findChild(kind) is not None)
    return window.findChild(kind)


def test_each_launch_has_the_next_tip_until_they_are_turned_off(window, qtbot):
    def launch():
        window.stage.close_panel(tips.PANEL)
        FEATURE.on_launch(window.context)
        return window.stage.panels.get(tips.PANEL)

    texts = tips.read_tips()
    assert launch().widget.text.text() == texts[0]
    card = launch().widget
    for text in [*texts[1:], texts[0]]:
        assert card.text.text() == text
        qtbot.mouseClick(card.next, LEFT)
    qtbot.keyClick(card.wanted, Qt.Key.Key_Space)
    assert launch() is None


def test_system_information_is_copied_and_does_not_give_away_the_dice(window, qtbot, home):
    window.start(begun(seed=987654321)).pacing.set_paused(True)
    dialog = opened(window, qtbot, "system-information", SystemInformation)
    qtbot.mouseClick(dialog.copy, LEFT)
    copied = QGuiApplication.clipboard().text()
    assert f"Data folder: {home}" in copied and "3 players" in copied and "987654321" not in copied
    dialog.accept()


def test_about_credits_the_designers_and_leads_to_the_credits(window, qtbot):
    about = opened(window, qtbot, "about", About)
    assert all(words in about.credit.text() for words in ("unofficial", "Ragnar Brothers", "Avalon Hill"))
    qtbot.mouseClick(about.credits, LEFT)
    assert window.findChild(HelpBrowser).reader.page == "credits.md"
