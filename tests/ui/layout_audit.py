"""What is wrong with the window as it stands: parts that overlap, and text that is cut off."""

from itertools import combinations

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QLabel, QPushButton, QScrollArea, QToolButton

from hotw_qt.ui.widgets.lettering import ShortButton, ShortLabel
from hotw_qt.ui.widgets.text import literal
from hotw_qt.ui.window.decision_dock import DecisionDock

SCREENS = {
    "1280×720": (1280, 690),
    "1366×768 at 150%": (910, 485),
    "1920×1080": (1920, 1050),
}  # less a title bar


def settle(window):
    dock = window.findChildren(DecisionDock)[-1]
    for _ in range(2):
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        dock.fit()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    return dock


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def faults_of(window):
    dock, stage, screen = settle(window), window.stage, window.game_screen
    docks = [each for each in window.findChildren(QDockWidget) if getattr(each, "in_sight", False)]
    parts = [screen.map, stage.news, *screen.strips_above(), *screen.strips_below(), dock.decision]
    parts += [*stage.banners.values(), *stage.panels.values()]
    parts += [each for each in docks if not (each.isFloating() or each.plan.is_fixed)]
    places = {part: place_of(part) for part in parts if part.isVisible()}
    faults = [f"{a} lies on {b}" for a, b in combinations(places, 2) if places[a].intersects(places[b])]
    faults += [
        f"{part} is off the window" for part, place in places.items() if not window.rect().contains(place)
    ]
    for part in places:
        faults += [f"“{each.text()}” is clipped" for each in part.findChildren(QLabel) if _is_clipped(each)]
        faults += [
            f"“{each.text()}” is clipped" for each in part.findChildren(QAbstractButton) if _is_cramped(each)
        ]
        scrollers = [
            each for each in (part, *part.findChildren(QScrollArea)) if isinstance(each, QScrollArea)
        ]
        faults += [
            f"{each.widget()} is too wide"
            for each in scrollers
            if each.isVisible() and each.widget().minimumSizeHint().width() > each.viewport().width()
        ]
    return faults


def _is_clipped(label):
    """A ShortLabel ends in an ellipsis instead, and has the whole text in its tooltip."""
    if not (label.isVisible() and label.text()):
        return False
    if isinstance(label, ShortLabel):
        return not label.toolTip() or label.height() < label.fontMetrics().height()
    if label.wordWrap():
        return label.heightForWidth(label.width()) > label.height()
    return label.sizeHint().width() > label.width() or label.sizeHint().height() > label.height()


def _is_cramped(button):
    if not (button.isVisible() and button.text() and isinstance(button, QPushButton | QToolButton)):
        return False
    if isinstance(button, ShortButton) and button.text() != literal(button.accessibleName()):
        return not button.toolTip()
    is_plain = (
        isinstance(button, QToolButton) and button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextOnly
    )
    icon = 0 if is_plain or button.icon().isNull() else button.iconSize().width()
    return button.fontMetrics().horizontalAdvance(button.text()) + icon + 4 > button.width()


def unreachable(screen, places):
    """Those of the places that are neither in view nor can be brought there."""
    view, lost = screen.map, []
    for place in places:
        if not view.viewport().rect().contains(view.position_of(place)):
            view.reveal(place, smooth=False)
            lost += [place] * (not view.viewport().rect().contains(view.position_of(place)))
    return lost
