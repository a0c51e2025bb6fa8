"""The head of the decision dock: whose move it is, and the playback controls."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSlider, QToolButton, QWidget

from hotw_qt.ui.features.network.your_move import YOUR_MOVE, is_wanted
from hotw_qt.ui.theme.icons import icon, swatch
from hotw_qt.ui.widgets.lettering import ShortLabel
from hotw_qt.ui.widgets.text import button
from hotw_qt.ui.window.context import GameContext
from hotw_qt.ui.window.pacing import SECONDS_PER_MOVE, SPEED
from hotw_qt.ui.window.title_page import APPLICATION_NAME

_PAUSED_BANNER = "paused"


class TurnStatus(QWidget):
    def __init__(self, game: GameContext) -> None:
        super().__init__()
        self._game, self._session, session = game, game.session, game.session
        self._pause = game.app.action("pause")
        self._pause.setCheckable(True)
        self.whose_move = ShortLabel(role="subheading")
        self._colour = QLabel()
        self._colour.setContentsMargins(0, 0, 4, 0)
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setRange(1, len(SECONDS_PER_MOVE))
        self.speed.setPageStep(1)
        self.speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.speed.setFixedWidth(58)
        self.speed.setAccessibleName(SPEED.label)
        self.speed.valueChanged.connect(SPEED.set)
        row = QHBoxLayout(self)
        row.setContentsMargins(9, 2, 6, 0)
        row.setSpacing(1)
        self._controls = (_button(self._pause), _button(game.app.action("skip")), self.speed)
        self.replace = button("Replace…", lambda: game.app.action("replace-player").trigger())
        self.replace.setStyleSheet("QPushButton { padding: 1px 6px; min-height: 0 }")  # the head is low
        self.replace.setToolTip("Give this seat to a computer or to another person.")
        self.replace.hide()
        for widget in (self._colour, self.whose_move, self.replace, *self._controls):
            row.addWidget(widget, widget is self.whose_move)
        self._show_speed()
        SPEED.watch(self, self._show_speed)
        session.status_changed.connect(self._refresh)
        session.view_changed.connect(self._refresh)

    def _show_speed(self) -> None:
        self.speed.blockSignals(True)
        self.speed.setValue(SPEED.value)
        self.speed.blockSignals(False)
        shared = ". The slowest that any player has chosen is used." * self._session.network.is_online
        self.speed.setToolTip(f"{SPEED.label}: {SPEED.value} of {len(SECONDS_PER_MOVE)}{shared}")

    def _refresh(self) -> None:
        session, game = self._session, self._game
        view = session.view
        can_replace = self._is_held_up() and not session.network.is_guest
        self.replace.setVisible(can_replace)
        for control in self._controls:
            is_of_use = (control is self.speed and not self._is_held_up()) or not session.network.is_online
            control.setVisible(is_of_use and not (session.is_over or session.in_past))
        self._show_speed()
        self.whose_move.setText(self._whose_move())
        self._colour.setVisible(view.to_act is not None)
        if view.to_act is not None:
            disc = swatch(view.setup.seats[view.to_act].colour)
            self._colour.setPixmap(disc.pixmap(QSize(16, 16), self.devicePixelRatioF()))
        paused = session.pacing.paused
        self._pause.setChecked(paused)
        self._pause.setVisible(paused or not session.network.is_online)
        game.app.action("skip").setVisible(not session.network.is_online)
        self._pause.setIcon(icon("play-fill" if paused else "pause-fill"))
        self._pause.setIconVisibleInMenu(False)
        if not (paused and session.computer_to_act and not session.in_past):
            game.stage.close_banner(_PAUSED_BANNER)
        elif _PAUSED_BANNER not in game.stage.banners:
            resume = {"Resume": self._pause.trigger}
            game.stage.show_banner(_PAUSED_BANNER, "Computer turns are paused.", buttons=resume)
        mark = "● Your move" if YOUR_MOVE.value and is_wanted(session) else ""
        names = [mark, session.files.name, session.definition.title, APPLICATION_NAME]
        game.app.widget.setWindowTitle(
            " – ".join(dict.fromkeys(filter(None, names))).replace("[*]", "[*][*]")
        )

    def _is_held_up(self) -> bool:
        session, seat = self._session, self._session.present.to_act
        if seat is None or session.in_past:
            return False
        return bool(session.network.absence(seat, not session.computer_to_act))

    def _whose_move(self) -> str:
        session, view = self._session, self._session.view
        if view.to_act is None:
            return "The game is over"
        seat = view.setup.seats[view.to_act]
        parts = self._game.screen.fixed_seats(view.game, len(view.setup.seats)) or ()
        is_its_part = seat.computer is not None and not seat.computer.bot
        name = next((part.title for part in parts if is_its_part and part.id == seat.id), seat.name)
        if session.in_past:
            return f"Replay: {name} to move"
        if session.is_move_on_its_way and session.network.is_cut_off:
            return "Your move waits to be sent"
        if session.can_act or session.is_move_on_its_way:
            return "The advisor is playing…" if session.is_advisor_playing else f"Your move, {name}"
        if absence := session.network.absence(view.to_act, not session.computer_to_act):
            return f"{name}’s move ({absence})"
        return f"{name} is playing…" if session.computer_to_act else f"Waiting for {name}"


def _button(action: QAction) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setIconSize(QSize(14, 14))
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a shortcut
    made.setAccessibleName(action.iconText())
    return made
