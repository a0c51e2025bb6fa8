"""What the window says of teams."""

from hotw_qt.core.teams import places, team_name, team_of
from hotw_qt.games.history.engine import notes, sequence
from hotw_qt.games.history.engine.forecast import points_to_bank
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import listed
from hotw_qt.games.history.ui.facts.career import bonus_remark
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
        detail = f"{team_name(teams, seat)}: {total} together{tie or bonus_remark(view, seat)}"
        found.append(Standing(seat, scores[seat], detail))
    return found


def is_mate(view: HistoryView, player: int) -> bool:
    """Of the viewer."""
    return view.seat is not None and player != view.seat and player in view.state.team(view.seat)


def called(view: HistoryView, player: int) -> str:
    return view.setup.seats[player].name + " (your team mate)" * is_mate(view, player)


def present_places(view: HistoryView) -> list[int]:
    """As on the players' tiles, where team mates share a place."""
    state = view.state
    totals = [
        banked + (0 if state.finished >> player & 1 else points_to_bank(state, player))
        for player, banked in enumerate(state.banked)
    ]
    return places(view.teams, totals, ())
