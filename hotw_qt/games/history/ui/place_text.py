"""What the hover card and the information sheet say of a land or a water."""

from hotw_qt.core.wording import percent, signed
from hotw_qt.games.history.engine import moves, scoring
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.position import works_in
from hotw_qt.games.history.engine.state import PIRATES, TARGET
from hotw_qt.games.history.engine.words import counted, listed, roman
from hotw_qt.games.history.ui.phrases import attack_terms, defence_terms, move_text
from hotw_qt.games.history.ui.stakes import expected_deaths


def contents_lines(view: HistoryView, place: str) -> list[str]:
    state, rules, seats = view.state, view.state.rules, view.setup.seats
    board = rules.board
    if place in board.waters.index:
        fleets = state.fleets[board.waters.index[place]]
        return [
            f"{seats[player].name}: {counted(fleets.count((empire, player)), 'fleet')}, "
            + ("pirates" if empire == PIRATES else rules.empires[empire].name)
            for empire, player in dict.fromkeys(fleets)
        ] or ["No fleets"]
    land = board.lands.index[place]
    if board.barren >> land & 1:
        return ["Barren: no army can enter"]
    holder, lines = state.holder(land), ["Vacant"]
    if holder != NONE:
        empire = rules.empires[state.empire_at[land]].name
        lines = [f"{seats[holder].name}: {counted(state.armies[land], 'army')}, {empire}"]
    features = works_in(state, land) + (["resource"] if board.resources >> land & 1 else [])
    return [*lines, listed(features).capitalize()] if features else lines


def worth_line(view: HistoryView, place: str) -> str:
    """Empty for a barren land."""
    state, rules, board = view.state, view.state.rules, view.state.rules.board
    if place in board.waters.index:
        is_sea = board.seas >> board.waters.index[place] & 1
        return f"A sea, worth {rules.constants.sea_points}" if is_sea else "An ocean, worth nothing"
    area = board.area_of[board.lands.index[place]]
    if area == NONE:
        return ""
    return f"In {board.areas.names[area]}, worth {rules.epochs[state.epoch].area_values[area]}"


def stakes_lines(view: HistoryView, move: Move) -> list[str]:
    """The exact odds of a legal move, and the points that it would win and cost."""
    state, lines = view.state, [f"► {move_text(view, move)}"]
    if move.verb not in moves.BUILDS and state.phase != TARGET:
        return lines
    if state.phase == TARGET and (deaths := expected_deaths(state, move)):
        tolls = [
            f"{dead:.1f} of {seat.name}" for seat, dead in zip(view.setup.seats, deaths, strict=True) if dead
        ]
        return [*lines, f"Armies expected to die: {', '.join(tolls) or 'none'}"]
    outlook = forecast(state, move)
    if move.verb == moves.ARMY:
        holder = state.holder(state.rules.board.lands.index[move.target])
        if holder == view.seat and outlook.after.lands_of != state.lands_of:
            lines.append("This replaces the armies of your own older empire")
    if outlook.battle:
        lines.append(f"{percent(outlook.chance)} to win")
        lines += [f"Attack: {attack_terms(outlook.battle)}", f"Defence: {defence_terms(outlook.battle)}"]
    changes = [f"{signed(outlook.points)} for you"] if outlook.points else []
    for player, seat in enumerate(view.setup.seats):
        change = scoring.shown_score(outlook.after, player) - scoring.shown_score(state, player)
        if change and player != view.seat:
            changes.append(f"{signed(change)} for {seat.name}")
    if changes or move.verb in (moves.ARMY, moves.FLEET):
        lines.append(f"Points: {', '.join(changes) or 'none this turn'}")
    return lines


def information_lines(view: HistoryView, place: str) -> list[str]:
    """Everything about a place, for the land information panel."""
    rules = view.state.rules
    board, lines = rules.board, [*contents_lines(view, place), *filter(None, [worth_line(view, place)])]
    if place in board.waters.index:
        water = board.waters.index[place]
        lists = {
            "Borders": [board.waters.names[other] for other in members(board.water_adjacent[water])],
            "Coast": [board.lands.names[land] for land in members(board.coast[water])],
        }
    else:
        land, names = board.lands.index[place], board.lands.names
        lists = {
            "Next to": [names[other] for other in members(board.adjacent[land])],
            "Coasts": [board.waters.names[water] for water in members(board.shores[land])],
            "Straits": [
                f"to {names[other]} ({board.waters.names[water]})" for other, water in board.straits[land]
            ],
            "Protected": [
                f"from {names[source]} ({kind.replace('-', ' ')})"
                for (protected, source), kind in board.terrain.items()
                if protected == land
            ],
            "Start land of": [f"{e.name} ({roman(e.epoch)})" for e in rules.empires if land in e.start_lands],
        }
    return lines + [f"{heading}: {', '.join(items)}" for heading, items in lists.items() if items]
