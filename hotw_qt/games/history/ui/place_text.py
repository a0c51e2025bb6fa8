"""What the hover card and the information sheet say of a land or a water."""

from hotw_qt.core.wording import percent, signed
from hotw_qt.games.history.engine import combat, lasting, moves, scoring
from hotw_qt.games.history.engine.forecast import forecast
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import NONE, members
from hotw_qt.games.history.engine.moves import Move
from hotw_qt.games.history.engine.position import works_in
from hotw_qt.games.history.engine.state import PIRATES, TARGET, State
from hotw_qt.games.history.engine.words import counted, listed, roman
from hotw_qt.games.history.ui.battle_text import defeat_lines, terms_lines
from hotw_qt.games.history.ui.facts.card_effects import cards_in_battle
from hotw_qt.games.history.ui.facts.coins import pays_with_coin
from hotw_qt.games.history.ui.phrases import move_text, place_phrase
from hotw_qt.games.history.ui.stakes import expected_deaths
from hotw_qt.games.history.ui.team_text import called, is_mate


def contents_lines(view: HistoryView, place: str) -> list[str]:
    state, rules, seats = view.state, view.state.rules, view.setup.seats
    board = rules.board
    if place in board.waters.index:
        fleets = state.fleets[board.waters.index[place]]
        if rules.settings.lends_fleets:
            return [f"Lent to {seats[each.player].name} for this turn: a fleet" for each in fleets[:1]]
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
        if rules.settings.lends_fleets:
            return "Fleets only carry armies, and score nothing"
        is_sea = board.seas >> board.waters.index[place] & 1
        return f"A sea, worth {rules.constants.sea_points}" if is_sea else "An ocean, worth nothing"
    area = board.area_of[board.lands.index[place]]
    if area == NONE:
        return ""
    return f"In {board.areas.names[area]}, worth {lasting.area_values(state)[area]}"


def forbidden_line(view: HistoryView, place: str) -> str:
    """Why the player in turn may not attack there, or else who may not, if a card bars it."""
    state, land = view.state, view.state.rules.board.lands.index.get(place)
    if land is None or not state.lasting:
        return ""
    if state.turn.player == NONE or not (card := lasting.forbidding_card(state, land)):
        return _protection_line(view, land)
    who = "you" if state.turn.player == view.you else view.setup.seats[state.turn.player].name
    return f"{card} forbids {who} to attack it"


def _protection_line(view: HistoryView, land: int) -> str:
    trial, barred = view.state.copy(), dict[str, list[str]]()
    for player, seat in enumerate(view.setup.seats):
        trial.turn.player = player  # the rules answer only for the player in turn
        if card := lasting.forbidding_card(trial, land):
            barred.setdefault(card, []).append("you" if player == view.you else seat.name)
    return "\n".join(f"{card} protects it from {listed(names)}" for card, names in barred.items())


def stakes_lines(view: HistoryView, move: Move) -> list[str]:
    """The exact odds of a legal move, and the points that it would win and cost."""
    is_weighty = move.verb in moves.BUILDS or view.state.phase == TARGET
    deed = move_text(view, move)
    if _is_attack(view.state, move):
        place = place_phrase(view.state.rules, move.target)
        deed = (
            f"Attack {place} with an army" if move.verb == moves.ARMY else f"Attack with a fleet in {place}"
        )
    return [f"► {deed}", *(outlook_lines(view, move) if is_weighty else ())]


def _is_attack(state: State, move: Move) -> bool:
    """Of a build, with dice or without."""
    board = state.rules.board
    if move.verb == moves.ARMY:
        return combat.is_enemy_land(state, board.lands.index[move.target])
    return move.verb == moves.FLEET and combat.is_enemy_sea(state, board.waters.index[move.target])


def _holders(state: State, move: Move) -> set[int]:
    """Of the place that a move is aimed at, if it is aimed at one."""
    board = state.rules.board
    if move.verb != moves.PLAY and move.target in board.lands.index:
        return {state.holder(board.lands.index[move.target])}
    if move.verb != moves.PLAY and move.target in board.waters.index:
        return {fleet.player for fleet in state.fleets[board.waters.index[move.target]]}
    return set()


def outlook_lines(view: HistoryView, move: Move) -> list[str]:
    """For a build, or a card's play or pick."""
    state, lines = view.state, []
    if deaths := expected_deaths(state, move):
        tolls = [f"{dead:.1f} of {called(view, player)}" for player, dead in enumerate(deaths) if dead]
        return [f"Armies expected to die: {', '.join(tolls) or 'none'}"]

    outlook, land = forecast(state, move), state.rules.board.lands.index.get(move.target, NONE)
    if move.verb == moves.ARMY:
        if state.holder(land) == view.seat and outlook.after.lands_of != state.lands_of:
            lines.append("This replaces the armies of your own older empire")
        elif combat.is_enemy_land(state, land) and not outlook.battle:
            lines.append("It falls without dice")
    if (outlook.battle or _is_attack(state, move)) and any(
        is_mate(view, each) for each in _holders(state, move)
    ):
        lines.append("This attacks your team mate")
    if battle := outlook.battle:
        is_at_sea = move.verb != moves.PLAY and move.target in state.rules.board.waters.index
        lines.append(f"{percent(outlook.chance)} to win the battle")
        lines += defeat_lines(battle, moves.FLEET if is_at_sea else moves.ARMY)
        lines += terms_lines(state.rules, battle)
        if land != NONE and (cards := cards_in_battle(state, land, move.verb == moves.ARMY)):
            lines.append(f"In force here: {listed(cards)}")
    if move.verb in moves.BUILDS and pays_with_coin(state, move.verb):
        lines.append("A coin pays for it")
    changes = [f"{signed(outlook.points)} for you"] if outlook.points else []
    for player in range(len(state.players)):
        change = scoring.shown_score(outlook.after, player) - scoring.shown_score(state, player)
        if change and player != view.seat:
            changes.append(f"{signed(change)} for {called(view, player)}")
    if changes or move.verb in (moves.ARMY, moves.FLEET):
        lines.append(f"Points: {', '.join(changes) or 'none this turn'}")
    return lines


def information_lines(view: HistoryView, place: str) -> list[str]:
    """Everything about a place, for the land information panel."""
    rules = view.state.rules
    board, lines = (
        rules.board,
        [*contents_lines(view, place), *filter(None, [worth_line(view, place), forbidden_line(view, place)])],
    )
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
