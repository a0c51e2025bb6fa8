"""The tutor's words and buttons, in a strip above the map, where they hide nothing."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QMenu, QProgressBar, QVBoxLayout, QWidget

from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.widgets.text import button, label

_USUAL_HEIGHT = 98


class TutorStrip(QWidget):
    next_wanted = Signal()
    play_on_wanted = Signal()
    title_wanted = Signal()

    def __init__(self, steps: int) -> None:
        super().__init__()
        self.setAccessibleName("Tutor")
        self.title, self.count = label(role="heading"), label(role="caption")
        self._progress = QProgressBar(maximum=steps, textVisible=False)
        self._progress.setFixedSize(158, 8)
        self._progress.setAccessibleName("Progress")
        self.text, self.task = label(wrap=True), label(wrap=True)
        self.text.setFont(sans(15, pixels=True))
        self.task.setFont(sans(15, bold=True, pixels=True))
        self.next = button("Next", self.next_wanted.emit, primary=True)
        self.next.setAutoDefault(True)  # so that Enter presses it
        self.play_on = button("Play on", self.play_on_wanted.emit, primary=True)
        self.to_title = button("Title page", self.title_wanted.emit)
        self.leave = button("Leave")
        self.leave.setAccessibleName("Leave the tutor")
        menu = QMenu(self)
        menu.addAction("&Play on without the tutor", self.play_on_wanted.emit)
        menu.addAction("Back to the &title page", self.title_wanted.emit)
        self.leave.setMenu(menu)
        self._lay_out()
        theme.watch(self, self._colour)
        self._colour()

    def show_step(self, number: int, title: str, text: str, task: str, is_reading: bool) -> None:
        is_last, is_new = number == self._progress.maximum(), text != self.text.text()
        self._progress.setValue(number)
        self.count.setText(f"Tutor · step {number} of {self._progress.maximum()}")
        self.title.setText(title)
        self.text.setText(text)
        self.task.setText(task)
        self.next.setEnabled(is_reading)
        for each in (self.next, self.leave):
            each.setVisible(not is_last)
        for each in (self.play_on, self.to_title):
            each.setVisible(is_last)
        if is_new and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, f"{title}. {text} {task}"))

    def event(self, event: QEvent) -> bool:
        # The layout knows the height of new words only once it has been asked to lay them out.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._make_room()
        return super().event(event)

    def _make_room(self) -> None:
        """A dock does not ask how tall its wrapped words are."""
        if self.isVisible():
            self.setMinimumHeight(max(_USUAL_HEIGHT, self.heightForWidth(self.width())))

    def _colour(self) -> None:
        self.task.setStyleSheet(f"color: {theme.colours().accent}")

    def _lay_out(self) -> None:
        heading = QVBoxLayout()
        heading.setSpacing(3)
        heading.addStretch()
        for widget in (self.count, self.title, self._progress):
            heading.addWidget(widget)
        heading.addStretch()
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(self.text)
        words.addWidget(self.task)
        words.addStretch()
        buttons = QGridLayout()
        for row, pair in enumerate(((self.next, self.play_on), (self.leave, self.to_title))):
            for each in pair:
                each.setFixedWidth(96)
                buttons.addWidget(each, row, 0, Qt.AlignmentFlag.AlignVCenter)
        frame = QFrame()
        frame.setProperty("role", "notice")
        row_of_all = QHBoxLayout(frame)
        row_of_all.setContentsMargins(12, 4, 8, 4)
        row_of_all.setSpacing(14)
        row_of_all.addLayout(heading)
        row_of_all.addLayout(words, 1)
        row_of_all.addLayout(buttons)
        outer = QHBoxLayout(self)
        outer.setContentsMargins(4, 4, 2, 0)
        outer.addWidget(frame)
        self.setMinimumHeight(_USUAL_HEIGHT)
