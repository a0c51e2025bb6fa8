"""An entry's two facing pages: its history on the left; its map, leader and game facts on the right."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import listed
from hotw_qt.games.history.ui.encyclopedia_entries import Entry
from hotw_qt.games.history.ui.features.encyclopedia.binding import Ornament
from hotw_qt.games.history.ui.features.encyclopedia.facts import game_facts
from hotw_qt.games.history.ui.features.encyclopedia.plate import Plate
from hotw_qt.ui.map.description import MapDescription
from hotw_qt.ui.theme import fonts, theme
from hotw_qt.ui.theme.emblems import emblem
from hotw_qt.ui.widgets.text import LabelRole, label, tooltip

_BODY_PIXELS = 15
_EMBLEM_PIXELS = 104
_CENTRE = Qt.AlignmentFlag.AlignHCenter


def _type(pixels: int, role: LabelRole = "", *, bold: bool = False, italic: bool = False) -> QLabel:
    made = label(role=role, wrap=True)
    made.setFont(fonts.serif(pixels, bold=bold, italic=italic, pixels=True))
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _put(place: QLabel, text: str) -> None:
    place.setText(text)
    place.setVisible(bool(text))


def _typeset(text: str) -> str:
    """Escaped paragraphs, the first with a raised initial and the rest indented."""
    paragraphs = [html.escape(line) for line in text.splitlines() if line.strip()]
    if text[:1].isalpha():
        style = f"font-size: 32px; color: {theme.colours().accent}"
        paragraphs[0] = f'<span style="{style}">{text[0]}</span>{paragraphs[0][1:]}'
    spacing = "margin: 0; line-height: 21px; -qt-line-height-type: fixed"
    body = "".join(
        f'<p style="{spacing}; text-indent: {22 if number else 0}px">{paragraph}</p>'
        for number, paragraph in enumerate(paragraphs)
    )
    # A label clips whatever rises above its first line, so a blank one makes room for the initial.
    return f'<p style="{spacing}">&nbsp;</p>{body}' if body else ""


class _Page(QScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        leaf = QWidget()
        self.column = QVBoxLayout(leaf)
        self.column.setContentsMargins(28, 12, 28, 0)
        self.column.setSpacing(4)
        self.setWidget(leaf)
        leaf.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)


class HistoryPage(_Page):
    def __init__(self) -> None:
        super().__init__("History")
        self.emblem = QLabel()
        self.name = _type(30, bold=True)
        self.dates = _type(_BODY_PIXELS, "muted")
        self.summary = _type(_BODY_PIXELS, italic=True)
        self.history = _type(_BODY_PIXELS)
        self.history.setTextFormat(Qt.TextFormat.RichText)
        for line in (self.emblem, self.name, self.dates, self.summary):
            line.setAlignment(_CENTRE)
        for widget in (self.emblem, self.name, self.dates, Ornament(), self.summary):
            self.column.addWidget(widget)
        self.column.addWidget(self.history)
        self.column.addStretch()

    def show_entry(self, entry: Entry) -> None:
        self.emblem.setPixmap(emblem(entry.emblem, _EMBLEM_PIXELS))
        self.emblem.setAccessibleName(f"Emblem of {entry.name}")
        self.name.setText(entry.name)
        _put(self.dates, entry.dates)
        _put(self.summary, entry.summary or ("" if entry.history else "Its history has yet to be written."))
        _put(self.history, _typeset(entry.history))
        self.history.setAccessibleName(entry.history)
        self.verticalScrollBar().setValue(0)


class MapPage(_Page):
    def __init__(self, rules: Rules, description: MapDescription) -> None:
        super().__init__("Map, leader and part in the game")
        self._rules = rules
        self.plate = Plate(description)
        self.caption = _type(13, "muted", italic=True)
        self.caption.setAlignment(_CENTRE)
        self.leader = _type(19, bold=True)
        self.leader_history = _type(_BODY_PIXELS)
        self.facts = QFormLayout()
        self.facts.setVerticalSpacing(0)
        self.facts.setHorizontalSpacing(14)
        self.facts.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.column.addWidget(self.plate, 100)
        self.column.addWidget(self.caption)
        self.column.addSpacing(4)
        for widget in (self.leader, self.leader_history, Ornament(), label("IN THE GAME", "caption")):
            self.column.addWidget(widget)
        self.column.addLayout(self.facts)
        self.column.addStretch(1)

    def show_entry(self, entry: Entry) -> None:
        rules, lands = self._rules, self._rules.board.lands
        empire = rules.empires[rules.empire_names.index[entry.empire]]
        shown = entry.extent or [lands.ids[land] for land in empire.start_lands]
        names = listed([lands.name_of(land) for land in shown])
        self.plate.show_lands(shown)
        self.plate.setToolTip(tooltip(names))
        self.plate.setAccessibleName(f"Map of {names}")
        self.caption.setText(
            "Lands held or settled, wholly or in part, at some time" if entry.extent else "Its homeland"
        )
        _put(self.leader, entry.leader)
        _put(self.leader_history, entry.leader_history)
        while self.facts.rowCount():
            self.facts.removeRow(0)
        for heading, fact in game_facts(rules, empire):
            title = label(heading, "muted")
            title.setAlignment(Qt.AlignmentFlag.AlignTop)
            self.facts.addRow(title, label(fact, wrap=True))
        self.verticalScrollBar().setValue(0)
