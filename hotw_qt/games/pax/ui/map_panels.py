"""The sheets that the person opens: a place, or a gauge's causes."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import space_of
from hotw_qt.games.pax.ui.announcements import BATTLES
from hotw_qt.games.pax.ui.decisions import Decisions
from hotw_qt.games.pax.ui.map_play import MapPlay
from hotw_qt.games.pax.ui.news import NEWS, WAR
from hotw_qt.games.pax.ui.place_panel import PlacePanel
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.stage import Stage

PLACE, REPORT = "place", "report"
_SCROLL_BAR = 14


class MapPanels(QObject):
    place_wanted = Signal(str)

    def __init__(self, stage: Stage, map_view: AtlasView, play: MapPlay, decisions: Decisions) -> None:
        super().__init__(map_view)
        self._decisions = decisions
        self._stage, self._map, self._play = stage, map_view, play
        self.place_panel: PlacePanel | None = None
        self._report: tuple[PageLabel, Callable[[State], Page]] | None = None
        self._by_keyboard, self._chosen = False, ("", "")
        play.changed.connect(self._refresh)
        stage.panel_closed.connect(self._closed)
        stage.escapes.append(self._put_down)
        map_view.installEventFilter(self)

    def show_report(self, title: str, write: Callable[[State], Page]) -> None:
        """It is kept up to date. Asking for the one that is open closes it."""
        if REPORT in self._stage.panels and self._stage.panels[REPORT].accessibleName() == title:
            self._stage.close_panel(REPORT)
            return
        sheet = PageLabel(write(self._play.state), is_sheet=True)
        sheet.place_wanted.connect(self.place_wanted)
        self._play.open_place("")
        self._stage.close_panel(BATTLES)
        self._stage.show_panel(REPORT, sheet, title=title).is_wanted_whole = True
        self._report = sheet, write

    def switch_focus(self) -> None:
        """From the map to each open panel in turn, and back."""
        panels = self._stage.panels
        sheets = [
            panels[key].widget for key in (PLACE, REPORT, WAR, NEWS) if key in panels and panels[key].is_open
        ]
        stops = [*sheets, *filter(None, [self._decisions.panel])]
        current = next((index for index, each in enumerate(stops) if _has_focus(each)), -1)
        following = [*stops, self._map][current + 1]
        if isinstance(following, PlacePanel):
            following.take_focus()
        else:
            following.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._by_keyboard = True
        elif event.type() == QEvent.Type.KeyRelease:
            self._by_keyboard = False
        return False

    def _refresh(self) -> None:
        play, stage = self._play, self._stage
        if self._report:
            self._report[0].show_page(self._report[1](play.state))
        was_chosen, self._chosen = self._chosen, (play.place, play.tool)
        is_new_choice = self._chosen != was_chosen
        if is_new_choice and any(self._chosen):
            for key in (NEWS, WAR, BATTLES, REPORT):
                stage.close_panel(key)
        if not play.place:
            stage.close_panel(PLACE)
            return
        had_focus = self.place_panel is not None and _has_focus(self.place_panel)
        kind = self.place_panel.focused_kind if self.place_panel and had_focus else ""
        self.place_panel = PlacePanel(play, stage.sheets.width() - _SCROLL_BAR)
        title = play.state.rules.name(space_of(play.place))
        # A place that was left open gives way to whatever has been announced since.
        is_folded = not is_new_choice and any(
            each.is_open for key, each in stage.panels.items() if key != PLACE
        )
        stage.show_panel(PLACE, self.place_panel, title=title, folded=is_folded).is_wanted_whole = True
        if not is_folded and (self._by_keyboard or had_focus):
            self._map.setFocus()
            self.place_panel.take_focus(kind)
        self._by_keyboard = False

    def _put_down(self) -> bool:
        has_something = bool(self._play.place or self._play.tool)
        if has_something:
            self._play.open_place("")
        return has_something

    def _closed(self, key: str) -> None:
        if key == REPORT:
            self._report = None
        elif key == PLACE:
            self.place_panel = None
            if self._play.place:
                self._play.open_place("")
        panels = self._stage.panels
        if PLACE in panels and not any(each.is_open for each in panels.values()):
            self._stage.sheets.set_open(panels[PLACE], True)


def _has_focus(widget: QWidget) -> bool:
    focused = QApplication.focusWidget()
    return focused is not None and (focused is widget or widget.isAncestorOf(focused))
