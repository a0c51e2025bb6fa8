"""H3.2 to H3.5: drafting the empires. The drafts with no secrets go on in `open_draft`."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import dealing, notes, open_draft
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import KEEP_MOVE, PASS, Move
from hotw_qt.games.history.engine.state import DEALT, DRAFT, State, Turn


def begin(state: State, context: Context) -> bool:
    """Opens this epoch. True if every player already has an empire, as with auto-select."""
    count, settings = len(state.players), state.rules.settings
    state.phase, state.turn, state.finished = DRAFT, Turn(NONE, NONE, NONE, 0), 0
    state.empires, state.givers = [NONE] * count, [NONE] * count
    state.draft_step, state.bids = 0, (0,) * count
    context.tell(notes.EpochOpened(epoch=state.epoch))
    if settings.deals_each_epoch:
        dealing.deal_for_the_epoch(state, context)
    if state.options.auto_select:
        for player in range(count):
            state.empires[player], state.givers[player] = _draw(state, context), DEALT
        return True
    state.draft_order = (
        tuple(context.chance.shuffled(range(count))) if state.epoch == 1 else drawing_order(state)
    )
    if settings.draft == "auction":
        open_draft.open_auction(state, context)
    elif not settings.is_face_up:
        _draw_next(state, context)
    return False


def drawing_order(state: State) -> tuple[int, ...]:
    """H3.2, after the first epoch."""
    kind = state.rules.settings.draft
    previous = [state.owner[empire] for empire in state.rules.epochs[state.epoch - 1].majors]

    def precedence(player: int) -> tuple[int, int, int]:
        played = previous.index(player) if player in previous else len(previous)
        if kind in ("score", "auction"):
            return state.banked[player], 0, played
        return state.accumulated[player], -state.banked[player], played

    order = tuple(sorted(range(len(state.players)), key=precedence))
    return order[::-1] if kind == "auction" else order  # there the last word is the advantage


def drawer(state: State) -> int:
    return state.draft_order[state.draft_step]


def receivers(state: State) -> list[int]:
    me = drawer(state)
    return [player for player, giver in enumerate(state.givers) if giver == NONE and player != me]


def moves(state: State) -> list[Move]:
    passes = [Move(PASS, state.players[player]) for player in receivers(state)]
    return [KEEP_MOVE, *passes] if state.givers[drawer(state)] == NONE else passes


def keep_refusal(state: State, _: str) -> str | None:
    if state.givers[drawer(state)] == NONE:
        return None
    return "You already have an empire in this epoch, so you must pass this one."


def pass_refusal(state: State, target: str) -> str | None:
    if target not in state.players:
        return f"There is no player “{target}”."
    receiver = state.players.index(target)
    if receiver == drawer(state):
        return "An empire is passed to another player."
    return None if state.givers[receiver] == NONE else "That player already has an empire in this epoch."


def give(state: State, receiver: int, context: Context) -> bool:
    """The drawn empire is kept or passed. True if that ends the draft."""
    giver = drawer(state)
    state.empires[receiver], state.givers[receiver] = state.drawn, giver
    state.drawn = NONE
    state.draft_step += 1
    context.tell(notes.Drafted(player=giver, to=receiver))
    if state.draft_step == len(state.players):
        return True
    _draw_next(state, context)
    return False


def _draw(state: State, context: Context) -> int:
    names = state.rules.empire_names
    undrawn = [names.ids[e] for e in state.rules.epochs[state.epoch].majors if e not in state.empires]
    return names.index[context.chance.draw(undrawn)]


def _draw_next(state: State, context: Context) -> None:
    state.drawn = _draw(state, context)
    player = drawer(state)
    context.tell(notes.Drew(audience=player, player=player, empire=state.rules.empires[state.drawn].id))
