"""The real main window, with short ways for a test to begin a game and to see behind the host."""

from hotw_qt.core.protocol import messages, requests
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.hosting import LocalHosting
from hotw_qt.host.local_game import LocalGame
from hotw_qt.ui.features.catalogue import common_features
from hotw_qt.ui.window.main_window import MainWindow


class Window(MainWindow):
    def __init__(self, worker, games=GAMES, features=None):
        self.worker = worker
        features = common_features(games) if features is None else features
        super().__init__(
            LocalHosting(games.checker, worker),
            worker,
            features,
            lambda game: games[game].window(),
            lambda game: games[game].storyteller,
        )

    def start(self, match, path=None, autosave=True):
        """Gives the first session."""
        return self.session if self.play(LocalGame(match, self.worker, path, autosave)) else None

    def skip_hand_overs(self):
        """From now on, each person comes in as soon as they are named."""

        def come_in(message=None):
            if self.session is not None and isinstance(self.session.waiting, messages.HandOver):
                self.session.send(requests.Enter())

        def follow():
            if self.session is not None:
                self.session.heard.connect(come_in)
                come_in()

        self.session_changed.connect(follow)
        follow()

    @property
    def match(self):
        return self.link.connection.match

    @property
    def game(self):
        return self.context.game

    @property
    def game_screen(self):
        return self.game and self.game.screen

    @property
    def docking(self):
        return self.game.docking

    def show_dock(self, dock_id):
        return self.docking.show(dock_id)


class CurrentScreen:
    """Stands for whichever screen the window has, since each hand-over builds a new one."""

    def __init__(self, window):
        self.window = window

    def __getattr__(self, name):
        return getattr(self.window.game_screen, name)


def match_of(session):
    return session._send.__self__.match


def start_tutor(window, title):
    menu = window.action("tutor").parent()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.iconText() == title).trigger()
