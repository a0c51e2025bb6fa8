"""Making a report from the window, with progress and a way to give up."""

from hotw_qt.core.past import DamagedJournalError, seen_by
from hotw_qt.core.processes.worker import WorkerError
from hotw_qt.ui.features.pdf_report.document import Document
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.progress_box import progress_box
from hotw_qt.ui.widgets.reports.exporting import ask_where_to_export, write_export
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.outcomes import tell_outcome
from hotw_qt.ui.window.session_parts import LASTING


async def save_report(game: GameContext) -> None:
    session, window = game.session, game.app.front
    screen, view = type(game.screen_as(MapScreen)), session.present
    path = await ask_where_to_export(window, session.name, {".pdf": "PDF document"})
    if path is None or session.is_closed:
        return
    contents = None
    try:
        with progress_box(window, "Report", "Going over the game…") as progress:
            progress.setProperty(LASTING, True)  # it shows no secret, so a hand-over need not stop it
            view, story = view if view.to_act is None else seen_by(view, None), None
            if game.storyteller:  # afresh, since the window's own story calls somebody "you"
                tell = game.storyteller()
                telling = session.thinker.run(tell, view, None, journal=True, on_progress=progress.show_share)
                story = await progress.wait_for(telling)
            progress.setLabelText("Setting the pages…")
            await progress.breathe()
            document = Document(session.definition, screen, view, session.rule_set, story, session.files.name)
            await progress.step_through(document.write(), len(document))
            contents = document.to_bytes()
    except (DamagedJournalError, WorkerError):
        await tell_outcome(
            game.app, f"{path.name} was not saved: the record of this game could not be followed.", "error"
        )
    if contents and await write_export(window, path, contents):
        await tell_outcome(game.app, f"Saved as {path.name}", "good")
