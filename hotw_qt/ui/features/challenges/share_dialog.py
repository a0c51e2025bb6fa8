"""Shows this game's challenge code, to copy or to read aloud."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.core.protocol import messages, requests
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, set_role
from hotw_qt.ui.window.session import Session

_EXPLANATION = (
    "This code gives a friend the same rules, opponents, seat and deal. "
    "The dice and draws stay the same for as long as their moves do."
)


class ShareDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle("Challenge a friend")
        self._session, self._answer = session, messages.ChallengeCode("")
        setup, scores = session.present.setup, session.present.game.scores(session.present.state)
        self.seat = QComboBox()
        self.seat.setAccessibleName("Whose seat")
        for index in sorted(setup.people, key=lambda index: -scores[index]):
            self.seat.addItem(
                swatch(setup.seats[index].colour), f"The seat of {setup.seats[index].name}", index
            )
        self.seat.setCurrentIndex(max(0, self.seat.findData(session.viewer)))
        self.with_score = QCheckBox("Give the score to beat")
        self.with_score.setChecked(session.is_over)
        self.code, self.remark = label(role="code", wrap=True), label(role="muted")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy = button("Copy the code", lambda: self._copy(self._answer.code), primary=True)
        self.invite = button("Copy an invitation", lambda: self._copy(self._invitation()))
        self._lay_out(has_others=len(setup.people) > 1)
        session.heard.connect(self._hear)
        self.seat.activated.connect(self._ask)
        self.with_score.clicked.connect(self._ask)
        self._ask()
        self.copy.setFocus()
        self.resize(600, self.heightForWidth(600))

    def _lay_out(self, has_others: bool) -> None:
        stand_ins = (
            f" Computers of {self._session.definition.default_skill} skill take the other people’s seats."
        )
        choices, foot = QHBoxLayout(), QHBoxLayout()
        choices.addWidget(self.with_score, 1)
        choices.addWidget(self.seat)
        foot.addWidget(self.remark, 1)
        for each in (button("Close", self.reject), self.invite, self.copy):
            foot.addWidget(each)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 14, 22, 16)
        column.setSpacing(10)
        column.addWidget(label("Challenge a friend", "title"))
        column.addWidget(label(_EXPLANATION + stand_ins * has_others, wrap=True))
        column.addWidget(self.code, 1)
        column.addLayout(choices)
        column.addLayout(foot)
        self.seat.setVisible(has_others)
        self.with_score.setVisible(self._session.is_over)

    def _ask(self) -> None:
        self._session.send(requests.MakeChallenge(self.seat.currentData(), self.with_score.isChecked()))

    def _hear(self, message: messages.Message) -> None:
        if isinstance(message, messages.ChallengeCode):
            self._answer, score = message, message.score_to_beat
            self.code.setText(message.code or message.refusal)
            set_role(self.code, "code" if message.code else "error")
            self.with_score.setText("Give the score to beat" + ("" if score is None else f": {score}"))
            self.remark.clear()
            for each in (self.copy, self.invite):
                each.setEnabled(bool(message.code))

    def _invitation(self) -> str:
        title, score = self._session.definition.title, self._answer.score_to_beat
        dare = f"Try my deal in {title}." if score is None else f"Can you beat {score} in {title}?"
        return f"{dare} Choose “Play a challenge” and paste this: {self._answer.code}"

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.remark.setText("Copied.")
