"""Opens the encyclopedia from a menu or a dock. The book itself is loaded only then."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hotw_qt.games.history.definition import DEFINITION
from hotw_qt.storage import rule_sets
from hotw_qt.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from hotw_qt.games.history.ui.features.encyclopedia.window import Encyclopedia


def open_encyclopedia(origin: QWidget, empire: str | None = None) -> Encyclopedia:
    """`origin` is any widget of the main window. It shows the game’s entries, or the standard ones."""
    from hotw_qt.games.history.ui.features.encyclopedia.window import Encyclopedia

    while (parent := origin.parentWidget()) is not None:
        origin = parent
    session = origin.session if isinstance(origin, MainWindow) else None
    playing = session is not None and session.definition.id == DEFINITION.id
    rule_set = session.rule_set if session and playing else rule_sets.standard(DEFINITION.id)
    book = next((each for each in origin.findChildren(Encyclopedia) if each.isVisible()), None)
    if book is not None and book.rule_set != rule_set:
        book.close()
        book = None
    if book is None:
        book = Encyclopedia(rule_set, origin)
        book.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if isinstance(origin, MainWindow):
            origin.closing.connect(book.close)
    book.setWindowState(book.windowState() & ~Qt.WindowState.WindowMinimized)
    book.show()
    book.raise_()
    book.activateWindow()
    if empire is not None:
        book.turn_to(empire)
    return book
