"""Making a time-lapse from the window, with progress and a way to give up."""

import asyncio

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog

from hotw_qt.core.past import DamagedJournalError
from hotw_qt.ui.features.time_lapse.film import Film
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.reports.exporting import ask_where_to_export, write_export
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.session_parts import LASTING

_BREATH = 0.001  # seconds between frames, in which the window paints and hears Cancel


async def save_time_lapse(game: GameContext) -> None:
    session, window = game.session, game.app.widget
    screen, view = type(game.screen_as(MapScreen)), session.present
    path = await ask_where_to_export(window, session.definition.title, {".gif": "Animated GIF"})
    if path is None or session.is_closed:
        return
    progress = QProgressDialog("Drawing the map, turn by turn…", "Cancel", 0, 0, window, autoReset=False)
    progress.setWindowTitle("Time-lapse")
    progress.setWindowModality(Qt.WindowModality.NonModal)  # or setValue would run an event loop of its own
    progress.setProperty(LASTING, True)  # the film shows nothing but the board and the scores
    progress.show()
    try:
        await asyncio.sleep(_BREATH)
        film = Film(screen, view, session.rule_set)
        progress.setMaximum(len(film))
        for done in film.shoot():
            if progress.wasCanceled() or not progress.isVisible():
                return
            progress.setValue(done)
            await asyncio.sleep(_BREATH)
    except DamagedJournalError as error:
        game.app.stage.toast(f"{path.name} was not saved. {error}", "error")
        return
    finally:
        progress.hide()
        progress.deleteLater()
    if await write_export(window, path, film.to_bytes()):
        game.app.stage.toast(f"Saved as {path.name}", "good")
