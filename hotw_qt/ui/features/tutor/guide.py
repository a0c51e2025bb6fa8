"""Takes the learner through the lesson: shows each step, points, turns back wrong moves, and leaves."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QScrollArea, QWidget

from hotw_qt.core.game import AnyMove, AnyView
from hotw_qt.core.protocol import requests
from hotw_qt.ui.features.tutor.pointer import Aim, Pointer
from hotw_qt.ui.features.tutor.step import S, Step
from hotw_qt.ui.features.tutor.strip import TutorStrip
from hotw_qt.ui.window.context import AppContext, GameContext

_HOLD = "tutor"
_CORNER = Qt.Corner.TopRightCorner


class Guide(QObject, Generic[S]):
    def __init__(self, game: GameContext, screen: S, lesson: Sequence[Step[S]]) -> None:
        super().__init__(game.session)
        window = game.app.widget
        assert isinstance(window, QMainWindow)
        self._game, self._window, self._session = game, window, game.session
        self._screen, self._lesson = screen, lesson
        self._read: set[Step[S]] = set()
        self._has_left = self._has_objected = False
        self.step: Step[S] | None = None
        self.strip = TutorStrip(len(self._lesson))
        self.strip.next_wanted.connect(self._read_on)
        self.strip.play_on_wanted.connect(self._play_on)
        self.strip.title_wanted.connect(game.app.show_title)
        self._corner_owner = window.corner(_CORNER)
        self._dock = self._dock_strip()
        self.pointer = Pointer(window, self._aim)
        self._session.vetoes.append(self._objection)
        self._session.view_changed.connect(self._follow)
        self._session.status_changed.connect(self._follow)
        self._session.closed.connect(self._session_closed)
        self._follow()

    def _dock_strip(self) -> QDockWidget:
        dock = QDockWidget("Tutor", self._window)
        dock.setObjectName("tutor")
        dock.setTitleBarWidget(QWidget(dock))
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        dock.setWidget(self.strip)
        self._window.setCorner(_CORNER, Qt.DockWidgetArea.RightDockWidgetArea)
        self._window.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, dock)
        self._window.resizeDocks([dock], [self.strip.minimumHeight()], Qt.Orientation.Vertical)
        return dock

    def _follow(self) -> None:
        view = self._session.present
        if self._has_left:
            return
        step = next(
            each for each in self._lesson if not (each.done(view) if each.done else each in self._read)
        )
        is_new, self.step = step is not self.step, step
        self.strip.show_step(
            self._lesson.index(step) + 1, step.title, step.words(view), self._task(step), step.is_reading
        )
        if is_new:
            if self._has_objected:  # the toast repeats a task that is now done
                self._has_objected = False
                self._game.stage.clear_toasts()
            (self._session.pacing.hold if step.is_reading else self._session.pacing.release)(_HOLD)
            # Once the docks have drawn the new position, and the window has announced the move.
            QTimer.singleShot(0, self, lambda: self._begin(step))

    def _task(self, step: Step[S]) -> str:
        if self._session.in_past:
            return "This is a replay. Close its bar to carry on."
        if self._session.pacing.paused and self._session.computer_to_act and not step.is_reading:
            return "Your rivals are paused. Press P to let them play."
        return (step.detour and step.detour(self._session.present)) or step.task

    def _begin(self, step: Step[S]) -> None:
        if step is not self.step or self._has_left:
            return
        if step.prepare is not None:
            step.prepare(self._screen)
        self._bring_into_view()
        if step.is_reading:
            (self.strip.play_on if step is self._lesson[-1] else self.strip.next).setFocus()
        else:
            target = step.aim(self._screen) if step.move else None
            (target if isinstance(target, QWidget) else self._screen.map).setFocus()

    def _bring_into_view(self) -> None:
        step = self.step
        if step is None or self._has_left:
            return
        if step.dock:
            self._game.docking.show(step.dock)
        target = step.aim(self._screen)
        if isinstance(target, str):
            self._screen.map.reveal(target)
            self._screen.map.cursor_place = target
        elif target is not None:
            QTimer.singleShot(0, target, partial(_scroll_to, target))
        self.pointer.follow()

    def _aim(self) -> Aim | None:
        target, map_view = self.step.aim(self._screen) if self.step else None, self._screen.map
        if target is None or self._session.in_past:
            return None
        if isinstance(target, str):
            reach = QPoint(1, 1) * (map_view.arrangement().counter // 2 + 4)
            centre = map_view.position_of(target)
            return map_view.viewport(), QRect(centre - reach, centre + reach)
        return target, target.rect()

    def _objection(self, view: AnyView, move: AnyMove) -> str | None:
        step = self.step
        assert step is not None
        if step.is_reading:
            self._has_objected = True
            return (
                f"One moment! {'Press Play on first.' if step is self._lesson[-1] else 'Press Next first.'}"
            )
        if objection := self.objection(step, view, move):
            self._has_objected = True
            self._bring_into_view()
        return objection

    def objection(self, step: Step[S], view: AnyView, move: AnyMove) -> str | None:
        """Why a move is turned back, in a step that is not only read."""
        raise NotImplementedError

    def _read_on(self) -> None:
        if self.step is not None and self.step.is_reading and self.step is not self._lesson[-1]:
            self._read.add(self.step)
            self._follow()

    def _play_on(self) -> None:
        self._leave()
        self._session.pacing.release(_HOLD)
        self._screen.map.setFocus()
        _make_ordinary(self._game.app, self._session.game_id)

    def _session_closed(self) -> None:
        """If the learner has been replaced, the game goes on in a session that is yet to be built."""
        if not self._has_left:
            self._leave()
            QTimer.singleShot(0, self._window, partial(_make_ordinary, self._game.app, self._session.game_id))

    def _leave(self) -> None:
        if self._has_left:
            return
        self._has_left = True
        self._session.vetoes.remove(self._objection)
        self.pointer.retire()
        self._window.removeDockWidget(self._dock)
        self._window.setCorner(_CORNER, self._corner_owner)
        self._dock.setObjectName("")  # the next game's layout must not find it before it is deleted
        self._dock.deleteLater()
        self.deleteLater()


def _make_ordinary(app: AppContext, game_id: str) -> None:
    if app.game is not None and app.game.session.game_id == game_id:
        app.game.session.send(requests.Autosave(begin=True))
        app.stage.toast("The game is yours now. It does not count for your record.")


def _scroll_to(widget: QWidget) -> None:
    """Shows the whole card that a button is on."""
    card = holder = widget.parentWidget()
    while holder is not None and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if holder is not None and card is not None:
        holder.ensureWidgetVisible(card, 0, 6)
        holder.ensureWidgetVisible(widget, 0, 6)
