"""Opens the encyclopedia."""

from PySide6.QtCore import Qt

from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.games.history.ui.features.encyclopedia.window import Encyclopedia
from hotw_qt.storage import rule_sets
from hotw_qt.ui.window.context import AppContext


def open_encyclopedia(app: AppContext, empire: str | None = None) -> Encyclopedia:
    """It shows the game’s entries, or the standard ones."""
    origin, session = app.widget, app.game.session if app.game else None
    playing = session is not None and session.definition.id == DEFINITION.id
    rule_set = session.rule_set if session and playing else rule_sets.standard(DEFINITION.id)
    book = next((each for each in origin.findChildren(Encyclopedia) if each.isVisible()), None)
    if book is not None and book.rule_set != rule_set:
        book.close()
        book = None
    if book is None:
        book = Encyclopedia(rule_set, origin)
        book.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    book.setWindowState(book.windowState() & ~Qt.WindowState.WindowMinimized)
    book.show()
    book.raise_()
    book.activateWindow()
    if empire is not None:
        book.turn_to(empire)
    return book
