"""Everything that a game has to collect, with the best turn so far with each."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QProgressBar,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hotw_qt.core.collection import Collection
from hotw_qt.storage.player_record.results import Result, best_turns
from hotw_qt.ui.features.player_record.collection_tile import ADVISED, CollectionTile
from hotw_qt.ui.widgets.text import label


class CollectionPage(QWidget):
    def __init__(self, collection: Collection, results: Sequence[Result], match: str) -> None:
        """It picks out the best turns of `match`."""
        super().__init__()
        self._results, self._match = results, match
        self.tiles = {item.id: CollectionTile(item) for item in collection.items.values()}
        self.count = label(role="heading")
        self._progress = QProgressBar(maximum=len(self.tiles), textVisible=False)
        self._progress.setAccessibleName("Played")
        self._progress.setFixedSize(180, 10)
        self.person = QComboBox()
        self.person.setAccessibleName("Whose best turns")
        self.person.addItem("Everybody", "")
        for person, name in sorted({each.person: each.name for each in results if each.turns}.items()):
            self.person.addItem(name, person)
        self.person.currentIndexChanged.connect(self._show)
        head = QHBoxLayout()
        head.addWidget(self.count)
        head.addSpacing(6)
        head.addWidget(self._progress)
        head.addStretch()
        head.addWidget(self.person)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(head)
        column.addWidget(self._shelves(collection))
        column.addWidget(label(f"{collection.explanation} {ADVISED} The advisor helped.", "muted", wrap=True))
        self.person.setVisible(self.person.count() > 2)
        self._show()

    def _shelves(self, collection: Collection) -> QScrollArea:
        paper = QWidget()
        grid = QGridLayout(paper)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setSpacing(3)
        for row, (heading, items) in enumerate(collection.rows.items()):
            grid.addWidget(label(heading, "heading"), row, 0, Qt.AlignmentFlag.AlignCenter)
            for column, item in enumerate(items, start=1):
                grid.addWidget(self.tiles[item.id], row, column)
                grid.setColumnStretch(column, 1)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setAccessibleName("Best turns")
        scroller.setWidget(paper)
        return scroller

    def _show(self) -> None:
        bests = best_turns(each for each in self._results if self.person.currentData() in ("", each.person))
        for item, tile in self.tiles.items():
            best = bests.get(item)
            tile.show_best(best, is_new=best is not None and best.result.match == self._match)
        played = len(bests.keys() & self.tiles.keys())
        self.count.setText(f"{played} of {len(self.tiles)} played")
        self._progress.setValue(played)
