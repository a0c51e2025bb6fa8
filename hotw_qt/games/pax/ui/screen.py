"""Pax Britannica in the window. It only assembles the map, the docks and the panels."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from hotw_qt.core.game import AnyGame
from hotw_qt.core.journal import Entry
from hotw_qt.core.story.story import AnyStory
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.options import REVISED_CODOMINIONS
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.games.pax.summary import summarise
from hotw_qt.games.pax.ui import narration
from hotw_qt.games.pax.ui.announcements import Announcements
from hotw_qt.games.pax.ui.board.contents import PieceKind
from hotw_qt.games.pax.ui.board.legend import Legend
from hotw_qt.games.pax.ui.board.position import contents_of
from hotw_qt.games.pax.ui.board.scene import PaxBoard
from hotw_qt.games.pax.ui.decisions import Decisions
from hotw_qt.games.pax.ui.map_modes import MAP_MODES
from hotw_qt.games.pax.ui.map_panels import MapPanels
from hotw_qt.games.pax.ui.map_play import MapPlay
from hotw_qt.games.pax.ui.menus import placed_actions
from hotw_qt.games.pax.ui.news import News
from hotw_qt.games.pax.ui.pages.affairs import affairs_page
from hotw_qt.games.pax.ui.pages.ledger import ledger_page
from hotw_qt.games.pax.ui.pages.pressures import resentment_page, tension_page
from hotw_qt.games.pax.ui.pages.score import all_points
from hotw_qt.games.pax.ui.phrases import PaxView, dotted, number, phase_name, seat_title
from hotw_qt.games.pax.ui.reports.score_card import ScoreCard
from hotw_qt.games.pax.ui.scoreboard import tile_facts
from hotw_qt.games.pax.ui.turn_dock import TurnDock
from hotw_qt.games.pax.ui.turn_track import TurnTrack
from hotw_qt.storage import rule_sets
from hotw_qt.storage.rule_checking import full_schema
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.map.map_menu import MapMenu, command
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.widgets.finder import Finder
from hotw_qt.ui.widgets.page import PageDock
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.summary_markdown import variant_preface
from hotw_qt.ui.window.game_screen import FixedSeat, Message, Standing
from hotw_qt.ui.window.placing import Dock, PlacedAction
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

if TYPE_CHECKING:
    from hotw_qt.ui.charts.figures import Figure


class PaxScreen(MapScreen):
    tagline = "The great powers divide the world, 1880–1916."
    usual_players = 7
    default_options = frozenset({REVISED_CODOMINIONS.id})
    main_dock = "ledger"
    message_kinds = narration.MESSAGE_KINDS

    def __init__(self, session: Session, stage: Stage) -> None:
        self.board = PaxBoard(session.rule_set)
        super().__init__(session, stage, self.board)
        self.play = MapPlay(session, self.board, self.map, self.overlays)

        self.turn_dock, self.track, self.scoreboard = (
            TurnDock(self.play),
            TurnTrack(),
            PlayerTiles(tile_facts),
        )
        self.tension, self.resentment = self.track.tension, self.track.resentment
        self.decisions = Decisions(session, self, self.turn_dock)
        self.panels = MapPanels(stage, self.map, self.play, self.decisions)
        self.score_card: ScoreCard | None = None
        self.news = News(session, stage, self.overlays)
        self.announcements = Announcements(session, stage, self.map)
        rules = self.play.state.rules
        places = {rules.name(space): partial(self._find, space) for space in rules.neighbours}
        modes = {mode.label: mode.help for mode in MAP_MODES}
        self.map_menu = MapMenu(self.map, PieceKind, modes, Finder("Find a place", places, self.map))

        self.finish = command(self, "&Finish moving, or pass", self.decisions.finish, "Ctrl+E")
        self.end_round = command(self, "End this r&ound only", self.decisions.pass_once, "Shift+E")
        for action in (self.finish, self.end_round):
            action.setAutoRepeat(False)  # a key that is held must not pass for the next person too
        self.switch = command(self, "Act as your ot&her power", self.turn_dock.switch_power, "X")

        self._connect()

    def _connect(self) -> None:
        for source in (self.turn_dock, self.panels, self.news):
            source.place_wanted.connect(self.open_place)
        self.play.ordered.connect(self.decisions.guard)
        self.turn_dock.go_ended.connect(self.decisions.pass_once)
        self.turn_dock.finished.connect(self.decisions.finish)
        self.scoreboard.clicked.connect(lambda placing: self.show_power(placing.seat))
        self.tension.clicked.connect(lambda: self.panels.show_report(self.tension.title, tension_page))
        self.resentment.clicked.connect(
            lambda: self.panels.show_report(self.resentment.title, resentment_page)
        )
        self.map_menu.kinds_chosen.connect(self.board.show_kinds)
        self.map_menu.mode.currentIndexChanged.connect(self._colour)
        self.play.changed.connect(self._colour)

    def decision_widget(self) -> QWidget:
        return self.turn_dock

    def strips_above(self) -> Sequence[QWidget]:
        return (self.track,)

    def strips_below(self) -> Sequence[QWidget]:
        return (self.scoreboard,)

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {
            Dock("ledger", "Ledger", shortcut="Ctrl+K"): partial(
                PageDock, "Ledger", ledger_page, self.open_place
            ),
            Dock("affairs", "Affairs", tab_with="ledger", shortcut="Ctrl+D"): partial(
                PageDock, "Affairs", affairs_page, self.open_place
            ),
            **super().docks(),
            Dock("legend", "Legend", visible=False, floating=True, menu="Map", order=610): partial(
                Legend, self.session.rule_set
            ),
        }

    def actions(self) -> Sequence[PlacedAction]:
        return placed_actions(self)

    def show_view(self, view: PaxView) -> None:
        state = view.state
        self.board.show(contents_of(state))
        self.track.show_view(view)
        self.scoreboard.show_view(view)
        if self.score_card:
            self.score_card.show_view(view)
        self.decisions.show_view(view)
        self.play.follow_view()
        self.announcements.show_view(view)
        self.news.show_view(view)

        self.finish.setEnabled(self.session.can_act and not view.refusal(DONE))
        self.end_round.setEnabled(self.play.step_kind == "go")
        self.switch.setEnabled(len(state.powers_of(state.party(self.play.power))) > 1)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.announcements.show_entries(entries)

    def show_digest(self) -> None:
        self.news.show_digest()

    def messages(self, entry: Entry, view: PaxView) -> Sequence[Message]:
        return narration.messages(entry, view)

    @classmethod
    def holders(cls, view: PaxView) -> Mapping[str, str]:
        control = view.state.rules.control
        markers = (
            (area, each) for area, contents in contents_of(view.state).items() for each in contents.markers
        )
        return {
            area: view.state.rules.liveries.colour(each.power)
            for area, each in markers
            if each.established in control
        }

    def open_place(self, place: str) -> None:
        self.go_to(place)
        self.play.open_place(place)

    def show_power(self, seat: int) -> None:
        if self.score_card is None:
            self.score_card = ScoreCard(self.session.view, self.map)
            self.score_card.place_wanted.connect(self.open_place)
            self.session.closed.connect(self.score_card.close)
        self.score_card.show_power(self.session.view, seat)

    def rules_preface(self) -> str:
        rule_set = self.session.rule_set
        if rule_sets.is_standard(rule_set):
            return ""
        standard = rule_sets.standard(rule_set.game)
        return variant_preface(rule_set, summarise(full_schema(self.session.definition), standard, rule_set))

    def caption(self, view: PaxView) -> str:
        return f"{view.state.year}, {phase_name(view.state)}" if view.state.decision else str(view.state.year)

    def standings(self, view: PaxView) -> Sequence[Standing]:
        state, found = view.state, []
        for seat, player in enumerate(state.players):
            points = all_points(state, player)
            sources = (f"{source_in_words(source)} {number(amount)}" for source, amount in points.items())
            found.append(Standing(seat, sum(points.values()), dotted(sources)))
        return sorted(found, key=lambda standing: -standing.score)

    def reckoning(self, view: PaxView, seat: int) -> str:
        detail = next(each.detail for each in self.standings(view) if each.seat == seat)
        return f"{seat_title(view, seat)}: {detail}" if detail else ""

    @classmethod
    def charts(cls) -> GameCharts:
        from hotw_qt.games.pax.ui.reports.charts import CHARTS

        return CHARTS

    @classmethod
    def facts(cls, game: AnyGame) -> str:
        assert isinstance(game, PaxGame)
        turns, counts = game.rules.turns, game.player_counts()
        return f"{turns[0].year}–{turns[-1].year} in {len(turns)} turns, for up to {counts[-1]} powers."

    @classmethod
    def report_figures(cls, view: PaxView, rule_set: RuleSet, story: AnyStory | None) -> "Sequence[Figure]":
        from hotw_qt.games.pax.ui.reports.printed import report_figures

        return report_figures(view, cls.charts())

    @classmethod
    def fixed_seats(cls, game: AnyGame, count: int) -> Sequence[FixedSeat]:
        assert isinstance(game, PaxGame)
        return [
            FixedSeat(power, game.rules.name(power), game.rules.liveries.colour(power))
            for power in game.seat_ids(count)
        ]

    @classmethod
    def email_advice(cls, game: AnyGame, humans: int, options: frozenset[str]) -> str:
        return "Every go, offer, answer and vote passes the file on. Standing orders save many journeys."

    @classmethod
    def scene_of(cls, view: PaxView, rule_set: RuleSet) -> PaxBoard:
        board = PaxBoard(rule_set)
        board.show(contents_of(view.state))
        return board

    def _find(self, place: str) -> None:
        """Puts the keyboard's cursor there too, so that Enter uses whatever is in hand."""
        if not (self.play.column or self.play.tool):
            self.open_place(place)
        self.map.move_cursor(place)

    def _colour(self) -> None:
        tints, badges = MAP_MODES[self.map_menu.mode.currentIndex()].colouring(
            self.play.state, self.play.power
        )
        self.board.show_mode(tints)
        self.overlays.show("mode", badges)
