"""History of the World in the window. It only assembles the map, the docks and the panels."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.game import AnyGame
from hotw_qt.core.journal import Entry
from hotw_qt.games.history.engine import sequence
from hotw_qt.games.history.engine.game import History, HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.state import DRAFT, OVER
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui import narration, score_breakdown
from hotw_qt.games.history.ui.announcements import SCORE, Announcements
from hotw_qt.games.history.ui.board.geography import describe_map
from hotw_qt.games.history.ui.board.legend import Legend
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.games.history.ui.board_state import show_pieces
from hotw_qt.games.history.ui.draft_panel import DraftPanel
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.empire_dock import EmpireDock, next_step
from hotw_qt.games.history.ui.events_dock import EventsDock
from hotw_qt.games.history.ui.map_controls import MapControls
from hotw_qt.games.history.ui.map_play import MapPlay
from hotw_qt.games.history.ui.phrases import extent_text, move_text, place_name
from hotw_qt.games.history.ui.place_text import information_lines, status_line
from hotw_qt.games.history.ui.preferences import EMPIRE_SCREENS_OPTION
from hotw_qt.games.history.ui.prompts import Prompts
from hotw_qt.games.history.ui.scoreboard import tile_facts
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import label, literal
from hotw_qt.ui.window.game_screen import Message, Standing
from hotw_qt.ui.window.placing import Dock, PlacedAction
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

DRAFT_PANEL, INFORMATION_PANEL = "draft", "information"
_SIDE_WIDTH = 272


class HistoryScreen(MapScreen):
    tagline = "Seven epochs, seven empires each, from Sumeria to Germany."
    usual_players = 5
    main_dock = "events"
    options = (EMPIRE_SCREENS_OPTION,)
    default_options = frozenset({EMPIRE_SCREENS_OPTION.id})
    email_options = frozenset({"auto-retreat"})
    message_kinds = narration.MESSAGE_KINDS

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(session, stage, AtlasScene(describe_map(session.rule_set)))
        self._emblems = emblem_names(session.rule_set)
        self._shown: HistoryView = session.view
        self.pieces = BoardPieces(self.atlas)
        self.play = MapPlay(session, self.map)
        self.prompts = Prompts(session, stage, self)
        self.announcements = Announcements(session, stage, self.map)
        self.controls = MapControls(self.map, self.pieces, self.overlays, session.view, self._emblems)
        self.empire_dock = EmpireDock(self._emblems, lambda: session.can_act)
        self.events_dock = EventsDock(lambda: session.can_act)
        self.scoreboard = PlayerTiles(len(session.view.setup.seats), tile_facts)

        self.proceed = QAction("End turn", self)
        self.proceed.setShortcut("Ctrl+E")
        self._connect()

    def _connect(self) -> None:
        for source in (self.play, self.empire_dock, self.events_dock):
            source.chosen.connect(self.prompts.submit)
        self.proceed.triggered.connect(lambda: self.prompts.submit(next_step(self.session.view.state)))
        self.empire_dock.unit_chosen.connect(self.play.choose_unit)
        self.empire_dock.browsed.connect(self._point_out_empire)
        self.play.unit_changed.connect(lambda: self.empire_dock.show_unit(self.play.unit))
        self.play.information_wanted.connect(self.show_information)
        self.controls.place_wanted.connect(self.go_to)
        self.controls.empire_wanted.connect(self.empire_dock.browse)
        self.controls.information_wanted.connect(self._show_current_place)
        self.scoreboard.player_clicked.connect(self.show_score)

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {
            Dock("empire", "Empire", extent=_SIDE_WIDTH, titled=False): lambda: self.empire_dock,
            Dock("events", "Events", extent=_SIDE_WIDTH, shortcut="Ctrl+K"): lambda: self.events_dock,
            Dock("scoreboard", "Players", "bottom", extent=58, titled=False): lambda: self.scoreboard,
            **super().docks(),
            Dock("legend", "Legend", visible=False, tab_with="events", menu="Map", order=610): Legend,
        }

    def actions(self) -> Sequence[PlacedAction]:
        legal_moves = QMenu("Legal &moves", self.map)
        legal_moves.aboutToShow.connect(partial(self._list_moves, legal_moves))
        score = QAction("&Score breakdown", self)
        score.setShortcut("Ctrl+B")
        score.triggered.connect(lambda: self.show_score(self._shown.seat or 0))
        return [
            PlacedAction(self.proceed, "Game", order=600),
            PlacedAction(legal_moves.menuAction(), "Game", order=610),
            PlacedAction(score, "Reports", order=50),
            *self.controls.actions(),
        ]

    def show_view(self, view: HistoryView) -> None:
        state = view.state
        if self.session.in_past:
            self.stage.close_panel(INFORMATION_PANEL)
            self.stage.close_panel(SCORE)
        self._shown = view
        show_pieces(self.pieces, state)
        self.controls.show_view(view)
        self.prompts.show_view(view)
        if self.play.unit and not any(move.verb == self.play.unit for move in view.moves()):
            self.play.choose_unit(None)
        self.play.refresh()
        self._show_draft(view)
        self.show_status(self.map.hovered)
        self.proceed.setText(literal(move_text(view, next_step(state))))
        self.proceed.setEnabled(self.session.can_act and state.phase != DRAFT)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.announcements.show_entries(entries)

    def messages(self, entry: Entry, view: HistoryView) -> Sequence[Message]:
        return narration.messages(entry, view)

    def go_to(self, place: str) -> None:
        super().go_to(place)
        self.map.centre_on(place)
        self.atlas.set_highlight(Highlight.SELECTED, [place])

    def status_line(self, place: str) -> str:
        return status_line(self._shown, place)

    def caption(self, view: HistoryView) -> str:
        return f"Epoch {roman(view.state.epoch)}" + (", draft" if view.state.phase == DRAFT else "")

    def standings(self, view: HistoryView) -> Sequence[Standing]:
        state, scores = view.state, view.game.scores(view.state)
        if state.phase != OVER:
            return super().standings(view)
        return [
            Standing(
                seat,
                scores[seat],
                f"strength {state.accumulated[seat]}, {state.held[seat].bit_count()} lands",
            )
            for seat in sequence.ranking(state)
        ]

    def show_score(self, player: int) -> None:
        title = f"Score of {self._shown.setup.seats[player].name}"
        self.stage.show_panel(SCORE, score_breakdown.of_player(self._shown, player), "bottom-left", title)

    def show_information(self, place: str) -> None:
        text = label("\n".join(information_lines(self._shown, place)), wrap=True)
        text.setFixedWidth(330)
        text.setContentsMargins(9, 2, 9, 6)
        self.stage.show_panel(INFORMATION_PANEL, text, "top-left", place_name(self._shown.state.rules, place))

    @classmethod
    def charts(cls) -> GameCharts:
        from hotw_qt.games.history.ui.reports.charts import CHARTS

        return CHARTS

    @classmethod
    def facts(cls, game: AnyGame) -> str:
        assert isinstance(game, History)
        return f"{extent_text(game.rules)}."

    @classmethod
    def email_advice(cls, game: AnyGame, humans: int, options: frozenset[str]) -> str:
        assert isinstance(game, History)
        epochs = game.rules.last_epoch
        if "auto-select" in options:
            return f"With auto-select, the file is passed on about {humans * epochs} times."
        return (
            f"The file is passed on about {round(1.9 * humans * epochs)} times. Auto-select would save "
            f"about {round(0.9 * humans * epochs)} of those; secret orders for the draft save some too."
        )

    @classmethod
    def scene_of(cls, view: HistoryView, rule_set: RuleSet) -> AtlasScene:
        atlas = AtlasScene(describe_map(rule_set))
        show_pieces(BoardPieces(atlas), view.state)
        return atlas

    def _show_current_place(self) -> None:
        if place := self.map.hovered or self.map.cursor_place:
            self.show_information(place)
        else:
            self.stage.toast("Point at a land or water and press I, or right-click it.")

    def _show_draft(self, view: HistoryView) -> None:
        state = view.state
        if state.phase != DRAFT or not self.session.can_act:
            self.stage.close_panel(DRAFT_PANEL)
            self.atlas.set_highlight(Highlight.SELECTED, [])
            return
        panel = DraftPanel(view, self._emblems)
        panel.chosen.connect(self.prompts.submit)
        start = self._point_out_empire(state.drawn)
        is_on_the_left = start in self.atlas.anchors and self.map.position_of(start).x() < panel.width() + 35
        title = f"Epoch {roman(state.epoch)}: {view.setup.seats[view.seat or 0].name} draws"
        self.stage.show_panel(
            DRAFT_PANEL, panel, "right" if is_on_the_left else "left", title, closable=False
        )

    def _point_out_empire(self, empire: int) -> str:
        """Marks its start lands, and gives the first."""
        state = self._shown.state
        empire = state.turn.empire if empire == NONE else empire
        starts = () if empire == NONE else state.rules.empires[empire].start_lands
        places = [state.rules.board.lands.ids[land] for land in starts]
        if places:
            self.go_to(places[0])
        self.atlas.set_highlight(Highlight.SELECTED, places)
        return places[0] if places else ""

    def _list_moves(self, menu: QMenu) -> None:
        """Every move, for the keyboard and for a variant's places that have no shape on the map."""
        menu.clear()
        view = self.session.view
        for move in view.moves() if self.session.can_act else ():
            menu.addAction(literal(move_text(view, move)), partial(self.prompts.submit, move))
        if menu.isEmpty():
            menu.addAction("It is not your move").setEnabled(False)
