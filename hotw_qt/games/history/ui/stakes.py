"""What a click would win and cost, as a tag on each place."""

from collections.abc import Mapping

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.wording import percent, signed
from hotw_qt.games.history.engine import lasting, moves, reach, scoring
from hotw_qt.games.history.engine.forecast import forecast, risks_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import TARGET, State
from hotw_qt.ui.map.annotations import Badge

ATTACK, PEACEFUL = "#a3231a", "#2f6333"
_BARRED = "#55524c"


def flags(state: State, open_moves: Mapping[str, Move]) -> list[Badge]:
    """One on every place where a click is a move, with its points and any odds."""
    return [_flag(state, place, move) for place, move in open_moves.items()]


def _flag(state: State, place: str, move: Move) -> Badge:
    if move.verb not in moves.BUILDS and state.phase != TARGET:
        return Badge(place, "•", PEACEFUL)
    outlook = forecast(state, move)
    if outlook.battle:
        return Badge(place, f"{signed(outlook.points)} {percent(outlook.chance)}", ATTACK)
    return Badge(place, signed(outlook.points), PEACEFUL)


def barred_tags(state: State) -> list[Badge]:
    """On the lands within reach that a card forbids the empire to attack, the card's name."""
    forbidden = lasting.forbidden_lands(state)
    return [
        Badge(state.rules.board.lands.ids[land], lasting.forbidding_card(state, land)[:16], _BARRED)
        for land in members(forbidden and forbidden & reach.reach(state))
    ]


def target_stakes(view: HistoryView, open_moves: Mapping[str, Move]) -> list[Badge]:
    """For a card's picks. A tag wears the colour of the player whom it would cost or pay the most."""
    places = {move: place for place, move in open_moves.items()}
    tags = (_stake(view, place, move) for move, place in places.items())
    return [tag for tag in tags if tag is not None]


def expected_deaths(state: State, move: Move) -> list[float]:
    """Each player's armies that a pick is expected to kill with no battle. Empty if it rolls for none."""
    if not (struck := risks_of(state, move)):
        return []
    return [
        add_up(chance * state.armies[land] for land, chance in struck.items() if state.holder(land) == player)
        for player in range(len(state.players))
    ]


def _stake(view: HistoryView, place: str, move: Move) -> Badge | None:
    state, seats = view.state, view.setup.seats
    if deaths := expected_deaths(state, move):
        worst = deaths.index(max(deaths))
        return Badge(place, f"†{deaths[worst]:.1f}", seats[worst].colour) if deaths[worst] else None
    outlook = forecast(state, move)
    changes = [
        scoring.shown_score(outlook.after, player) - scoring.shown_score(state, player)
        for player in range(len(seats))
    ]
    most = max(range(len(seats)), key=lambda player: (abs(changes[player]), player == view.seat))
    words = [signed(changes[most])] * bool(changes[most]) + [percent(outlook.chance)] * bool(outlook.battle)
    return Badge(place, " ".join(words), seats[most].colour) if words else None
