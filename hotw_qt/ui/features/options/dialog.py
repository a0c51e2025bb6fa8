"""One dialog, generated from the declared options. A change takes effect at once."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.ui.settings import Setting
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label, literal

_UNDER_A_TICK_BOX = 23  # pixels, so that help lines up with the box's label


class OptionsDialog(Dialog):
    def __init__(self, settings: Sequence[Setting[Any]], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Options")
        self._settings = list(dict.fromkeys(settings))
        self.pages = QTabWidget()
        self.pages.setAccessibleName("Kinds of option")
        for page in dict.fromkeys(setting.page for setting in self._settings):
            self.pages.addTab(_page([each for each in self._settings if each.page == page]), literal(page))
        done = button("Done", self.accept, primary=True)
        buttons = QHBoxLayout()
        buttons.addWidget(button("Restore defaults", self._restore_defaults))
        buttons.addStretch()
        buttons.addWidget(done)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 16)
        column.addWidget(label("Options", "title"))
        column.addWidget(self.pages, 1)
        column.addLayout(buttons)
        done.setDefault(True)
        self.resize(580, 560)

    def _restore_defaults(self) -> None:
        for setting in self._settings:
            setting.set(setting.default)


def _page(settings: Sequence[Setting[Any]]) -> QWidget:
    page = QWidget()
    column = QVBoxLayout(page)
    column.setContentsMargins(2, 14, 8, 8)
    column.setSpacing(2)
    for setting in settings:
        control = control_for(setting)
        control.setObjectName(setting.key)
        control.setAccessibleName(setting.label)
        control.setAccessibleDescription(setting.help)
        explanation = label(setting.help, "muted", wrap=True)
        if isinstance(control, QCheckBox):
            column.addWidget(control)
            column.addWidget(explanation)
            explanation.setContentsMargins(_UNDER_A_TICK_BOX, 0, 0, 0)
        elif isinstance(setting.default, list):
            for widget in (label(setting.label), explanation, control):
                column.addWidget(widget)
        else:
            control.setMinimumWidth(190)
            row = QHBoxLayout()
            row.addWidget(label(setting.label), 1)
            row.addWidget(control)
            column.addLayout(row)
            column.addWidget(explanation)
        column.addSpacing(10)
    column.addStretch()
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setWidget(page)
    return scroller


def control_for(setting: Setting[Any]) -> QWidget:
    if isinstance(setting.default, bool):
        return _tick_box(setting)
    if setting.choices is not None:
        return _tick_boxes(setting) if isinstance(setting.default, list) else _picker(setting)
    return _slider(setting, *setting.limits) if setting.limits else _text_field(setting)


def _tick_box(setting: Setting[bool]) -> QWidget:
    box = QCheckBox(literal(setting.label))
    box.setChecked(setting.value)
    box.toggled.connect(setting.set)
    setting.watch(box, lambda: box.setChecked(setting.value))
    return box


def _tick_boxes(setting: Setting[list[Any]]) -> QWidget:
    group = QWidget()
    column = QVBoxLayout(group)
    column.setContentsMargins(0, 4, 0, 0)
    boxes = {value: QCheckBox(literal(name)) for value, name in (setting.choices or {}).items()}

    def show() -> None:
        for value, box in boxes.items():
            box.setChecked(value in setting.value)

    for box in boxes.values():
        column.addWidget(box)
        box.clicked.connect(lambda: setting.set([value for value in boxes if boxes[value].isChecked()]))
    show()
    setting.watch(group, show)
    return group


def _picker(setting: Setting[Any]) -> QWidget:
    picker = QComboBox()
    values = list(setting.choices or {})
    picker.addItems(list((setting.choices or {}).values()))
    picker.setCurrentIndex(values.index(setting.value))
    picker.currentIndexChanged.connect(lambda index: setting.set(values[index]))
    setting.watch(picker, lambda: picker.setCurrentIndex(values.index(setting.value)))
    return picker


def _slider(setting: Setting[int], least: int, most: int) -> QWidget:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(least, most)
    slider.setTracking(False)
    slider.setValue(setting.value)
    slider.valueChanged.connect(setting.set)
    setting.watch(slider, lambda: slider.setValue(setting.value))
    return slider


def _text_field(setting: Setting[str]) -> QWidget:
    field = QLineEdit(setting.value)
    field.editingFinished.connect(lambda: setting.set(field.text()))
    setting.watch(field, lambda: field.setText(setting.value))
    return field
