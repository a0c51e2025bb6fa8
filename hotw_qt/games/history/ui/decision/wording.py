"""What the decision dock says."""

from collections import Counter
from itertools import takewhile

from hotw_qt.core.wording import signed
from hotw_qt.games.history.engine import (
    building,
    cards,
    monuments,
    moves,
    notes,
    open_draft,
    picks,
    resolving,
)
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import KEEP_MOVE
from hotw_qt.games.history.engine.position import TURN
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, OCEAN, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import counted, listed
from hotw_qt.games.history.ui import open_draft_text
from hotw_qt.games.history.ui.phrases import arrival_text

_MOST_COUNTED = 20  # picks; more stands for a card that goes on until it is stopped


def strength(state: State, empire: int) -> str:
    printed, turn = state.rules.empires[empire].strength, state.turn
    if state.phase == RETREAT:
        return "Must retreat"
    if state.phase == DRAFT:
        rivals = [state.rules.empires[each].strength for each in state.rules.epochs[state.epoch].majors]
        return f"Strength {printed} (this epoch: {min(rivals)} to {max(rivals)})"
    extra = turn.extra_strength if empire == turn.major else 0
    granted = building.grants(state)
    if granted and set(granted) == {moves.COIN}:
        more = f", and {counted(len(granted), moves.COIN)}"
    else:
        units = [unit for unit in granted if unit != moves.COIN]
        kind = units[0] if len(set(units)) == 1 else "unit"
        more = f", and {counted(len(units), kind, 'free')}" if units else ""
    if not turn.starts_placed:
        return f"Strength {printed + extra}{f' ({signed(extra)} by cards)' * bool(extra)}{more}"
    return f"{turn.strength} strength left{more or f', of {printed + extra}'}"


def prompt(view: HistoryView) -> str:
    """For whoever is to move."""
    state, verbs = view.state, {move.verb for move in view.moves()}
    if open_draft.is_under_way(state):
        return open_draft_text.prompt(view)
    if state.phase == DRAFT:
        if KEEP_MOVE not in view.moves():
            giver = view.setup.seats[state.givers[view.seat or 0]].name
            return f"{giver} passed you an empire, hidden from you until its turn. Pass this one on."
        return (
            f"Keep it, or pass it {'on' if view.has_teams else 'to a rival'}."
            if moves.PASS in verbs
            else "Everyone else has one: you must keep it."
        )
    if state.phase == BEFORE:
        left = state.rules.constants.cards_per_turn - len(state.turn.played)
        offer = f"up to {left} lit cards" if left > 1 else "a lit card"
        return f"Play {offer}, or start your empire." if moves.PLAY in verbs else "Start your empire."
    if state.phase == BUILD:
        if verbs.isdisjoint(moves.BUILDS):
            return (
                "Play a lit card, or finish." if _has_useful_card(view) else "There is nothing more to build."
            )
        return "Click a marked place to build there."
    if state.phase == OCEAN:
        return f"Other fleets sail the {state.rules.board.waters.names[state.turn.place]}."
    if state.phase == RETREAT:
        return f"{arrival_text(view)} Click a marked land for your army there to retreat to."
    card = (
        f"{state.rules.cards[state.turn.card].name}{_pick_number(state)}: " if state.phase == TARGET else ""
    )
    hint = " Click it in your hand." * (picks.target_table(state) == "cards")
    return f"{card}{picks.prompt(state)}{hint}"


def _has_useful_card(view: HistoryView) -> bool:
    """When nothing can be built. A card that opens new places is of use only with something to spend."""
    state, rules = view.state, view.state.rules
    idle = {"battles", "attack"} | (set() if state.turn.strength or building.grants(state) else {"advance"})
    playable = (rules.card_names.index[move.target] for move in view.moves() if move.verb == moves.PLAY)
    return any(rules.cards[card].script.purposes - idle for card in playable)


def _pick_number(state: State) -> str:
    step = resolving.current_step(state)
    if not 1 < (most := step.pick_count()) <= _MOST_COUNTED:
        return ""
    return f" ({len(state.turn.picks) + 1} of {'up to ' * (step.may_stop() or step.ends_on_failure)}{most})"


