"""How a game went, in a few sentences."""

from collections.abc import Sequence

from hotw_qt.core.story.fortunes import lead, lost_chance, prospects
from hotw_qt.core.story.story import Standing, Turn
from hotw_qt.core.teams import Team, team_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import plural
from hotw_qt.games.history.story.voice import Voice

CAVEAT = (
    "Chances are as an onlooker could have judged them then, if everybody played like a normal computer. "
    "The early epochs foretell almost nothing."
)


def summary(view: HistoryView, opening: Standing, turns: Sequence[Turn], voice: Voice) -> str:
    winners = tuple(view.game.winners(view.state))
    if not winners:
        return prospects(view.teams, turns[-1].standing if turns else opening, voice)
    sentences = (
        _victory(view, winners, voice),
        lead(view.teams, winners, opening, turns, voice),
        lost_chance(view.teams, winners, turns, voice),
    )
    return " ".join(filter(None, sentences))


def _victory(view: HistoryView, winners: Team, voice: Voice) -> str:
    totals = {team: sum(view.state.banked[seat] for seat in team) for team in view.teams}
    points = totals.pop(team_of(view.teams, winners[0]))
    second = max(totals, key=totals.__getitem__)
    gap = points - totals[second]
    margin = f"{gap} ahead of" if gap else "by playing later, level with"
    won = f"{voice.players(winners, opens=True)} won with {points} {plural('point', points)}"
    return f"{won}, {margin} {voice.players(second)}."
