"""What each area is worth in each epoch, as a grid's model and as a chart."""

import pyqtgraph as pg
from PySide6.QtCore import QAbstractTableModel, QObject, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from hotw_qt.editor.changes.rows import put
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import valid_colour
from hotw_qt.editor.widgets.grid_model import NO_PARENT, Index, Role
from hotw_qt.games.history.editor.empires_page import epoch_title
from hotw_qt.games.history.ui.board.geography import area_tints
from hotw_qt.ui.charts.plot import ThemedPlot
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.theme.painting import faded

MOST_POINTS = 999


class AreaValues(QAbstractTableModel):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.areas: list[str] = []
        self.epochs: list[int] = []
        self.names: list[str] = []
        self.tints: list[str] = []
        self.values: list[list[int]] = []

    def refresh(self) -> None:
        document = self._document
        areas = [row["id"] for row in document.rows("areas")]
        epochs = sorted(row["epoch"] for row in document.rows("epochs") if row["epoch"])
        is_reshaped = (len(areas), epochs) != (len(self.areas), self.epochs)
        if is_reshaped:
            self.beginResetModel()
        known = {(row["area"], row["epoch"]): row["value"] or 0 for row in document.rows("area_values")}
        tints = area_tints(document.rule_set)
        self.areas, self.epochs = areas, epochs
        self.names = [document.title("areas", index) for index in range(len(areas))]
        self.tints = [valid_colour(tints[area]) for area in areas]
        self.values = [[known.get((area, epoch), 0) for epoch in epochs] for area in areas]
        if is_reshaped:
            self.endResetModel()
        elif areas and epochs:
            self.dataChanged.emit(self.index(0, 0), self.index(len(areas) - 1, len(epochs) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(areas) - 1)

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.areas)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.epochs)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal:
            return self.numeral(section) if role == Role.DisplayRole and section < len(self.epochs) else None
        if role == Role.DecorationRole:
            return swatch(self.tints[section])
        return self.names[section][:32] if role == Role.DisplayRole else None

    def numeral(self, column: int) -> str:
        return epoch_title(self.epochs[column]).removeprefix("Epoch ")

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        value = self.values[index.row()][index.column()]
        match role:
            case Role.DisplayRole:
                return str(value) if value else "–"
            case Role.EditRole:
                return str(value)
            case Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case Role.BackgroundRole if value > 0:
                return faded(theme.colours().brass, 0.45 * value / max(map(max, self.values)))
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        text = str(value).strip() or "0"
        if not (text.isdecimal() and len(text) < 10 and int(text) <= MOST_POINTS):
            self._document.say(f"An area’s value is a whole number from 0 to {MOST_POINTS}.", "error")
            return False
        if int(text) == self.values[index.row()][index.column()]:
            return True
        key = {"area": self.areas[index.row()], "epoch": self.epochs[index.column()]}
        what = f"change the value of {self.names[index.row()]}"
        return self._document.edit(what, lambda rule_set: put(rule_set, "area_values", key, value=int(text)))


class AreaValuePlot(ThemedPlot):
    """Each epoch is a column of all its points, area upon area. The chosen area is at the foot."""

    def __init__(self, model: AreaValues) -> None:
        super().__init__()
        self._model = model
        self.chosen = 0
        self.totals: list[int] = []
        self.setAccessibleName("Chart of area values")
        self.show_grid(True, False)

    def draw(self) -> None:
        model, colours = self._model, theme.colours()
        columns = list(range(len(model.epochs)))
        self.totals = [0] * len(columns)
        for row in sorted(range(len(model.areas)), key=lambda row: row != self.chosen) if columns else ():
            values, is_chosen = model.values[row], row == self.chosen
            pen = pg.mkPen(colours.ink, width=2) if is_chosen else pg.mkPen(colours.field)
            bars = pg.BarGraphItem(
                x=columns, y0=self.totals, height=values, width=0.7, brush=model.tints[row], pen=pen
            )
            bars.setZValue(is_chosen)
            self.addItem(bars)
            self.totals = [total + value for total, value in zip(self.totals, values, strict=True)]
        self.getAxis("bottom").setTicks([[(column, model.numeral(column)) for column in columns]])
        self.box.setRange(
            xRange=(-0.6, len(columns) - 0.4), yRange=(0, 1.1 * max([1, *self.totals])), padding=0
        )

    def draw_over(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme.colours().ink))
        for column, total in enumerate(self.totals):
            half = painter.fontMetrics().horizontalAdvance(str(total)) / 2
            painter.drawText(self.at(column, total) - QPointF(half, 4), str(total))