def remark(view: HistoryView) -> str:
    state, turn = view.state, view.state.turn
    if open_draft.is_under_way(state):
        return open_draft_text.remark(view)
    if state.phase == DRAFT:
        if view.is_my_move and sum(move.verb == moves.PASS for move in view.moves()) > 1:
            if view.has_teams:
                return "Pass weak empires to rivals, strong to your team."
            return "Pass weak empires to leaders, strong to stragglers."
        names = [view.setup.seats[player].name for player in state.draft_order[state.draft_step + 1 :]]
        return f"Still to draw: {listed(names)}." if names else "This is the last draw."
    if state.phase == TARGET and view.is_my_move:
        return _picking_remark(state)
    if state.phase != BUILD or not view.is_my_move:
        return ""
    granted = building.grants(state)
    kinds = dict.fromkeys(unit for unit in granted if unit != moves.COIN)
    parts = [counted(granted.count(unit), unit, "free") for unit in kinds if len(kinds) > 1]
    if turn.extra_strength and turn.empire == turn.major:
        parts.append(f"{signed(turn.extra_strength)} strength by cards")
    if turn.fleets_owed:
        can_launch = any(move.verb == moves.FLEET for move in view.moves())
        owed = f"you must build {counted(turn.fleets_owed, 'fleet')}"
        parts.append(owed if can_launch else f"{owed} on reaching a sea that you sail")
    if resources := monuments.resources(state).bit_count():
        earned = monuments.earned(state)
        parts.append(counted(resources, "resource") + f", for {counted(earned, 'monument')}" * bool(earned))
    return " · ".join(part.capitalize() for part in parts)


def _picking_remark(state: State) -> str:
    if picks.target_table(state) == "options":
        script = state.rules.cards[state.turn.card].script
        texts = picks.names(state).names
        reasons = {at: script.refusal_from(state, start) for at, start in enumerate(script.starts)}
        closed = (f"Not open: “{texts[at]}” {why}" for at, why in reasons.items() if why)
        return " ".join(closed)
    if picks.may_stop(state) and state.turn.picks:
        return f"Picked so far: {listed([picks.names(state).names[each] for each in state.turn.picks])}."
    return ""


def cards_played(view: HistoryView, besides: int) -> str:
    state = view.state

    def told(card: int) -> str:
        is_in_force, played = cards.is_in_force(state, card), state.rules.cards[card]
        # Or the pieces would outnumber the strength.
        if "units" in played.script.purposes and not is_in_force and (gifts := _gifts(view, played.id)):
            return f"{played.name} gave {gifts}."
        if is_in_force and "empire" in played.script.purposes and state.turn.empire != state.turn.major:
            return f"{played.name}: a minor empire is building."
        past = "has been played" if besides == NONE else "was played too"
        return f"{played.name} {'is in force' if is_in_force else past}."

    played = state.turn.played
    lines = [told(card) for card in played if card not in (besides, state.turn.card)]
    if played and state.turn.player == view.seat and state.phase in (BEFORE, BUILD):
        lines.append(f"Cards played: {len(played)}\u00a0of\u00a0{state.rules.constants.cards_per_turn}.")
    return " ".join(lines)


def _gifts(view: HistoryView, card: str) -> str:
    """The free units and coins that a card of this turn brought. Its text may not give their number."""
    turn = list(takewhile(lambda entry: not entry.last(notes.TurnBegan), reversed(view.journal)))
    held, given, is_its = Counter[str](), Counter[str](), False
    for entry in view.journal[-len(turn) - 1 :]:
        if played := entry.last(notes.CardPlayed):
            is_its = played.card == card
        elif entry.move and not entry.move.startswith((moves.PICK, moves.DONE)):
            is_its = False
        if record := dict(entry.changes).get(TURN):
            before, held = held, Counter(record["grants"])
            given += held - before if is_its else Counter()
    return listed([counted(count, unit, "free" * (unit != moves.COIN)) for unit, count in given.items()])


def is_revocable(view: HistoryView) -> bool:
    """Whether a card is asking for picks, and nothing has been rolled or drawn for it. Never an ability."""
    if view.state.phase == TARGET:
        for entry in reversed(view.journal):
            if entry.dice or entry.last(notes.CardsDrawn) or entry.last(notes.AbilityUsed):
                return False
            if entry.last(notes.CardPlayed):
                return True
    return False
