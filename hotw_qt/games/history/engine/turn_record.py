"""The turn in progress as JSON values, and back again."""

from typing import Any

from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.moves import BUILDS
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.state import Bonus, Turn

_FLAGS = ("started", "treachery", "surprise")
_COUNTS = ("strength", "starts_placed", "fleets_owed", "monuments_left", "losses")
_LAND_SETS = ("spent_resources", "taken", "surprised")


def bounded(value: object, low: int = 0, high: int = 10**9) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError("a number in its position is out of range")
    return value


def turn_to_json(turn: Turn, rules: Rules) -> dict[str, Any]:
    """`place` and `picks` are row numbers, since what they refer to depends on the phase and the card."""
    board, empires, cards = rules.board, rules.empire_names.ids, rules.card_names.ids
    return {
        "player": turn.player,
        "major": empires[turn.major],
        "empire": empires[turn.empire],
        **{name: getattr(turn, name) for name in _FLAGS + _COUNTS},
        **{name: board.lands.ids_in(getattr(turn, name)) for name in _LAND_SETS},
        "capped_builds": [board.areas.ids[area] for area in turn.capped_builds],
        "portless": board.waters.ids_in(turn.portless),
        "played": [cards[card] for card in turn.played],
        "card": "" if turn.card == NONE else cards[turn.card],
        "victim": "" if turn.victim == NONE else empires[turn.victim],
        "place": turn.place,
        "picks": list(turn.picks),
        "grants": list(turn.grants),
        "bonuses": [[cards[card], losses, tripled] for card, losses, tripled in turn.bonuses],
    }


def turn_from_json(record: dict[str, Any], rules: Rules, seats: int) -> Turn:
    board, empires, cards = rules.board, rules.empire_names.index, rules.card_names.index
    last_place = max(len(board.lands), len(board.waters), len(board.areas)) - 1
    turn = Turn(
        player=bounded(record["player"], 0, seats - 1),
        major=empires[record["major"]],
        empire=empires[record["empire"]],
        strength=0,
        capped_builds=tuple(board.areas.index[area] for area in record["capped_builds"]),
        portless=board.waters.mask(record["portless"]),
        played=tuple(cards[card] for card in record["played"]),
        card=cards[record["card"]] if record["card"] else NONE,
        victim=empires[record["victim"]] if record["victim"] else NONE,
        place=bounded(record["place"], NONE, last_place),
        picks=tuple(bounded(pick, 0, last_place) for pick in record["picks"]),
        grants=tuple(BUILDS[BUILDS.index(unit)] for unit in record["grants"]),
        bonuses=tuple(
            Bonus(cards[card], bounded(losses), bool(ended)) for card, losses, ended in record["bonuses"]
        ),
    )
    for name in _FLAGS:
        setattr(turn, name, bool(record[name]))
    for name in _COUNTS:
        setattr(turn, name, bounded(record[name], 0, 10_000))
    for name in _LAND_SETS:
        setattr(turn, name, board.lands.mask(record[name]))
    return turn
