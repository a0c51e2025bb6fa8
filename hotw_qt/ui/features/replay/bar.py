"""The replay's controls, in a strip above the map."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QMenu,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.ui.charts.declaration import Mark, caption
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.features.replay.replay import REPLAY_MESSAGES, REPLAY_SPEED, Replay, Stride
from hotw_qt.ui.features.replay.timeline import Timeline
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import button, icon_button, label, literal
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE


class ReplayBar(QWidget):
    branch_wanted = Signal(object)  # the seat to play alone, or None to keep the players as they are
    close_wanted = Signal()

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self.replay = replay
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(replay.seek)
        self.status = label()
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.leave = button("", self.close_wanted.emit, primary=True)
        above, below = QHBoxLayout(), QHBoxLayout()
        for control in self._transport():
            above.addWidget(control)
        above.addWidget(self.timeline, 1)
        above.addWidget(self.leave)
        above.setSpacing(1)
        below.setSpacing(8)
        for widget in (*self._playback_choices(), self.status, *self._review_choices()):
            below.addWidget(widget, stretch=widget is self.status)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 2, 6, 3)
        column.setSpacing(2)
        column.addLayout(above)
        column.addLayout(below)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.play)
        replay.moved.connect(self._refresh)
        self._refresh()

    def _transport(self) -> list[QToolButton]:
        replay, turn, period = self.replay, self.replay.charts.turn_noun, self.replay.charts.period_noun

        def jump(find: Callable[[Stride], int], stride: Stride) -> Callable[[], None]:
            return lambda: replay.seek(find(stride))

        self.back = {
            "game": icon_button("skip-back-fill", "To the start", jump(replay.before, "game")),
            "period": icon_button("rewind-fill", f"Back one {period}", jump(replay.before, "period")),
            "turn": icon_button("caret-double-left-bold", f"Back one {turn}", jump(replay.before, "turn")),
            "step": icon_button("caret-left-bold", "Back one step (Alt+Left)", jump(replay.before, "step")),
        }
        self.play = icon_button("play-fill", "Play or pause", self._play_or_pause)
        self.forward = {
            "step": icon_button("caret-right-bold", "Forward one step (Alt+Right)", replay.step),
            "turn": icon_button("caret-double-right-bold", f"Forward one {turn}", jump(replay.after, "turn")),
            "period": icon_button("fast-forward-fill", f"Forward one {period}", jump(replay.after, "period")),
            "game": icon_button("skip-forward-fill", "To the end", jump(replay.after, "game")),
        }
        for step, keys in ((self.back["step"], "Alt+Left"), (self.forward["step"], "Alt+Right")):
            step.setShortcut(keys)
            step.setAutoRepeat(True)
        return [*self.back.values(), self.play, *self.forward.values()]

    def _playback_choices(self) -> list[QWidget]:
        charts = self.replay.charts
        self.until = QComboBox()
        self.until.setAccessibleName("How far to play")
        self.until.addItem("Play to the end", "game")
        self.until.addItem(f"Play one {charts.period_noun}", "period")
        self.until.addItem(f"Play one {charts.turn_noun}", "turn")
        self.until.activated.connect(lambda: self._play() if self.replay.is_playing else None)
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setRange(1, len(SECONDS_PER_MOVE))
        self.speed.setPageStep(1)
        self.speed.setFixedWidth(80)
        self.speed.setValue(REPLAY_SPEED.value)
        self.speed.setAccessibleName(REPLAY_SPEED.label)
        self.speed.setToolTip(REPLAY_SPEED.label)
        self.speed.valueChanged.connect(REPLAY_SPEED.set)
        self.messages = icon_button("chat-text", REPLAY_MESSAGES.label)
        self.messages.setCheckable(True)
        self.messages.setChecked(REPLAY_MESSAGES.value)
        self.messages.toggled.connect(REPLAY_MESSAGES.set)
        return [self.until, label("Speed", "muted"), self.speed, self.messages]

    def _review_choices(self) -> list[QWidget]:
        self.eyes = QComboBox()
        self.eyes.setAccessibleName("Whose secrets to show")
        self.eyes.setMaximumWidth(190)
        self.eyes.addItem(icon("eye"), "Every secret shown")
        setup = self.replay.session.present.setup
        for seat, ink in zip(setup.seats, seat_inks(setup), strict=True):
            self.eyes.addItem(ink.icon(), f"As {seat.name} saw it")
        self.eyes.activated.connect(lambda row: self.replay.look_through(row - 1 if row else None))
        self.branch = button("Play on from here")
        self.branch.setToolTip("Begin a new game from this position. It does not count for your record.")
        self.branches = QMenu(self)
        self.branches.aboutToShow.connect(self._list_branches)
        self.branch.setMenu(self.branches)
        return [self.eyes, self.branch]

    def _list_branches(self) -> None:
        self.replay.pause()
        self.branches.clear()
        self.branches.addAction("With the same players", partial(self.branch_wanted.emit, None))
        if self.replay.is_of_finished_game:
            self.branches.addSeparator()
            for index, seat in enumerate(self.replay.session.present.setup.seats):
                text = literal(f"As {seat.name}, against computers")
                self.branches.addAction(text, partial(self.branch_wanted.emit, index))

    def _play_or_pause(self) -> None:
        if self.replay.is_playing:
            self.replay.pause()
        else:
            self._play()

    def _play(self) -> None:
        stride = self.until.currentData()
        if self.replay.entry == self.replay.last:
            self.replay.seek(self.replay.before(stride))
        self.replay.play(self.replay.after(stride))

    def _refresh(self) -> None:
        replay, session = self.replay, self.replay.session
        present, entry, last = session.present, replay.entry, replay.last
        marks = [*replay.marks, Mark(last, replay.charts.period_of(present.state))]
        colours = [ink.colour for ink in seat_inks(present.setup)]
        self.timeline.show_game(marks, colours, entry, last)
        self.play.setIcon(icon("pause-fill" if replay.is_playing else "play-fill", "accent"))
        self.play.setEnabled(last > 0)
        self.eyes.setVisible(replay.is_of_finished_game)
        self.eyes.setCurrentIndex(0 if replay.eyes is None else replay.eyes + 1)
        # Not while other people are still playing it: their secrets would come along.
        is_alone = len(present.setup.people) <= 1 and not session.network.is_online
        self.branch.setVisible(session.is_over or is_alone)
        self.branch.setEnabled(session.view.to_act is not None)
        self.leave.setText("Close the replay" if replay.is_of_finished_game else "Back to the game")
        self.leave.setAccessibleName(self.leave.text())
        if session.in_past:
            turn = caption(next(mark for mark in marks if mark.entry >= entry), present.setup)
            self.status.setText(" · ".join([turn, *replay.messages()[:1]]))
        else:
            where = "the end" if replay.is_of_finished_game else "the present"
            self.status.setText(f"This is {where}. Drag the timeline to go back.")
