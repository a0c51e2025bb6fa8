"""What this game sounds like: an effect for what the journal tells."""

from collections.abc import Container, Sequence

from hotw_qt.core.journal import Entry, Note
from hotw_qt.ui.features.sound.recordings import Effect

_EFFECTS = {
    "placed": Effect.BUILD,
    "bought": Effect.FORT,
    "moved": Effect.BUILD,
    "merchant": Effect.FLEET,
    "canal": Effect.MONUMENT,
    "treaty": Effect.CARD,
    "congress": Effect.CARD,
    "declaration": Effect.BATTLE_LOST,
    "rising": Effect.BATTLE_LOST,
    "turn": Effect.TURN,
}
_ALWAYS_HEARD = ("turn", "declaration", "rising")


def effects_for(entries: Sequence[Entry], own: Container[str], hurried: bool) -> set[Effect]:
    """When others' moves are `hurried` past, only the affairs of the viewer's `own` powers are heard."""
    notes = [note for entry in entries for note in entry.notes]
    if any(note.kind == "game-over" for note in notes):
        return set()  # the closing fanfare has the floor
    return {effect for note in notes if (effect := _effect(note, own, hurried))}


def _effect(note: Note, own: Container[str], hurried: bool) -> Effect | None:
    facts = note.facts
    if note.kind == "battle":
        attacks, defends = (any(power in own for power in facts[side]) for side in ("attackers", "defenders"))
        if not (attacks or defends):
            return None
        return Effect.BATTLE_WON if facts["wins"] == attacks else Effect.BATTLE_LOST
    is_own = any(facts.get(key) in own for key in ("power", "player", "first", "second"))
    return _EFFECTS.get(note.kind) if is_own or not hurried or note.kind in _ALWAYS_HEARD else None
