"""The top ten, for a choice of the number of players."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from hotw_qt.core.wording import ordinal, percent
from hotw_qt.storage.player_record.results import Result, high_scores
from hotw_qt.ui.features.player_record.wording import UNKNOWN, day, opponent_kind
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet
from hotw_qt.ui.widgets.reports.table_view import SheetView
from hotw_qt.ui.widgets.text import label

_HEADINGS = ("Rank", "Player", "Score", "Finished", "Opponents", "Advisor", "Deal", "Date")
_EXPLANATION = "The advisor’s column gives the share of the player’s moves that it made."


class HighScoresPage(QWidget):
    def __init__(self, results: Sequence[Result], players: int, match: str) -> None:
        """It opens on `players` if that has scores, or else on the latest, and picks out those of `match`."""
        super().__init__()
        self._results, self._match = results, match
        self.players, self.list = QComboBox(), SheetView()
        self.players.setAccessibleName("Number of players")
        self.list.setAccessibleName("High scores")
        counts = sorted({each.players for each in results})
        for count in counts:
            self.players.addItem(f"{count} players", count)
        self.players.setCurrentIndex(counts.index(players if players in counts else results[-1].players))
        self.players.currentIndexChanged.connect(self._show)
        head = QHBoxLayout()
        head.addWidget(label("The ten best scores", "heading"), 1)
        head.addWidget(self.players)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(head)
        column.addWidget(self.list)
        column.addWidget(label(_EXPLANATION, "muted", wrap=True))
        self._show()

    def _show(self) -> None:
        top = high_scores(self._results, self._results[0].league._replace(players=self.players.currentData()))
        self.list.show_sheet(Sheet(_HEADINGS, [self._row(*each) for each in enumerate(top, start=1)]))

    def _row(self, rank: int, result: Result) -> list[Cell]:
        share, is_new = result.advised / max(result.moves, 1), result.match == self._match
        values: tuple[tuple[str | int, float | None], ...] = (
            (rank, None),
            (result.name, None),
            (result.points, None),
            ("Won" if result.is_win else ordinal(result.place), result.place),
            (_opponents(result), None),
            (percent(share) if share else "None" if result.moves else UNKNOWN, share),
            ("Challenge" if result.challenge else "Fresh", None),
            (day(result.date), result.date.toordinal()),
        )
        return [Cell(value, order, strong=is_new, shade=0.5 * is_new) for value, order in values]


def _opponents(result: Result) -> str:
    kinds = Counter(reversed(result.opponents))
    words = (f"{count} {kind if count == 1 else opponent_kind(kind)}" for kind, count in kinds.items())
    return ", ".join(words) or UNKNOWN
