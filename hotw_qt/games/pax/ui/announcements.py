"""Shows what has just happened: battles and diplomacy. None of it blocks play."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from hotw_qt.core.journal import Entry, Note, notes_in
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.chronicle import note_in_words, note_space
from hotw_qt.games.pax.ui.bargaining.reply_sheet import ReplySheet
from hotw_qt.games.pax.ui.news import NEWS, WAR
from hotw_qt.games.pax.ui.orders.threats import threats
from hotw_qt.games.pax.ui.pages.headlines import awards_at_stake
from hotw_qt.games.pax.ui.phrases import PaxView
from hotw_qt.games.pax.ui.preferences import BATTLE_REPORTS
from hotw_qt.games.pax.ui.war.battle_report import BattleReport, recent_battles
from hotw_qt.ui.map.options import ANIMATIONS, AUTO_CENTRE
from hotw_qt.ui.map.view import AtlasView
from hotw_qt.ui.widgets.notice import Tone
from hotw_qt.ui.widgets.stage import Stage
from hotw_qt.ui.window.session import Session

BATTLES = "battles"
_HEADLINES: dict[type[Note], Tone] = {
    notes.ChinaRebelled: "error",
    notes.RisingBegan: "error",
    notes.WarDeclared: "error",
    notes.GreatWarErupted: "error",
    notes.CongressCalled: "warning",
    notes.WarEnded: "info",
    notes.RisingEnded: "info",
    notes.VotesCounted: "info",
    notes.CanalOpened: "info",
}
_POINTED_OUT = (notes.MarkerPlaced, notes.Moved, notes.MerchantSailed, notes.Fought, notes.CanalOpened)


class Announcements(QObject):
    def __init__(self, session: Session, stage: Stage, map_view: AtlasView) -> None:
        super().__init__(map_view)
        self._session, self._stage, self._map = session, stage, map_view
        self._replies = ReplySheet(stage)

    def show_view(self, view: PaxView) -> None:
        self._replies.show_view(view)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        view = self._session.view
        self._replies.show_entries(view, entries)
        if view.to_act is None or self._session.pacing.skipping:
            self._stage.close_panel(BATTLES)
            if view.to_act is not None and notes_in(entries, notes.TurnOpened):
                self._stage.clear_toasts()  # nothing newer would come to replace an earlier turn's
            return
        told = [note for entry in entries for note in entry.notes]
        own = _own_powers(view)
        if BATTLE_REPORTS.value and (battles := notes_in(entries, notes.Fought)):
            commanded = [*own, *(minor for power in own for minor in view.state.minors_of(power))]
            report = BattleReport(view.state, recent_battles(view.journal, battles), commanded)
            waits = NEWS in self._stage.panels or WAR in self._stage.panels
            self._stage.show_panel(BATTLES, report, title="The latest battles", folded=waits)
        elif entries[-1].move and entries[-1].seat == view.seat and entries[-1].chosen_by != "habit":
            self._stage.close_panel(BATTLES)
        for note in told:
            if tone := _tone(note, own):
                self._stage.toast(note_in_words(view.state, note), tone)
        if own and entries[-1].seat != view.seat:
            self._warn_of_claims(view, own[0], notes_in(entries, notes.MarkerPlaced))
        self._point_out(told, is_own=entries[-1].seat == view.seat)

    def _warn_of_claims(self, view: PaxView, power: str, placed: list[notes.MarkerPlaced]) -> None:
        state = view.state
        for threat in threats(state, state.party(power)) if placed else ():
            claims = [
                note
                for note in placed
                if state.party(note.power) == threat.rival and note.area in threat.areas
            ]
            if claims:
                words = f"{threat.in_words(state)}. {awards_at_stake(state, state.party(power), claims)}"
                self._stage.toast(words.rstrip(), "warning", key=f"threat {threat.rival}")

    def _point_out(self, told: list[Note], is_own: bool) -> None:
        spaces = dict.fromkeys(note_space(note) for note in told if isinstance(note, _POINTED_OUT))
        places = [space for space in spaces if space in self._map.atlas.anchors]
        if places and AUTO_CENTRE.value and not is_own:
            self._map.reveal(places[0])
        for place in places if ANIMATIONS.value else ():
            self._map.pulse(place)


def _own_powers(view: PaxView) -> list[str]:
    return [] if view.seat is None else view.state.powers_of(view.state.players[view.seat])


def is_announced(note: Note, view: PaxView) -> bool:
    """So the running commentary need not repeat it."""
    return _tone(note, _own_powers(view)) is not None


def _tone(note: Note, own: list[str]) -> Tone | None:
    """None for a note that is not worth interrupting the viewer for."""
    match note:
        case notes.Answered() if note.author in own:
            return "good" if note.yes else "warning"
        case notes.CasusBelliGained() if note.holder in own or note.against in own:
            return "warning"
        case notes.Surrendered() | notes.Trapped() if note.power in own:
            return "error"
        case notes.TreatySigned() if note.first in own or note.second in own:
            return "good"
        case notes.MarkerGained() if note.power in own or note.giver in own:
            return "good" if note.power in own else "error"
        case notes.Forfeited() if note.player in own:
            return "warning"
    return _HEADLINES.get(type(note))
