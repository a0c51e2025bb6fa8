"""What the end of a game, or of an evening, means for the people elsewhere."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hotw_qt.core.protocol import requests
from hotw_qt.core.protocol.messages import Contact, Message
from hotw_qt.ui.features.network.questions import confirm
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import AppContext, GameContext

_CLOSING = (
    "You are the host, so nobody can move while this window is closed. Every move is saved. "
    "When you choose Continue, the others rejoin by themselves with the same links."
)
_GIVING_UP = (
    "You leave this game for good, and your link stops working. Everybody is told, and a computer or another "
    "person can take your seat. To stop only for now, just close the game."
)


async def may_close(app: AppContext) -> bool:
    if app.game is None or app.game.session.is_over:
        return True
    return await confirm(app.widget, "Close the game", _CLOSING)


async def give_up_seat(game: GameContext) -> None:
    session = game.session

    def hear(message: Message) -> None:
        if isinstance(message, Contact) and message.is_withdrawn:
            QTimer.singleShot(0, session, partial(forget_game, game, "You have given up your seat."))

    if await confirm(game.app.widget, "Give up my seat", _GIVING_UP) and not session.is_closed:
        session.heard.connect(hear)
        session.send(requests.GiveUp())


def forget_game(game: GameContext, news: str = "The game is off your list.") -> None:
    game.session.send(requests.Forget())
    game.app.show_title()
    game.app.stage.toast(news)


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
