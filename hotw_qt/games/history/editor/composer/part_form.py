"""The form of a part or an effect. It shows what is set, and offers the rest by section."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QMenu, QToolButton, QWidget

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.editor.document import Document
from hotw_qt.editor.widgets.fields import Field
from hotw_qt.editor.widgets.form import bring_into_view, show_and_focus
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down, panel, replaced
from hotw_qt.games.history.editor.composer.parameter_fields import ParameterField
from hotw_qt.games.history.editor.composer.readings import objections
from hotw_qt.games.history.editor.composer.relevance import (
    COMES_WITH,
    REPLACES,
    is_always_shown,
    is_offered,
    sections_of,
)
from hotw_qt.games.history.editor.draft_card import DraftCard
from hotw_qt.games.history.editor.first_values import first_value
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import icon_button, label, literal
from rules_db.rows import Cell

_OTHERS = "More"
_BUTTON_WIDTH = 26
_PICKED = "picked"  # a card that has picked a player most likely means that one


class PartForm(QWidget):
    edited = Signal(object, object)  # its values as they should be, and the parameter being typed in, if any

    def __init__(self, document: Document, card_with: Callable[[dict[str, str]], DraftCard]) -> None:
        """`card_with` gives the card as it would be if the part had those values."""
        super().__init__()
        self._card_with = card_with
        self._scroller = QTimer(self, singleShot=True, interval=30)  # once a new field has been laid out
        self._scroller.timeout.connect(lambda: bring_into_view(self.focusWidget() or self))
        self._document, self._kind, self._values = document, Part, dict[str, str]()
        self._subject: object = None
        self._shown: list[Parameter] = []
        self._offered: list[Parameter] = []
        self._kept: set[str] = set()  # a field does not vanish under the hand that empties it
        self._inputs: dict[str, ParameterField] = {}
        self.removers: dict[str, QToolButton] = {}
        self.adders: dict[str, QToolButton] = {}  # by section
        self.help, self._grid, self._adding = label(role="muted", wrap=True), QWidget(), QWidget()
        self.setLayout(down(self.help, self._grid, self._adding, spacing=5, margins=FLUSH))

    @property
    def fields(self) -> dict[str, Field]:
        return {name: each.field for name, each in self._inputs.items()}

    def show_part(self, subject: object, kind: type[Part], values: dict[str, str]) -> None:
        """`subject` tells one part from another."""
        is_another = (subject, kind) != (self._subject, self._kind)
        self._subject, self._kind, self._values = subject, kind, values
        self._kept = set(values) | (set() if is_another else self._kept)
        parameters = parameters_of(kind)
        shown = [each for each in parameters if is_always_shown(each, kind) or each.name in self._kept]
        shown.sort(key=lambda each: sections_of(kind).index(each.section))
        offered = [each for each in parameters if each not in shown and is_offered(each, kind, values)]
        if is_another or (shown, offered) != (self._shown, self._offered):
            if is_another or shown != self._shown:
                self._grid = replaced(self._grid, self._make_grid(shown))
            self._adding = replaced(self._adding, self._make_adders(offered))
            self._shown, self._offered = shown, offered
            self._grid.setVisible(bool(shown))
            self._adding.setVisible(bool(offered))
        for name, each in self._inputs.items():
            each.field.show(each.value_of(values.get(name)))

    def controls(self) -> list[QWidget]:
        """In the order of the Tab key."""
        pairs = ((each.field.widget, self.removers.get(name)) for name, each in self._inputs.items())
        return [*(widget for pair in pairs for widget in pair if widget), *self.adders.values()]

    def focus(self, name: str | None) -> None:
        if name in self._inputs:
            show_and_focus(widget := self._inputs[name].field.widget)
            if isinstance(widget, QAbstractSpinBox):
                widget.selectAll()

    def _make_grid(self, shown: list[Parameter]) -> QWidget:
        for old in self._inputs.values():
            old.field.blockSignals(True)
        self._inputs, self.removers = {}, {}
        grid, section = QGridLayout(), ""
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, _BUTTON_WIDTH)
        for parameter in shown:
            if parameter.section != section:
                grid.addWidget(label(section := parameter.section, "caption"), grid.rowCount(), 0)
            name, row = parameter.name, grid.rowCount()
            made = self._inputs[name] = ParameterField(self._document, parameter)
            made.field.edited.connect(partial(self._write, name))
            grid.addWidget(label(parameter.label, wrap=True), row, 0)
            # In a row of its own, or a spin box would hold the whole column to its width.
            cell = across(Growing(made.field.widget), spacing=0)
            cell.addStretch(0)
            grid.addLayout(cell, row, 1)
            if not is_always_shown(parameter, self._kind):
                self.removers[name] = icon_button(
                    "x", f"Leave out “{parameter.label}”", partial(self._drop, name)
                )
                grid.addWidget(self.removers[name], row, 2)
        return panel(grid)

    def _make_adders(self, offered: list[Parameter]) -> QWidget:
        self.adders = {}
        for section in sorted({each.section for each in offered}, key=sections_of(self._kind).index):
            made = self.adders[section or _OTHERS] = QToolButton()
            made.setText(literal(section or _OTHERS))
            made.setAccessibleName(f"Add to the part: {section or _OTHERS}")
            made.setIcon(icon("plus"))
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            made.setMinimumWidth(_BUTTON_WIDTH)
            menu = QMenu(made)
            for parameter in (each for each in offered if each.section == section):
                menu.addAction(literal(parameter.label), partial(self._add, parameter))
            made.clicked.connect(
                lambda _=False, made=made, menu=menu: menu.popup(made.mapToGlobal(made.rect().bottomLeft()))
            )
        return panel(across(*self.adders.values(), Growing(), spacing=2), FLUSH)

    def _write(self, name: str, value: Cell) -> None:
        made = self._inputs[name]
        self._tell({name: made.text_of(value)}, name if made.field.is_typed else None)

    def _add(self, parameter: Parameter) -> None:
        declared = {each.name: each for each in parameters_of(self._kind)}
        names = filter(None, (parameter.name, COMES_WITH.get(parameter.name)))
        changes = {name: first_value(self._document.rule_set, declared[name]) for name in names}
        changes |= dict.fromkeys(REPLACES.get(parameter.name, ()))
        self._tell(changes | self._harmless_choice(parameter, changes))
        self.focus(parameter.name)
        self._scroller.start()

    def _harmless_choice(self, parameter: Parameter, changes: dict[str, str | None]) -> dict[str, str | None]:
        """The first that brings the card no new fault, if there is one."""
        if parameter.kind == "choice":
            known = objections(self._card_with(self._values))
            for choice in sorted(parameter.choices, key=lambda each: each != _PICKED):
                if objections(self._card_with(self._with(changes | {parameter.name: choice}))) <= known:
                    return {parameter.name: choice}
        return {}

    def _drop(self, name: str) -> None:
        names = list(filter(None, (name, COMES_WITH.get(name))))
        self._kept -= set(names)
        self._tell(dict.fromkeys(names))

    def _tell(self, changes: dict[str, str | None], typing_in: str | None = None) -> None:
        self.edited.emit(self._with(changes), typing_in)

    def _with(self, changes: dict[str, str | None]) -> dict[str, str]:
        return {name: text for name, text in (self._values | changes).items() if text is not None}
