"""What the end of a game, or of an evening, means for the people elsewhere."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from hotw_qt.ui.features.network.questions import confirm
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import AppContext, GameContext

_CLOSING = (
    "You are the host, so nobody can move while this window is closed. Every move is saved. "
    "When you choose Continue, the others rejoin by themselves with the same links."
)


async def may_close(app: AppContext) -> bool:
    if app.game is None or app.game.session.is_over:
        return True
    return await confirm(app.widget, "Close the game", _CLOSING)


def closing_line(game: GameContext) -> QWidget:
    session, line = game.session, QWidget()
    setup = session.present.setup
    if session.network.is_guest:
        text = "The finished game is yours too." + " It is under Recent games." * bool(session.files.autosave)
    elif away := [setup.seats[each].name for each in setup.people if session.network.is_away(each)]:
        text = (
            f"Everybody gets the finished save. Still away: {', '.join(away)}. Keep the game open for them."
        )
    else:
        text = "Everybody has their own save of the finished game."
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(label(text, wrap=True), 1)
    row.addWidget(button("Save as…", lambda: game.app.action("save-as").trigger()))
    return line
