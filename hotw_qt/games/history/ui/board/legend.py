"""A key to the map."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import counted
from hotw_qt.games.history.ui.board.contents import Force, LandContents
from hotw_qt.games.history.ui.board.counters import LandCounter
from hotw_qt.games.history.ui.board.geography import area_tints, describe_map
from hotw_qt.games.history.ui.board.icons import unit_icon
from hotw_qt.ui.map.markers import marker_icon
from hotw_qt.ui.map.palette import DAY
from hotw_qt.ui.map.terrain.linework import linework
from hotw_qt.ui.map.terrain.passages import passages
from hotw_qt.ui.map.terrain.relief import Specimen
from hotw_qt.ui.theme.fonts import serif
from rules_db.rows import RuleSet

_ICON = QSize(32, 32)
_AREAS_ACROSS = 4
_USUAL_STACK = 3
_EPOCHS = ("I", "II", "III", "IV", "V", "VI", "VII")


class Legend(QWidget):
    def __init__(
        self, rule_set: RuleSet | None = None, colour: str = "red", parent: QWidget | None = None
    ) -> None:
        """The pieces are shown in one player's colour. With a rule set, its areas are listed too."""
        super().__init__(parent)
        self.setAccessibleName("Key to the map")
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        for number, (title, entries) in enumerate(_sections(colour, rule_set).items()):
            grid.addWidget(_heading(title), 0, 3 * number, 1, 3)
            for row, (icons, text) in enumerate(entries, 1):
                for offset, icon in enumerate(icons):
                    picture = QLabel()
                    picture.setPixmap(icon.pixmap(_ICON, self.devicePixelRatioF()))
                    grid.addWidget(picture, row, 3 * number + offset)
                caption = QLabel(text)
                caption.setContentsMargins(0, 0, 16, 0)
                grid.addWidget(caption, row, 3 * number + len(icons), 1, 3 - len(icons))
        column = QVBoxLayout(self)
        column.addLayout(grid)
        if rule_set is not None:
            column.addSpacing(8)
            column.addWidget(_heading("Areas"))
            column.addLayout(_areas(rule_set))
        column.addStretch()


def _heading(title: str) -> QLabel:
    heading = QLabel(title)
    heading.setFont(serif(12, bold=True))
    return heading


def _areas(rule_set: RuleSet) -> QGridLayout:
    grid, tints = QGridLayout(), area_tints(rule_set)
    entries = [(row["name"], tints[row["id"]]) for row in rule_set.tables["areas"]]
    for number, (name, tint) in enumerate([*entries, ("Barren land", DAY.barren)]):
        row, column = divmod(number, _AREAS_ACROSS)
        patch, caption = QLabel(), QLabel(name, textFormat=Qt.TextFormat.PlainText)
        pixmap = QPixmap(22, 14)
        pixmap.fill(QColor(tint))
        patch.setPixmap(pixmap)
        grid.addWidget(patch, row, 2 * column)
        grid.addWidget(caption, row, 2 * column + 1)
        grid.setColumnStretch(2 * column + 1, 1)
    return grid


def _sections(colour: str, rule_set: RuleSet | None) -> dict[str, list[tuple[list[QIcon], str]]]:
    def army(force: Force) -> list[QIcon]:
        return [marker_icon(LandCounter(LandContents(force)))]

    def unit(name: str, owner: str | None = colour) -> list[QIcon]:
        return [unit_icon(name, owner)]

    def terrain(kind: str) -> list[QIcon]:
        return [marker_icon(Specimen(kind))]

    stack, has_pirates, has_passages = _USUAL_STACK, True, False
    if rule_set is not None:
        rules, description = Rules(rule_set), describe_map(rule_set)
        stack, has_pirates = min(stack, rules.constants.armies_per_land), not rules.settings.lends_fleets
        has_passages = bool(passages(description, linework(description)))

    return {
        "Armies and fleets": [
            ([unit_icon("army", colour, epoch), unit_icon("fleet", colour, epoch)], f"Epoch {numeral}")
            for epoch, numeral in enumerate(_EPOCHS, 1)
        ],
        "Counters": [
            (army(Force(colour, 1, active=True)), "The active empire"),
            *[(army(Force(colour, 1, count=stack)), counted(stack, "army").capitalize())] * (stack > 1),
            (army(Force(colour, 1, minor=True)), "A minor empire"),
            *[(unit("pirates"), "Pirates")] * has_pirates,
            (unit("fort"), "Fort"),
            (unit("fortress"), "Fortress"),
            (unit("resource"), "Resource"),
        ],
        "Places": [
            (unit("city"), "City"),
            (unit("capital"), "Capital"),
            (unit("monument"), "Monument (grey if nobody’s)"),
            (terrain("mountain"), "Mountains guard the land they stand in"),
            (terrain("forest"), "So does a forest"),
            (terrain("wall"), "And the Great Wall"),
            (terrain("strait"), "A strait joins two lands"),
            *[(terrain("passage"), "A passage is a border or coast")] * has_passages,
        ],
    }
