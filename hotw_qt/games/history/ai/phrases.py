"""Moves, places and figures as the advisor words them."""

from hotw_qt.games.history.engine import combat, open_draft, picks
from hotw_qt.games.history.engine import moves as verbs
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.state import MONUMENT, RETREAT, State

Names = tuple[str, ...]  # of the seats


def figure(points: float) -> str:
    """An estimate, with no more precision than it deserves."""
    return f"{abs(points):.{0 if abs(points) >= 5 else 1}f}".removesuffix(".0")


def signed(points: float) -> str:
    return ("−" if points < 0 else "+") + figure(points)


def sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[:1].upper()}{text[1:]}."


def place_of(state: State, move: Move) -> tuple[str, str]:
    """The table ("lands", "waters" or "areas") and id of where the move happens, or two empty strings."""
    rules, board = state.rules, state.rules.board
    if move.verb in verbs.BUILDS:
        return "waters" if move.verb == verbs.FLEET else "lands", move.target
    if move.verb == verbs.PICK and picks.target_table(state) in picks.ON_THE_MAP:
        return picks.target_table(state), move.target
    if move.verb in (verbs.ENGAGE, verbs.HOLD):
        return "waters", board.waters.ids[state.turn.place]
    land = NONE
    if move.verb in (verbs.KEEP, verbs.PASS):
        land = rules.empires[state.drawn].start_lands[0]
    elif move.verb in (verbs.TAKE, verbs.BID):
        land = rules.empires[open_draft.terms(state, move)[0]].start_lands[0]
    elif move.verb == verbs.START:
        land = rules.empires[state.turn.major].start_lands[0]
    elif move.verb == verbs.PLAY:
        steps = rules.cards[rules.card_names.index[move.target]].script.steps
        land = next((scene for step in steps if (scene := step.scene(rules)) != NONE), NONE)
    return ("", "") if land == NONE else ("lands", board.lands.ids[land])


def place_name(state: State, table: str, place: str) -> str:
    return ("the " if table == "waters" else "") + state.rules.names_of(table).name_of(place)


def aim_words(state: State, move: Move, names: Names) -> str:
    """What follows "best", for one of a card's picks."""
    table = picks.target_table(state)
    if move.verb == verbs.DONE:
        return "used on nothing"
    if table == "options":
        return f"with its choice {move.target}"
    if table == "cards":
        return f"discarding {state.rules.card_names.name_of(move.target)}"
    if table == "players":
        return f"aimed at {names[state.players.index(move.target)]}"
    return f"aimed at {place_name(state, table, move.target)}"


def _card_pick(state: State, move: Move, names: Names) -> str:
    table, card = picks.target_table(state), state.rules.cards[state.turn.card].name
    if table == "options":
        return f"Choose “{picks.names(state).name_of(move.target)}”"
    if table == "cards":
        return f"Discard {state.rules.card_names.name_of(move.target)}"
    if table == "players":
        return f"Pick {names[state.players.index(move.target)]} for {card}"
    return f"Pick {place_name(state, table, move.target)} for {card}"


def title(state: State, move: Move, names: Names) -> str:
    """The move as an instruction, such as "Attack Upper Indus"."""
    rules, (table, id_) = state.rules, place_of(state, move)
    place = place_name(state, table, id_) if table else ""
    match move.verb:
        case verbs.KEEP:
            return f"Keep {rules.empires[state.drawn].name}"
        case verbs.PASS:
            return f"Pass {rules.empires[state.drawn].name} to {names[state.players.index(move.target)]}"
        case verbs.TAKE | verbs.BID:
            return open_draft.in_words(state, move)
        case verbs.PLAY:
            return f"Play {rules.card_names.name_of(move.target)}"
        case verbs.START:
            return f"Start {rules.empires[state.turn.major].name} in {place}"
        case verbs.ARMY:
            land = rules.board.lands.index[id_]
            if combat.is_enemy_land(state, land):
                return f"Attack {place}"
            return (
                f"Reinforce {place}" if state.empire_at[land] == state.turn.empire else f"March into {place}"
            )
        case verbs.FLEET:
            is_battle = combat.is_enemy_sea(state, rules.board.waters.index[id_])
            return f"Attack {place}" if is_battle else f"Launch a fleet in {place}"
        case verbs.FORT | verbs.FORTRESS:
            return f"Build a {move.verb} in {place}"
        case verbs.ENGAGE:
            return f"Engage {names[state.players.index(move.target)]} in {place}"
        case verbs.HOLD:
            return f"Hold fire in {place}"
        case verbs.PICK if state.phase == RETREAT:
            return f"Retreat to {place}"
        case verbs.PICK if state.phase == MONUMENT:
            return f"Raise the monument in {place}"
        case verbs.PICK:
            return _card_pick(state, move, names)
        case verbs.DONE:
            return f"Pick no more for {rules.cards[state.turn.card].name}"
    return "End the turn" if state.turn.empire == state.turn.major else "End the minor empire’s builds"
