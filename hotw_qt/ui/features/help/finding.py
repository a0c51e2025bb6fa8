"""The three ways into the manual: its contents, its index, and a search."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.ui.features.help.manual import CONTENTS, Manual, Reference, Spot
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.widgets.text import label, tooltip

_PAGE, _BLOCK, _DETAIL = (Qt.ItemDataRole.UserRole + offset for offset in range(3))
_Index = QModelIndex | QPersistentModelIndex


def _item(text: str, spot: Spot, detail: str = "") -> QStandardItem:
    item = QStandardItem(text)
    item.setEditable(False)
    item.setToolTip(tooltip(text))
    item.setAccessibleDescription(detail)
    for role, value in ((_PAGE, spot.page), (_BLOCK, spot.block), (_DETAIL, detail)):
        item.setData(value, role)
    return item


def _spot(index: _Index) -> Spot:
    return Spot(index.data(_PAGE), index.data(_BLOCK))


class Contents(QTreeView):
    chosen = Signal(object)  # a Spot

    def __init__(self, manual: Manual) -> None:
        super().__init__()
        self.items: dict[str, QStandardItem] = {}
        self._following = False
        model = QStandardItemModel(self)
        if CONTENTS in manual.pages:
            self.items[CONTENTS] = _item(manual.pages[CONTENTS].title, Spot(CONTENTS))
            model.appendRow(self.items[CONTENTS])
        for part, pages in manual.parts.items():
            heading = _item(part, Spot(pages[0].name))
            heading.setFont(serif(16, bold=True, pixels=True))
            heading.setSizeHint(QSize(0, 32))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            model.appendRow(heading)
            for page in pages:
                item = self.items[page.name] = _item(page.title, Spot(page.name))
                for section in (each for each in page.sections if each.level == 2):
                    item.appendRow(_item(section.heading, Spot(page.name, section.block)))
                model.appendRow(item)
        self.setModel(model)
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setAccessibleName("Contents")
        self.selectionModel().currentChanged.connect(self._choose)
        self.clicked.connect(self._choose)

    def follow(self, page: str) -> None:
        """Opens the page's entry, and closes the others."""
        current = self.currentIndex()
        self._following = True
        for name, item in self.items.items():
            self.setExpanded(item.index(), name == page)
        if not current.isValid() or _spot(current).page != page:
            self.setCurrentIndex(self.items[page].index())
        self._following = False

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and index.flags() & Qt.ItemFlag.ItemIsSelectable and not self._following:
            self.chosen.emit(_spot(index))


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 42)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, box = theme.colours(), option.rect.adjusted(8, 3, -6, -3)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.selection))
        for top, text, font, colour in (
            (0, index.data(), sans(14, bold=True, pixels=True), colours.ink),
            (18, index.data(_DETAIL), sans(13, pixels=True), colours.muted),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(QRect(box.left(), box.top() + top, box.width(), 19), 0, line)
        painter.restore()


class LookUp(QWidget):
    """A box to type in, over the lines that answer to it."""

    chosen = Signal(object)  # a Spot

    def __init__(self, prompt: str, find: Callable[[str], Sequence[Reference]]) -> None:
        super().__init__()
        self._find = find
        self.box = QLineEdit(placeholderText=prompt, clearButtonEnabled=True)
        self.box.setAccessibleName(prompt)
        self.lines = QStandardItemModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("What was found")
        self.list.setModel(self.lines)
        self.list.setItemDelegate(_TwoLines(self))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.nothing = label("Nothing found. Try fewer words, or the start of one.", "muted", wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        for widget in (self.box, self.nothing, self.list):
            column.addWidget(widget)
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self._fill)
        self.list.selectionModel().currentChanged.connect(self._choose)
        self.list.clicked.connect(self._choose)
        self._fill("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the box, Enter and the arrows walk through what was found."""
        step = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(
            Qt.Key(event.key())
        )
        if step and (count := self.lines.rowCount()) and not self.list.hasFocus():
            self.list.setCurrentIndex(self.lines.index((self.list.currentIndex().row() + step) % count, 0))
        else:
            super().keyPressEvent(event)

    def _fill(self, text: str) -> None:
        self.lines.clear()
        for line in self._find(text):
            self.lines.appendRow(_item(line.text, line.spot, line.detail))
        self.nothing.setVisible(bool(text.strip()) and not self.lines.rowCount())

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(_spot(index))
