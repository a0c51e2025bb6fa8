"""The menu from which a part is added: every kind by family, with its help and an example."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget, QWidgetAction

from hotw_qt.editor.widgets.layouts import Growing, across, at_width, down, panel
from hotw_qt.editor.widgets.line_list import Line, LineList
from hotw_qt.games.history.editor.part_help import families, help_of
from hotw_qt.games.history.engine.parts.base import Part
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.ui.theme.icons import icon
from hotw_qt.ui.widgets.text import label
from rules_db.wording import folded_text

_ICONS = {
    "Conditions": "question",
    "Costs": "coin",
    "Picks for later steps": "crosshair",
    "Pieces": "flag",
    "Points and strength": "star",
    "Cards": "cards",
    "Empires and hordes": "crown",
    "Lasting effects": "hourglass",
    "Choices, repeats and triggers": "git-branch",
}
_SYNONYMS = dict.fromkeys(("destroy", "kill", "eliminate", "sink", "raze"), "remove") | {"army": "armies"}
_KEYS_OF_THE_LIST = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def family_icon(family: str) -> QIcon:
    return icon(_ICONS.get(family, "puzzle-piece"), "muted")


def _line(kind: type[Part]) -> Line:
    return Line(kind.label, kind.name, family_icon(kind.family))


def _words(text: str) -> list[str]:
    return list(filter(None, map(folded_text, text.split())))


def _title_rank(title: str, typed: list[str]) -> int | None:
    """From 1, for the best match. None if the title lacks some of what was typed."""
    words = _words(title)
    matches = (
        words == typed,
        words[: len(typed)] == typed,
        " ".join(words).startswith(" ".join(typed)),
        all(each in words for each in typed),
        all(any(word.startswith(each) for word in words) for each in typed),
        all(each in "".join(words) for each in typed),
    )
    return matches.index(True) + 1 if typed and any(matches) else None


class PartMenu(QMenu):
    picked = Signal(str)  # the name of a kind

    def __init__(self, parent: QWidget, example: Callable[[str], str]) -> None:
        """`example` gives the sentence of a new part of that kind."""
        super().__init__(parent)
        self._example = example
        self.filter = QLineEdit(placeholderText="Find a part")
        self.filter.setAccessibleName("Find a part")
        self.filter.textChanged.connect(self._fill)
        self.filter.installEventFilter(self)
        self.list = LineList("Kinds of part", empty="No part has those words.")
        self.list.setMouseTracking(True)
        self.list.entered.connect(self._hovered)
        self.list.moved.connect(self._explain)
        self.list.picked.connect(self._pick)
        self.heading, self.help = label(role="heading", wrap=True), label(wrap=True)
        self.example = label(role="story", wrap=True)
        about = at_width(240, panel(down(self.heading, self.help, self.example, Growing(), spacing=8)))
        sheet = panel(across(down(self.filter, self.list, spacing=4), about, spacing=12), (8, 6, 8, 6))
        sheet.setFixedSize(620, 410)
        holder = QWidgetAction(self)
        holder.setDefaultWidget(sheet)
        self.addAction(holder)

    def open_below(self, button: QWidget) -> None:
        self.filter.clear()
        self._fill()
        self.popup(button.mapToGlobal(button.rect().bottomLeft()))
        self.filter.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows and Enter work the list while words are being typed."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in _KEYS_OF_THE_LIST:
                QApplication.sendEvent(self.list, event)
                return True
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                if isinstance(self.list.key, str):
                    self._pick(self.list.key)
                return True
        return False

    def _fill(self) -> None:
        words = _words(self.filter.text())
        meant = [_SYNONYMS.get(word, word) for word in words]
        ranks = {
            kind: rank
            for kind in PARTS.values()
            if (rank := _title_rank(kind.label, words) or _title_rank(kind.label, meant))
        }
        named = sorted(ranks, key=ranks.__getitem__)
        lines = [Line("Best matches"), *map(_line, named)] if named else []
        for family, kinds in families().items():
            texts = {kind: folded_text(f"{family} {kind.label} {help_of(kind)}") for kind in kinds}
            others = (kind for kind in kinds if kind not in ranks)
            if found := [kind for kind in others if all(word in texts[kind] for word in words)]:
                lines += [Line(family), *map(_line, found)]
        self.list.show_lines(lines)
        self.list.scrollToTop()
        self._explain(str(lines[1].key) if lines else None)

    def _hovered(self, index: QModelIndex) -> None:
        if isinstance(name := self.list.lines[index.row()].key, str):
            self.list.setAutoScroll(False)  # or the list would run away from the mouse at its edges
            self._explain(name)
            self.list.setAutoScroll(True)

    def _explain(self, name: str | None) -> None:
        self.list.choose(name)
        self.heading.setText(PARTS[name].label if name else "")
        self.help.setText(help_of(PARTS[name]) if name else "")
        example = self._example(name) if name else ""
        self.example.setText(example and f"For example: {example}")

    def _pick(self, name: str) -> None:
        if self.isVisible():  # some styles tell of a click twice
            self.close()
            self.picked.emit(name)
