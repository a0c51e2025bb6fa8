"""Other ways to colour the map: by owner, by who leads each area, and by the empires still to come."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor

from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.masks import connected, mask_of, members, union
from hotw_qt.games.history.engine.rules import Empire, Rules
from hotw_qt.games.history.engine.scoring import PRESENCE
from hotw_qt.games.history.engine.state import DRAFT, State
from hotw_qt.games.history.ui.race import standings
from hotw_qt.ui.map.annotations import Badge
from hotw_qt.ui.theme import theme
from hotw_qt.ui.theme.painting import blend, faded
from hotw_qt.ui.theme.player_colours import player_colour

_THIS_EPOCH, _NEXT_EPOCH = "#b3261e", "#1d3f8f"


class Colouring(NamedTuple):
    tints: dict[str, QColor]
    badges: tuple[Badge, ...] = ()


class MapMode(NamedTuple):
    label: str
    help: str
    colouring: Callable[[HistoryView], Colouring]


def _blank(state: State) -> dict[str, QColor]:
    """Takes the areas' own colours away."""
    board = state.rules.board
    return dict.fromkeys(board.lands.ids_in(board.habitable), faded(theme.colours().panel, 0.85))


def _wash(state: State, player: int, strength: float) -> QColor:
    return blend(theme.colours().panel, player_colour(state.players[player]).fill, strength)


def _by_owner(view: HistoryView) -> Colouring:
    state, board = view.state, view.state.rules.board
    tints = _blank(state)
    for player, lands in enumerate(state.held):
        tints |= dict.fromkeys(board.lands.ids_in(lands), _wash(state, player, 0.6))
    return Colouring(tints)


def _by_leader(view: HistoryView) -> Colouring:
    """Strong for domination or control, pale for merely holding the most lands."""
    state, board = view.state, view.state.rules.board
    tints = _blank(state)
    for area, lands in enumerate(board.area_lands):
        if (ahead := standings.leader(state, area)) is not None:
            dominates = standings.shares(state, area)[ahead].standing != PRESENCE
            tints |= dict.fromkeys(board.lands.ids_in(lands), _wash(state, ahead, 0.7 if dominates else 0.28))
    return Colouring(tints)


def marching_distances(rules: Rules, empire: Empire) -> dict[int, int]:
    """The strength that it would take the empire to get an army to each land, if it won every battle."""
    board = rules.board
    lands, waters = mask_of(empire.start_lands), 0
    distances = dict.fromkeys(empire.start_lands, 0)
    for spent in range(1, empire.strength - len(empire.start_lands) + 1):
        if rules.settings.lends_fleets:  # they cost nothing, so a whole chain of waters is open at once
            ports = union(board.shores, lands) & empire.navigates
            waters = connected(ports, empire.navigates, board.water_adjacent)
        further = (union(board.adjacent, lands) | union(board.coast, waters)) & board.habitable & ~lands
        waters |= (union(board.shores, lands) | union(board.water_adjacent, waters)) & empire.navigates
        lands |= further
        distances |= dict.fromkeys(members(further), spent)
    return distances


def _coming(view: HistoryView) -> Colouring:
    state, rules = view.state, view.state.rules
    majors = rules.epochs[state.epoch].majors
    later = majors[majors.index(state.turn.major) + 1 :] if state.turn.major in majors else ()
    now = majors if state.phase == DRAFT else later
    following = rules.epochs[state.epoch + 1].majors if state.epoch < rules.last_epoch else ()
    tints, badges, ids = _blank(state), [], rules.board.lands.ids
    nearest: dict[int, tuple[int, str]] = {}
    for empires, colour in ((now, _THIS_EPOCH), (following, _NEXT_EPOCH)):
        for empire in (rules.empires[index] for index in empires):
            badges += [
                Badge(ids[land], f"{empire.name} {empire.strength}", colour) for land in empire.start_lands
            ]
            for land, distance in marching_distances(rules, empire).items():
                if land not in nearest or distance < nearest[land][0]:
                    nearest[land] = distance, colour
    for land, (distance, colour) in nearest.items():
        tints[ids[land]] = blend(theme.colours().panel, colour, max(0.07, 0.7 * 0.55**distance))
    return Colouring(tints, tuple(badges))


MAP_MODES = {
    "area": MapMode("By area", "Each area has a colour of its own.", lambda _: Colouring({})),
    "owner": MapMode("By owner", "Each land has the colour of the player who holds it.", _by_owner),
    "leader": MapMode(
        "Area leaders", "Strong colours for domination or control, pale ones for the most lands.", _by_leader
    ),
    "coming": MapMode(
        "Coming empires",
        "Where empires may still start, fading as far as they can reach: red this epoch, blue the next.",
        _coming,
    ),
}
