"""History of the World in the window. It only assembles the map, the docks and the panels."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from hotw_qt.core.game import AnyGame
from hotw_qt.core.journal import Entry
from hotw_qt.core.story.story import AnyStory
from hotw_qt.games.history.definition import AUTO_RETREAT
from hotw_qt.games.history.engine import notes, open_draft, sequence
from hotw_qt.games.history.engine.game import History, HistoryView
from hotw_qt.games.history.engine.state import DRAFT, OVER
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui import encyclopedia_entries, narration, team_text
from hotw_qt.games.history.ui.board.geography import area_tints, describe_map
from hotw_qt.games.history.ui.board.legend import Legend
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.games.history.ui.board_state import area_plaques, show_pieces
from hotw_qt.games.history.ui.cards.hand import Hand, Held
from hotw_qt.games.history.ui.cards.in_force import InForce
from hotw_qt.games.history.ui.decision.panel import DecisionPanel, next_step
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.games.history.ui.empire_sheet import EmpireSheet
from hotw_qt.games.history.ui.epoch_track import EpochTrack
from hotw_qt.games.history.ui.facts.career import bonus_remark, career, reckoning
from hotw_qt.games.history.ui.following import Following
from hotw_qt.games.history.ui.map_controls import MapControls
from hotw_qt.games.history.ui.map_play import MapPlay
from hotw_qt.games.history.ui.phrases import extent_text, move_text, place_name
from hotw_qt.games.history.ui.place_text import information_lines
from hotw_qt.games.history.ui.pointing import Pointing
from hotw_qt.games.history.ui.preferences import COMBAT_SUMMARY, EMPIRE_SCREENS_OPTION
from hotw_qt.games.history.ui.race.dock import AreaRace
from hotw_qt.games.history.ui.recap import tempo
from hotw_qt.games.history.ui.recap.dice import BattleDice
from hotw_qt.games.history.ui.recap.sheets import RecapSheets
from hotw_qt.games.history.ui.scoreboard import tile_facts
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.map.map_menu import command
from hotw_qt.ui.map.map_screen import MapScreen
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.widgets.player_tiles import PlayerTiles
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import label, literal
from hotw_qt.ui.window.game_screen import Chapter, Message, Standing
from hotw_qt.ui.window.placing import Dock, PlacedAction
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

if TYPE_CHECKING:
    from hotw_qt.ui.charts.figures import Figure
    from hotw_qt.ui.charts.page import StoryPage

INFORMATION_PANEL, EMPIRE_PANEL = "information", "empire"


class HistoryScreen(MapScreen):
    tagline = "Seven epochs, seven empires each, from Sumeria to Germany."
    usual_players = 5
    main_dock = "areas"
    options = (EMPIRE_SCREENS_OPTION,)
    default_options = frozenset({EMPIRE_SCREENS_OPTION.id})
    email_options = frozenset({"auto-retreat"})
    message_kinds = narration.MESSAGE_KINDS

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(session, stage, AtlasScene(describe_map(session.rule_set)))
        self.emblems, self._tints = emblem_names(session.rule_set), area_tints(session.rule_set)
        self._stories = encyclopedia_entries.entries(session.rule_set)
        self._shown: HistoryView = session.view
        self.pieces = BoardPieces(self.atlas)
        self.play = MapPlay(session, self.map, self.overlays)
        self.following = Following(session, self.map, self.overlays)
        self.controls = MapControls(self.map, self.pieces, self.overlays, session.view)
        self.decision = DecisionPanel(session, self.emblems, self._stories)
        self.track, self.race = EpochTrack(self.emblems), AreaRace(self._tints)
        self.hand, self.scoreboard = Hand(self._shown.state.rules, self.emblems), PlayerTiles(tile_facts)
        self.in_force = InForce()
        self.sheets = RecapSheets(session, stage, self.overlays)
        self.pointing = Pointing(session, self.map, self.overlays)
        self.proceed = command(self, "End turn", self.decision.go_on, "Ctrl+E")
        self.since = command(self, "Since your last t&urn", self.sheets.show_digest, "S")
        self.epoch_sheet = command(self, "The last epoch’s s&core sheet", self.sheets.show_epoch)
        self._connect()

    def _connect(self) -> None:
        self.play.chosen.connect(self.decision.submit)
        self.play.unit_changed.connect(lambda: self.decision.show_unit(self.play.unit))
        self.play.information_wanted.connect(self.show_information)
        self.decision.unit_chosen.connect(self.play.choose_unit)
        self.decision.asked.connect(self.hand_keyboard_to)
        self.decision.empire_pointed.connect(self.pointing.at_empire)
        self.decision.pointed.connect(self.pointing.at_places)
        self.in_force.clicked.connect(lambda _: self.sheets.show_in_force())
        self.hand.asked.connect(self.hand_keyboard_to)
        self.hand.clicked.connect(self._play_card)

        self.track.pointed.connect(lambda stop: self.pointing.at_empire(stop.empire if stop else None))
        self.track.clicked.connect(lambda stop: self.show_empire(stop.empire))
        self.race.pointed.connect(self.pointing.at_area)
        self.map.place_hovered.connect(self._preview)
        self.controls.place_wanted.connect(self.go_to)
        self.controls.empire_wanted.connect(self.show_empire)
        self.controls.information_wanted.connect(self._show_current_place)
        self.scoreboard.clicked.connect(lambda placing: self.sheets.show_score(placing.seat))
        self.sheets.place_wanted.connect(self.go_to)
        self.session.advisor_changed.connect(lambda: self.show_view(self.session.view))
        self.stage.escapes += (self._leave_hand, self._cancel_card)

    def decision_widget(self) -> QWidget:
        return self.decision

    def strips_above(self) -> Sequence[QWidget]:
        return self.track, self.in_force

    def strips_below(self) -> Sequence[QWidget]:
        return self.hand, self.scoreboard

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {
            Dock("areas", "Areas", shortcut="Ctrl+K"): lambda: self.race,
            **super().docks(),
            Dock("legend", "Legend", visible=False, floating=True, menu="Map", order=610): partial(
                Legend, self.session.rule_set
            ),
        }

    def actions(self) -> Sequence[PlacedAction]:
        legal_moves = QMenu("Legal &moves", self.map)
        legal_moves.aboutToShow.connect(partial(self._list_moves, legal_moves))
        score = command(
            self, "&Score breakdown", lambda: self.sheets.show_score(self._shown.seat or 0), "Ctrl+B"
        )
        return [
            PlacedAction(self.proceed, "Game", order=600),
            PlacedAction(command(self, "Go to your &cards", self.hand.take_focus, "C"), "Game", order=605),
            PlacedAction(legal_moves.menuAction(), "Game", order=610),
            *(PlacedAction(action, "Reports", order=50) for action in (self.since, score, self.epoch_sheet)),
            PlacedAction(command(self, "Cards in &force", self.sheets.show_in_force), "Reports", order=55),
            *self.controls.actions(),
        ]

    def show_view(self, view: HistoryView) -> None:
        state, can_act = view.state, self.session.can_act
        if self.session.in_past:
            self.stage.close_panel(INFORMATION_PANEL)
        if view.journal[-1] is not self._shown.journal[-1]:
            self.take_keyboard_from(self.decision)
        self._shown = view
        show_pieces(self.pieces, state)
        self.atlas.set_plaques(area_plaques(state, self._tints))
        if self.play.unit and not any(move.verb == self.play.unit for move in view.moves()):
            self.play.choose_unit(None)
        self.hand.show_view(view, can_act)
        for part in (self.controls, self.following, self.track, self.scoreboard, self.decision, self.sheets):
            part.show_view(view)
        self.in_force.show_view(view)
        self.pointing.show_view(view)
        self.play.refresh()
        self.proceed.setText(literal(move_text(view, next_step(state))))
        self.proceed.setEnabled(can_act and state.phase != DRAFT)
        self.since.setEnabled(self.sheets.digest is not None)
        self.epoch_sheet.setEnabled(state.epoch > 1)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.following.show_entries(entries)

    def show_digest(self) -> None:
        self.sheets.show_digest()

    def illustration(self, entry: Entry, view: HistoryView) -> QWidget | None:
        battle = entry.last(notes.Fought)
        return BattleDice(view, battle) if battle and COMBAT_SUMMARY.value else None

    def dwell_on(self, entry: Entry, view: HistoryView) -> float:
        return tempo.dwell_on(entry, view.state)

    @classmethod
    def holders(cls, view: HistoryView) -> Mapping[str, str]:
        lands = view.state.rules.board.lands
        held = zip(view.setup.seats, view.state.held, strict=True)
        return {land: seat.colour for seat, mask in held for land in lands.ids_in(mask)}

    def career(self, view: HistoryView, seat: int) -> Sequence[Chapter]:
        return career(view, seat, self.emblems)

    def reckoning(self, view: HistoryView, seat: int) -> str:
        return reckoning(view, seat)

    def story_pages(self, story: AnyStory) -> "Sequence[StoryPage]":
        from hotw_qt.games.history.ui.story.pages import story_pages

        return story_pages(story, self.session.present, self.emblems)

    def messages(self, entry: Entry, view: HistoryView) -> Sequence[Message]:
        return narration.messages(entry, view)

    def situation(self, view: HistoryView) -> str:
        return narration.situation(view)

    def go_to(self, place: str) -> None:
        super().go_to(place)

        self.atlas.set_highlight(Highlight.SELECTED, [place])

    def rules_preface(self) -> str:
        from hotw_qt.games.history.ui.reports.variant_page import variant_page

        return variant_page(self.session.rule_set, self._shown.state.rules)

    def caption(self, view: HistoryView) -> str:
        return f"Epoch {roman(view.state.epoch)}" + (", draft" if view.state.phase == DRAFT else "")

    def standings(self, view: HistoryView) -> Sequence[Standing]:
        state, scores = view.state, view.game.scores(view.state)
        if state.phase != OVER:
            return super().standings(view)
        if view.has_teams:
            return team_text.standings(view)
        ranking = sequence.ranking(state)
        ahead_on_a_tie = {first for first, second in pairwise(ranking) if scores[first] == scores[second]}
        return [
            Standing(
                seat,
                scores[seat],
                "ahead on a tie, by playing later"
                if seat in ahead_on_a_tie
                else f"total strength {state.accumulated[seat]}{bonus}"
                if (bonus := bonus_remark(view, seat))
                else f"empires of total strength {state.accumulated[seat]}",
            )
            for seat in ranking
        ]

    def show_information(self, place: str) -> None:
        text = label("\n".join(information_lines(self._shown, place)), "small", wrap=True)
        text.setContentsMargins(9, 0, 9, 6)
        self.stage.show_panel(INFORMATION_PANEL, text, title=place_name(self._shown.state.rules, place))

    def show_empire(self, empire: int) -> None:
        sheet = EmpireSheet(self._shown.state.rules, self.emblems, self._stories, empire)
        sheet.turned.connect(self.pointing.mark_start)
        self.stage.show_panel(EMPIRE_PANEL, sheet, title="Empires")
        self.pointing.mark_start(empire)

    @classmethod
    def charts(cls) -> GameCharts:
        from hotw_qt.games.history.ui.reports.charts import CHARTS

        return CHARTS

    @classmethod
    def report_figures(
        cls, view: HistoryView, rule_set: RuleSet, story: AnyStory | None
    ) -> "Sequence[Figure]":
        from hotw_qt.games.history.ui.story.printed import report_figures

        return report_figures(story, view.setup, emblem_names(rule_set)) if story else ()

    @classmethod
    def facts(cls, game: AnyGame) -> str:
        assert isinstance(game, History)
        settings = game.rules.settings
        draft = "are auctioned" if settings.draft == "auction" else "are picked face up"
        return f"{extent_text(game.rules)}." + f" Empires {draft}." * settings.is_face_up

    @classmethod
    def idle_options(cls, game: AnyGame) -> frozenset[str]:
        assert isinstance(game, History)
        return frozenset({AUTO_RETREAT} if game.rules.settings.no_retreats else ())

    @classmethod
    def email_advice(cls, game: AnyGame, humans: int, options: frozenset[str]) -> str:
        assert isinstance(game, History)
        epochs = game.rules.last_epoch
        if "auto-select" in options:
            return f"With auto-select, the file is passed on about {humans * epochs} times."
        if game.rules.settings.draft == "auction":
            return (
                f"The file is passed on about {2 * humans * epochs} times, and again for whoever is outbid "
                "and has left no orders for the draft."
            )
        return (
            f"The file is passed on about {round(1.9 * humans * epochs)} times. Auto-select would save "
            f"about {round(0.9 * humans * epochs)} of those; secret orders for the draft save some too."
        )

    @classmethod
    def scene_of(cls, view: HistoryView, rule_set: RuleSet) -> AtlasScene:
        atlas = AtlasScene(describe_map(rule_set))
        show_pieces(BoardPieces(atlas), view.state)
        atlas.set_plaques(area_plaques(view.state, area_tints(rule_set)))
        return atlas

    def _show_current_place(self) -> None:
        if place := self.map.hovered or self.map.cursor_place:
            self.show_information(place)
        else:
            self.stage.toast("Point at a land or water and press I, or right-click it.")

    def _play_card(self, held: Held) -> None:
        if held.is_playable:  # first, since the card may want the keyboard for its picks
            self.map.setFocus()
        self.decision.submit(held.move)

    def _leave_hand(self) -> bool:
        is_in_hand = any(tile.hasFocus() for tile in self.hand.tiles)
        if is_in_hand:
            self.map.setFocus()
        return is_in_hand

    def _cancel_card(self) -> bool:
        can_cancel = self.decision.cancel.isVisible()
        if can_cancel:
            self.decision.take_back_card()
        return can_cancel

    def _preview(self, place: str) -> None:
        board = self._shown.state.rules.board
        area = board.area_of[board.lands.index[place]] if place in board.lands.index else None
        self.race.preview(area, self.play.outcome_at(place) if place else None)

    def _list_moves(self, menu: QMenu) -> None:
        """Every move, for the keyboard and for a variant's places that have no shape on the map."""
        menu.clear()
        view = self.session.view
        by_empire: dict[int, QMenu] = {}  # an auction has too many moves for one menu
        for move in view.moves() if self.session.can_act else ():
            under = menu
            if open_draft.is_bidding(view.state):
                empire, _ = open_draft.terms(view.state, move)
                if empire not in by_empire:
                    by_empire[empire] = menu.addMenu(literal(view.state.rules.empires[empire].name))
                under = by_empire[empire]
            under.addAction(literal(move_text(view, move)), partial(self.decision.submit, move))
        if menu.isEmpty():
            menu.addAction("It is not your move").setEnabled(False)
