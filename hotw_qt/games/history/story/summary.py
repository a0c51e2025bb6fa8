"""How a game went, in a few sentences."""

from collections.abc import Sequence

from hotw_qt.core.story.story import Standing, Turn
from hotw_qt.core.teams import Team, team_of
from hotw_qt.core.wording import percent
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.story.swings import takeover
from hotw_qt.games.history.story.voice import Voice

CAVEAT = (
    "Chances are as an onlooker could have judged them then, if everybody played like a normal computer. "
    "The early epochs foretell almost nothing."
)
_OPEN = 1.5  # times an even share: a favourite with less is hardly one
_LOW = 0.6  # of an even share
_HIGH = 0.5


def summary(view: HistoryView, opening: Standing, turns: Sequence[Turn], voice: Voice) -> str:
    winners = tuple(view.game.winners(view.state))
    if not winners:
        return _prospects(view.teams, turns[-1].standing if turns else opening, voice)
    sentences = (
        _victory(view, winners, voice),
        _lead(view.teams, winners, opening, turns, voice),
        _lost_chance(view.teams, winners, turns, voice),
    )
    return " ".join(filter(None, sentences))


def _prospects(teams: Sequence[Team], standing: Standing, voice: Voice) -> str:
    favourite = max(teams, key=lambda team: standing.chances[team[0]])
    chance = standing.chances[favourite[0]]
    best = f"the best chance, {percent(chance)}, lies with {voice.players(favourite)}"
    outlook = f"The game is {'wide open' if chance * len(teams) < _OPEN else 'not over'}: {best}."
    if voice.reader is None or voice.reader in favourite:
        return outlook
    return f"{outlook} Yours is {percent(standing.chances[voice.reader])}."


def _victory(view: HistoryView, winners: Team, voice: Voice) -> str:
    totals = {team: sum(view.state.banked[seat] for seat in team) for team in view.teams}
    points = totals.pop(team_of(view.teams, winners[0]))
    second = max(totals, key=totals.__getitem__)
    lead = points - totals[second]
    margin = f"{lead} ahead of" if lead else "by playing later, level with"
    won = f"{voice.players(winners, opens=True)} won with {points} {plural('point', points)}"
    return f"{won}, {margin} {voice.players(second)}."


def _lead(
    teams: Sequence[Team], winners: Team, opening: Standing, turns: Sequence[Turn], voice: Voice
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
    favourite = plural("favourite", len(winners))
    return f"{voice.players(winners, opens=True)} became the {favourite} {when}{low * is_comeback}."


def _lost_chance(teams: Sequence[Team], winners: Team, turns: Sequence[Turn], voice: Voice) -> str:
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
