"""The advisor's proposals, as a menu."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from hotw_qt.games.pax.ai.bargaining.suggestions import Suggestion, suggestions, worth_of_a_bare_peace
from hotw_qt.games.pax.engine import wording
from hotw_qt.games.pax.engine.moves import Propose
from hotw_qt.games.pax.engine.records import PEACE_TERMS
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.ui.phrases import number
from hotw_qt.ui.widgets.text import label, literal, tooltip

_MOST = 6
_WIDEST = 980  # pixels


class SuggestionMenu(QMenu):
    chosen = Signal(object)  # a Propose

    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self.moves = state, list[Propose]()
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        if not self.isEmpty():
            return
        found = suggestions(self._state, _MOST)
        caption, words = QWidgetAction(self), label(_caption(self._state, bool(found)), "muted")
        words.setContentsMargins(12, 4, 12, 4)
        caption.setText(words.text())
        caption.setDefaultWidget(words)
        self.addAction(caption)
        for each in found:
            move = Propose(each.terms)
            terms = wording.move_in_words(self._state, move).removeprefix("Propose: ")
            text = f"{_worth(each)}: {terms}"
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST)
            self.addAction(literal(short), partial(self.chosen.emit, move)).setToolTip(tooltip(text))
            self.moves.append(move)


def _caption(state: State, has_any: bool) -> str:
    is_peace = state.agenda[-1].kind == PEACE_TERMS
    if has_any:
        otherwise = "fighting on" if is_peace else "no deal"
        return f"Worth to you over the rest of the game, compared with {otherwise}"
    if is_peace and (loss := -round(worth_of_a_bare_peace(state))) > 0:
        return f"The advisor would fight on: it expects about {loss} VP more from that than from peace now"
    return "The advisor finds no terms that would gain you anything"


def _worth(suggestion: Suggestion) -> str:
    points = suggestion.points
    parts = (
        f"+{points:.1f} VP" if points < 10 else f"{number(points, signed=True)} VP",
        suggestion.war_forgone and f"but forgoes a war worth {number(suggestion.war_forgone)}",
        not suggestion.is_acceptable and "likely to be refused",
    )
    return ", ".join(part for part in parts if part)
