"""Makes a given move as a person would, with the mouse on the real widgets. `hotw selftest` uses it."""

from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import DRAFT, OCEAN
from hotw_qt.games.history.ui.draft_panel import DraftPanel
from hotw_qt.games.history.ui.prompts import PROMPT, WARNING
from hotw_qt.games.history.ui.screen import DRAFT_PANEL, HistoryScreen
from hotw_qt.ui.pointing import buttons_in, click
from hotw_qt.ui.window.context import GameContext


def make_move(game: GameContext, move: Move) -> None:
    screen = game.screen_as(HistoryScreen)
    view, stage = screen.session.view, screen.stage
    if view.state.phase == DRAFT:
        panel = stage.panels[DRAFT_PANEL].widget
        assert isinstance(panel, DraftPanel)
        click(panel.buttons[move])
    elif view.state.phase == OCEAN:
        click(buttons_in(stage.banners[PROMPT])[view.moves().index(move)])
    elif move.verb == moves.PLAY:
        faces = screen.events_dock.faces
        click(next(face.play for face in faces if face.card.id == move.target and not face.play.isHidden()))
    elif move.verb in (moves.START, moves.END):
        click(screen.empire_dock.proceed)
        if WARNING in stage.banners:
            click(buttons_in(stage.banners[WARNING])[0])
    else:
        if move not in screen.play.open_moves().values():
            click(screen.empire_dock.units[move.verb])
        place = next(place for place, meant in screen.play.open_moves().items() if meant == move)
        screen.map.reveal(place, smooth=False)
        click(screen.map.viewport(), screen.map.position_of(place))
