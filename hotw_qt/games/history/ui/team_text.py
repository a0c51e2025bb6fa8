"""What the window says of teams."""

from hotw_qt.core.teams import team_name, team_of
from hotw_qt.games.history.engine import notes, sequence
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import listed
from hotw_qt.ui.window.game_screen import Standing


def victory(view: HistoryView, ended: notes.GameEnded) -> str:
    team = (ended.player, *ended.mates)
    names = listed([view.setup.seats[seat].name for seat in team])
    return f"{names} win the game, with {sum(ended.scores[seat] for seat in team)} together"


def standings(view: HistoryView) -> list[Standing]:
    """Of a finished game."""
    scores, teams, ranking = view.state.banked, view.teams, sequence.ranking(view.state)
    totals = [sum(scores[mate] for mate in team_of(teams, seat)) for seat in ranking]
    found = []
    for at, (seat, total) in enumerate(zip(ranking, totals, strict=True)):
        tie = ", ahead by playing later" * (total in totals[at + len(teams[0]) - at % len(teams[0]) :])
        found.append(Standing(seat, scores[seat], f"{team_name(teams, seat)}: {total} together{tie}"))
    return found
