"""What each of a player's empires did, for the closing screen."""

from collections import Counter
from collections.abc import Mapping

from hotw_qt.core.journal import notes_in
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.ui.facts.card_points import card_totals
from hotw_qt.ui.window.game_screen import Chapter


def career(view: HistoryView, player: int, emblems: Mapping[str, str]) -> list[Chapter]:
    """Lands and conquests are the major empire's own, as on the story's page of empires."""
    rules, chapters, from_cards = view.state.rules, [], card_totals(view.journal)
    conquests, betrayals, monuments = Counter[str](), 0, 0
    for index, note in ((index, note) for index, entry in enumerate(view.journal) for note in entry.notes):
        if not isinstance(note, notes.PlayerNote) or note.player != player:
            continue
        match note:
            case notes.Betrayed():
                betrayals += 1
            case notes.Fought(won=True, unit="army"):
                conquests[note.empire] += 1
            case notes.MonumentRaised():
                monuments += 1
            case notes.Scored():
                lands = _lands_held(view, index, note.empire)
                counts = {
                    "land": lands,
                    "conquest": conquests[note.empire] + betrayals,
                    "monument": monuments,
                }
                told = ", ".join(
                    f"{count}\u00a0{plural(deed, count)}" for deed, count in counts.items() if count
                )
                extra = from_cards.get((player, note.epoch), 0)
                told += f", {signed(extra)}\u00a0by\u00a0cards" * bool(extra)
                name = rules.empire_names.name_of(note.empire)
                chapters.append(
                    Chapter(
                        f"emblems/{emblems.get(note.empire, '')}",
                        name,
                        note.points + extra,
                        told.lstrip(", "),
                    )
                )
                betrayals = monuments = 0
    return chapters


def _lands_held(view: HistoryView, entry: int, empire: str) -> int:
    try:
        state: State = view_at(view, entry).state
    except DamagedJournalError:
        return 0
    return state.lands_of[state.rules.empire_names.index[empire]].bit_count()


def secret_bonus(view: HistoryView, player: int) -> int:
    """Of a finished game."""
    return sum(note.points for note in notes_in(view.journal, notes.BonusCounted) if note.player == player)


def bonus_remark(view: HistoryView, player: int) -> str:
    return f"; secret bonuses {signed(bonus)}" if (bonus := secret_bonus(view, player)) else ""


def reckoning(view: HistoryView, player: int) -> str:
    """The final score as a sum, if there was more to it than the turns."""
    total, turns = view.state.banked[player], sum(each.points for each in career(view, player, {}))
    bought = (note for note in notes_in(view.journal, notes.Bought) if note.player == player)
    others = {
        "in secret bonuses": secret_bonus(view, player),
        "to bid with": sum(note.points for note in notes_in(view.journal, notes.PursesGiven)),
        "paid at auction": -sum(note.points for note in bought),
    }
    others["from before these turns"] = total - turns - sum(others.values())  # a game begun from a position
    terms = [f"{'+' if points > 0 else '−'} {abs(points)} {why}" for why, points in others.items() if points]
    return f"{turns} in these turns {' '.join(terms)} = {total}" if terms else ""
