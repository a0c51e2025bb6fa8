"""What each of a player's empires did, for the closing screen."""

from collections import Counter
from collections.abc import Mapping

from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.ui.recap.card_points import card_totals
from hotw_qt.ui.window.game_screen import Chapter


def career(view: HistoryView, player: int, emblems: Mapping[str, str]) -> list[Chapter]:
    rules, chapters, from_cards = view.state.rules, [], card_totals(view.journal)
    lands, deeds = set[str](), Counter[str]()
    for note in (note for entry in view.journal for note in entry.notes):
        if not isinstance(note, notes.PlayerNote) or note.player != player:
            continue
        match note:
            case notes.Started() | notes.Entered():
                lands.add(note.place)
            case notes.Betrayed() | notes.Fought(won=True, unit="army") if getattr(note, "empire", True):
                lands.add(note.place)
                deeds["conquest"] += 1
            case notes.MonumentRaised():
                deeds["monument"] += 1
            case notes.Scored():
                counts = {"land": len(lands), **deeds}
                told = ", ".join(f"{count}\u00a0{plural(deed, count)}" for deed, count in counts.items())
                extra = from_cards.get((player, note.epoch), 0)
                told += f", {signed(extra)}\u00a0by\u00a0cards" * bool(extra)
                name = rules.empire_names.name_of(note.empire)
                chapters.append(
                    Chapter(f"emblems/{emblems.get(note.empire, '')}", name, note.points + extra, told)
                )
                lands, deeds = set(), Counter()
    return chapters
