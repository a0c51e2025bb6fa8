"""What the decision dock says."""

from hotw_qt.games.history.engine import building, cards, monuments, moves, notes, open_draft, picks
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import KEEP_MOVE
from hotw_qt.games.history.engine.state import BEFORE, BUILD, DRAFT, OCEAN, RETREAT, TARGET, State
from hotw_qt.games.history.engine.words import counted, listed
from hotw_qt.games.history.ui import open_draft_text
from hotw_qt.games.history.ui.phrases import arrival_text


def strength(state: State, empire: int) -> str:
    printed, turn = state.rules.empires[empire].strength, state.turn
    if state.phase == RETREAT:
        return "Must retreat"
    if state.phase == DRAFT:
        rivals = [state.rules.empires[each].strength for each in state.rules.epochs[state.epoch].majors]
        return f"Strength {printed} (this epoch: {min(rivals)} to {max(rivals)})"
    if not turn.starts_placed:
        return f"Strength {printed}"
    if granted := building.grants(state):
        kind = granted[0] if len(set(granted)) == 1 else "unit"
        return f"{turn.strength} strength left, and {counted(len(granted), kind, 'free')}"
    return f"{turn.strength} strength left, of {printed}"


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
        return "Play a lit card, or start your empire." if moves.PLAY in verbs else "Start your empire."
    if state.phase == BUILD:
        if verbs.isdisjoint(moves.BUILDS):
            return "Play a lit card, or finish." if moves.PLAY in verbs else "There is nothing more to build."
        return "Click a marked place to build there."
    if state.phase == OCEAN:
        return f"Other fleets sail the {state.rules.board.waters.names[state.turn.place]}."
    if state.phase == RETREAT:
        return f"{arrival_text(view)} Click a marked land for your army there to retreat to."
    card = f"{state.rules.cards[state.turn.card].name}: " if state.phase == TARGET else ""
    return f"{card}{picks.prompt(state)}"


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
    if state.phase != BUILD or not view.is_my_move:
        return ""
    granted = building.grants(state)
    kinds = dict.fromkeys(granted)
    parts = [counted(granted.count(unit), unit, "free") for unit in kinds if len(kinds) > 1]
    if turn.fleets_owed:
        can_launch = any(move.verb == moves.FLEET for move in view.moves())
        owed = f"you must build {counted(turn.fleets_owed, 'fleet')}"
        parts.append(owed if can_launch else f"{owed} on reaching a sea that you sail")
    if resources := monuments.resources(state).bit_count():
        earned = monuments.earned(state)
        parts.append(counted(resources, "resource") + f", for {counted(earned, 'monument')}" * bool(earned))
    return " · ".join(part.capitalize() for part in parts)


def cards_played(state: State, besides: int) -> str:
    def told(card: int) -> str:
        is_in_force, played = cards.is_in_force(state, card), state.rules.cards[card]
        if played.script.purposes == {"units"} and not is_in_force:  # or pieces would outnumber the strength
            return f"{played.name} paid for some of your builds."
        past = "has been played" if besides == NONE else "was played too"
        return f"{played.name} {'is in force' if is_in_force else past}."

    return " ".join(told(card) for card in state.turn.played if card != besides)


def is_revocable(view: HistoryView) -> bool:
    """Whether a card is asking for picks, and nothing has been rolled for it."""
    if view.state.phase == TARGET:
        for entry in reversed(view.journal):
            if entry.dice or entry.last(notes.CardPlayed):
                return not entry.dice
    return False
