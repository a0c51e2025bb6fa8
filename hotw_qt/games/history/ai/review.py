"""After a game: a player's costliest decisions, and what the draft and the dice did for everybody."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from hotw_qt.core.journal import Entry, Position, apply_changes, notes_in
from hotw_qt.core.portable_math import add_up
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.games.history.ai import phrases
from hotw_qt.games.history.ai.advisor import seat_names
from hotw_qt.games.history.ai.appraisal import Appraisal
from hotw_qt.games.history.ai.move_ranking import MoveRanking
from hotw_qt.games.history.ai.outlook import Outlook
from hotw_qt.games.history.ai.phrases import Names, figure
from hotw_qt.games.history.ai.prospects import Prospects
from hotw_qt.games.history.ai.reasons import reason
from hotw_qt.games.history.ai.style import GOOD
from hotw_qt.games.history.engine import building, decisions, lasting, notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.moves import ARMY, Move
from hotw_qt.games.history.engine.state import BUILD, OVER, State
from hotw_qt.games.history.engine.words import listed

_WORTH_MENTIONING = 0.5  # points; less is within the search's own error


class Mistake(NamedTuple):
    entry: int  # in the journal; the position to show is the one before it
    epoch: int
    made: Move
    made_title: str
    better: Move
    better_title: str
    table: str  # where the better move is, as in an Advice
    place: str
    cost: float
    reason: str  # for the better move


class Review(NamedTuple):
    """`draft`, `dice` and `play` are points against the other players' mean, and add up to `margin`."""

    seat: int
    mistakes: tuple[Mistake, ...]  # costliest first
    margin: float  # the player's final score, less the mean of the others'
    draft: float
    dice: float
    play: float  # the rest: the player's own moves and cards, and what the others did to them
    summary: str


def review(view: HistoryView, seat: int, count: int = 5) -> Review:
    """For a finished game's view, with its journal. Each decision is judged by what the player could see."""
    if view.state.phase != OVER or not view.journal:
        raise ValueError("Only a finished game can be reviewed.")
    names, players = seat_names(view), len(view.setup.seats)
    costs: list[tuple[float, int, State, Move]] = []
    drafts, dice = [0.0] * players, [0.0] * players
    epochs_seen = set()
    for index, entry, state in _positions(view, seat):
        stop_if_cancelled()
        if state.epoch not in epochs_seen:
            epochs_seen.add(state.epoch)
            _add_draft(state, view.state, drafts)
        _add_dice(state, entry, dice)
        if entry.seat == seat and entry.move and decisions.to_act(state) == seat:
            seen, made = view.game.redacted(state, seat), view.game.parse(entry.move)
            costs.append((_cost(MoveRanking(seen), made), index, seen, made))
    for bought in notes_in(view.journal, notes.Bought):
        drafts[bought.player] -= bought.points
    costs.sort(key=lambda found: (-found[0], found[1]))
    mistakes = tuple(_mistake(*found, names) for found in costs[:count] if found[0] >= _WORTH_MENTIONING)
    margin, draft, luck = (round(_edge(values, seat), 1) for values in (view.state.banked, drafts, dice))
    play = round(margin - draft - luck, 1)
    return Review(seat, mistakes, margin, draft, luck, play, _summary(names[seat], margin, draft, luck, play))


def _positions(view: HistoryView, seat: int) -> Iterator[tuple[int, Entry, State]]:
    """The position before each of the seat's moves, each battle, and each epoch's first move."""
    position: Position = {}
    is_new_epoch = True
    for index, entry in enumerate(view.journal):
        if entry.move is not None and (is_new_epoch or entry.seat == seat or entry.last(notes.Fought)):
            is_new_epoch = False
            yield index, entry, view.game.restore(position, view.setup)
        is_new_epoch |= entry.last(notes.EpochOpened) is not None
        apply_changes(position, entry.changes)


def _cost(ranking: MoveRanking, made: Move) -> float:
    if len(ranking.moves) == 1 or made not in ranking.moves:  # an older engine may have allowed it
        return 0.0
    return ranking.mistake(made)[1]


def _mistake(cost: float, index: int, state: State, made: Move, names: Names) -> Mistake:
    ranking = MoveRanking(state)
    better, _ = ranking.mistake(made)
    made_title, better_title = (phrases.title(state, move, names) for move in (made, better))
    table, place = phrases.place_of(state, better)
    why = reason(ranking, better, names)
    return Mistake(
        index, state.epoch, made, made_title, better, better_title, table, place, round(cost, 1), why
    )


def _add_draft(state: State, final: State, totals: list[float]) -> None:
    """What each player's empire promised them, on the board as the epoch opened, above its epoch's mean."""
    prospects = Prospects(Appraisal(Outlook(state, 0, GOOD), state))
    for player in range(len(totals)):
        points = {empire: prospects.points(player, empire) for empire in prospects.majors}
        totals[player] += points.get(final.major_of(player, state.epoch), 0.0) - fmean(points.values())


def _add_dice(state: State, entry: Entry, totals: list[float]) -> None:
    """An attack that can be repeated stakes only armies. One that cannot stakes the place, for both sides."""
    board = state.rules.board
    for note in notes_in([entry], notes.Fought):
        attacker, defender, surprise = note.player, note.defender, note.won - note.odds
        appraisal = Appraisal(Outlook(state, attacker, GOOD), state)
        if note.unit == ARMY:
            gained, lost = _stakes(appraisal, board.lands.index[note.place], defender)
            gained *= bool(note.empire)  # barbarians keep nothing
        else:
            water = board.waters.index[note.place]
            gained, lost = (appraisal.sea_points(water, player, 1) for player in (attacker, defender))
        if state.phase == BUILD and building.spare_strength(state) > building.cost(state, note.unit):
            totals[attacker] += surprise * min(gained, appraisal.outlook.price / max(note.odds, 0.1))
        else:
            totals[attacker] += surprise * gained
            totals[defender] -= surprise * lost


def _stakes(appraisal: Appraisal, land: int, defender: int) -> tuple[float, float]:
    """The points that the attacker would gain with the land, and that the defender would lose."""
    state, outlook, area = appraisal.state, appraisal.outlook, appraisal.board.area_of[land]
    value, change = lasting.area_values(state)[area], [0.0] * len(state.players)
    for sign, taken in ((-1, 0), (1, 1 << land)):
        for player, standing, later in appraisal.area_points(area, taken):
            change[player] += sign * (
                outlook.pending[player] * value * appraisal.multipliers[standing] + later
            )
    works = appraisal.entry_worth(land) + appraisal.works_worth(land)
    return change[outlook.me] + works, appraisal.works_points(land) - change[defender]


def _edge(values: list[float] | list[int], seat: int) -> float:
    return values[seat] - (add_up(values) - values[seat]) / (len(values) - 1)


def _summary(name: str, margin: float, draft: float, dice: float, play: float) -> str:
    side = f"{figure(margin)} {'above' if margin > 0 else 'below'}" if margin else "level with"
    parts = [
        f"{cause} {'gained' if points > 0 else 'cost'} about {figure(points)}"
        if abs(points) >= 1
        else f"{cause} came out even"
        for cause, points in (("The draft", draft), ("the dice", dice), ("the play", play))
    ]
    return f"{name} finished {side} the other players’ average. {listed(parts)}."
