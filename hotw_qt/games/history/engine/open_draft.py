"""The drafts with every empire face up: the open pick, and the auction.

In an auction everybody bids once. Whoever is outbid joins the end of the order, to take an empire that
nobody bid for, as in the open pick. There are as many empires as players, so one is always left.
"""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import BID, TAKE, Move
from hotw_qt.games.history.engine.state import DRAFT, State


def is_under_way(state: State) -> bool:
    return state.phase == DRAFT and state.rules.settings.is_face_up


def is_bidding(state: State) -> bool:
    is_auction = state.phase == DRAFT and state.rules.settings.draft == "auction"
    return is_auction and state.draft_step < len(state.players)


def is_consistent(state: State) -> bool:
    """Whether those still to move are those with no empire, as a save must have it."""
    lacking = [player for player, empire in enumerate(state.empires) if empire == NONE]
    claimed = {*state.empires} & {*state.rules.epochs[state.epoch].majors}
    is_whole = len(claimed) + len(lacking) == len(state.players)
    return is_whole and bool(lacking) and sorted(state.draft_order[state.draft_step :]) == lacking


def open_auction(state: State, context: Context) -> None:
    if state.epoch == 1 and (purse := state.rules.settings.purse):
        state.banked = [points + purse for points in state.banked]
        context.tell(notes.PursesGiven(points=purse))


def unclaimed(state: State) -> list[int]:
    return [empire for empire in state.rules.epochs[state.epoch].majors if empire not in state.empires]


def claimant(state: State, empire: int) -> int:
    return state.empires.index(empire) if empire in state.empires else NONE


def least_bid(state: State, empire: int) -> int:
    holder = claimant(state, empire)
    return 0 if holder == NONE else state.bids[holder] + 1


def most_bid(state: State, player: int) -> int:
    return min(state.banked[player], state.rules.settings.highest_bid)


def move_for(state: State, empire: int, points: int = 0) -> Move:
    id_ = state.rules.empires[empire].id
    return Move(BID, f"{id_} {points}") if is_bidding(state) else Move(TAKE, id_)


def terms(state: State, move: Move) -> tuple[int, int]:
    """The empire of a legal `take` or `bid`, and the points offered."""
    id_, _, points = move.target.partition(" ")
    return state.rules.empire_names.index[id_], int(points or 0)


def in_words(state: State, move: Move) -> str:
    empire, points = terms(state, move)
    name = state.rules.empires[empire].name
    return f"Take {name}" if move.verb == TAKE else f"Bid {points} for {name}"


def moves(state: State) -> list[Move]:
    if not is_bidding(state):
        return [move_for(state, empire) for empire in unclaimed(state)]
    most = most_bid(state, _mover(state))
    return [
        move_for(state, empire, points)
        for empire in state.rules.epochs[state.epoch].majors
        for points in range(least_bid(state, empire), most + 1)
    ]


def wanted(state: State) -> str:
    return "A bid must first be made." if is_bidding(state) else "An empire must first be taken."


def take_refusal(state: State, target: str) -> str | None:
    if is_bidding(state):
        return wanted(state)
    if reason := _empire_refusal(state, target):
        return reason
    empire = state.rules.empire_names.index[target]
    return f"Another player has {state.rules.empires[empire].name}." if empire in state.empires else None


def bid_refusal(state: State, target: str) -> str | None:
    if not is_bidding(state):
        return wanted(state)
    id_, _, text = target.partition(" ")
    if reason := _empire_refusal(state, id_):
        return reason
    if not (text.isascii() and text.isdigit() and len(text) < 10 and str(int(text)) == text):
        return f"A bid is a whole number of points, as in “bid {id_} 3”."
    if int(text) > state.rules.settings.highest_bid:
        return f"The highest bid allowed is {state.rules.settings.highest_bid}."
    if int(text) > state.banked[_mover(state)]:
        return f"You have banked only {state.banked[_mover(state)]}."
    least = least_bid(state, state.rules.empire_names.index[id_])
    return f"You must beat the bid of {least - 1}." if int(text) < least else None


def take(state: State, target: str, context: Context) -> bool:
    """True if that ends the draft."""
    context.tell(notes.Took(player=_mover(state), empire=target))
    _claim(state, state.rules.empire_names.index[target])
    return state.draft_step == len(state.draft_order)


def bid(state: State, target: str, context: Context) -> bool:
    """True if that ends the draft."""
    player, (empire, points) = _mover(state), terms(state, Move(BID, target))
    loser, id_ = claimant(state, empire), state.rules.empires[empire].id
    context.tell(notes.Bid(player=player, empire=id_, points=points))
    if loser != NONE:
        state.empires[loser] = state.givers[loser] = NONE
        state.draft_order += (loser,)
        context.tell(notes.Outbid(player=loser, empire=id_))
    state.bids = tuple({player: points, loser: 0}.get(each, old) for each, old in enumerate(state.bids))
    _claim(state, empire)
    if not is_bidding(state):
        _pay(state, context)
    return state.draft_step == len(state.draft_order)


def _mover(state: State) -> int:
    return state.draft_order[state.draft_step]


def _empire_refusal(state: State, id_: str) -> str | None:
    is_on_offer = state.rules.empire_names.index.get(id_) in state.rules.epochs[state.epoch].majors
    return None if is_on_offer else f"“{id_[:60]}” is not one of this epoch’s major empires."


def _claim(state: State, empire: int) -> None:
    player = _mover(state)
    state.empires[player], state.givers[player] = empire, player
    state.draft_step += 1


def _pay(state: State, context: Context) -> None:
    for player in state.draft_order[: len(state.players)]:
        if (empire := state.empires[player]) != NONE:
            points = min(state.bids[player], state.banked[player])  # a doctored save may bid more
            state.banked[player] -= points
            context.tell(notes.Bought(player=player, empire=state.rules.empires[empire].id, points=points))
