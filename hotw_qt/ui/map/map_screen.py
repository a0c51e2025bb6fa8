"""A game's screen with a map in the middle: the wiring that every such game needs."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QWidget

from hotw_qt.core.game import AnyView
from hotw_qt.core.past import DamagedJournalError, reading_journal
from hotw_qt.ui.map.jump_map import JumpMap
from hotw_qt.ui.map.options import SMOOTH_SCROLLING
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.map.pictures import paint_board
from hotw_qt.ui.map.scene import AtlasScene
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.stage import Stage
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
        atlas.marks_open_places = True
        session.view_changed.connect(self._rest_unless_asked)
        SMOOTH_SCROLLING.watch(self, self._follow_preferences)
        self._follow_preferences()

    def central_widget(self) -> QWidget:
        return self.map

    def docks(self) -> Mapping[Dock, Callable[[], QWidget]]:
        return {_JUMP_MAP: lambda: JumpMap(self.map)}

    @classmethod
    def holders(cls, view: AnyView) -> Mapping[str, str]:
        """The colour of each place that a player holds."""
        raise NotImplementedError

    def time_lapse(self) -> QWidget | None:
        from hotw_qt.ui.map.time_lapse import TimeLapse

        try:
            with reading_journal():
                marks = self.charts().marks(self.session.present)
        except DamagedJournalError:
            return None
        return TimeLapse(self.atlas, self.session.present, marks, self.holders) if marks else None

    def hand_keyboard_to(self, widget: QWidget) -> None:
        """Unless the person is typing, or reading a list."""
        if not isinstance(self.stage.window().focusWidget(), QLineEdit | QAbstractItemView):
            widget.setFocus()

    def take_keyboard_from(self, holder: QWidget) -> None:
        """Before its buttons go, or Qt would pass the keyboard to whatever is next in line."""
        if (focused := self.stage.window().focusWidget()) is not None and holder.isAncestorOf(focused):
            self.map.setFocus()

    def go_to(self, place: str) -> None:
        if place in self.atlas.anchors:
            self.map.reveal(place)
            self.map.cursor_place = place
            self.map.pulse(place)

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

    def _rest_unless_asked(self) -> None:
        if not self.session.can_act:
            self.map.rest()

    def _follow_preferences(self) -> None:
        self.map.smooth_scrolling = SMOOTH_SCROLLING.value
