"""A key to the map."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from hotw_qt.games.pax.engine.rules import Rules
from hotw_qt.games.pax.ui.board import icons
from hotw_qt.games.pax.ui.board.counters import Figures
from hotw_qt.games.pax.ui.board.geography import AREA_TINTS
from hotw_qt.ui.map.markers import marker_icon
from hotw_qt.ui.theme.icons import swatch
from hotw_qt.ui.widgets.text import label
from rules_db.rows import RuleSet

_ICON = QSize(30, 30)
_AREA_TYPES = {
    "unorganized": "Unorganized",
    "independent": "Independent",
    "chinese-empire": "Chinese Empire",
    "chinese-vassal": "Chinese vassal",
    "ottoman": "Ottoman Empire",
}


class Legend(QWidget):
    def __init__(self, rule_set: RuleSet, parent: QWidget | None = None) -> None:
        """The counters are shown in the first power's colour."""
        super().__init__(parent)
        self.setAccessibleName("Key to the map")
        grid = QGridLayout(self)
        grid.setVerticalSpacing(1)
        for number, (title, entries) in enumerate(_sections(rule_set).items()):
            grid.addWidget(label(title, "heading"), 0, 2 * number, 1, 2)
            grid.setColumnStretch(2 * number + 1, 1)
            for row, (icon, text) in enumerate(entries, 1):
                picture, caption = QLabel(), label(text)
                picture.setPixmap(icon.pixmap(_ICON, self.devicePixelRatioF()))
                caption.setContentsMargins(0, 0, 14, 0)
                grid.addWidget(picture, row, 2 * number)
                grid.addWidget(caption, row, 2 * number + 1)
        grid.setRowStretch(grid.rowCount(), 1)


def _sections(rule_set: RuleSet) -> dict[str, list[tuple[QIcon, str]]]:
    rules = Rules(rule_set)
    power = next(iter(rules.powers))
    kinds = [row["id"] for row in rule_set.tables["marker_types"]]
    return {
        "Powers": [(icons.power_icon(rules, row["id"]), row["name"]) for row in rule_set.tables["powers"]],
        "Counters": [
            *((icons.status_icon(rules, power, kind), kind.capitalize()) for kind in kinds),
            (icons.status_icon(rules, power, "protectorate", pending=True), "Pending: placed this turn"),
            (icons.status_icon(rules, power, "possession", linked=False), "No link home"),
            (icons.unit_icon(rules, power, "army", 3), "Armies, with their strength"),
            (icons.unit_icon(rules, power, "army", 1), "A garrison of 1: zoom in to see it"),
            (icons.unit_icon(rules, power, "fleet", 3), "Fleets, with their strength"),
            (icons.merchant_icon(rules, power), "Merchant fleet"),
        ],
        "Areas": [
            *((swatch(AREA_TINTS[kind]), name) for kind, name in _AREA_TYPES.items()),
            (marker_icon(Figures(8, 5)), "Value and strength, close up"),
            (icons.sign_icon("unrest"), "Unrest"),
            (icons.sign_icon("dispute"), "Disputed"),
            (icons.sign_icon("canal"), "Canal"),
        ],
    }
