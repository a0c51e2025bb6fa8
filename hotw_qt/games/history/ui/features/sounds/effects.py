"""What this game sounds like: an effect for what the journal tells, and a theme for each epoch."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry, Note
from hotw_qt.ui.features.sound.recordings import THEMES, Effect, Theme

_EFFECTS = {
    "started": Effect.BUILD,
    "entered": Effect.BUILD,
    "launched": Effect.FLEET,
    "fortified": Effect.FORT,
    "card": Effect.CARD,
    "monument": Effect.MONUMENT,
    "turn": Effect.TURN,
}


def theme_for(epoch: int) -> Theme:
    """A variant's extra epochs keep the last theme."""
    return THEMES[min(epoch, len(THEMES)) - 1]


def effects_for(entries: Sequence[Entry], viewer: int | None, hurried: bool) -> set[Effect]:
    """When others' moves are `hurried` past, or come in a batch, only the viewer's own affairs are heard."""
    if any(note.kind == "over" for entry in entries for note in entry.notes):
        return set()  # the closing fanfare has the floor
    hurried = hurried or len(entries) > 1
    heard = (
        _effect(note, viewer)
        for entry in entries
        for note in entry.notes
        if not hurried or (viewer is not None and note.facts.get("player") == viewer)
    )
    return {effect for effect in heard if effect}


def _effect(note: Note, viewer: int | None) -> Effect | None:
    if note.kind != "battle":
        return _EFFECTS.get(note.kind)
    defending = viewer is not None and note.facts["defender"] == viewer
    return Effect.BATTLE_WON if note.facts["won"] != defending else Effect.BATTLE_LOST
