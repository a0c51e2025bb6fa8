"""Chooses the picture to trace, and how strongly it shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QSlider, QWidget

from hotw_qt.core.tasks import spawn
from hotw_qt.editor.document import Document
from hotw_qt.editor.exchange import choose_existing
from hotw_qt.editor.map import tracing
from hotw_qt.editor.map.drawing_view import DrawingView
from hotw_qt.editor.widgets.layouts import FLUSH, across, at_width
from hotw_qt.editor.widgets.questions import reporting_failure
from hotw_qt.ui.tasks import in_thread
from hotw_qt.ui.widgets.text import icon_button
from rules_db.rows import RuleSetError


class TracingBar(QWidget):
    def __init__(self, document: Document, view: DrawingView) -> None:
        super().__init__()
        self._document, self._view, self._home = document, view, document.path
        self.chooser = icon_button("image", "Trace a picture…", lambda: spawn(self._choose()))
        self.chooser.setText("Trace a picture…")
        self.opacity = at_width(90, QSlider(Qt.Orientation.Horizontal))
        self.opacity.setRange(0, 100)
        self.opacity.setSingleStep(5)
        self.opacity.setValue(round(100 * view.tracing_opacity))
        self.opacity.setAccessibleName("Opacity of the picture")
        self.opacity.setToolTip("How strongly the picture shows")
        self.opacity.valueChanged.connect(self._fade)
        self.remover = icon_button("x", "Put the picture away", lambda: self._change(QImage()))
        self.setLayout(across(self.chooser, self.opacity, self.remover, spacing=2, margins=FLUSH))
        document.saved.connect(self._follow_file)
        self._show(tracing.kept_for(document.path))

    async def _choose(self) -> None:
        if path := await choose_existing(self, "Choose a picture to trace", tracing.PICTURES):
            async with reporting_failure(self, "That picture cannot be traced"):
                picture = await in_thread(lambda: tracing.read_picture(path))
                when = "" if self._document.path else " once you have saved it"
                self._document.say(f"The picture is kept with this variant{when}, on this computer only.")
                self._change(picture)

    def _change(self, picture: QImage) -> None:
        self._show(picture)
        try:
            if self._document.path:
                tracing.keep(picture, self._document.path)
        except RuleSetError as error:
            self._document.say(str(error), "warning")

    def _follow_file(self) -> None:
        if self._document.path != self._home:
            self._home = self._document.path
            self._change(self._view.tracing)

    def _show(self, picture: QImage) -> None:
        self._view.tracing = picture
        for control in (self.opacity, self.remover):
            control.setVisible(not picture.isNull())
        self._view.viewport().update()

    def _fade(self, percent: int) -> None:
        self._view.tracing_opacity = percent / 100
        self._view.viewport().update()
