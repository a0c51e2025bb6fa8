"""The Music and sound dialog: what is playing, and every choice about it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.ui.features.options.dialog import control_for
from hotw_qt.ui.features.sound.jukebox import Jukebox
from hotw_qt.ui.features.sound.options import (
    CHOSEN,
    EFFECTS,
    EFFECTS_VOLUME,
    MUSIC,
    MUSIC_VOLUME,
    ORDER,
    REPEAT,
)
from hotw_qt.ui.features.sound.recordings import THEMES, Effect, Theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label


class MusicDialog(Dialog):
    def __init__(self, jukebox: Jukebox, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Music and sound")
        self._jukebox = jukebox
        self.now_playing = label(role="heading")
        self.detail = label(role="muted")
        self.ticks = {theme: QCheckBox(theme.title) for theme in THEMES}
        self.play_buttons = {theme: QToolButton() for theme in THEMES}
        done = button("Done", self.accept, primary=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.setSpacing(12)
        column.addWidget(label("Music and sound", "title"))
        column.addWidget(self._card())
        column.addLayout(self._switches())
        column.addLayout(self._themes())
        column.addLayout(self._order())
        column.addWidget(done, alignment=Qt.AlignmentFlag.AlignRight)
        done.setDefault(True)
        jukebox.changed.connect(self._show_state)
        CHOSEN.watch(self, self._show_state)
        EFFECTS_VOLUME.watch(self, lambda: jukebox.play_effect(Effect.FORT))
        self._show_state()
        self.setMinimumWidth(500)

    def _card(self) -> QFrame:
        card = QFrame()
        card.setProperty("role", "card")
        column = QVBoxLayout(card)
        column.setSpacing(0)
        for line in (label("NOW PLAYING", "caption"), self.now_playing, self.detail):
            column.addWidget(line)
        return card

    def _switches(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        for row, (switch, volume) in enumerate(((MUSIC, MUSIC_VOLUME), (EFFECTS, EFFECTS_VOLUME))):
            grid.addWidget(control_for(switch), row, 0)
            slider = control_for(volume)
            slider.setAccessibleName(volume.label)
            slider.setToolTip(volume.label)
            grid.addWidget(slider, row, 1)
        return grid

    def _themes(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label("THEMES TO PLAY", "caption"), 0, 0)
        for row, theme in enumerate(THEMES, start=1):
            play = self.play_buttons[theme]
            play.setAccessibleName(f"Play {theme.title}")
            play.setToolTip("Play this now")
            play.clicked.connect(partial(self._play, theme))
            self.ticks[theme].clicked.connect(self._choose)
            for column, widget in enumerate((self.ticks[theme], label(theme.instruments, "muted"), play)):
                grid.addWidget(widget, row, column)
        return grid

    def _order(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(label(ORDER.label))
        picker = control_for(ORDER)
        picker.setAccessibleName(ORDER.label)
        row.addWidget(picker, 1)
        row.addSpacing(18)
        row.addWidget(control_for(REPEAT))
        return row

    def _play(self, theme: Theme, _checked: bool = False) -> None:
        self._jukebox.play_theme(theme)

    def _choose(self) -> None:
        CHOSEN.set([theme.number for theme, tick in self.ticks.items() if tick.isChecked()])

    def _show_state(self) -> None:
        playing = self._jukebox.playing
        self.now_playing.setText(playing.title if playing else "Nothing")
        self.detail.setText(playing.instruments if playing else self._reason_for_silence())
        for theme in THEMES:
            self.ticks[theme].setChecked(theme.number in CHOSEN.value)
            self.play_buttons[theme].setIcon(
                icon("speaker-high-fill", "accent") if theme == playing else icon("play")
            )

    def _reason_for_silence(self) -> str:
        if self._jukebox.device_missing:
            return "No sound device was found."
        if not MUSIC.value:
            return "Music is turned off."
        return "Press a theme’s play button to hear it." if CHOSEN.value else "No theme is ticked."
