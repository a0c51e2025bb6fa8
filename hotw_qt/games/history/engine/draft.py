"""H3.1 to H3.5: dealing the cards and drafting the empires."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import KEEP_MOVE, PASS, Move
from hotw_qt.games.history.engine.state import DEALT, DRAFT, State, Turn


def deal_cards(state: State, context: Context) -> None:
    hands: list[list[int]] = [[] for _ in state.players]
    for group in state.rules.groups:
        deck = context.chance.shuffled(group.deck)
        for player, hand in enumerate(hands):
            hand += deck[player * group.dealt : (player + 1) * group.dealt]
    state.hands = [tuple(hand) for hand in hands]


def open_draft(state: State, context: Context) -> bool:
    """Opens this epoch. True if every player already has an empire, as with auto-select."""
    count = len(state.players)
    state.phase, state.turn, state.finished = DRAFT, Turn(NONE, NONE, NONE, 0), 0
    state.empires, state.givers = [NONE] * count, [NONE] * count
    state.draft_step = 0
    context.tell(notes.EpochOpened(epoch=state.epoch))
    if state.options.auto_select:
        for player in range(count):
            state.empires[player], state.givers[player] = _draw(state, context), DEALT
        return True
    state.draft_order = (
        tuple(context.chance.shuffled(range(count))) if state.epoch == 1 else drawing_order(state)
    )
    _draw_next(state, context)
    return False


def drawing_order(state: State) -> tuple[int, ...]:
    """H3.2, after the first epoch."""
    previous = [state.owner[empire] for empire in state.rules.epochs[state.epoch - 1].majors]

    def precedence(player: int) -> tuple[int, int, int]:
        played = previous.index(player) if player in previous else len(previous)
        if state.rules.settings.draft == "score":
            return state.banked[player], 0, played
        return state.accumulated[player], -state.banked[player], played

    return tuple(sorted(range(len(state.players)), key=precedence))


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
