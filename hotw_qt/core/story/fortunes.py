"""What the chart of chances shows, in sentences."""

from collections.abc import Sequence

from hotw_qt.core.story.story import Standing, Turn
from hotw_qt.core.story.swings import takeover
from hotw_qt.core.story.voice import SeatVoice
from hotw_qt.core.teams import Team
from hotw_qt.core.wording import percent

_OPEN = 1.5  # times an even share: a favourite with less is hardly one
_LOW = 0.6  # of an even share
_HIGH = 0.5


def prospects(teams: Sequence[Team], standing: Standing, voice: SeatVoice) -> str:
    favourite = max(teams, key=lambda team: standing.chances[team[0]])
    chance = standing.chances[favourite[0]]
    best = f"the best chance, {percent(chance)}, lies with {voice.players(favourite)}"
    outlook = f"The game is {'wide open' if chance * len(teams) < _OPEN else 'not over'}: {best}."
    if voice.reader is None or voice.reader in favourite:
        return outlook
    return f"{outlook} Yours is {percent(standing.chances[voice.reader])}."


def lead(
    teams: Sequence[Team], winners: Team, opening: Standing, turns: Sequence[Turn], voice: SeatVoice
) -> str:
    """When the winners became favourites for good, and how far back they came from."""
    chances = [turn.standing.chances[winners[0]] for turn in turns]
    since = takeover([opening, *(turn.standing for turn in turns)], winners[0])
    if since is None:
        return ""
    lowest = min(range(len(turns)), key=chances.__getitem__)
    when = "only with the last turn" if since >= len(turns) - 1 else f"for good in {turns[since].period.name}"
    low = f", from a chance of {percent(chances[lowest])} in {turns[lowest].period.name}"
    is_comeback = chances[lowest] * len(teams) < _LOW
    favourite = "favourite" + "s" * (len(winners) > 1)
    return f"{voice.players(winners, opens=True)} became the {favourite} {when}{low * is_comeback}."


def lost_chance(teams: Sequence[Team], winners: Team, turns: Sequence[Turn], voice: SeatVoice) -> str:
    peaks = [
        (turn.standing.chances[team[0]], turn.period.name, team)
        for turn in turns
        for team in teams
        if team[0] not in winners
    ]
    chance, period, team = max(peaks, default=(0.0, "", ()))
    if chance < max(_HIGH, _OPEN / len(teams)):
        return ""
    return f"{voice.players(team, opens=True)} had stood at {percent(chance)} in {period}."


def against_the_average(seat: int, has_teams: bool, margin: int, voice: SeatVoice) -> str:
    who = f"{voice.whose(seat, opens=True)} team" if has_teams else voice.player(seat, opens=True)
    side = f"{abs(margin)} point{'s' * (abs(margin) != 1)} {'above' if margin > 0 else 'below'}"
    return f"{who} finished {side if margin else 'level with'} the table’s average."
