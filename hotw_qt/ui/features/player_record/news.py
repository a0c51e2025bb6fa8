"""The line on the closing screen that says what a game has added to the record."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLabel

from hotw_qt.core.collection import Collection
from hotw_qt.core.text import isolated
from hotw_qt.core.wording import ordinal
from hotw_qt.storage.player_record.results import Result, best_turns, high_scores
from hotw_qt.ui.features.player_record.wording import opponent_kind
from hotw_qt.ui.widgets.text import label
from hotw_qt.ui.window.context import GameContext
from rules_db.wording import counted, listed

_MOST_PEOPLE = 2
_MOST_NAMES = 2  # of items


class News(QObject):
    """When the screen changes hands at the last move, the line is built before the game is entered."""

    _told = Signal(str)
    _shown = Signal()

    def __init__(self, game: GameContext) -> None:
        super().__init__(game.session)
        self._text = ""

    def tell(self, text: str) -> None:
        self._text = text
        if text:
            self._told.emit(text)
            self._shown.emit()

    def line(self) -> QLabel:
        line = label(self._text, "news", wrap=True)
        if not self._text:
            line.hide()
        self._told.connect(line.setText)
        self._shown.connect(line.show)
        return line


def news_of(fresh: Sequence[Result], results: Sequence[Result], collection: Collection | None) -> str:
    """`fresh` are the results of one game, and are among `results`."""
    earlier = [each for each in results if each.game == fresh[0].game and each.match != fresh[0].match]
    sentences = []
    for result in sorted(fresh, key=lambda each: each.place):
        facts = [*_first_win(result, earlier), *_high_score(result, results)]
        facts += _bests(result, earlier, collection) if collection else ()
        if facts:
            sentences.append(f"{isolated(result.name)}: {', '.join(facts)}.")
    if len(sentences) > _MOST_PEOPLE:
        sentences[_MOST_PEOPLE:] = [f"Your record has news for {len(sentences) - _MOST_PEOPLE} more."]
    return " ".join(sentences)


def _first_win(result: Result, earlier: Sequence[Result]) -> Iterator[str]:
    kind = result.strongest_opponent
    wins = [
        each
        for each in earlier
        if each.is_win
        and (each.person, each.rules, each.strongest_opponent) == (result.person, result.rules, kind)
    ]
    if not result.is_win or any(not each.advised for each in wins):
        return
    against = f"against {opponent_kind(kind)}" + (" opponents" if kind == opponent_kind(kind) else "")
    if not wins:
        yield f"first win {against}" + (" (with the advisor)" if result.advised else "")
    elif not result.advised:
        yield f"first win {against} without the advisor"


def _high_score(result: Result, results: Sequence[Result]) -> Iterator[str]:
    """A loser's place is no news while there is no other game's score below it."""
    if result not in (top := high_scores(results, result.league)):
        return
    place = top.index(result)
    if result.is_win or any(each.match != result.match for each in top[place:]):
        yield f"the {f'{ordinal(place + 1)} ' * bool(place)}best score by a person on this computer"


def _bests(result: Result, earlier: Sequence[Result], collection: Collection) -> Iterator[str]:
    before, items = best_turns(earlier), collection.items
    new = [turn for turn in result.turns if turn.item not in before]
    bettered = [
        items[turn.item].name
        for turn in result.turns
        if turn.item in before and turn.points > before[turn.item].turn.points
    ]
    if len(bettered) > _MOST_NAMES:
        yield counted(len(bettered), "best turn")
    elif bettered:
        yield f"best turn yet with {listed(bettered)}"
    if new:
        kinds = Counter(f"{items[turn.item].kind} {collection.noun}".strip() for turn in new)
        counts = [counted(count, kind) for kind, count in sorted(kinds.items())]
        yield f"{listed(counts)} played for the first time"
