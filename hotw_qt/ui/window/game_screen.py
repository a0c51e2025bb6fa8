"""A game's part of the window: its map, its docks and its words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from hotw_qt.core.game import AnyGame, AnyView, Option
from hotw_qt.core.journal import Entry
from hotw_qt.core.story.story import AnyStory
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.placing import Dock, PlacedAction
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

if TYPE_CHECKING:
    from hotw_qt.ui.charts.figures import Figure
    from hotw_qt.ui.charts.page import StoryPage


@dataclass(frozen=True)
class Message:
    """One line of the game log, in plain text."""

    text: str
    kind: str = "move"  # a key of GameScreen.message_kinds
    place: str | None = None  # where a click on it goes
    seat: int | None = None  # whose colour it wears
    heading: bool = False
    is_news: bool = True  # False if the screen shows it in another way


class Chapter(NamedTuple):
    picture: str  # a name for `ui.theme.emblems.picture`
    title: str
    points: int
    deeds: str

    @property
    def in_full(self) -> str:
        return f"{self.title} scored {self.points}\n{self.deeds}"


@dataclass(frozen=True)
class Standing:
    seat: int
    score: int
    detail: str = ""


@dataclass(frozen=True)
class FixedSeat:
    """A seat whose part and colour the rules decide."""

    id: str
    title: str
    colour: str


class GameScreen(QObject):
    """It draws one session's views, and submits its moves."""

    tagline: ClassVar[str] = ""
    main_dock: ClassVar[str] = "players"  # the log, and any dock tabbed with MAIN_DOCK, shares its place
    usual_players: ClassVar[int] = 4
    options: ClassVar[tuple[Option, ...]] = ()  # offered in New Game beside the rules' own
    default_options: ClassVar[frozenset[str]] = frozenset()
    email_options: ClassVar[frozenset[str]] = frozenset()  # always on in a game by e-mail
    message_kinds: ClassVar[Mapping[str, str]] = {"move": "Moves"}  # each kind, and its label

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(session)
        self.session = session
        self.stage = stage

    def central_widget(self) -> QWidget:
        """The map. Called once."""
        raise NotImplementedError

    def decision_widget(self) -> QWidget:
        """What is wanted of the viewer, or else what the others are doing. Called once."""
        return QWidget()

    def strips_above(self) -> Sequence[QWidget]:
        return ()

    def strips_below(self) -> Sequence[QWidget]:
        return ()

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {}

    def actions(self) -> Sequence[PlacedAction]:
        return ()

    def show_view(self, view: AnyView) -> None:
        """Draws a view from scratch. Offer moves only while `session.can_act`."""
        raise NotImplementedError

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """Animates or announces what has just happened. `show_view` has already drawn the result."""

    def messages(self, entry: Entry, view: AnyView) -> Sequence[Message]:
        """The entry in words. The view may be later than the entry: use only its rules and set-up."""
        raise NotImplementedError

    def situation(self, view: AnyView) -> str:
        """For the news line, after a move that makes no news."""
        return ""

    def illustration(self, entry: Entry, view: AnyView) -> QWidget | None:
        """Something small, such as the dice, to go beside the entry's words in the news line."""
        return None

    def dwell_on(self, entry: Entry, view: AnyView) -> float:
        """How long a move is left in view, as a multiple of the time that the speed allows."""
        return 1.0

    def show_digest(self) -> None:
        """Sums up what has happened to the viewer since their last turn, if the game can."""

    def time_lapse(self) -> QWidget | None:
        """The history of a finished game's map."""
        return None

    def career(self, view: AnyView, seat: int) -> Sequence[Chapter]:
        """What a player did in each part of a finished game."""
        return ()

    def reckoning(self, view: AnyView, seat: int) -> str:
        """How a career adds up to the final score. Empty if its chapters are all there is to it."""
        return ""

    def story_pages(self, story: AnyStory) -> "Sequence[StoryPage]":
        """The game's own, beside those that every story has."""
        return ()

    def go_to(self, place: str) -> None:
        raise NotImplementedError

    def rules_preface(self) -> str:
        """Markdown for the top of the manual's rules: how the rules in play differ from them."""
        return ""

    def caption(self, view: AnyView) -> str:
        """Where the game has got to, in a few words."""
        return ""

    def standings(self, view: AnyView) -> Sequence[Standing]:
        """Best first."""
        scores, winners = view.game.scores(view.state), view.game.winners(view.state)
        order = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
        return [Standing(seat, scores[seat]) for seat in order]

    @classmethod
    def charts(cls) -> GameCharts:
        raise NotImplementedError

    @classmethod
    def report_figures(cls, view: AnyView, rule_set: RuleSet, story: AnyStory | None) -> "Sequence[Figure]":
        """The game's own, for the printed report."""
        return ()

    @classmethod
    def fixed_seats(cls, game: AnyGame, count: int) -> Sequence[FixedSeat] | None:
        """The seats of `count` players, or None if each picks a colour, which is then their seat's id."""
        return None

    @classmethod
    def facts(cls, game: AnyGame) -> str:
        """What New Game says of a variant that has no description."""
        return ""

    @classmethod
    def idle_options(cls, game: AnyGame) -> frozenset[str]:
        """Those that can change nothing under these rules, and so are not offered."""
        return frozenset()

    @classmethod
    def email_advice(cls, game: AnyGame, humans: int, options: frozenset[str]) -> str:
        """What New Game says about the length of a game by e-mail."""
        return ""

    @classmethod
    def paint_board(cls, painter: QPainter, target: QRectF, view: AnyView, rule_set: RuleSet) -> None:
        """Draws the whole board. It needs a QApplication, but no window or session."""
        raise NotImplementedError

    @classmethod
    def board_image(cls, view: AnyView, rule_set: RuleSet, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            cls.paint_board(painter, QRectF(image.rect()), view, rule_set)
        return image
