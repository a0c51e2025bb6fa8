"""Opens Help at a page, from anywhere in the program."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hotw_qt.storage import folders
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.features.help.manual import Manual, Spot
from hotw_qt.ui.window.main_window import MainWindow


def open_help(origin: QWidget, link: str = "") -> HelpBrowser | None:
    """`link` is as on a page: "history-rules.md#7-combat". With none, an open window stays where it is."""
    while (parent := origin.parentWidget()) is not None:
        origin = parent
    browser = next((each for each in origin.findChildren(HelpBrowser) if each.isVisible()), None)
    if browser is None:
        manual = Manual(folders.MANUAL)
        if not manual.pages:
            if isinstance(origin, MainWindow):
                text = f"The manual is missing from {folders.MANUAL}. Installing the game again restores it."
                origin.stage.show_banner("help", text, "error", closable=True)
            return None
        browser = HelpBrowser(manual, origin)
        browser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if isinstance(origin, MainWindow):
            origin.closing.connect(browser.close)
    browser.setWindowState(browser.windowState() & ~Qt.WindowState.WindowMinimized)
    browser.show()
    browser.raise_()
    browser.activateWindow()
    if link or not browser.reader.page:
        browser.reader.go_to(browser.manual.follow(link) or Spot(next(iter(browser.manual.pages))))
    return browser
