"""Every empire by epoch, and what each of a player's turns was worth."""

from collections.abc import Iterator
from contextlib import suppress

from hotw_qt.core.collection import Collectible, Collection, Turn
from hotw_qt.core.past import DamagedJournalError, view_at
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.words import roman
from hotw_qt.games.history.ui.empire_card import emblem_names
from hotw_qt.storage import rule_sets

_EXPLANATION = (
    "A turn is worth the points banked at its end. A minor empire, last in each epoch, "
    "is worth the points that it added."
)


def empire_collection() -> Collection:
    rule_set = rule_sets.standard("history")
    emblems = emblem_names(rule_set)
    rows: dict[str, list[Collectible]] = {}
    for each in sorted(Rules(rule_set).empires, key=lambda each: (each.epoch, not each.is_major, each.order)):
        kind = "" if each.is_major else "minor"
        item = Collectible(each.id, each.name, emblems.get(each.id), is_gain=not each.is_major, kind=kind)
        rows.setdefault(roman(each.epoch), []).append(item)
    return Collection("empire", _EXPLANATION, rows, _turns_of)


def _turns_of(view: HistoryView, seat: int) -> Iterator[Turn]:
    rules, journal = view.state.rules, view.journal

    def was_advised(first: int, last: int) -> bool:
        return any(each.chosen_by == "advisor" and each.seat == seat for each in journal[first : last + 1])

    def score_after(index: int) -> int:
        return view.game.scores(view_at(view, index).state)[seat]

    began = minor_began = None  # as they stay for a turn that began before a journal was cut short
    for index, entry in enumerate(journal):
        for note in entry.notes:
            if not isinstance(note, notes.PlayerNote) or note.player != seat:
                continue
            match note:
                case notes.TurnBegan():
                    began = index + 1
                case notes.CardPlayed(card=card):
                    if "empire" in rules.cards[rules.card_names.index[card]].script.purposes:
                        minor_began = index
                case notes.MinorEnded() if minor_began:
                    with suppress(DamagedJournalError):
                        added = score_after(index) - score_after(minor_began - 1)
                        yield Turn(note.empire, added, was_advised(minor_began, index))
                case notes.Scored() if began:
                    yield Turn(note.empire, note.points, was_advised(began, index))
