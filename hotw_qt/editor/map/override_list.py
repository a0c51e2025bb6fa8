"""Where the chosen place departs from its shape, each with a way back."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QToolButton, QWidget

from hotw_qt.editor.changes import following
from hotw_qt.editor.changes.following import Override
from hotw_qt.editor.changes.rows import where
from hotw_qt.editor.changes.split_merge import PlaceEdits
from hotw_qt.editor.map.chosen_place import ChosenPlace
from hotw_qt.editor.widgets.layouts import FLUSH, Growing, across, down, framed, replaced
from hotw_qt.ui.widgets.text import icon_button, label


class OverrideList(QWidget):
    def __init__(self, chosen: ChosenPlace) -> None:
        super().__init__()
        self._chosen, self._document = chosen, chosen.document
        self.resetters: dict[str, QToolButton] = {}  # by the words beside each
        self._listed: dict[str, Override | None] = {}  # None stands for the anchor
        self._lines = QWidget()
        self.setLayout(down(self._lines, margins=FLUSH))
        self.hide()

    def refresh(self) -> None:
        listed: dict[str, Override | None] = {self._words(each): each for each in self._chosen.overrides()}
        if any(map(following.has_own_anchor, where(self._document.rule_set, "shapes", id=self._chosen.id))):
            listed["Its anchor has been moved"] = None
        if listed != self._listed:
            self._listed, self.resetters = listed, {}
            lines = down(
                label("Set by hand", "caption"), *map(self._line, listed), spacing=1, margins=(8, 4, 2, 4)
            )
            self._lines = replaced(self._lines, framed("notice", lines))
            self.setVisible(bool(listed))

    def _words(self, override: Override) -> str:
        name = self._chosen.name_of(override.other)
        if override.is_joined:
            return f"Joined to {name}, which it does not touch"
        return f"Parted from {name}, which it touches"

    def _line(self, words: str) -> QBoxLayout:
        reset = partial(self._reset, self._listed[words])
        self.resetters[words] = icon_button("arrow-counter-clockwise", f"{words}: follow the shapes", reset)
        return across(Growing(label(words, wrap=True)), self.resetters[words])

    def _reset(self, override: Override | None) -> None:
        operations, tables, place = self._document.operations, self._chosen.tables, self._chosen.id
        what = f"let {self._chosen.name} follow its shape"
        if override is None:
            self._document.edit(
                what, lambda rules: PlaceEdits(operations, tables).move_anchor(rules, place, None)
            )
        else:
            link, ends, joined = override.link, (place, override.other), not override.is_joined
            self._document.edit(
                what, lambda rules: following.with_link(operations, tables, rules, link, ends, joined)
            )
