"""The score sheet: a column for each player and a row for each epoch, which opens into areas."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QVBoxLayout,
)

from hotw_qt.core.game import AnyView
from hotw_qt.core.seats import Setup
from hotw_qt.games.history.story.details import HistoryStory
from hotw_qt.games.history.ui.story.score_lines import Line, score_lines, table, team_line
from hotw_qt.ui.charts.chart import number_text
from hotw_qt.ui.charts.inks import seat_inks
from hotw_qt.ui.charts.page import StoryPage
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans
from hotw_qt.ui.theme.painting import faded
from hotw_qt.ui.widgets.lettering import RIGHT, write
from hotw_qt.ui.widgets.reports.exporting import CSV, csv_bytes
from hotw_qt.ui.widgets.text import label, tooltip

Index = QModelIndex | QPersistentModelIndex
_Role, _ROOT = Qt.ItemDataRole, QModelIndex()
_REMARK = "Click an epoch, or the total, to see where its points came from. The best of each row is shaded."


class ScoreModel(QAbstractItemModel):
    """An index's id is 0 at the top, and below that one more than its parent's row."""

    def __init__(self, lines: Sequence[Line], setup: Setup) -> None:
        super().__init__()
        self.lines, self.names = lines, [seat.name for seat in setup.seats]
        self._icons = [ink.icon() for ink in seat_inks(setup)]

    def line_at(self, index: Index) -> Line:
        above = index.internalId()
        return (self.lines[above - 1].parts if above else self.lines)[index.row()]

    def index(self, row: int, column: int, parent: Index = _ROOT) -> QModelIndex:
        if not self.hasIndex(row, column, parent):
            return QModelIndex()
        return self.createIndex(row, column, parent.row() + 1)

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        above = index.internalId()
        return self.createIndex(above - 1, 0, 0) if above else QModelIndex()

    def rowCount(self, parent: Index = _ROOT) -> int:
        if not parent.isValid():
            return len(self.lines)
        return 0 if parent.column() else len(self.line_at(parent).parts)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 1 + len(self.names)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if not section:
            return None
        name = self.names[section - 1]
        answers: dict[int, object] = {
            _Role.DisplayRole: name,
            _Role.ToolTipRole: tooltip(name),
            _Role.DecorationRole: self._icons[section - 1],
        }
        return answers.get(role)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        line = self.line_at(index)
        text = line.name
        if index.column():
            points, remark = line.cells[index.column() - 1]
            text = "" if points is None else f"{number_text(points)} {remark}".strip()
        answers: dict[int, object] = {_Role.DisplayRole: text, _Role.ToolTipRole: tooltip(text)}
        return answers.get(role)


class _CellPainter(QStyledItemDelegate):
    def __init__(self, tree: QTreeView, model: ScoreModel) -> None:
        super().__init__(tree)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(60, 22 if index.internalId() else 30)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box, colours = self._model.line_at(index), QRectF(option.rect), theme.colours()
        font = sans(14, pixels=True) if index.internalId() else sans(15, bold=True, pixels=True)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(colours.selection))
        if not index.column():
            write(painter, box.adjusted(2, 0, -2, 0), line.name, font, colours.ink)
        elif (cell := line.cells[index.column() - 1]).points is not None:
            if 0 < cell.points == max(each.points or 0 for each in line.cells):
                painter.fillRect(box.adjusted(1, 1, -3, -1), faded(colours.brass, 0.2))
            figure = QRectF(box.x(), box.y(), 36, box.height())
            write(painter, figure, number_text(cell.points), font, colours.ink, RIGHT)
            write(painter, box.adjusted(43, 0, -4, 0), cell.remark, sans(13, pixels=True), colours.muted)
        painter.restore()


class ScoreSheetPage(StoryPage):
    kinds = CSV
    follows_seat = False

    def __init__(self, story: HistoryStory, view: AnyView) -> None:
        super().__init__("Score sheet")
        lines = score_lines(story.details.sheets)
        of_teams = [team_line(story.details.sheets, view.teams)] if view.has_teams else []
        self.model, self.tree = ScoreModel([*lines, *of_teams], view.setup), QTreeView()
        tree, header = self.tree, self.tree.header()
        self.model.setParent(tree)
        tree.setModel(self.model)
        tree.setItemDelegate(_CellPainter(tree, self.model))
        tree.setAccessibleName("Score sheet")
        tree.setAlternatingRowColors(True)
        tree.setExpandsOnDoubleClick(False)
        tree.clicked.connect(self._open_or_close)
        tree.expand(self.model.index(len(lines) - 1, 0))
        header.setSectionsMovable(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, 180)
        column = QVBoxLayout(self)
        column.addWidget(label(_REMARK, "muted", wrap=True))
        column.addWidget(tree, 1)

    def to_bytes(self, suffix: str) -> bytes:
        return csv_bytes(table(self.model.lines, self.model.names))

    def _open_or_close(self, index: QModelIndex) -> None:
        first = index.siblingAtColumn(0)
        self.tree.setExpanded(first, not self.tree.isExpanded(first))
