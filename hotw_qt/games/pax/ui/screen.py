"""Pax Britannica in the window. It only assembles the map, the docks and the panels."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from hotw_qt.core.game import Game
from hotw_qt.core.journal import Entry
from hotw_qt.games.pax.engine.game import PaxGame
from hotw_qt.games.pax.engine.moves import DONE, Answer, Buy, Done
from hotw_qt.games.pax.engine.wording import PHASE_NAMES
from hotw_qt.games.pax.ui import narration
from hotw_qt.games.pax.ui.announcements import Announcements
from hotw_qt.games.pax.ui.board.contents import PieceKind
from hotw_qt.games.pax.ui.board.legend import Legend
from hotw_qt.games.pax.ui.board.liveries import livery
from hotw_qt.games.pax.ui.board.position import contents_of
from hotw_qt.games.pax.ui.board.scene import PaxBoard
from hotw_qt.games.pax.ui.decisions import Decisions
from hotw_qt.games.pax.ui.features.advisor.dock import Advisor, AdvisorDock
from hotw_qt.games.pax.ui.gauges import Gauge
from hotw_qt.games.pax.ui.map_modes import MAP_MODES
from hotw_qt.games.pax.ui.map_panels import MapPanels
from hotw_qt.games.pax.ui.map_play import MapPlay
from hotw_qt.games.pax.ui.pages.affairs import affairs_page, points_by_source, power_page
from hotw_qt.games.pax.ui.pages.ledger import ledger_page
from hotw_qt.games.pax.ui.pages.page import PageDock
from hotw_qt.games.pax.ui.pages.pressures import resentment_page, tension_page
from hotw_qt.games.pax.ui.phrases import PaxView, dotted, number
from hotw_qt.games.pax.ui.place_text import status_line
from hotw_qt.games.pax.ui.scoreboard import tile_facts
from hotw_qt.games.pax.ui.turn_dock import TurnDock
from hotw_qt.ui.map.jump_map import JumpMap
from hotw_qt.ui.map.map_menu import MapMenu, command, holding
from hotw_qt.ui.map.options import SMOOTH_SCROLLING
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.pictures import paint_board
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.finder import Finder
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.game_screen import FixedSeat, Message, Standing, Table, TableAction, TableDock
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

_SIDE_WIDTH = 280


class PaxTable(Table):
    tagline = "The great powers divide the world, 1880–1916."
    usual_players = 7
    main_dock = "ledger"
    message_kinds = narration.MESSAGE_KINDS

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(session, stage)
        self.board = PaxBoard(session.rule_set, self)
        self.map, self.overlays = AtlasView(self.board), Overlays(self.board)
        self.play = MapPlay(session, self.board, self.map, self.overlays)
        self.advisor = Advisor(session, stage, self.overlays, self.go_to)
        self.decisions = Decisions(session, stage, self.map)
        self.panels = MapPanels(stage, self.map, self.play)
        self.announcements = Announcements(session, stage, self.map)
        self.turn_dock = TurnDock(self.play)
        self.scoreboard = PlayerTiles(len(session.view.setup.seats), tile_facts)
        self.tension, self.resentment = Gauge("European tension"), Gauge("Chinese resentment")
        rules = self.play.state.rules
        places = {rules.name(space): partial(self._find, space) for space in rules.neighbours}
        modes = {mode.label: mode.help for mode in MAP_MODES}
        self.map_menu = MapMenu(self.map, PieceKind, modes, Finder("Find a place", places, self.map))
        self.status = label()
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.finish = command(self, "&Finish moving, or pass", self.decisions.finish, "Ctrl+E")
        self.end_round = command(self, "End this r&ound only", self.decisions.pass_once, "Shift+E")
        self.switch = command(self, "Act as your ot&her power", self.turn_dock.switch_power, "X")
        session.is_quiet = lambda move: isinstance(move, Done | Answer | Buy)
        self._connect()

    def _connect(self) -> None:
        for source in (self.turn_dock, self.panels, self.announcements):
            source.place_wanted.connect(self.open_place)
        self.turn_dock.go_ended.connect(self.decisions.pass_once)
        self.turn_dock.finished.connect(self.decisions.finish)
        self.scoreboard.player_clicked.connect(self.show_power)
        self.tension.clicked.connect(lambda: self.panels.show_report(self.tension.title, tension_page))
        self.resentment.clicked.connect(
            lambda: self.panels.show_report(self.resentment.title, resentment_page)
        )
        self.map_menu.kinds_chosen.connect(self.board.show_kinds)
        self.map_menu.mode.currentIndexChanged.connect(self._colour)
        self.play.changed.connect(self._colour)
        self.map.place_hovered.connect(self._show_status)
        SMOOTH_SCROLLING.watch(self, self._follow_preferences)
        self._follow_preferences()

    def central_widget(self) -> QWidget:
        return self.map

    def status_widget(self) -> QWidget:
        return self.status

    def docks(self) -> Sequence[TableDock]:
        ledger = partial(PageDock, "Ledger", ledger_page, self.open_place)
        affairs = partial(PageDock, "Affairs", affairs_page, self.open_place)
        advisor = partial(AdvisorDock, self.advisor)
        legend = partial(Legend, self.session.rule_set)
        return (
            TableDock("turn", "Turn", lambda: self.turn_dock, extent=_SIDE_WIDTH, titled=False),
            TableDock("ledger", "Ledger", ledger, extent=_SIDE_WIDTH, shortcut="Ctrl+K"),
            TableDock(
                "affairs", "Affairs", affairs, tab_with="ledger", extent=_SIDE_WIDTH, shortcut="Ctrl+D"
            ),
            TableDock(
                "advisor",
                "Advisor",
                advisor,
                tab_with="ledger",
                extent=_SIDE_WIDTH,
                shortcut="Ctrl+A",
                menu="Advisor",
            ),
            TableDock("scoreboard", "Powers", lambda: self.scoreboard, "bottom", extent=58, titled=False),
            TableDock(
                "jump-map", "Jump map", lambda: JumpMap(self.map), visible=False, menu="Map", order=600
            ),
            TableDock("legend", "Legend", legend, visible=False, floating=True, menu="Map", order=610),
        )

    def actions(self) -> Sequence[TableAction]:
        reports = (
            command(
                self,
                "&Points and affairs of your power",
                lambda: self.show_power(self.session.view.seat or 0),
                "Ctrl+B",
            ),
            command(self, "&News of this turn", self.announcements.show_news),
            command(self, "&European tension", self.tension.click),
            command(self, "&Chinese resentment", self.resentment.click),
        )
        return [
            *(
                TableAction(action, "Game", order=600)
                for action in (self.finish, self.end_round, self.switch)
            ),
            TableAction(command(self, "Between map and pane&ls", self.panels.switch_focus, "F6"), "View"),
            *(TableAction(action, "Reports", order=50) for action in reports),
            *(TableAction(action, "Advisor") for action in self.advisor.actions()),
            *self.map_menu.actions(),
            *(
                TableAction(holding(self, gauge), toolbar=True, order=700)
                for gauge in (self.tension, self.resentment)
            ),
        ]

    def show_view(self, view: PaxView) -> None:
        state, constants = view.state, view.state.rules.constants
        self.board.show(contents_of(state))
        self.tension.show_value(state.tension, constants.great_war_tension)
        self.resentment.show_value(state.resentment, constants.rebellion_resentment)
        self.decisions.show_view(view)
        self.play.follow_view()
        self.announcements.show_view(view)
        self._show_status(self.map.hovered or "")
        self.finish.setEnabled(self.session.can_act and not view.refusal(DONE))
        self.end_round.setEnabled(self.play.step_kind == "go")
        self.switch.setEnabled(len(state.powers_of(state.party(self.play.power))) > 1)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.announcements.show_entries(entries)

    def messages(self, entry: Entry, view: PaxView) -> Sequence[Message]:
        return narration.messages(entry, view)

    def go_to(self, place: str) -> None:
        if place in self.board.anchors:
            self.map.reveal(place, smooth=False)
            self.map.cursor_place = place
            self.map.pulse(place)
            self._show_status(place)

    def open_place(self, place: str) -> None:
        self.go_to(place)
        self.play.open_place(place)

    def show_power(self, seat: int) -> None:
        view = self.session.view
        player = view.state.players[seat]
        title = f"{view.state.rules.name(player)} ({view.setup.seats[seat].name})"
        self.panels.show_report(title, lambda state: power_page(state, player))

    def caption(self, view: PaxView) -> str:
        return (
            f"{view.state.year}, {PHASE_NAMES[view.state.phase]}"
            if view.state.decision
            else str(view.state.year)
        )

    def standings(self, view: PaxView) -> Sequence[Standing]:
        state, found = view.state, []
        for standing in super().standings(view):
            player = state.players[standing.seat]
            sources = (
                f"{source} {number(points)}" for source, points in points_by_source(state, player).items()
            )
            power = state.rules.name(player)
            named = "" if power == view.setup.seats[standing.seat].name else power
            found.append(Standing(standing.seat, standing.score, dotted((named, *sources))))
        return found

    def close(self) -> None:
        self.decisions.close()

    @classmethod
    def fixed_seats(cls, game: Game[Any, Any], count: int) -> Sequence[FixedSeat]:
        assert isinstance(game, PaxGame)
        return [
            FixedSeat(power, game.rules.name(power), livery(power).colour) for power in game.seat_ids(count)
        ]

    @classmethod
    def email_advice(cls, players: int, humans: int, options: frozenset[str]) -> str:
        return "Every go, offer, answer and vote passes the file on, so expect a long correspondence."

    @classmethod
    def paint_board(cls, painter: QPainter, target: QRectF, view: PaxView, rule_set: RuleSet) -> None:
        board = PaxBoard(rule_set)
        board.show(contents_of(view.state))
        size = board.terrain.bounds.size().scaled(target.size(), Qt.AspectRatioMode.KeepAspectRatio)
        painter.save()
        painter.translate(target.center().x() - size.width() / 2, target.center().y() - size.height() / 2)
        paint_board(painter, board, round(size.width()))
        painter.restore()

    def _find(self, place: str) -> None:
        """Puts the keyboard's cursor there too, so that Enter uses whatever is in hand."""
        if not (self.play.column or self.play.tool):
            self.open_place(place)
        self.map.move_cursor(place)

    def _follow_preferences(self) -> None:
        self.map.smooth_scrolling = SMOOTH_SCROLLING.value

    def _colour(self) -> None:
        tints, badges = MAP_MODES[self.map_menu.mode.currentIndex()].colouring(
            self.play.state, self.play.power
        )
        self.board.show_mode(tints)
        self.overlays.show("mode", badges)

    def _show_status(self, place: str) -> None:
        self.status.setText(status_line(self.play.state, place, self.play.power) if place else "")


TABLE = PaxTable
