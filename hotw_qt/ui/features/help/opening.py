"""Opens Help at a page, from anywhere in the program."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hotw_qt.storage import folders
from hotw_qt.ui.features.help.browser import HelpBrowser
from hotw_qt.ui.features.help.manual import Manual, Spot
from hotw_qt.ui.window.context import AppContext


def show_help(app: AppContext, link: str = "") -> HelpBrowser | None:
    """From the main window, which says so if the manual is missing."""
    game, prefaces = app.game, {}
    if game is not None and (preface := game.screen.rules_preface()):
        prefaces[f"{game.session.definition.id}-rules.md"] = preface
    if (browser := open_help(app.widget, link, prefaces)) is None:
        text = f"The manual is missing from {folders.MANUAL}. Installing the game again restores it."
        app.stage.show_banner("help", text, "error", closable=True)
    return browser


def open_help(
    origin: QWidget, link: str = "", prefaces: Mapping[str, str] | None = None
) -> HelpBrowser | None:
    """`link` is as on a page: "history-rules.md#7-combat". With none, an open window stays where it is."""
    while (parent := origin.parentWidget()) is not None:
        origin = parent
    browser = next((each for each in origin.findChildren(HelpBrowser) if each.isVisible()), None)
    if browser is not None and browser.manual.prefaces != (prefaces or {}):  # it is of another game's rules
        browser.close()
        browser = None
    if browser is None:
        manual = Manual(folders.MANUAL, prefaces)
        if not manual.pages:
            return None
        browser = HelpBrowser(manual, origin)
        browser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    browser.setWindowState(browser.windowState() & ~Qt.WindowState.WindowMinimized)
    browser.show()
    browser.raise_()
    browser.activateWindow()
    if link or not browser.reader.page:
        browser.reader.go_to(browser.manual.follow(link) or Spot(next(iter(browser.manual.pages))))
    return browser
