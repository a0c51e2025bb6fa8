"""The turn in progress as JSON values, and back again."""

from hotw_qt.games.history.engine.board import Board
from hotw_qt.games.history.engine.masks import NONE
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.engine.slots import ChosenRecord, TurnRecord
from hotw_qt.games.history.engine.state import NOTHING, Chosen, Turn

_AS_THEY_ARE = (
    *("started", "treachery", "surprise", "strength", "starts_placed", "fleets_owed", "monuments_left"),
    *("losses", "place"),
)
_IF_SET = ("step", "repeats", "fallen", "succeeded", "has_built", "is_ability_due", "extra_strength")
_LAND_SETS = ("spent_resources", "taken", "surprised")


def chosen_to_json(chosen: Chosen, board: Board) -> ChosenRecord:
    lands, waters = board.lands.ids_in(chosen.lands), board.waters.ids_in(chosen.waters)
    return {"lands": lands, "waters": waters, "player": chosen.player}


def chosen_from_json(record: ChosenRecord, board: Board) -> Chosen:
    return Chosen(board.lands.mask(record["lands"]), board.waters.mask(record["waters"]), record["player"])


def turn_to_json(turn: Turn, rules: Rules) -> dict[str, object]:
    board, empires, cards = rules.board, rules.empire_names.ids, rules.card_names.ids
    return {
        "player": turn.player,
        "major": empires[turn.major],
        "empire": empires[turn.empire],
        **{name: getattr(turn, name) for name in _AS_THEY_ARE},
        **{name: board.lands.ids_in(getattr(turn, name)) for name in _LAND_SETS},
        "capped_builds": [board.areas.ids[area] for area in turn.capped_builds],
        "portless": board.waters.ids_in(turn.portless),
        "played": [cards[card] for card in turn.played],
        "card": "" if turn.card == NONE else cards[turn.card],
        "victim": "" if turn.victim == NONE else empires[turn.victim],
        "picks": list(turn.picks),
        "grants": list(turn.grants),
        **{name: value for name in _IF_SET if (value := getattr(turn, name))},
        **({"extra_waters": board.waters.ids_in(turn.extra_waters)} if turn.extra_waters else {}),
        **({"chosen": chosen_to_json(turn.chosen, board)} if turn.chosen != NOTHING else {}),
    }


def turn_from_json(record: TurnRecord, rules: Rules) -> Turn:
    board, empires, cards = rules.board, rules.empire_names.index, rules.card_names.index
    turn = Turn(
        player=record["player"],
        major=empires[record["major"]],
        empire=empires[record["empire"]],
        **{name: record[name] for name in _AS_THEY_ARE},  # type: ignore[literal-required]
        spent_resources=board.lands.mask(record["spent_resources"]),
        taken=board.lands.mask(record["taken"]),
        surprised=board.lands.mask(record["surprised"]),
        capped_builds=tuple(board.areas.index[area] for area in record["capped_builds"]),
        portless=board.waters.mask(record["portless"]),
        played=tuple(cards[card] for card in record["played"]),
        card=cards[record["card"]] if record["card"] else NONE,
        victim=empires[record["victim"]] if record["victim"] else NONE,
        picks=tuple(record["picks"]),
        grants=tuple(record["grants"]),
        **{name: record[name] for name in _IF_SET if name in record},  # type: ignore[literal-required]
        extra_waters=board.waters.mask(record.get("extra_waters", ())),
        chosen=chosen_from_json(record["chosen"], board) if "chosen" in record else NOTHING,
    )
    turn.navigated = rules.empires[turn.empire].navigates | turn.extra_waters * (turn.empire == turn.major)
    if turn.step >= (1 if turn.card == NONE else len(rules.cards[turn.card].script.steps)):
        raise ValueError("a card is at a step that it does not have")
    if turn.is_ability_due and rules.empires[turn.major].ability == NONE:
        raise ValueError("an empire is to use an ability that it does not have")
    return turn
