"""What a player has lost since their last turn, worked out from the positions in their own journal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hotw_qt.core.journal import Change, Entry, position_after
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
    before.epoch = after.epoch
    kept = before.held[me] & after.held[me]
    ruined = (
        before.capitals & ~after.capitals
        | before.cities & ~after.cities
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
            elif slot.kind == "land":
                is_the_blow, empire = (record or {}).get("works") != position[slot]["works"], NONE
            else:
                is_the_blow = all(owner != me for _, owner in record or ())
            if is_the_blow:
                awaited.pop(slot.name).setdefault(Blow(player, empire, card), []).append(slot.name)
    return Digest(lost, damaged, _costs(before, after, me))


def _empire_in(record: LandRecord | None) -> str:
    return record.get("empire", "") if record else ""


def _changes(entries: Sequence[Entry], rules: Rules) -> Iterator[tuple[int, int, Change]]:
    """Each after the first entry, with whose turn it was and any card that was being played."""
    player = card = NONE
    for number, entry in enumerate(entries):
        if played := entry.last(notes.CardPlayed):
            card = rules.card_names.index[played.card]
        elif entry.move and not entry.move.startswith(moves.PICK):
            card = NONE
        yield from ((player, card, change) for change in entry.changes if number)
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
