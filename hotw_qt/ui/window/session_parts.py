"""Everything that the window builds for one session, and takes down again when that ends."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QMenu, QToolTip

from hotw_qt.core.tasks import spawn_if_awaitable
from hotw_qt.ui.window.context import AppContext, ClosingParts, GameContext
from hotw_qt.ui.window.decision_dock import DECISION, DecisionDock
from hotw_qt.ui.window.docking import Docking
from hotw_qt.ui.window.feature import Feature
from hotw_qt.ui.window.game_screen import GameScreen
from hotw_qt.ui.window.menus import BoundCommand, Menus, bound
from hotw_qt.ui.window.session import Session

LASTING = "outlasts-hand-over"  # a property of a window that can hold nothing of a player's


def close_other_windows(window: QMainWindow) -> None:
    """Those that belong to it. An editor is a window in its own right."""
    for other in QApplication.topLevelWidgets():
        is_ours = other.parentWidget() is window and not isinstance(other, QMenu | QDockWidget)
        if is_ours and other.isVisible() and not other.property(LASTING):
            other.close()


class SessionParts:
    def __init__(
        self,
        window: QMainWindow,
        app: AppContext,
        menus: Menus,
        session: Session,
        screen: type[GameScreen],
        features: Sequence[Feature],
    ) -> None:
        self.session = session
        self._window, self._app, self._menus, self._features = window, app, menus, features
        docking, shown = Docking(window, session, screen.main_dock), screen(session, app.stage)
        self._decision = DecisionDock(window, shown.decision_widget(), app.stage.sheets)
        self._game = GameContext(
            app, session, shown, app.stage, docking, self._decision.add_status, self._closing_parts
        )

    def put_up(self, app_commands: Sequence[BoundCommand], layout: str) -> None:
        game, session, features = self._game, self.session, self._features
        screen, docking = game.screen, game.docking
        self._app.game = game
        game.stage.set_content(screen.central_widget(), screen.strips_above(), screen.strips_below())
        game.stage.news.show()
        session.dwell_on = screen.dwell_on
        session.view_changed.connect(screen.show_view)
        session.entries_added.connect(screen.show_entries)
        session.status_changed.connect(self._menus.refresh)
        docking.add({DECISION: lambda: self._decision, **screen.docks()})
        docking.add({dock: partial(build, game) for each in features for dock, build in each.docks.items()})
        docking.restore(layout)
        commands = [
            bound(command, game, session, self._window) for each in features for command in each.game_commands
        ]
        self._menus.rebuild([*app_commands, *commands], [*screen.actions(), *docking.actions()])

        for feature in features:
            if feature.on_session:
                spawn_if_awaitable(feature.on_session(game))

    def take_down(self, is_handed_over: bool) -> str:
        """Gives the layout of the docks."""
        self.session.close()
        QToolTip.hideText()
        if popup := QApplication.activePopupWidget():
            popup.close()
        if is_handed_over and self.session.viewer is not None:
            close_other_windows(self._window)  # the encyclopedia or the help may be open at a secret
        layout = self._game.docking.close()
        self._menus.rebuild([])

        self._app.game = None
        self.session.deleteLater()
        return layout

    def _closing_parts(self) -> ClosingParts:
        commands = sorted(self._menus.commands.values(), key=lambda each: -each.command.order)
        beside = [each.closing_widget(self._game) for each in self._features if each.closing_widget]
        beneath = [each.closing_footer(self._game) for each in self._features if each.closing_footer]
        return ClosingParts(
            list(filter(None, beside)),
            list(filter(None, beneath)),
            [each.action for each in commands if each.command.closing_screen and each.is_enabled()],
        )
