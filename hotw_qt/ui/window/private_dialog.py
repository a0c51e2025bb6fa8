"""A dialog that belongs to the player on screen, and to nobody who comes after them."""

from PySide6.QtWidgets import QDialog

from hotw_qt.ui.tasks import answer
from hotw_qt.ui.window.session import Session

_HOLD = "private-dialog"


async def answer_privately(session: Session, dialog: QDialog) -> bool:
    """Holds the computer players meanwhile, so that the turn does not pass on in mid-sentence."""
    session.closed.connect(dialog.reject)
    session.pacing.hold(_HOLD)
    try:
        return bool(await answer(dialog)) and not session.is_closed
    finally:
        if not session.is_closed:
            session.pacing.release(_HOLD)
