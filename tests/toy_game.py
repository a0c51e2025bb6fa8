"""A tiny game with a secret, a die and a turn of several moves. It imports no Qt, so a worker can play it."""

import copy
import os
import sys
import time
from dataclasses import dataclass

from hotw_qt.core.game import GameDefinition, MalformedMoveError, Option
from hotw_qt.core.journal import JournalSchema, Note, Slot
from hotw_qt.core.match import Match
from hotw_qt.core.processes.cancellation import stop_if_cancelled
from hotw_qt.core.processes.progress import report_progress
from hotw_qt.core.random_player import RandomPlayer
from hotw_qt.core.seats import Computer, Seat, Setup
from rules_db.rows import RuleSet

MOVES = ("step", "roll", "end")
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "white")
RULES = RuleSet("toy", "Standard", {"constants": [{"name": "goal", "value": 20}], "shapes": [{"id": "x"}]})


class Whisper(Note, frozen=True):
    kind = "whisper"

    charm: str


@dataclass
class Race:
    turn: int
    scores: list
    charms: list


class ToyGame:
    """`step` scores 1, `roll` scores a die and ends the turn, and `end` only ends it."""

    def __init__(self, rule_set):
        self.rule_set = rule_set
        self.goal = rule_set.tables["constants"][0]["value"]

    def seat_ids(self, count):
        return COLOURS[:count]

    def teams(self, count):
        return [(seat,) for seat in range(count)]

    def player_counts(self):
        return range(2, 8)

    def begin(self, setup, context):
        return Race(0, [0] * len(setup.seats), [f"charm of {seat.id}" for seat in setup.seats])

    def to_act(self, state):
        return None if max(state.scores) >= self.goal else state.turn

    def is_in_turn(self, state, seat):
        return seat == state.turn

    def journal_schema(self, setup):
        return JournalSchema([Whisper], dict.fromkeys(("turn", "scores", "charm"), tuple[str, object]), {})

    def check(self, state, move):
        return None if move in MOVES else f"Nobody can {move}."

    def candidates(self, state):
        return MOVES

    def apply(self, state, move, context):
        state.scores[state.turn] += context.chance.roll() if move == "roll" else int(move == "step")
        context.tell(Whisper(state.charms[state.turn], audience=state.turn))
        if move != "step":
            state.turn = (state.turn + 1) % len(state.scores)

    def parse(self, text):
        if text not in MOVES:
            raise MalformedMoveError(text)
        return text

    def copy(self, state):
        return copy.deepcopy(state)

    def redacted(self, state, seat):
        charms = [charm if index == seat else None for index, charm in enumerate(state.charms)]
        return Race(state.turn, list(state.scores), charms)

    def imagine(self, seen, chance):
        return self.copy(seen)

    def position(self, state):
        charms = {Slot("charm", str(seat), seat): charm for seat, charm in enumerate(state.charms) if charm}
        return {Slot("turn"): state.turn, Slot("scores"): list(state.scores), **charms}

    def restore(self, position, setup):
        charms = [position.get(Slot("charm", str(seat), seat)) for seat in range(len(setup.seats))]
        return Race(position[Slot("turn")], list(position[Slot("scores")]), charms)

    def scores(self, state):
        return list(state.scores)

    def winners(self, state):
        return [state.scores.index(max(state.scores))] if self.to_act(state) is None else []


def make_player(computer, chance):
    return RandomPlayer(chance)


def check_rules(rule_set):
    return []


def second_passes(view):
    return "end" if view.seat == 1 else None


def one_is_two(view):
    return "step" if view.state.scores[0] == 1 else None


OPTIONS = (Option("hurry", "Hurry", "Nobody waits."),)
DEFINITION = GameDefinition(
    "toy",
    "Toy Race",
    1,
    OPTIONS,
    ("random",),
    "random",
    ToyGame,
    make_player,
    check_rules,
    str,
    habits={"second-passes": second_passes, "one-is-two": one_is_two},
)


def toy_match(players="hc", seed=1):
    """One letter a seat: h for a human, c for a computer."""
    seats = tuple(
        Seat(colour, colour.capitalize(), "#3366aa", Computer("random") if kind == "c" else None)
        for kind, colour in zip(players, COLOURS, strict=False)
    )
    return Match.begin(DEFINITION, RULES, Setup(seats), seed)


def report(view):
    heavy = sorted({"PySide6", "sqlite3", "sqlmodel", "sqlalchemy"} & set(sys.modules))
    shapes = view.game.rule_set.tables["shapes"]
    return {"heavy": heavy, "charms": view.state.charms, "shapes": shapes, "entries": len(view.journal)}


def think_for_ever(view, began):
    began.touch()
    while True:
        stop_if_cancelled()
        time.sleep(0.005)


def work_until_heard(_view, heard):
    report_progress(0.5)
    while not heard.exists():
        time.sleep(0.01)
    return "done"


def divide_by(view, number):
    return 12 // number


def die(view):
    os._exit(1)
