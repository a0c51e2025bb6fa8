"""In a game with no secrets the screen passes on at once. The map stays put, and a line says who is next."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QBoxLayout, QLabel

from hotw_qt.core.protocol.messages import Playing
from hotw_qt.ui.map.canvas import Viewpoint
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.window.context import AppContext, GameContext

BANNER = "your-move"


@dataclass
class _LastSeen:
    game_id: str = ""
    viewpoint: Viewpoint | None = None


def _nothing_seen(_app: AppContext) -> _LastSeen:
    return _LastSeen()


class _StrayClick(QObject):
    """The second half of one person's double click must not press the next person's button."""

    _is_over = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._is_over = True
        return event.type() == QEvent.Type.MouseButtonDblClick and not self._is_over


def carry_on(game: GameContext) -> None:
    session, screen, last = game.session, game.screen, game.app.part(_nothing_seen)
    if isinstance(screen, MapScreen):
        if last.game_id == session.game_id and last.viewpoint:
            screen.map.take_viewpoint(last.viewpoint)

        def remember() -> None:
            last.game_id, last.viewpoint = session.game_id, screen.map.viewpoint()

        session.closed.connect(remember)
    if len(session.people_here) > 1:
        session.view_changed.connect(lambda: _name_the_mover(game))
        if window := game.app.widget.windowHandle():
            window.installEventFilter(_StrayClick(session))


def _name_the_mover(game: GameContext) -> None:
    """The line stays while others play, so that the map does not jump."""
    view, stage = game.session.present, game.stage
    if view.to_act is None or not isinstance(game.session.waiting, Playing):
        stage.close_banner(BANNER)
        return
    seat, shown = view.setup.seats[view.to_act], stage.banners.get(BANNER)
    stage.show_banner(
        BANNER, f"{seat.name}, it is your move." if view.is_my_move else f"Waiting for {seat.name}."
    )
    if (banner := stage.banners[BANNER]) is not shown and isinstance(row := banner.layout(), QBoxLayout):
        disc = QLabel()
        disc.setPixmap(swatch(seat.colour).pixmap(QSize(20, 20), stage.devicePixelRatioF()))
        row.insertWidget(0, disc)
        banner.setStyleSheet("QLabel { font-weight: bold }" * view.is_my_move)
