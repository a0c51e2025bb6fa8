"""A pyqtgraph plot in the game's colours and lettering, which stays still under the mouse."""

from collections.abc import Sequence

import pyqtgraph as pg
import PySide6  # noqa: F401  (pyqtgraph uses whichever Qt binding is already loaded)
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.painting import blend

LETTERING = 12  # pixels
_OPAQUE = 255
_TICK_GAP = 5  # pixels


class ThemedPlot(pg.PlotWidget):  # type: ignore[misc]
    """A subclass adds its items in `draw`, which is called on a clean plot by `redraw` and by a new theme."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, enableMenu=False)
        self.export_scale: float | None = None  # pixels to the unit, if it is not for the screen
        self.spread = 1.0  # room for each name, as a multiple of its width
        self.box = self.plotItem.getViewBox()
        self.box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        menu = self.plotItem.ctrlMenu  # never shown, and without a parent it would outlive the plot
        menu.setParent(self, menu.windowFlags())
        self.plotItem.layout.setContentsMargins(2, 8, 10, 2)
        self.setAntialiasing(True)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setMinimumSize(220, 130)
        for side in ("left", "bottom"):
            self.getAxis(side).setTickFont(fonts.sans(LETTERING, pixels=True))
            self.getAxis(side).setStyle(maxTickLevel=0, tickAlpha=_OPAQUE, hideOverlappingLabels=False)
            self.getAxis(side).setZValue(-1000)
        self._use_theme()
        theme.watch(self, self._theme_changed)

    def sizeHint(self) -> QSize:
        return QSize(420, 280)

    def draw(self) -> None:
        """Adds the plot's items."""

    def draw_over(self, painter: QPainter) -> None:
        """Paints on top of them, in the widget's own pixels: see `at`."""

    def redraw(self) -> None:
        self.plotItem.clear()
        self.draw()
        self.viewport().update()

    def show_grid(self, horizontal: bool, vertical: bool) -> None:
        self.getAxis("left").setGrid(horizontal and _OPAQUE)
        self.getAxis("bottom").setGrid(vertical and _OPAQUE)

    def name_rows(self, names: Sequence[str], widest: int = 130) -> None:
        """Labels 0, 1, 2… on the left, from the top down. The names are plain text."""
        metrics = QFontMetrics(fonts.sans(LETTERING, pixels=True))
        shown = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, widest) for name in names]
        self.getAxis("left").setTicks([list(enumerate(shown))])
        longest = max(map(metrics.horizontalAdvance, shown), default=0)
        slack = round(longest * (self.spread - 1))
        self.getAxis("left").setStyle(tickTextOffset=_TICK_GAP + slack)
        self.getAxis("left").setWidth(longest + slack + 12)
        self.box.invertY(True)
        self.box.setYRange(-0.6, max(len(names), 1) - 0.4, padding=0)

    def line_pen(self, colour: QColor | str, width: float) -> QPen:
        """pyqtgraph counts a pen's width in the device's pixels, which would be too thin on a fine screen."""
        pen: QPen = pg.mkPen(colour, width=width * (self.export_scale or self.devicePixelRatioF()))
        return pen

    def at(self, x: float, y: float) -> QPointF:
        """Where a point of the plot is in the widget."""
        return QPointF(self.box.mapViewToScene(QPointF(x, y)))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.setClipRect(rect)  # or an SVG keeps the clip of the last item, which hides the margins
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(fonts.sans(LETTERING, pixels=True))
        self.draw_over(painter)
        painter.restore()

    def _use_theme(self) -> None:
        colours = theme.colours()
        self.setBackground(QColor(colours.field))
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(colours.faint)
            self.getAxis(side).setTickPen(blend(colours.field, colours.line, 0.6))
            self.getAxis(side).setTextPen(colours.ink)

    def _theme_changed(self) -> None:
        self._use_theme()
        self.redraw()
