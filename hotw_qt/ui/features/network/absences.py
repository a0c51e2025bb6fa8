"""Marks who is missing on the score cards, and says so when a seat will not move by itself."""

from functools import partial

from PySide6.QtCore import QObject

from hotw_qt.ui.features.network import company
from hotw_qt.ui.features.replace_player.dialog import ask_to_replace
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from hotw_qt.ui.window.context import GameContext

EMPTY_SEAT, FAILED_BOT = "empty-seat", "failed-bot"


class Absences(QObject):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._game, self._session = game, game.session
        self._told: dict[str, int | None] = {}  # by banner, so that one which is closed stays closed
        game.session.status_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, stage = self._session, self._game.stage
        for cards in stage.findChildren(PlayerTiles):
            cards.show_absences(company.absences(session))
        there, seats = None if session.is_over else session.network.company, session.present.setup.seats
        is_guest = session.network.is_guest
        if (seat := self._new(EMPTY_SEAT, there.left if there and not is_guest else ())) is not None:
            text = f"{seats[seat].name} has left the game for good. Who should play the seat?"
            buttons = {"Replace…": partial(ask_to_replace, self._game, seat)}
            stage.show_banner(EMPTY_SEAT, text, "warning", buttons, closable=True)
        if (seat := self._new(FAILED_BOT, there.failed_bots if there and is_guest else ())) is not None:
            text = f"The bot that plays {seats[seat].name} has failed. The host can restart or replace it."
            stage.show_banner(FAILED_BOT, text, "warning", closable=True)

    def _new(self, banner: str, seats: tuple[int, ...]) -> int | None:
        """The seat for which to put this banner up now, if any. One that is out of date is taken down."""
        seat = next(iter(seats), None)
        if seat == self._told.get(banner):
            return None
        self._told[banner] = seat
        self._game.stage.close_banner(banner)
        return seat
