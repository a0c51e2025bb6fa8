"""Picking one kind of happening out of a journal."""

from typing import Any

from hotw_qt.games.history.engine.game import HistoryView


def facts_of(view: HistoryView, kind: str) -> list[dict[str, Any]]:
    return [note.facts for entry in view.journal for note in entry.notes if note.kind == kind]
