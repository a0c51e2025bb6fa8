"""What this game sounds like: an effect for what the journal tells, and a theme for each epoch."""

from collections.abc import Sequence

from hotw_qt.core.journal import Entry, Note, notes_in
from hotw_qt.games.history.engine import notes
from hotw_qt.ui.features.sound.recordings import THEMES, Effect, Theme

_EFFECTS: dict[type[Note], Effect] = {
    notes.Started: Effect.BUILD,
    notes.Entered: Effect.BUILD,
    notes.Launched: Effect.FLEET,
    notes.Fortified: Effect.FORT,
    notes.CardPlayed: Effect.CARD,
    notes.AbilityUsed: Effect.CARD,
    notes.CardsDrawn: Effect.CARD,
    notes.Discarded: Effect.CARD,
    notes.WorkPlaced: Effect.FORT,
    notes.MonumentRaised: Effect.MONUMENT,
    notes.TurnBegan: Effect.TURN,
}


def theme_for(epoch: int) -> Theme:
    """A variant's extra epochs keep the last theme."""
    return THEMES[min(epoch, len(THEMES)) - 1]


def effects_for(entries: Sequence[Entry], viewer: int | None, hurried: bool) -> set[Effect]:
    """When others' moves are `hurried` past, or come in a batch, only the viewer's own affairs are heard."""
    if notes_in(entries, notes.GameEnded):
        return set()  # the closing fanfare has the floor
    hurried = hurried or len(entries) > 1
    heard = (
        _effect(note, viewer)
        for note in notes_in(entries, notes.PlayerNote)
        if not hurried or note.player == viewer
    )
    effects = {effect for effect in heard if effect}
    # Fleets that come with a start were not built.
    return effects - {Effect.FLEET} if len(entries) == 1 and entries[0].last(notes.Started) else effects


def _effect(note: Note, viewer: int | None) -> Effect | None:
    if isinstance(note, notes.UnitsStruck | notes.Gained):
        is_harmed = note.count < 0 if isinstance(note, notes.Gained) else note.count > 0
        return Effect.BATTLE_LOST if is_harmed and note.player == viewer else None
    if isinstance(note, notes.WorkStruck):
        return Effect.BATTLE_WON if note.removed else None
    if not isinstance(note, notes.Fought):
        return _EFFECTS.get(type(note))
    defending = viewer is not None and note.defender == viewer
    return Effect.BATTLE_WON if note.won != defending else Effect.BATTLE_LOST
