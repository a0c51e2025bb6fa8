"""The chart of everybody's chances to win, made from a game's story."""

from collections.abc import Sequence
from itertools import takewhile
from math import log

from hotw_qt.core.game import AnyView
from hotw_qt.core.story.story import AnyStory, Standing
from hotw_qt.core.teams import team_name
from hotw_qt.core.wording import percent
from hotw_qt.ui.charts.chart import Chart, Flag, Lines
from hotw_qt.ui.charts.declaration import Mark, Part

CHANCES, TITLE = "chances", "Chances to win"

_TELLING = 0.12  # the share of an even game's uncertainty that a forecast must dispel to be worth heeding


def chances_chart(
    story: AnyStory,
    view: AnyView,
    seats: Sequence[int] | None = None,
    by_period: bool = False,
    focus: int | None = None,
) -> Chart:
    """A band for each team that has one of the seats. That of `focus` is lowest, to be read off the axis."""
    stops = _stops(story)
    hazy_until = _last_hazy_entry(stops, view)
    if by_period:
        stops = [each for at, each in enumerate(stops) if each[0].ends_period or at in (0, len(stops) - 1)]
    teams = [team for team in view.teams if seats is None or set(team) & set(seats)]
    parts = [
        Part(side_name(view, team), [100 * standing.chances[team[0]] for _, standing in stops], team[0])
        for team in sorted(teams, key=lambda team: focus not in team)
    ]
    marks = [mark for mark, _ in stops]
    remark = story.caveat
    if story.reader is not None and not story.is_over:
        remark = f"Your chance is now {percent(story.latest.chances[story.reader])}. {remark}"
    lines = Lines(marks, parts, by_period, flags(story), None, remark, True, hazy_until)
    return Chart(TITLE, view.setup, lines)


def flags(story: AnyStory) -> list[Flag]:
    return [
        Flag(
            *each.deed,
            story.period_of(each),
            each.headline,
            each.figures,
            each.seat,
            story.turns[each.turn].after,
        )
        for each in story.turning_points
    ]


def side_name(view: AnyView, team: Sequence[int]) -> str:
    names = " and ".join(view.setup.seats[seat].name for seat in team)
    return f"{team_name(view.teams, team[0])}: {names}" if view.has_teams else names


def _stops(story: AnyStory) -> list[tuple[Mark, Standing]]:
    turns = story.turns
    stops = [(Mark(0, turns[0].period.name if turns else "", "the start"), story.opening)]
    for turn, following in zip(turns, (*turns[1:], None), strict=False):
        ends_period = following.period != turn.period if following else story.is_over
        stops.append((Mark(turn.after, turn.period.name, turn.title, turn.seat, ends_period), turn.standing))
    return stops


def _last_hazy_entry(stops: Sequence[tuple[Mark, Standing]], view: AnyView) -> int:
    """The end of the opening run of turns after which the chances were still nearly even."""
    hazy = takewhile(
        lambda stop: _certainty([stop[1].chances[team[0]] for team in view.teams]) < _TELLING, stops
    )
    return max((mark.entry for mark, _ in hazy), default=0)


def _certainty(chances: Sequence[float]) -> float:
    """From 0 if they are even to 1 if the winner is known."""
    return 1 + sum(chance * log(chance) for chance in chances if chance > 0) / log(max(2, len(chances)))
