"""Your record with one set of rules: wins, best turns and high scores."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from hotw_qt.plugin import Catalogue
from hotw_qt.storage.player_record.file import Record, read_record
from hotw_qt.storage.player_record.results import League, Result
from hotw_qt.storage.rule_sets import rules_digest, standard
from hotw_qt.ui.features.player_record.collection_page import CollectionPage
from hotw_qt.ui.features.player_record.high_scores_page import HighScoresPage
from hotw_qt.ui.features.player_record.wins_page import WinsPage
from hotw_qt.ui.tasks import answer, busy
from hotw_qt.ui.widgets.dialog import Dialog
from hotw_qt.ui.widgets.text import button, label
from hotw_qt.ui.window.context import AppContext

_NOTHING_YET = (
    "Finish a game, and it will be here.\nThe tutor’s game, and one played on from a replay, do not count."
)


async def show_record(games: Catalogue, app: AppContext) -> None:
    league, match = None, ""
    if app.game is not None:
        session = app.game.session
        players, match = len(session.present.setup.seats), session.game_id
        league = League(session.definition.id, rules_digest(session.rule_set), players)
    with busy():
        dialog = RecordDialog(app.widget, games, read_record(), league, match)
    await answer(dialog)


class RecordDialog(Dialog):
    def __init__(
        self, parent: QWidget, games: Catalogue, record: Record, league: League | None, match: str
    ) -> None:
        """It opens on `league`, or else on that of the latest game, and picks out what `match` added."""
        super().__init__(parent)
        self.setWindowTitle("Your record")
        league = league or (record.results[-1].league if record.results else None)
        self._games, self._results, self._match = games, record.results, match
        self._players = league.players if league else 0
        # The rules of a game that has never been played would take seconds to build.
        played = {each.game for each in (*record.results, league) if each}
        self._standards = [
            (game, rules_digest(standard(game)) if game in played else "") for game in games.ids
        ]
        names = self._rule_set_names()
        self._rule_sets = list(names)
        self.rules, self.tabs = QComboBox(), QTabWidget()
        self.rules.setAccessibleName("Game and rule set")
        self.rules.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.rules.addItems(list(names.values()))
        if league and league[:2] in names:
            self.rules.setCurrentIndex(self._rule_sets.index(league[:2]))
        self.rules.currentIndexChanged.connect(self._show)
        self.tabs.setAccessibleName("Pages of the record")
        self.warning = label(record.warning, "error", wrap=True)
        head, foot = QHBoxLayout(), QHBoxLayout()
        head.addWidget(label("Your record", "title"), 3)
        head.addWidget(self.rules, 2)
        foot.addWidget(self.warning, 1)
        foot.addWidget(button("Close", self.reject))
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 6, 14, 10)
        column.setSpacing(2)
        column.addLayout(head)
        column.addWidget(self.tabs, 1)
        column.addLayout(foot)
        self._show()
        self.tabs.setFocus()
        self.resize(1080, 680)

    def _rule_set_names(self) -> dict[tuple[str, str], str]:
        """By game and digest. Rule sets that share a name are told apart by a number."""
        found = {(each.game, each.rules): each.rules_name for each in self._results}
        names, times = {}, Counter[str]()
        for game, digest in dict.fromkeys([*self._standards, *found]):
            name = self._games.definition(game).title if game in self._games.ids else game
            if (game, digest) not in self._standards:
                name += f": {found[game, digest]}"
            times[name] += 1
            names[game, digest] = name if times[name] == 1 else f"{name} (edition {times[name]})"
        return names

    def _show(self) -> None:
        game, _ = chosen = self._rule_sets[self.rules.currentIndex()]
        results = [each for each in self._results if (each.game, each.rules) == chosen]
        shown = self.tabs.tabText(self.tabs.currentIndex())
        while (page := self.tabs.widget(0)) is not None:
            self.tabs.removeTab(0)
            page.deleteLater()
        for title, page in self._pages(game, results, chosen in self._standards).items():
            self.tabs.addTab(page, title)
            if title == shown:
                self.tabs.setCurrentWidget(page)

    def _pages(self, game: str, results: Sequence[Result], is_standard: bool) -> dict[str, QWidget]:
        skills = self._games.definition(game).skills if game in self._games.ids else ()
        pages = {"Wins": WinsPage(results, skills) if results else _empty()}
        if is_standard and (load := self._games[game].collection):
            collection = load()
            pages[f"{collection.noun.capitalize()}s"] = CollectionPage(collection, results, self._match)
        pages["High scores"] = HighScoresPage(results, self._players, self._match) if results else _empty()
        return pages


def _empty() -> QWidget:
    words = label(_NOTHING_YET, "muted", wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return words
