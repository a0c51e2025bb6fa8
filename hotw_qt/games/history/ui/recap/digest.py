"""What a player has lost since their last turn, worked out from the positions in their own journal."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from hotw_qt.core.journal import Change, Entry, notes_in, position_after
from hotw_qt.core.past import view_at
from hotw_qt.games.history.engine import moves, notes, scoring
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.slots import LandRecord
from hotw_qt.games.history.engine.state import State


class Blow(NamedTuple):
    player: int  # in whose turn it fell
    empire: int  # that took the lands, or NONE if they were left empty
    card: int  # or NONE


class Cost(NamedTuple):
    source: str
    before: str
    after: str
    points: int


class Digest(NamedTuple):
    lost: dict[Blow, list[str]]  # lands
    damaged: dict[Blow, list[str]]  # lands that are still held but have lost a building, and lost seas
    costs: list[Cost]  # at the values of the epoch that it ends in
    gains: list[notes.Gained]  # the points and strength that cards have given or taken
    discards: list[str]  # cards that the player was made to give up

    @property
    def has_news(self) -> bool:
        return bool(self.costs or self.lost or self.gains or self.discards)

    @property
    def banked(self) -> int:
        return sum(gain.count for gain in self.gains if gain.what == "point")

    @property
    def lands(self) -> list[str]:
        return [land for lands in self.lost.values() for land in lands]

    @property
    def points(self) -> int:
        return sum(cost.points for cost in self.costs)


def absence(view: HistoryView) -> tuple[int, int] | None:
    """The entries that ended the viewer's last turn and began their next, or else the latest."""
    end = len(view.journal) - 1
    for index in range(end, 0, -1):
        entry = view.journal[index]
        if (began := entry.last(notes.TurnBegan)) and began.player == view.seat:
            end = index
        if (scored := entry.last(notes.Scored)) and scored.player == view.seat:
            return index, end
    return None


def digest(view: HistoryView, start: int, end: int) -> Digest:
    me, board = view.seat or 0, view.state.rules.board
    before: State = view_at(view, start).state
    after: State = view_at(view, end).state
    before.epoch, before.lasting = after.epoch, after.lasting  # so that both are at the same values
    kept = before.held[me] & after.held[me]
    ruined = (
        before.capitals & ~after.capitals
        | before.cities & ~(after.cities | after.capitals)
        | before.monuments & ~after.monuments
    )
    seas = before.afloat[me] & ~after.afloat[me] & board.seas
    lost, damaged = dict[Blow, list[str]](), dict[Blow, list[str]]()
    awaited = dict.fromkeys(board.lands.ids_in(before.held[me] & ~after.held[me]), lost)
    awaited |= dict.fromkeys(board.lands.ids_in(kept & ruined) + board.waters.ids_in(seas), damaged)
    position = position_after(view.journal[: start + 1])
    for player, card, (slot, record) in _changes(view.journal[start : end + 1], after.rules):
        if slot.kind in ("land", "water") and slot.name in awaited:
            empire = after.rules.empire_names.index.get(
                _empire_in(record) if slot.kind == "land" else "", NONE
            )
            if awaited[slot.name] is lost:
                is_the_blow = empire == NONE or after.owner[empire] != me
                if empire == NONE == card:  # a tie may have emptied it for the next army
                    empire = _taker(after, slot.name, player)
            elif slot.kind == "land":
                is_the_blow, empire = (record or {}).get("works") != position[slot]["works"], NONE
            else:
                is_the_blow = all(owner != me for _, owner in record or ())
            if is_the_blow:
                awaited.pop(slot.name).setdefault(Blow(player, empire, card), []).append(slot.name)
    mine = [note for note in _notes_between(view, start, end) if note.player == me]
    gains = [note for note in mine if isinstance(note, notes.Gained)]
    discards = [note.card for note in mine if isinstance(note, notes.Discarded)]
    return Digest(lost, damaged, _costs(before, after, me), gains, discards)


def _notes_between(view: HistoryView, start: int, end: int) -> list[notes.PlayerNote]:
    """From the viewer's scoring on, since the next empire's ability acts in the same entry."""
    found = notes_in(view.journal[start : end + 1], notes.PlayerNote)
    return list(dropwhile(lambda note: not isinstance(note, notes.Scored), found))


def _taker(state: State, land: str, player: int) -> int:
    index = state.rules.board.lands.index[land]
    return state.empire_at[index] if state.holder(index) == player else NONE


def _empire_in(record: LandRecord | None) -> str:
    return record.get("empire", "") if record else ""


def _changes(entries: Sequence[Entry], rules: Rules) -> Iterator[tuple[int, int, Change]]:
    """Each after the first entry, with whose turn it was and any card that was being played."""
    player = card = NONE
    for number, entry in enumerate(entries):
        if played := entry.last(notes.CardPlayed):
            card = rules.card_names.index[played.card]
        elif entry.move and not entry.move.startswith((moves.PICK, moves.DONE)):
            card = NONE
        # An ability acts within another move, so only the places that it names are put down to it.
        ability = entry.last(notes.AbilityUsed)
        later = entry.notes[entry.notes.index(ability) :] if ability else ()
        struck = {note.place for note in later if isinstance(note, notes.PlaceNote)}
        user = (ability.player, rules.card_names.index[ability.card]) if ability else (player, card)
        for change in entry.changes if number else ():
            yield *(user if change.slot.name in struck else (player, card)), change
        player, card = user
        if began := entry.last(notes.TurnBegan):
            player = began.player


def _costs(before: State, after: State, me: int) -> list[Cost]:
    board = after.rules.board
    old, new = scoring.breakdown(before, me), scoring.breakdown(after, me)
    was, now = ({area: (standing, points) for area, standing, points in each.areas} for each in (old, new))
    costs = []
    for area in was | now:
        (first, had), (second, has) = (each.get(area, (scoring.ABSENT, 0)) for each in (was, now))
        if first != second:
            costs.append(Cost(board.areas.name_of(area), first, second, has - had))
    counts = _works(before, me), _works(after, me)
    for work, points in new.works.items():
        if points != old.works[work]:
            costs.append(
                Cost(work.capitalize(), str(counts[0][work]), str(counts[1][work]), points - old.works[work])
            )
    return sorted(costs, key=lambda cost: cost.points)


def _works(state: State, me: int) -> dict[str, int]:
    lands = state.held[me]
    return {
        "capitals": (lands & state.capitals).bit_count(),
        "cities": (lands & state.cities).bit_count(),
        "monuments": (lands & state.monuments).bit_count(),
        "seas": (state.afloat[me] & state.rules.board.seas).bit_count(),
    }
