"""The button that chooses a kind of unit to build, and says if one is owed or free."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton

from hotw_qt.games.history.ui.board.icons import unit_icon
from hotw_qt.ui.widgets.text import tooltip


class UnitButton(QToolButton):
    def __init__(self, unit: str, key: str) -> None:
        super().__init__()
        self.unit, self.owed, self.granted = unit, 0, 0
        self._key = key
        self._look: tuple[str, int, bool] | None = None
        self.setText(unit.capitalize())
        self.setShortcut(key)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard stays on the map
        self.setIconSize(QSize(20, 20))

        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setProperty("role", "unit")

    def show_icon(self, has_room: bool) -> None:
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(style.ToolButtonTextBesideIcon if has_room else style.ToolButtonTextOnly)

    def set_look(self, colour: str, epoch: int, is_minor: bool) -> None:
        if self._look != (colour, epoch, is_minor):
            self._look = (colour, epoch, is_minor)
            self.setIcon(unit_icon(self.unit, colour, epoch, minor=is_minor))

    def set_terms(self, cost: int, owed: int, granted: int, is_for_a_coin: bool) -> None:
        self.owed, self.granted = owed, granted
        terms = [
            "costs a coin" if is_for_a_coin else f"costs {cost}",
            *([f"{owed} owed"] * bool(owed)),
            *([f"{granted} free"] * bool(granted)),
        ]
        self.setAccessibleName(f"{self.text()}: {', '.join(terms)}")
        self.setToolTip(tooltip(f"{self.accessibleName()}\nChoose it ({self._key}), then click the map."))
