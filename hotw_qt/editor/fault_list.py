"""The foot of the editor: whether the variant can be played, and every fault in it."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.layouts import Growing, across, down
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label, tooltip

_ICONS = {"good": "check-circle-fill", "warning": "warning-fill", "error": "x-circle-fill"}
_LINES_IN_VIEW = 3
_REMARK_MS = 12_000


class FaultList(QWidget):
    """The list opens at the first fault and stays until `tidy`, so that a map does not keep jumping."""

    picked = Signal(object)  # a Fault

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._sign, self.verdict, self.remark = QLabel(), label(), label()
        self.verdict.setStyleSheet("font-weight: bold")
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self.remark.clear)
        self.list = LineList("Faults", padding=1, empty="No faults are left.")
        self.list.hide()
        self.list.setFixedHeight(_LINES_IN_VIEW * 22 + 3)
        self.list.setUniformItemSizes(True)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.picked.connect(self._pick)
        top = across(self._sign, self.verdict, 18, Growing(self.remark))
        self.setLayout(down(top, self.list, spacing=3, margins=(9, 0, 9, 6)))
        document.checked.connect(self.refresh)
        document.said.connect(self._remark)
        theme.watch(self, self.refresh)
        self.refresh()

    def refresh(self) -> None:
        faults = self._document.faults
        tone = faults[0].severity if faults else "good"
        self._sign.setPixmap(icon(_ICONS[tone], tone).pixmap(18, 18))
        self.verdict.setText(self._document.verdict())
        lines = [
            Line(fault.message, number, icon(_ICONS[fault.severity], fault.severity))
            for number, fault in enumerate(faults)
        ]
        self.list.show_lines(lines)
        if lines:
            self.list.show()

    def tidy(self) -> None:
        self.list.setVisible(bool(self.list.lines))

    def _pick(self, number: int) -> None:
        message = self._document.faults[number].message
        self._document.check()  # an edit a moment ago may have moved its row
        faults = self._document.faults
        same = (fault for fault in (*faults[number : number + 1], *faults) if fault.message == message)
        if fault := next(same, None):
            self.picked.emit(fault)

    def _remark(self, text: str, tone: str) -> None:
        ink = getattr(theme.colours(), "muted" if tone == "good" else tone)
        self.remark.setStyleSheet(f"color: {ink}" + ("" if tone == "good" else "; font-weight: bold"))
        self.remark.setText(text)
        self.remark.setToolTip(tooltip(text))
        self._remark_timer.start()
