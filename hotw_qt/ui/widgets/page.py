"""Headings, lines and columns of figures, made from plain text, with links to the map."""

from collections.abc import Callable
from functools import cache
from html import escape
from itertools import groupby
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from PySide6.QtCore import QBuffer, QSize, Qt, Signal
from PySide6.QtWidgets import QLabel, QScrollArea

from hotw_qt.core.game import AnyView
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.fonts import sans, serif
from hotw_qt.ui.theme.icons import swatch

Tone = Literal["ink", "muted", "good", "warning", "error"]


class _Row(NamedTuple):
    text: str
    figures: tuple[str, ...] = ()
    tone: Tone = "ink"
    place: str = ""
    colour: str = ""
    style: Literal["", "heading", "total"] = ""


class Page:
    def __init__(self) -> None:
        self.rows: list[_Row] = []

    def heading(self, text: str, *columns: str) -> None:
        self.rows.append(_Row(text, columns, style="heading"))

    def line(self, text: str, *figures: str, tone: Tone = "ink", place: str = "", colour: str = "") -> None:
        """It links to `place`, and wears a player's `colour`."""
        self.rows.append(_Row(text, figures, tone, place, colour))

    def total(self, text: str, *figures: str) -> None:
        self.rows.append(_Row(text, figures, style="total"))

    def text(self) -> str:
        return "\n".join(", ".join((row.text, *row.figures)) for row in self.rows)

    def html(self) -> str:
        """A table for each run of like rows, since a spanning cell makes Qt wrap the others early."""
        runs = groupby(enumerate(self.rows), lambda pair: len(pair[1].figures))
        bodies = ("".join(_row_html(row, is_first=not index) for index, row in run) for _, run in runs)
        return "".join(
            f'<table width="100%" cellspacing="0" style="border-collapse: collapse">{body}</table>'
            for body in bodies
        )


def _row_html(row: _Row, is_first: bool) -> str:
    colours, text = theme.colours(), escape(row.text)
    ink = getattr(colours, row.tone)
    style, figure_style = f"color: {ink}; padding-top: 1px;", "white-space: nowrap; padding-left: 10px;"
    if row.style == "heading":
        style += f"padding-top: {0 if is_first else 9}px; border-bottom: 1px solid {colours.brass};"
        text = f"<b style=\"font-family: '{serif(14).family()}'; font-size: 14px\">{text}</b>"
        figure_style += f"color: {colours.muted}; vertical-align: bottom;"
    elif row.style == "total":
        style += f"font-weight: bold; border-top: 1px solid {colours.line};"
    if row.place:
        text = f'<a href="{quote(row.place)}" style="color: {ink}; text-decoration: none">{text}</a>'
    if row.colour:
        text = f"{_swatch_html(row.colour)}&nbsp;{text}"
    figures = "".join(
        f'<td width="1" align="right" style="{style}{figure_style}">{escape(each)}</td>'
        for each in row.figures
    )
    return f'<tr><td style="{style}">{text}</td>{figures}</tr>'


@cache
def _swatch_html(colour: str) -> str:
    png = QBuffer()
    swatch(colour).pixmap(QSize(48, 48), 1.0).save(png, "PNG")
    return f'<img width="12" height="12" src="data:image/png;base64,{png.data().toBase64().toStdString()}">'


class PageLabel(QLabel):
    place_wanted = Signal(str)

    def __init__(self, page: Page | None = None, is_sheet: bool = False) -> None:
        super().__init__()
        self.page = Page()
        self._heights: dict[int, int] = {}
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setFont(sans(13, pixels=True))
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.linkActivated.connect(lambda link: self.place_wanted.emit(unquote(link)))
        if is_sheet:
            self.setContentsMargins(9, 0, 9, 5)
        self.show_page(page or self.page)
        theme.watch(self, self._ink)

    def show_page(self, page: Page) -> None:
        if page.rows != self.page.rows:
            self.page = page
            self.setAccessibleName(page.text())
            self._ink()

    def minimumSizeHint(self) -> QSize:
        """QLabel's own is for a narrower label, and so is taller than the text."""
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        """Remembered, because Qt lays the whole text out again each time."""
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def _ink(self) -> None:
        self._heights.clear()
        self.setText(self.page.html())


class _ScrolledLabel(PageLabel):
    _hint: QSize | None = None

    def sizeHint(self) -> QSize:
        """A scroll area heeds only the first, but asks at every change, and each is several layouts."""
        if self._hint is None and self.page.rows:
            self._hint = super().sizeHint()
        return super().sizeHint() if self._hint is None else self._hint


class PageDock(QScrollArea):
    def __init__(self, name: str, write: Callable[[AnyView], Page], go_to: Callable[[str], None]) -> None:
        super().__init__()
        self._write = write
        self.sheet = _ScrolledLabel()
        self.sheet.setContentsMargins(9, 6, 6, 6)
        self.sheet.place_wanted.connect(go_to)
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self.sheet)

    def show_view(self, view: AnyView) -> None:
        self.sheet.show_page(self._write(view))
        self.setAccessibleDescription(self.sheet.page.text())
