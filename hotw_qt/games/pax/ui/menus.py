"""Where the screen's commands go in the window's menus."""

from typing import TYPE_CHECKING

from hotw_qt.ui.map.map_menu import command
from hotw_qt.ui.window.placing import PlacedAction

if TYPE_CHECKING:
    from hotw_qt.games.pax.ui.screen import PaxScreen


def placed_actions(screen: "PaxScreen") -> list[PlacedAction]:
    reports = (
        command(
            screen,
            "&Points and affairs of your power",
            lambda: screen.show_power(screen.session.view.seat or 0),
            "Ctrl+B",
        ),
        command(screen, "&News of this turn", screen.news.show_gazette),
        command(screen, "Since your last mo&ve", screen.show_digest, "S"),
        command(screen, "Your last &war", screen.news.show_last_war),
        command(screen, "&European tension", screen.tension.click),
        command(screen, "&Chinese resentment", screen.resentment.click),
    )
    return [
        *(
            PlacedAction(action, "Game", order=600)
            for action in (screen.finish, screen.end_round, screen.switch)
        ),
        PlacedAction(command(screen, "Between map and pane&ls", screen.panels.switch_focus, "F6"), "View"),
        *(PlacedAction(action, "Reports", order=50) for action in reports),
        *screen.map_menu.actions(),
    ]
