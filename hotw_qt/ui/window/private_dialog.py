"""A dialog that belongs to the player on screen, and to nobody who comes after them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog

from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.session import Session

_HOLD = "private-dialog"


async def answer_privately(session: Session, dialog: QDialog) -> bool:
    """Holds the computer players meanwhile, so that the turn does not pass on in mid-sentence."""
    owner = session.viewer

    def close_if_handed_over() -> None:
        if session.viewer != owner:
            dialog.reject()

    def let_go() -> None:
        for connection in connections:
            QObject.disconnect(connection)
        session.pacing.release(_HOLD)

    connections = (
        session.status_changed.connect(close_if_handed_over),
        session.closed.connect(dialog.reject),
    )
    session.pacing.hold(_HOLD)
    dialog.finished.connect(let_go, Qt.ConnectionType.SingleShotConnection)
    return bool(await answer(dialog))
