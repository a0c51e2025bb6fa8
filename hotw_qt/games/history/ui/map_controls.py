"""What this game puts in the Map menu and toolbar: its modes, its markers and its oceans."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.board.contents import MarkerKind
from hotw_qt.games.history.ui.board.pieces import BoardPieces
from hotw_qt.games.history.ui.map_modes import MAP_MODES
from hotw_qt.ui.map.map_menu import MapMenu, command
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.theme import theme
from hotw_qt.ui.widgets.finder import Finder
from hotw_qt.ui.widgets.text import literal
from hotw_qt.ui.window.placing import PlacedAction


class MapControls(QObject):
    place_wanted = Signal(str)
    empire_wanted = Signal(int)
    information_wanted = Signal()

    def __init__(
        self,
        map_view: AtlasView,
        pieces: BoardPieces,
        overlays: Overlays,
        view: HistoryView,
    ) -> None:
        super().__init__(map_view)
        self._map, self._overlays, self._view = map_view, overlays, view

        self._modes = list(MAP_MODES.values())
        explanations = {mode.label: mode.help for mode in self._modes}
        self.menu = MapMenu(map_view, MarkerKind, explanations, self._finder(view.state.rules))
        self.menu.kinds_chosen.connect(pieces.show_kinds)
        self.menu.mode.currentIndexChanged.connect(self._colour)
        theme.watch(self, self._colour)

    def show_view(self, view: HistoryView) -> None:
        self._view = view

        self._colour()

    def actions(self) -> list[PlacedAction]:
        about = command(self, "&Land information", self.information_wanted.emit, "I")
        return [
            *self.menu.actions(),
            PlacedAction(about, "Map", order=510),
            PlacedAction(self._ocean_menu().menuAction(), "Map", order=520),
        ]

    def _colour(self) -> None:
        tints, badges = self._modes[self.menu.mode.currentIndex()].colouring(self._view)
        self._map.atlas.set_tints(tints)
        self._overlays.show("mode", badges)

    def _ocean_menu(self) -> QMenu:
        menu, board = QMenu("&Go to the fleets of", self._map), self._view.state.rules.board
        for ocean in members(board.waters.mask(board.waters.ids) & ~board.seas):
            wanted = partial(self.place_wanted.emit, board.waters.ids[ocean])
            menu.addAction(command(self, literal(board.waters.names[ocean]), wanted))
        menu.setEnabled(not menu.isEmpty())
        return menu

    def _finder(self, rules: Rules) -> Finder:
        found: dict[str, Callable[[], None]] = {}
        for names in (rules.board.lands, rules.board.waters):
            found |= {
                n: partial(self.place_wanted.emit, id_) for id_, n in zip(names.ids, names.names, strict=True)
            }
        for index, empire in enumerate(rules.empires):
            found[f"{empire.name} (empire)"] = partial(self.empire_wanted.emit, index)
        return Finder("Find a place or empire", found, self._map)
