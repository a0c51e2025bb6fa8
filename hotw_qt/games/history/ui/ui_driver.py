"""Makes a given move as a person would, with the mouse on the real widgets. `hotw selftest` uses it."""

from hotw_qt.games.history.engine import moves, open_draft
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.ui.cards.hand import is_discarding
from hotw_qt.games.history.ui.decision.empire_choices import BidChoices
from hotw_qt.games.history.ui.screen import HistoryScreen
from hotw_qt.ui.pointing import buttons_in, click
from hotw_qt.ui.window.context import GameContext


def make_move(game: GameContext, move: Move) -> None:
    screen = game.screen_as(HistoryScreen)
    decision = screen.decision
    if isinstance(bidding := decision.choices.widget, BidChoices):
        empire, points = open_draft.terms(game.session.view.state, move)
        click(bidding.by_empire[empire])
        bidding.points.setValue(points)
        click(bidding.bid)
    elif decision.choices.widget is not None:
        click(decision.choices.widget.buttons[move])
    elif move.verb == moves.PLAY or is_discarding(game.session.view.state):
        click(next(tile for tile in screen.hand.tiles if tile.facts.move == move))
    elif move.verb in (moves.START, moves.END, moves.DONE):
        click(decision.proceed)
        if decision.warning.widget is not None:
            click(buttons_in(decision.warning.widget)[0])
    else:
        if move not in screen.play.open_moves().values():
            click(decision.units[move.verb])
        place = next(place for place, meant in screen.play.open_moves().items() if meant == move)
        screen.map.reveal(place, smooth=False)
        click(screen.map.viewport(), screen.map.position_of(place))
