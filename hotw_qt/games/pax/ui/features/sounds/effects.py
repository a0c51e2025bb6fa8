"""What this game sounds like: an effect for what the journal tells."""

from collections.abc import Container, Sequence

from hotw_qt.core.journal import Entry, Note, notes_in
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.chronicle import note_actor
from hotw_qt.ui.features.sound.recordings import Effect

_EFFECTS: dict[type[Note], Effect] = {
    notes.MarkerPlaced: Effect.BUILD,
    notes.Bought: Effect.FORT,
    notes.Moved: Effect.BUILD,
    notes.MerchantSailed: Effect.FLEET,
    notes.CanalOpened: Effect.MONUMENT,
    notes.TreatySigned: Effect.CARD,
    notes.CongressCalled: Effect.CARD,
    notes.WarDeclared: Effect.BATTLE_LOST,
    notes.RisingBegan: Effect.BATTLE_LOST,
    notes.TurnOpened: Effect.TURN,
}
_ALWAYS_HEARD = (notes.TurnOpened, notes.WarDeclared, notes.RisingBegan)


def effects_for(entries: Sequence[Entry], own: Container[str], hurried: bool) -> set[Effect]:
    """When others' moves are `hurried` past, only the affairs of the viewer's `own` powers are heard."""
    if notes_in(entries, notes.GameEnded):
        return set()  # the closing fanfare has the floor
    return {effect for note in notes_in(entries, Note) if (effect := _effect(note, own, hurried))}


def _effect(note: Note, own: Container[str], hurried: bool) -> Effect | None:
    if isinstance(note, notes.Fought):
        attacks, defends = (any(power in own for power in side) for side in (note.attackers, note.defenders))
        if not (attacks or defends):
            return None
        return Effect.BATTLE_WON if note.wins == attacks else Effect.BATTLE_LOST
    parties = (note.first, note.second) if isinstance(note, notes.TreatySigned) else (note_actor(note),)
    is_heard = not hurried or isinstance(note, _ALWAYS_HEARD) or any(party in own for party in parties)
    return _EFFECTS.get(type(note)) if is_heard else None
