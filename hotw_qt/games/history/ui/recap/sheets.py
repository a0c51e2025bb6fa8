"""Opens the sheets that say what has happened, each when it is wanted, and puts them away again."""

from PySide6.QtCore import QObject, Signal

from hotw_qt.core.past import DamagedJournalError
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import BEFORE, DRAFT
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.cards.in_force import in_force_page
from hotw_qt.games.history.ui.facts.turns_left import has_turn_to_come
from hotw_qt.games.history.ui.preferences import SCORE_BREAKDOWN
from hotw_qt.games.history.ui.recap import score_sheets
from hotw_qt.games.history.ui.recap.digest import Digest, absence, digest
from hotw_qt.games.history.ui.recap.digest_page import digest_page, headline
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.map.overlays import Overlays
from hotw_qt.ui.widgets.page import Page, PageLabel
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.widgets.strip import Room
from hotw_qt.ui.window.session import Session

DIGEST, EPOCH, SCORE, IN_FORCE = "digest", "epoch", "score", "in-force"
_LOSS = "#5b1510"


class RecapSheets(QObject):
    place_wanted = Signal(str)

    def __init__(self, session: Session, stage: Stage, overlays: Overlays) -> None:
        super().__init__(session)
        self._session, self._stage, self._overlays = session, stage, overlays
        self.digest: Digest | None = None
        self._span: tuple[int, int] | None = None
        self._moment: tuple[int, str] | None = None  # the epoch, and how far the viewer has got in it
        self._scores_of: int | None = None  # the player whose sheet is kept up to date

    def show_view(self, view: HistoryView) -> None:
        if self._session.in_past or view.to_act is None:
            self._put_away(DIGEST, EPOCH)
            if (
                self._session.in_past and self._scores_of is None
            ):  # that of a turn, which is not kept up to date
                self._put_away(SCORE)
            self._moment = self._span = self.digest = None
        else:
            try:
                self._follow(view)
            except DamagedJournalError:
                self.digest = None
        if self._scores_of is not None and SCORE in self._stage.panels:
            self._rewrite(SCORE, score_sheets.player_page(view, self._scores_of))
        if IN_FORCE in self._stage.panels:
            self._rewrite(IN_FORCE, in_force_page(view))
        self._mark(view)

    def show_digest(self, folded: bool = False) -> None:
        if self.digest is not None:
            self._show(DIGEST, headline(self.digest), digest_page(self._session.view, self.digest), folded)

    def show_epoch(self, folded: bool = False) -> None:
        view = self._session.view
        if (end := score_sheets.last_epoch_end(view)) is not None:
            title = f"The end of Epoch {roman(view.state.epoch - 1)}"
            self._show(EPOCH, title, score_sheets.epoch_page(view, end), folded)

    def show_in_force(self) -> None:
        self._show(IN_FORCE, "Cards in force", in_force_page(self._session.view))

    def show_score(self, player: int) -> None:
        view, self._scores_of = self._session.view, player
        self._show(
            SCORE, f"Points of {view.setup.seats[player].name}", score_sheets.player_page(view, player)
        )

    def _follow(self, view: HistoryView) -> None:
        earlier, self._moment = self._moment, (view.state.epoch, _progress(view))
        was_told = self.digest
        if (span := absence(view)) != self._span:
            self._span, self.digest = span, digest(view, *span) if span else None
            if self.digest is not None and not has_turn_to_come(view):  # lost lands cost nothing now
                self.digest = self.digest._replace(costs=[])
        if self._moment != earlier:
            self._turn_page(view, is_new_epoch=earlier is None or earlier[0] != view.state.epoch)
        if self.digest is not None and self.digest != was_told and self._moment[1] != "building":
            if DIGEST in self._stage.panels:
                self._rewrite(DIGEST, digest_page(view, self.digest))
                self._stage.panels[DIGEST].set_title(headline(self.digest))
            elif self.digest.has_news:
                self.show_digest(folded=EPOCH in self._stage.panels or self._is_tight())

    def _turn_page(self, view: HistoryView, is_new_epoch: bool) -> None:
        progress, scored = _progress(view), view.journal[-1].last(notes.Scored)
        if scored and scored.player == view.seat:
            self._put_away(DIGEST, EPOCH)
            if SCORE_BREAKDOWN.value:
                self._scores_of, page = None, score_sheets.turn_page(view, scored)
                self._show(SCORE, f"You scored {scored.points}", page, self._is_tight())
        elif is_new_epoch or progress == "starting":
            self._put_away(SCORE)
        if (
            is_new_epoch
            and progress in ("waiting", "starting")
            and (view.state.phase == DRAFT or view.state.options.auto_select)
        ):
            self.show_epoch(self._is_tight())
        if progress == "starting":
            has_news = self.digest is not None and self.digest.has_news
            self.show_digest(folded=not has_news)
            if not is_new_epoch:
                self._put_away(EPOCH)
        elif progress == "building":
            self._put_away(EPOCH)
            if panel := self._stage.panels.get(DIGEST):
                self._stage.sheets.set_open(panel, False)

    def _mark(self, view: HistoryView) -> None:
        found = self.digest if _progress(view) != "building" else None
        waters = view.state.rules.board.waters.index
        words = dict.fromkeys(found.lands if found else (), "lost")
        for places in found.damaged.values() if found else ():
            words |= {place: "lost" if place in waters else "ruined" for place in places}
        self._overlays.show(DIGEST, [Badge(place, word, _LOSS) for place, word in words.items()])

    def _show(self, key: str, title: str, page: Page, folded: bool = False) -> None:
        sheet = PageLabel(page, is_sheet=True)
        sheet.place_wanted.connect(self.place_wanted)
        panel = self._stage.show_panel(key, sheet, title=title, folded=folded)
        panel.is_wanted_whole = key == EPOCH and not self._is_tight()  # it soon goes, and few would scroll it

    def _rewrite(self, key: str, page: Page) -> None:
        if isinstance(sheet := self._stage.panels[key].widget, PageLabel):
            sheet.show_page(page)

    def _put_away(self, *keys: str) -> None:
        for key in keys:
            self._stage.close_panel(key)

    def _is_tight(self) -> bool:
        return Room.of(self._stage) is Room.TIGHT


def _progress(view: HistoryView) -> str:
    state = view.state
    if view.seat is not None and state.finished >> view.seat & 1:
        return "finished"
    if state.turn.player != view.seat:
        return "waiting"
    return "starting" if state.phase == BEFORE and not state.turn.played else "building"
