"""The top ten, for a choice of rule set and number of players."""

from collections import Counter
from datetime import date

from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.plugin import Catalogue
from hotw_qt.storage.high_scores import HighScores, League, Score
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.reports.sheet import Cell, Sheet
from hotw_qt.ui.widgets.reports.table_view import SheetView
from hotw_qt.ui.widgets.text import label

_HEADINGS = ("Rank", "Player", "Score", "Finished", "Date")
_ORDINALS = {1: "Won", 2: "2nd", 3: "3rd"}


class HighScoresDialog(Dialog):
    def __init__(
        self, parent: QWidget, games: Catalogue, table: HighScores, league: League | None, match: str = ""
    ) -> None:
        """It opens on `league` if that has scores, or else on the latest, and picks out those of `match`."""
        super().__init__(parent)
        self._table, self._match = table, match
        self.setWindowTitle("High scores")
        self.rules, self.players = QComboBox(), QComboBox()
        self.rules.setAccessibleName("Game and rule set")
        self.rules.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.players.setAccessibleName("Number of players")
        self.players.setMinimumWidth(110)
        self.list = SheetView()
        self.list.setAccessibleName("High scores")
        self.note = label(
            table.warning
            or "Every person who finishes a game is entered, unless it was played on from a replay.",
            "error" if table.warning else "muted",
            wrap=True,
        )
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        choosers = QHBoxLayout()
        choosers.addWidget(self.rules, 1)
        choosers.addWidget(self.players)
        column = QVBoxLayout(self)
        column.addWidget(label("High scores" if table.scores else "No high scores yet", "title"))
        column.addLayout(choosers)
        for widget in (self.list, self.note, close):
            column.addWidget(widget)
        self.resize(560, 470)
        self._rule_sets = _rule_set_names(games, table.scores)
        self.rules.addItems(list(self._rule_sets.values()))
        self.rules.currentIndexChanged.connect(self._list_counts)
        self.players.currentIndexChanged.connect(self._show)
        for chooser in (self.rules, self.players):
            chooser.setVisible(bool(table.scores))
        self.list.show_sheet(Sheet(_HEADINGS, ()))
        if table.scores:
            shown = league if league is not None and table.top(league) else table.scores[-1].league
            self.rules.setCurrentIndex(list(self._rule_sets).index((shown.game, shown.rules)))
            self._list_counts()
            self.players.setCurrentIndex(self.players.findData(shown.players))

    def _chosen_rules(self) -> tuple[str, str]:
        return list(self._rule_sets)[self.rules.currentIndex()]

    def _list_counts(self) -> None:
        self.players.clear()
        chosen = self._chosen_rules()
        for count in sorted(
            {each.players for each in self._table.scores if (each.game, each.rules) == chosen}
        ):
            self.players.addItem(f"{count} players", count)

    def _show(self) -> None:
        top = self._table.top(League(*self._chosen_rules(), self.players.currentData()))
        self.list.show_sheet(
            Sheet(_HEADINGS, [self._row(rank, score) for rank, score in enumerate(top, start=1)])
        )

    def _row(self, rank: int, score: Score) -> list[Cell]:
        day, is_new = date.fromisoformat(score.date), score.match == self._match
        values: tuple[tuple[str | int, int | None], ...] = (
            (rank, None),
            (score.name, None),
            (score.points, None),
            (_ORDINALS.get(score.place, f"{score.place}th"), score.place),
            (f"{day.day} {day:%b %Y}", day.toordinal()),
        )
        return [Cell(value, order, strong=is_new, shade=0.5 * is_new) for value, order in values]


def _rule_set_names(games: Catalogue, scores: list[Score]) -> dict[tuple[str, str], str]:
    """By game and digest. Rule sets that share a name are told apart by a number."""
    names, times = {}, Counter[str]()
    for (game, digest), rules_name in {(each.game, each.rules): each.rules_name for each in scores}.items():
        name = f"{games.definition(game).title if game in games.ids else game}: {rules_name}"
        times[name] += 1
        names[game, digest] = name if times[name] == 1 else f"{name} (edition {times[name]})"
    return names
