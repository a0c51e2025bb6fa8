"""Making a time-lapse from the window, with progress and a way to give up."""

from hotw_qt.core.past import DamagedJournalError
from hotw_qt.ui.features.time_lapse.film import Film
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.progress_box import progress_box
from hotw_qt.ui.widgets.reports.exporting import ask_where_to_export, write_export
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.outcomes import tell_outcome
from hotw_qt.ui.window.session_parts import LASTING


async def save_time_lapse(game: GameContext) -> None:
    session, window = game.session, game.app.front
    screen, view = type(game.screen_as(MapScreen)), session.present
    path = await ask_where_to_export(window, session.name, {".gif": "Animated GIF"})
    if path is None or session.is_closed:
        return
    contents = None
    try:
        with progress_box(window, "Time-lapse", "Drawing the map, turn by turn…") as progress:
            progress.setProperty(LASTING, True)  # it shows no secret, so a hand-over need not stop it
            await progress.breathe()
            film = Film(screen, view, session.rule_set, session.name)
            await progress.step_through(film.shoot(), len(film))
            contents = film.to_bytes()
    except DamagedJournalError as error:
        await tell_outcome(game.app, f"{path.name} was not saved. {error}", "error")
    if contents and await write_export(window, path, contents):
        await tell_outcome(game.app, f"Saved as {path.name}", "good")
