"""What the advisor of any game does: it thinks while it is wanted, and makes moves when it is told to."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.game import AnyMove, AnyView
from hotw_qt.ui.features.advisor.auto_player import AutoPlayer
from hotw_qt.ui.features.advisor.consultation import Consultation
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.feature import Command
from hotw_qt.ui.window.placing import MAIN_DOCK, Dock

DOCK = Dock("advisor", "Advisor", tab_with=MAIN_DOCK, shortcut="Ctrl+A", menu="Advisor", order=0)
BANNER = "advisor-playing"
MOVE, PLAY_OUT, FINISH, PLACE = "advisor-move", "advisor-play-out", "advisor-finish", "advisor-place"


class Recommendation(Protocol):
    @property
    def move(self) -> AnyMove: ...
    @property
    def title(self) -> str: ...
    @property
    def reason(self) -> str: ...


A = TypeVar("A", bound=Recommendation)


class AdvisorController(QObject, Generic[A]):
    """A game's subclass says what playing out covers, and draws the advice on its map."""

    stretch: ClassVar[str]  # what it plays out: "your turn"

    changed = Signal()

    def __init__(
        self,
        game: GameContext,
        advise: Callable[[AnyView], Sequence[A]],
        best_move: Callable[[AnyView], AnyMove],
    ) -> None:
        super().__init__(game.session)
        self.game, self.session = game, game.session
        self.advice = Consultation(self.session, advise)
        self.auto_player = AutoPlayer(self.session, best_move)
        self.is_in_sight = self._is_finishing = False
        self.advice.changed.connect(self.redraw)
        self.auto_player.changed.connect(self._auto_player_changed)

    def follow_dock(self) -> None:
        """Called once the docks and menus are up."""
        dock, action = self.game.docking.docks[DOCK.id], self.game.app.action
        action(PLAY_OUT).setCheckable(True)
        for held in (MOVE, PLAY_OUT):
            action(held).setAutoRepeat(False)  # a key held down must not play on into the next turn
        dock.visibilityChanged.connect(self._set_in_sight)
        self._set_in_sight(dock.in_sight)

    def can_play_out(self) -> bool:
        return self.session.can_act

    def carries_on(self, start: AnyView, now: AnyView) -> bool:
        """Whether playing out, begun at `start`, has further to go."""
        raise NotImplementedError

    def point_at(self, advice: A) -> bool:
        """Takes the map to its place. False if it has none."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.changed.emit()

    def rethink(self) -> None:
        self.advice.keep_asking(self.is_in_sight and not self.auto_player.is_playing)
        self.redraw()

    def make_move(self) -> None:
        self.advice.ask(lambda ranked: self.follow(ranked[0]))

    def follow(self, advice: A) -> None:
        if self.session.submit(advice.move, is_advised=True) is None and not self.is_in_sight:
            self.game.stage.toast(f"Advisor: {advice.title}. {advice.reason}", key=DOCK.id)

    def go_to_place(self) -> None:
        def go(ranked: Sequence[A]) -> None:
            if not self.point_at(ranked[0]) or not self.is_in_sight:
                self.game.stage.toast(f"{ranked[0].title}. {ranked[0].reason}", key=DOCK.id)

        self.advice.ask(go)

    def toggle_playing(self) -> None:
        if self.auto_player.is_playing:
            self.auto_player.stop()
        elif self.can_play_out():
            start = self.session.view
            self.auto_player.start(lambda now: self.carries_on(start, now))

    def can_finish(self) -> bool:
        """Among several people a hand-over would stop it, so there a player is replaced instead."""
        session = self.session
        return (
            len(session.people_here) == 1
            and session.viewer is not None
            and not (session.is_over or session.in_past or self._is_finishing)
        )

    def finish_game(self) -> None:
        self.auto_player.stop()
        self._is_finishing = True
        self.auto_player.start(lambda now: now.to_act is not None)

    def _set_in_sight(self, is_in_sight: bool) -> None:
        self.is_in_sight = is_in_sight
        self.rethink()

    def _auto_player_changed(self) -> None:
        if self.session.is_closed:
            return
        is_playing, stage = self.auto_player.is_playing, self.game.stage
        if is_playing:
            stretch = "the rest of your game" if self._is_finishing else self.stretch
            buttons = {"Stop": self.auto_player.stop}
            if not self.session.network.is_online:
                buttons["Skip to the result"] = self.session.pacing.skip
            stage.show_banner(BANNER, f"The advisor is playing {stretch}.", buttons=buttons)
        else:
            self._is_finishing = False
            stage.close_banner(BANNER)
        self.game.app.action(PLAY_OUT).setChecked(is_playing)
        self.rethink()
        self.session.set_advisor_playing(is_playing)


def advisor_commands(
    advisor: Callable[[GameContext], AdvisorController[A]], play_out: str
) -> list[Command[GameContext]]:
    """`play_out` is the text of that command."""

    def can_act(game: GameContext) -> bool:
        return game.session.can_act

    def can_play_out(game: GameContext) -> bool:
        return game.part(advisor).can_play_out() or game.part(advisor).auto_player.is_playing

    return [
        Command(
            MOVE,
            "&Make the advisor’s move",
            "Advisor",
            lambda game: game.part(advisor).make_move(),
            shortcut="A",
            order=100,
            enabled=can_act,
        ),
        Command(
            PLAY_OUT,
            play_out,
            "Advisor",
            lambda game: game.part(advisor).toggle_playing(),
            shortcut="Shift+A",
            order=110,
            enabled=can_play_out,
        ),
        Command(
            FINISH,
            "Let the advisor &finish the game",
            "Advisor",
            lambda game: game.part(advisor).finish_game(),
            shortcut="Ctrl+Shift+A",
            help="It makes all your moves until the end, or until you stop it.",
            order=120,
            enabled=lambda game: game.part(advisor).can_finish(),
            is_occasional=True,
        ),
        Command(
            PLACE,
            "&Go to the recommended place",
            "Advisor",
            lambda game: game.part(advisor).go_to_place(),
            shortcut="G",
            order=200,
            enabled=can_act,
        ),
    ]
