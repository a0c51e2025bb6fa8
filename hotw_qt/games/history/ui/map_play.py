"""Playing on the map: which move a click means, where moves are open, and what the hover card says."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu

from hotw_qt.games.history.engine import moves, picks
from hotw_qt.games.history.engine.forecast import battle_of, forecast
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import START_MOVE, Move
from hotw_qt.games.history.engine.state import BEFORE, BUILD, MONUMENT, RETREAT, TARGET, State
from hotw_qt.games.history.ui.phrases import move_text, place_name
from hotw_qt.games.history.ui.place_text import contents_lines, forbidden_line, stakes_lines, worth_line
from hotw_qt.games.history.ui.stakes import barred_tags, target_stakes
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.palette import Highlight
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.text import literal, tooltip
from hotw_qt.ui.window.session import Session


class MapPlay(QObject):
    chosen = Signal(object)  # a Move
    unit_changed = Signal()
    information_wanted = Signal(str)

    def __init__(self, session: Session, map_view: AtlasView, overlays: Overlays) -> None:
        super().__init__(map_view)
        self._session, self._map, self._overlays = session, map_view, overlays
        self.unit: str | None = None  # what a click builds; None is whatever is obvious
        map_view.describe = self._describe
        map_view.place_clicked.connect(self._clicked)
        map_view.place_right_clicked.connect(self._open_menu)
        session.moved.connect(self._moved)

    @property
    def _view(self) -> HistoryView:
        return self._session.view

    def choose_unit(self, unit: str | None) -> None:
        self.unit = unit
        self.refresh()
        self.unit_changed.emit()

    def refresh(self) -> None:
        open_moves = self.open_moves() if self._session.is_asked else {}
        state = self._view.state
        rivals = state.rules.board.lands.ids_in(state.occupied & ~state.held[self._view.seat or 0])
        attacks = {place for place, move in open_moves.items() if place in rivals or battle_of(state, move)}
        self._overlays.show("stakes", target_stakes(self._view, open_moves) if state.phase == TARGET else ())
        is_building = self._session.is_asked and state.phase == BUILD
        self._overlays.show("barred", barred_tags(state) if is_building else ())
        self._map.atlas.set_highlight(Highlight.LEGAL, open_moves.keys() - attacks)
        self._map.atlas.set_highlight(Highlight.ATTACK, attacks)
        self._map.refresh_card()

    def open_moves(self) -> dict[str, Move]:
        """The legal move that a click would make, for each place that has one."""
        if not self._session.can_act:
            return {}
        board, legal = self._view.state.rules.board, set(self._view.moves())
        meant = ((place, self._meant(place, legal)) for place in board.lands.ids + board.waters.ids)
        return {place: move for place, move in meant if move is not None and move in legal}

    def outcome_at(self, place: str) -> State | None:
        """The position after a click there, if that is a build or a card's pick and all goes well."""
        if self._session.can_act and self._view.state.phase in (BUILD, TARGET):
            legal = set(self._view.moves())
            if (move := self._meant(place, legal)) is not None and move in legal:
                return forecast(self._view.state, move).after
        return None

    def _moves_at(self, place: str) -> list[Move]:
        """Every move that could be meant there, legal or not, the most obvious first."""
        state = self._view.state
        board = state.rules.board
        land = board.lands.index.get(place)
        if state.phase in (RETREAT, TARGET, MONUMENT):
            if picks.target_table(state) not in picks.ON_THE_MAP:
                return []
            if land is not None and picks.target_table(state) == "areas" and board.area_of[land] != NONE:
                return [Move(moves.PICK, board.areas.ids[board.area_of[land]])]
            return [Move(moves.PICK, place)]
        if state.phase == BEFORE and land in state.rules.empires[state.turn.major].start_lands:
            return [START_MOVE]
        if state.phase not in (BEFORE, BUILD):
            return []
        if land is None:
            return [] if state.rules.settings.lends_fleets else [Move(moves.FLEET, place)]
        units = (
            (moves.ARMY, moves.FORT, moves.FORTRESS) if state.options.fortresses else (moves.ARMY, moves.FORT)
        )
        return [Move(unit, place) for unit in units]

    def _meant(self, place: str, legal: set[Move]) -> Move | None:
        if self.unit and self._view.state.phase == BUILD:
            return Move(self.unit, place)
        possible = self._moves_at(place)
        return next((move for move in possible if move in legal), possible[0] if possible else None)

    def _clicked(self, place: str) -> None:
        if self._session.can_act and (move := self._meant(place, set(self._view.moves()))):
            self.chosen.emit(move)

    def _moved(self, _seat: int, move: Move) -> None:
        if self.unit and move.verb != moves.ARMY:
            self.unit = None  # forts and fleets are seldom built in runs
            self.unit_changed.emit()

    def _describe(self, place: str) -> str:
        view = self._view
        lines = [place_name(view.state.rules, place), *contents_lines(view, place)]
        lines += filter(None, [worth_line(view, place), forbidden_line(view, place)])
        if self._session.can_act:
            legal = set(view.moves())
            if (move := self._meant(place, legal)) is not None and move in legal:
                lines += stakes_lines(view, move)
        return "\n".join(lines)

    def _open_menu(self, place: str, position: QPoint) -> None:
        view, menu = self._view, QMenu(self._map)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setToolTipsVisible(True)
        reasons = []
        for move in self._moves_at(place) if self._session.can_act else []:
            reason = view.refusal(move)
            if reason is None or move.verb in moves.BUILDS:
                action = menu.addAction(literal(move_text(view, move)), partial(self.chosen.emit, move))
                action.setEnabled(reason is None)
                action.setToolTip(tooltip(reason or ""))
            reasons.append(reason)
        if reasons and all(reasons):
            menu.addAction(literal(reasons[0] or "")).setEnabled(False)
        menu.addSeparator()
        name = place_name(view.state.rules, place)
        menu.addAction(literal(f"About {name}"), lambda: self.information_wanted.emit(place))
        menu.popup(position)
