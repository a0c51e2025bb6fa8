"""A newcomer who knows no rules: they press Next, and click wherever the arrow points."""

from PySide6.QtCore import Qt

from hotw_qt.games.history.ui.features.tutor.guide import Guide
from hotw_qt.games.history.ui.features.tutor.lesson import LESSON
from tests.games.history.ui.screens import press
from tests.ui.windows import match_of, start_tutor

PATIENCE = 60_000


class Learner:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        start_tutor(window, "History of the World")
        self.session, self.screen = window.session, window.game_screen
        self.guide = self.session.findChild(Guide)
        self.strip = self.guide.strip
        self.read = {}  # the words of each step, by its title

    @property
    def title(self):
        return self.strip.title.text()

    @property
    def moves_made(self):
        return [entry.move for entry in match_of(self.session).journal if entry.seat == 0]

    @property
    def toast(self):
        return self.window.stage.toasts[-1].text

    def wait(self):
        """Until something is wanted of them, and they can read all of it."""
        self.qtbot.waitUntil(lambda: self.session.can_act or self.guide.step.is_reading, timeout=PATIENCE)
        self.qtbot.wait(1)
        for line in (self.strip.text, self.strip.task):
            self.qtbot.waitUntil(lambda line=line: line.height() >= line.heightForWidth(line.width()))
        self.read[self.title] = self.strip.text.text()

    def follow_arrow(self):
        """The click goes to whatever is on top there, so a covered target fails."""
        pointer = self.guide.pointer
        self.qtbot.waitUntil(lambda: pointer.follow() or pointer.isVisible(), timeout=PATIENCE)
        centre = pointer.ringed.center()
        widget = self.window.childAt(centre)
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(self.window, centre))

    def take_step(self):
        step, before = self.guide.step, len(self.moves_made)
        if step.is_reading:
            press(self.qtbot, self.strip.next)
        elif step.move is not None:
            self.follow_arrow()
            assert self.moves_made[before:] == [str(step.move)]
        else:
            self.window.action("advisor-move").trigger()
            self.qtbot.waitUntil(lambda: len(self.moves_made) > before, timeout=PATIENCE)

    def go_to(self, title):
        assert title in [step.title for step in LESSON]
        self.wait()
        while self.title != title:
            self.take_step()
            self.wait()
        return self
