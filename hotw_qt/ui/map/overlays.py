"""Lets map modes, the advisor and the tutor each put marks on the map without erasing the others'."""

from collections.abc import Iterable

from hotw_qt.ui.map.annotations import Arrow, Badge
from hotw_qt.ui.map.scene import AtlasScene


class Overlays:
    def __init__(self, atlas: AtlasScene) -> None:
        self._atlas = atlas
        self._layers: dict[str, tuple[list[Badge], list[Arrow]]] = {}

    def show(self, layer: str, badges: Iterable[Badge] = (), arrows: Iterable[Arrow] = ()) -> None:
        """With no badges or arrows, clears the layer."""
        marks = (list(badges), list(arrows))
        if marks == self._layers.get(layer, ([], [])):
            return
        self._layers[layer] = marks
        self._atlas.set_badges([badge for badges, _ in self._layers.values() for badge in badges])
        self._atlas.set_arrows([arrow for _, arrows in self._layers.values() for arrow in arrows])
