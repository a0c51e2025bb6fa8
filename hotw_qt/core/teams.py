"""Teams, whose scores are added. In a game without them, each seat is a team of one."""

from collections.abc import Sequence
from functools import cache

Team = tuple[int, ...]  # seats


@cache
def alternating(seats: int, size: int) -> tuple[Team, ...]:
    """The seats go round the teams, so that team mates never sit side by side."""
    count = seats // size
    return tuple(tuple(range(first, seats, count)) for first in range(count))


def team_of(teams: Sequence[Team], seat: int) -> Team:
    return next(team for team in teams if seat in team)


def team_name(teams: Sequence[Team], seat: int) -> str:
    return f"Team {chr(ord('A') + teams.index(team_of(teams, seat)))}"


def places(teams: Sequence[Team], scores: Sequence[int], winners: Sequence[int]) -> list[int]:
    """For each seat, its team's place, from 1."""
    merits = {team: (team[0] in winners, sum(scores[seat] for seat in team)) for team in teams}
    return [
        1 + sum(other > merits[team_of(teams, seat)] for other in merits.values())
        for seat in range(len(scores))
    ]


def players_in_words(counts: range) -> str:
    """As in "2 to 7 players" and "4 or 6 players, in teams of 2"."""
    if counts.step > 1:
        return f"{' or '.join(map(str, counts))} players, in teams of {counts.step}"
    return f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else f"{counts[0]} players"
