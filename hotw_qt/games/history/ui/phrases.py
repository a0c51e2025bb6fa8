"""Words for places, empires, battles and moves, shared by the map, the docks and the log."""

from hotw_qt.games.history.engine import moves, open_draft, picks
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.notes import Breakdown
from hotw_qt.games.history.engine.rules import Empire, Rules
from hotw_qt.games.history.engine.state import State
from hotw_qt.games.history.engine.words import counted, epoch_span, listed, roman, year
from hotw_qt.games.history.ui.team_text import called


def place_name(rules: Rules, place: str) -> str:
    board = rules.board
    return next(
        (names.name_of(place) for names in (board.lands, board.waters) if place in names.index), place
    )


def place_phrase(rules: Rules, place: str) -> str:
    """As it stands in a sentence."""
    return ("the " if place in rules.board.waters.index else "") + place_name(rules, place)


def standings_text(rules: Rules) -> str:
    fewest = rules.settings.control_lands
    control = f"{fewest} or more, with no rival in the area," if fewest else "Every land"
    return (
        f"Any land is presence. {rules.constants.domination_lands} or more, and more than any rival, "
        f"is domination. {control} is control."
    )


def start_text(rules: Rules, empire: Empire) -> str:
    lands = listed([rules.board.lands.names[land] for land in empire.start_lands])
    return f"{lands} · {'capital' if empire.has_capital else 'nomads'}"


def navigation_text(rules: Rules, empire: Empire) -> str:
    board = rules.board
    waters = empire.navigates
    oceans = waters & ~board.seas
    their_seas = 0
    for ocean in members(oceans):
        their_seas |= board.water_adjacent[ocean] & board.seas
    with_seas = bool(their_seas) and not their_seas & ~waters
    names = [board.waters.names[water] for water in members(waters & ~their_seas if with_seas else waters)]
    if not names:
        return "No navigation"
    return f"Sails {', '.join(names)}" + (" and adjoining seas" if with_seas else "")


def extent_text(rules: Rules) -> str:
    dealt = sum(group.dealt for group in rules.groups if group.deck)
    cards = f"{dealt} cards for each player"
    if rules.settings.deals_each_epoch:
        cards = f"{counted(rules.settings.cards_per_epoch, 'card')} for each player in each epoch"
    return f"{epoch_span(1, rules.last_epoch)}, {len(rules.empires)} empires, {cards}"


def epoch_text(rules: Rules, number: int) -> str:
    epoch = rules.epochs[number]
    return f"Epoch {roman(number)} · {year(epoch.from_year)} – {year(epoch.to_year)}"


def arrival_text(view: HistoryView) -> str:
    """Why an army is having to retreat."""
    state, turn = view.state, view.state.turn
    land = state.rules.board.lands.names[turn.place]
    who = "You are" if turn.player == view.seat else f"{view.setup.seats[turn.player].name} is"
    return f"{who} starting {arrival_name(state)} in {land}."


def arrival_name(state: State) -> str:
    """Of the empire or kingdom for which a land is being cleared."""
    turn, rules = state.turn, state.rules
    return rules.empires[turn.empire].name if turn.card == NONE else rules.cards[turn.card].name


def score_lines(rules: Rules, sources: Breakdown) -> list[tuple[str, str, int]]:
    """Each source of points in a breakdown: its name, the standing there if it is an area, and its points."""
    areas: list[tuple[str, str, int]] = [
        (rules.board.areas.name_of(area), standing, points) for area, standing, points in sources.areas
    ]
    works = [(source.capitalize(), "", points) for source, points in sources.works.items() if points]
    return sorted(areas, key=lambda line: -line[2]) + works


def move_text(view: HistoryView, move: Move) -> str:
    """A legal move as a menu would offer it."""
    state, rules = view.state, view.state.rules
    if move.verb in moves.BUILDS:
        article = "an" if move.verb == moves.ARMY else "a"
        return f"Build {article} {move.verb} in {place_name(rules, move.target)}"
    if move.verb in (moves.PASS, moves.ENGAGE):
        player = state.players.index(move.target)
        name = view.setup.seats[player].name
        return f"Pass to {name}" if move.verb == moves.PASS else f"Engage {called(view, player)}"
    if move.verb in (moves.TAKE, moves.BID):
        return open_draft.in_words(state, move)
    if move.verb == moves.PLAY:
        return f"Play {rules.card_names.name_of(move.target)}"
    if move.verb == moves.PICK:
        return _pick_text(view, move.target)
    if move.verb == moves.END:
        is_minor = state.turn.empire != state.turn.major
        return f"Finish {rules.empires[state.turn.empire].name}" if is_minor else "End turn"
    plain = {
        moves.KEEP: "Keep",
        moves.START: "Start empire",
        moves.HOLD: "Hold fire",
        moves.DONE: "Pick no more",
    }
    return plain[move.verb]


def _pick_text(view: HistoryView, target: str) -> str:
    state, table = view.state, picks.target_table(view.state)
    if table == "players":
        return f"Pick {view.setup.seats[state.players.index(target)].name}"
    name = picks.names(state).name_of(target)
    return name if table == "options" else f"{'Discard' if table == 'cards' else 'Pick'} {name}"
