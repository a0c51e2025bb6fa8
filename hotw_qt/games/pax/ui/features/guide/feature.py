"""Leads a newcomer to the guide, and says on the closing screen how the game ended."""

from PySide6.QtWidgets import QWidget

from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.preferences import INTRODUCTION
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.feature import Command, Feature
from hotw_qt.ui.window.main_window import MainWindow
from hotw_qt.ui.window.session import Session

BANNER = "introduction"
_AIM = (
    "Place markers to earn income. Money that is left at the end of a turn buys victory points, "
    "and the most points win."
)


def _open_guide(window: MainWindow) -> None:
    from hotw_qt.ui.features.help.opening import open_help

    open_help(window, "pax-how-to-play.md")


def _introduce(window: MainWindow, session: Session) -> None:
    seats = session.view.setup.seats
    if not INTRODUCTION.value or session.view.state.turn > 1 or not any(seat.is_human for seat in seats):
        return

    def dismiss() -> None:
        INTRODUCTION.set(False)
        window.stage.close_banner(BANNER)

    def make_way(seat: int) -> None:
        if seats[seat].is_human:
            window.stage.close_banner(BANNER)

    buttons = {"How to play": lambda: _open_guide(window), "Got it": dismiss}
    window.stage.show_banner(BANNER, _AIM, buttons=buttons)
    session.moved.connect(make_way)


def _ending(window: MainWindow) -> QWidget:
    assert window.session is not None
    state: State = window.session.present.state
    if state.great_war is None:
        return label(f"The peace of Europe held until {state.year}.")
    culprit = state.rules.name(state.great_war) or "nobody"
    return label(f"The Great War broke out in {state.year}, and {culprit} was to blame.")


FEATURE = Feature(
    commands=(
        Command("pax-guide", "How to play &Pax Britannica", "Help", _open_guide, order=53, opens_window=True),
    ),
    on_session=_introduce,
    closing_footer=_ending,
    order=100,
)
