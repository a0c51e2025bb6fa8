"""H3.6, H3.7 and H4.1: from one turn to the next, to the end of the game."""

from hotw_qt.core.game import Context
from hotw_qt.games.history.engine import (
    cards,
    draft,
    lasting,
    monuments,
    notes,
    open_draft,
    ports,
    resolving,
    scoring,
    starting,
)
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.parts.gains import add_strength
from hotw_qt.games.history.engine.parts.modifier import Modifier
from hotw_qt.games.history.engine.state import BEFORE, OVER, Lasting, State, Turn


def open_epoch(state: State, context: Context) -> None:
    lasting.open_epoch(state)
    if draft.begin(state, context):
        next_turn(state, context)


def keep(state: State, _: str, context: Context) -> None:
    if draft.give(state, draft.drawer(state), context):
        next_turn(state, context)


def pass_to(state: State, target: str, context: Context) -> None:
    if draft.give(state, state.players.index(target), context):
        next_turn(state, context)


def take(state: State, target: str, context: Context) -> None:
    if open_draft.take(state, target, context):
        next_turn(state, context)


def bid(state: State, target: str, context: Context) -> None:
    if open_draft.bid(state, target, context):
        next_turn(state, context)


def next_turn(state: State, context: Context) -> None:
    for empire in state.rules.epochs[state.epoch].majors:
        if empire in state.empires and not state.finished >> (player := state.empires.index(empire)) & 1:
            begin_turn(state, player, context)
            return
    _award_pre_eminence(state, context)
    if state.epoch < state.rules.last_epoch:
        state.epoch += 1
        open_epoch(state, context)
    else:
        _end_game(state, context)


def begin_turn(state: State, player: int, context: Context) -> None:
    empire = state.empires[player]
    printed = state.rules.empires[empire]
    state.phase, state.turn = BEFORE, Turn(player, empire, NONE, 0)
    starting.take_up(state, empire)
    state.accumulated[player] += printed.strength
    context.tell(notes.TurnBegan(player=player, empire=printed.id, epoch=state.epoch))
    if state.lasting:
        _collect_levies(state, context)
    if printed.ability != NONE:
        state.turn.is_ability_due = True
        cards.use_ability(state, context)


def _collect_levies(state: State, context: Context) -> None:
    """What rivals' cards have added to this empire's strength, or taken from it."""

    def collected(modifier: Modifier, entry: Lasting) -> Lasting | None:
        strength = modifier.levy(state, entry, state.turn.player)
        if strength is None:
            return entry
        add_strength(state, strength, entry.card, context)
        return None

    lasting.rewrite(state, collected)


def end(state: State, _: str, context: Context) -> None:
    state.turn.monuments_left = monuments.earned(state)
    finish(state, context)


def finish(state: State, context: Context) -> None:
    """What follows an `end`, carrying on from wherever a choice of monument site stopped it."""
    turn = state.turn
    if turn.monuments_left and not monuments.place_automatically(state, context):
        return
    if state.rules.has_decrees and turn.empire == turn.major:
        resolving.set_off(state, resolving.waiting_for(state, lasting.SCORES, NONE), NONE, context)
    if state.rules.settings.lends_fleets:
        starting.return_lent_fleets(state)
    if turn.empire != turn.major:
        context.tell(notes.MinorEnded(player=turn.player, empire=state.rules.empires[turn.empire].id))
        starting.take_up(state, turn.major)
        state.phase = BEFORE
        return
    if turn.portless:  # H10.17
        turn.portless = 0
        state.ports_in_doubt |= 1 << turn.player
    if state.ports_in_doubt:
        ports.check_ports(state, context)
    _bank(state, context)
    if state.lasting:
        lasting.end_turn(state)
    next_turn(state, context)


def _bank(state: State, context: Context) -> None:
    player = state.turn.player
    points = scoring.holdings(state, player)
    state.banked[player] += points
    state.finished |= 1 << player
    if context.notes is not None:
        context.tell(
            notes.Scored(
                player=player,
                empire=state.rules.empires[state.turn.major].id,
                epoch=state.epoch,
                points=points,
                total=state.banked[player],
                sources=scoring.breakdown(state, player),
            )
        )


def _award_pre_eminence(state: State, context: Context) -> None:
    """The house rule: an epoch's sole leader draws a secret bonus."""
    best = max(state.banked)
    if not state.pool or state.banked.count(best) > 1:
        return
    leader, pool = state.banked.index(best), list(state.pool)
    points = context.chance.shuffled(pool)[0]
    pool.remove(points)
    state.pool = tuple(pool)
    state.pre_eminence[leader] += (points,)
    context.tell(notes.PreEminent(player=leader, epoch=state.epoch))
    context.tell(notes.BonusDrawn(audience=leader, player=leader, points=points))


def _end_game(state: State, context: Context) -> None:
    state.phase, state.turn, state.lasting = OVER, Turn(NONE, NONE, NONE, 0), ()
    for player, bonuses in enumerate(state.pre_eminence):
        if bonuses:
            state.banked[player] += sum(bonuses)
            context.tell(notes.BonusCounted(player=player, points=sum(bonuses)))
    first, *mates = winners(state)
    context.tell(notes.GameEnded(player=first, scores=tuple(state.banked), mates=tuple(mates)))


def winners(state: State) -> list[int]:
    return ranking(state)[: state.rules.settings.side_size] if state.phase == OVER else []


def ranking(state: State) -> list[int]:
    """H3.7: the players of a finished game, winner first. Of tied players, the later to play is ahead.

    Team mates come together, by their total. Of tied teams, the one that played last is ahead.
    """
    majors = state.rules.epochs[state.epoch].majors

    def merit(player: int) -> tuple[int, int]:
        empire = state.empires[player]
        return state.banked[player], majors.index(empire) if empire in majors else NONE

    def team_merit(player: int) -> tuple[int, int, tuple[int, int]]:
        points, orders = zip(*map(merit, state.team(player)), strict=True)
        return sum(points), max(orders), merit(player)

    return sorted(range(len(state.players)), key=team_merit, reverse=True)
