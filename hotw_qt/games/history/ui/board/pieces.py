"""Puts a position's pieces on an atlas."""

from collections.abc import Iterable, Mapping

from hotw_qt.games.history.ui.board.contents import LandContents, MarkerKind, WaterContents
from hotw_qt.games.history.ui.board.counters import Flotilla, LandCounter
from hotw_qt.ui.map.markers import Marker
from hotw_qt.ui.map.scene import AtlasScene

_BUILDINGS = {
    "fort": MarkerKind.FORTS,
    "fortress": MarkerKind.FORTRESSES,
    "city": MarkerKind.CITIES,
    "capital": MarkerKind.CAPITALS,
}


class BoardPieces:
    def __init__(self, atlas: AtlasScene) -> None:
        self.atlas = atlas
        self.shown_kinds = frozenset(MarkerKind)
        self._lands: dict[str, LandContents] = {}
        self._waters: dict[str, WaterContents] = {}

    def show(self, lands: Mapping[str, LandContents], waters: Mapping[str, WaterContents]) -> None:
        """Takes the whole position; a place that is left out is empty."""
        self._lands, self._waters = dict(lands), dict(waters)
        self._place_markers()

    def show_kinds(self, kinds: Iterable[MarkerKind]) -> None:
        self.shown_kinds = frozenset(kinds)
        self.atlas.show_resources(MarkerKind.RESOURCES in self.shown_kinds)
        self._place_markers()

    def _place_markers(self) -> None:
        markers: dict[str, Marker] = {}
        for place, contents in self._lands.items():
            if (visible := self._filtered(contents)) != LandContents():
                markers[place] = LandCounter(visible)
        if MarkerKind.FLEETS in self.shown_kinds:
            markers |= {
                place: Flotilla(water.fleets) for place, water in self._waters.items() if water.fleets
            }
        self.atlas.set_markers(markers)

    def _filtered(self, land: LandContents) -> LandContents:
        shown = self.shown_kinds
        monument = land.monument and MarkerKind.MONUMENTS in shown
        return LandContents(
            armies=land.armies if MarkerKind.ARMIES in shown else None,
            defence=land.defence if land.defence and _BUILDINGS[land.defence] in shown else None,
            settlement=land.settlement if land.settlement and _BUILDINGS[land.settlement] in shown else None,
            monument=monument,
            monument_colour=land.monument_colour if monument else None,
        )
