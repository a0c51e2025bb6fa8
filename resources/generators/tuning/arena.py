"""Games between computer players whose styles can be changed, for the other scripts here."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from time import process_time
from typing import NamedTuple, TypeVar

from hotw_qt.core.chance import SeededChance, derived_seed
from hotw_qt.core.game import Context, Player, View
from hotw_qt.core.journal import Note
from hotw_qt.core.seats import Seat, Setup
from hotw_qt.games.history.ai.fair import FairPlayer
from hotw_qt.games.history.ai.strategist import Strategist
from hotw_qt.games.history.ai.style import Style
from hotw_qt.games.history.engine.game import History, HistoryView
from hotw_qt.games.history.engine.moves import END_MOVE, Move
from hotw_qt.games.history.engine.notes import Fought
from hotw_qt.games.history.engine.state import DRAFT, State
from hotw_qt.storage import rule_sets

T = TypeVar("T")
Entrant = Style | None  # None is the fair player
Watcher = Callable[[State, int, Move], None]  # sees each move just before it is made


class Played(NamedTuple):
    state: State
    winner: int
    seconds: dict[tuple[int, int], float]  # of CPU, by seat and epoch, the draft included
    battles: list[Fought]


@cache
def game_of(rules: str) -> History:
    return History(rule_sets.open_rules(rules, "history"))


def play(
    entrants: Sequence[Entrant],
    seed: int,
    watch: Watcher | None = None,
    rules: str = "standard",
    script: Sequence[str] = (),
) -> Played:
    """Each draft and each empire has dice of its own, so games on one seed stay alike when a move differs."""
    game = game_of(rules)
    setup = Setup(tuple(Seat(id_, id_.title()) for id_ in game.seat_ids(len(entrants))))
    streams: dict[str, SeededChance] = {}

    def stream(purpose: str) -> SeededChance:
        if purpose not in streams:
            streams[purpose] = SeededChance(derived_seed(seed, purpose))
        return streams[purpose]

    def look() -> HistoryView:
        return View(game, setup, seat, game.redacted(state, seat))

    state = game.begin(setup, Context(stream("deal")))
    seconds: dict[tuple[int, int], float] = {}
    notes: list[Note] = []
    scripted = map(game.parse, script)
    while (seat := game.to_act(state)) is not None:
        style, thoughts = entrants[seat], stream(f"thoughts {seat} {state.epoch}")
        player: Player[State, Move] = FairPlayer(thoughts) if style is None else Strategist(style, thoughts)
        began = process_time()
        move = next(scripted, None) or player.choose(look, game.candidates(state))
        seconds[seat, state.epoch] = seconds.get((seat, state.epoch), 0.0) + process_time() - began
        if watch:
            watch(state, seat, move)
        is_drawing = state.phase == DRAFT or move == END_MOVE or state.turn.monuments_left
        purpose = f"draws {state.epoch}" if is_drawing else f"dice {state.turn.empire}"
        game.apply(state, move, Context(stream(purpose), notes))
    battles = [note for note in notes if isinstance(note, Fought)]
    return Played(state, game.winners(state)[0], seconds, battles)


class Recording(NamedTuple):
    rules: str
    seed: int
    players: int
    moves: list[str]

    def replay(self, watch: Watcher) -> Played:
        return play([None] * self.players, self.seed, watch, self.rules, self.moves)


def record(entrants: Sequence[Entrant], seed: int, rules: str) -> Recording:
    moves: list[str] = []
    play(entrants, seed, lambda _state, _seat, move: moves.append(str(move)), rules)
    return Recording(rules, seed, len(entrants), moves)


def recordings(tables: Mapping[int, Sequence[Entrant]], rules: str, log: Path | None) -> Iterator[Recording]:
    """A game for each seed's table. Those that are in the log already are not played again."""
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    known = {game[:3]: game for game in (Recording(*json.loads(line)) for line in lines)}
    for seed, entrants in tables.items():
        game = known.get((rules, seed, len(entrants)))
        if game is None:
            game = record(entrants, seed, rules)
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(json.dumps(game), file=file)
        yield game


def rotated(players: Sequence[T], seed: int) -> list[T]:
    """The seating for this seed."""
    return [players[(seat - seed) % len(players)] for seat in range(len(players))]
