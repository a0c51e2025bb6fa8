"""The foot of the editor: whether the variant can be played, and every fault in it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.layouts import Growing, across, down
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label, tooltip
from rules_db.rows import Fault

_ICONS = {"good": "check-circle-fill", "warning": "warning-fill", "error": "x-circle-fill"}
_LINES_IN_VIEW = 3
_REMARK_MS = 12_000


class FaultList(QWidget):
    """The list opens for a fault that the page does not show, and closes when no fault is left."""

    picked = Signal(object)  # a Fault

    def __init__(self, document: Document, is_on_page: Callable[[Fault], bool]) -> None:
        super().__init__()
        self._document, self._is_on_page = document, is_on_page
        self._sign, self.verdict, self.remark = QLabel(), label(), label()
        self.verdict.setStyleSheet("font-weight: bold")
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self.remark.clear)
        self.list = LineList("Faults", padding=1)
        self.list.hide()
        self.list.setFixedHeight(_LINES_IN_VIEW * 22 + 3)
        self.list.setUniformItemSizes(True)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.picked.connect(self._pick)
        self.opener = QToolButton()
        self.opener.setText("Show the list")
        self.opener.setStyleSheet("padding: 0 4px; text-decoration: underline")
        self.opener.setFixedHeight(18)  # no taller than the sign, or the page would move when it appears
        self.opener.clicked.connect(lambda: self._set_open(True))
        top = across(self._sign, self.verdict, self.opener, 18, Growing(self.remark))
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
            Line(self._with_its_table(fault), number, icon(_ICONS[fault.severity], fault.severity))
            for number, fault in enumerate(faults)
        ]
        self.list.show_lines(lines)
        if lines and not self.list.isHidden():
            return  # it stays open while faults are being mended, so that the page does not keep jumping
        self.tidy()

    def tidy(self) -> None:
        self._set_open(not all(map(self._is_on_page, self._document.faults)))

    def _with_its_table(self, fault: Fault) -> str:
        """The list is read away from the fault's page, so each line must say where it lies."""
        table, words = self._document.schema.tables.get(fault.table), fault.message.casefold()
        if (
            table is None
            or fault.row is not None
            or table.noun.casefold() in words
            or table.label.casefold() in words
        ):
            return fault.message
        return f"{table.label}: {fault.message}"

    def _set_open(self, is_open: bool) -> None:
        self.list.setVisible(is_open)
        self.opener.setVisible(bool(self.list.lines) and not is_open)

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
