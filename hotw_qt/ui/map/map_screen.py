"""A game's screen with a map in the middle: the wiring that every such game needs."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.ui.map.jump_map import JumpMap
from hotw_qt.ui.map.options import SMOOTH_SCROLLING
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.pictures import paint_board
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.game_screen import GameScreen
from hotw_qt.ui.window.placing import Dock
from hotw_qt.ui.window.session import Session
from rules_db.rows import RuleSet

_JUMP_MAP = Dock("jump-map", "Jump map", visible=False, menu="Map", order=600)


class MapScreen(GameScreen):
    def __init__(self, session: Session, stage: Stage, atlas: AtlasScene) -> None:
        super().__init__(session, stage)
        atlas.setParent(self)
        self.atlas, self.map, self.overlays = atlas, AtlasView(atlas), Overlays(atlas)
        self.status = label()
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.map.place_hovered.connect(self.show_status)
        SMOOTH_SCROLLING.watch(self, self._follow_preferences)
        self._follow_preferences()

    def central_widget(self) -> QWidget:
        return self.map

    def status_widget(self) -> QWidget:
        return self.status

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {_JUMP_MAP: lambda: JumpMap(self.map)}

    def status_line(self, place: str) -> str:
        raise NotImplementedError

    def show_status(self, place: str | None) -> None:
        self.status.setText(self.status_line(place) if place else "")

    def go_to(self, place: str) -> None:
        if place in self.atlas.anchors:
            self.map.reveal(place)
            self.map.cursor_place = place
            self.map.pulse(place)
            self.show_status(place)

    @classmethod
    def scene_of(cls, view: AnyView, rule_set: RuleSet) -> AtlasScene:
        """The board with its pieces, for a picture."""
        raise NotImplementedError

    @classmethod
    def paint_board(cls, painter: QPainter, target: QRectF, view: AnyView, rule_set: RuleSet) -> None:
        scene = cls.scene_of(view, rule_set)
        size = scene.terrain.bounds.size().scaled(target.size(), Qt.AspectRatioMode.KeepAspectRatio)
        painter.save()
        painter.translate(target.center().x() - size.width() / 2, target.center().y() - size.height() / 2)
        paint_board(painter, scene, round(size.width()))
        painter.restore()

    def _follow_preferences(self) -> None:
        self.map.smooth_scrolling = SMOOTH_SCROLLING.value
