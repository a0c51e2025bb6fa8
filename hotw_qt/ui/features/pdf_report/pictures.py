"""Charts, drawings and maps on paper."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from hotw_qt.ui.charts.chart import Chart
from hotw_qt.ui.charts.declaration import GameCharts
from hotw_qt.ui.charts.drawing import Drawing
from hotw_qt.ui.charts.files import chart_bytes
from hotw_qt.ui.charts.key import Key
from hotw_qt.ui.features.pdf_report.paper import WIDTH, Paper

_SHARPNESS = 2  # pixels to a unit, which is about 250 to an inch
_AROUND_A_DRAWING = 150  # for its heading, key and remark


def print_chart(paper: Paper, chart: Chart, charts: GameCharts) -> None:
    image = QImage.fromData(chart_bytes(chart, charts, ".png"))
    size = QSizeF(image.size()).scaled(WIDTH, paper.height, Qt.AspectRatioMode.KeepAspectRatio)
    paper.painter.drawImage(QRectF(paper.take(size.height()).topLeft(), size), image)
    paper.skip()


def print_drawing(paper: Paper, drawing: Drawing) -> None:
    """One that is taller than a page is scaled down to fit."""
    painter, height = paper.painter, min(drawing.least_height, paper.height - _AROUND_A_DRAWING)
    paper.heading(drawing.title, height + _AROUND_A_DRAWING // 2)
    scale = height / drawing.least_height
    painter.save()
    painter.translate(paper.take(height).topLeft())
    painter.scale(scale, scale)
    drawing.paint(painter, QRectF(0, 0, WIDTH / scale, drawing.least_height))
    painter.restore()
    key = Key()
    key.show_items(drawing.key)
    paper.skip(6)
    corner = paper.take(key.heightForWidth(WIDTH)).topLeft()
    painter.save()
    painter.translate(corner)
    key.paint(painter, WIDTH)
    painter.restore()
    paper.remark(drawing.remark)
    paper.skip()


def print_map(paper: Paper, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
    image = QImage(WIDTH * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    image.setDevicePixelRatio(_SHARPNESS)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        paint(painter, QRectF(0, 0, WIDTH, height))
    print_photograph(paper, height, image)


def print_photograph(paper: Paper, height: int, image: QImage) -> None:
    """As a JPEG. A map's outlines and textures, kept exactly, would make the file many times larger."""
    box = paper.take(height)
    paper.painter.save()
    paper.painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, False)
    paper.painter.drawImage(box, image)
    paper.painter.restore()
