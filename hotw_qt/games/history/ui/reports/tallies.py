"""Where the points came from, who holds which area, and how the dice have fallen."""

from collections import Counter
from collections.abc import Sequence

from hotw_qt.core.journal import notes_in
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.scoring import CONTROL, DOMINATION, PRESENCE
from hotw_qt.games.history.ui.facts.card_points import card_totals
from hotw_qt.ui.charts.declaration import Bars, Part, Row, Tally, seat_rows
from hotw_qt.ui.charts.luck import Contest, battles_won, faces_rolled

_WORKS = ("capitals", "cities", "monuments", "seas")
_CARDS, _BONUSES, _EARLIER = "cards", "pre-eminence", "before the branch"


def _points_by_source(view: HistoryView, seats: Sequence[int]) -> Bars:
    earned: list[Counter[str]] = [Counter() for _ in view.setup.seats]
    for seat, own in enumerate(earned):  # no bar shows it, but it is not to pass for earlier points
        paid = sum(note.points for note in notes_in(view.journal, notes.Bought) if note.player == seat)
        own["auctions"] = sum(note.points for note in notes_in(view.journal, notes.PursesGiven)) - paid
    for scored in notes_in(view.journal, notes.Scored):
        own, sources = earned[scored.player], scored.sources
        own.update(sources.works)
        for _, standing, points in sources.areas:
            own[standing] += points
    for bonus in notes_in(view.journal, notes.BonusCounted):
        earned[bonus.player][_BONUSES] += bonus.points
    for (player, _), points in card_totals(view.journal).items():
        earned[player][_CARDS] += points
    for own, banked in zip(earned, view.state.banked, strict=True):
        own[_EARLIER] = banked - own.total()
    unusual = [source for source in (_CARDS, _BONUSES, _EARLIER) if any(own[source] for own in earned)]
    works = [work for work in _WORKS if work != "seas" or view.state.rules.constants.sea_points]
    parts = [
        Part(source.capitalize(), [earned[seat][source] for seat in seats])
        for source in (PRESENCE, DOMINATION, CONTROL, *works, *unusual)
    ]
    remark = (
        f"Points banked at the ends of turns{', and those that cards gave or took' * (_CARDS in unusual)}."
    )
    return Bars(seat_rows(view, seats), parts, remark=remark)


def _lands_by_area(view: HistoryView, seats: Sequence[int]) -> Bars:
    board, held = view.state.rules.board, view.state.held
    parts = [
        Part(
            view.setup.seats[seat].name,
            [(held[seat] & lands).bit_count() for lands in board.area_lands],
            seat,
        )
        for seat in seats
    ]
    return Bars([Row(name) for name in board.areas.names], parts)


def _dice(view: HistoryView, seats: Sequence[int]) -> Bars:
    """Each side of a battle rolls its own dice. Any others are rolled by whoever made the move."""
    dice: list[int] = []
    for entry in view.journal:
        others = Counter(entry.dice)
        for battle in notes_in([entry], notes.Fought):
            for attack, defence in battle.rolls:
                others -= Counter(attack + defence)
                dice += attack if battle.player in seats else ()
                dice += defence if battle.defender in seats else ()
        dice += others.elements() if entry.seat in seats else ()
    return faces_rolled(dice, view.state.rules.constants.die_sides)


def _luck(view: HistoryView, seats: Sequence[int]) -> Bars:
    contests = []
    for battle in notes_in(view.journal, notes.Fought):
        contests.append(Contest(battle.player, battle.odds, battle.won))
        contests.append(Contest(battle.defender, 1 - battle.odds, not battle.won))
    return battles_won(view, seats, contests)


TALLIES = (
    Tally("sources", "Points by source", _points_by_source),
    Tally("areas", "Lands held by area", _lands_by_area),
    Tally("dice", "Dice: faces rolled", _dice),
    Tally("luck", "Dice: battles won against the odds", _luck),
)
