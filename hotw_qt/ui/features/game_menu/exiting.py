"""Exit closes every window of the program, where closing the main window leaves the editor's open."""

from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QApplication

from hotw_qt.ui.window.context import AppContext


@runtime_checkable
class HoldsWork(Protocol):
    async def ask_and_close(self) -> bool: ...


async def exit_program(app: AppContext) -> None:
    """Cancelling a window's question about unsaved work cancels the exit."""
    while window := _next_holding_work():
        if not await window.ask_and_close():
            return
    app.widget.close()


def _next_holding_work() -> HoldsWork | None:
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return next((window for window in shown if isinstance(window, HoldsWork)), None)
