"""The points of each empire and the worth of each card. Workers run `turns_of`, so this imports no Qt."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hotw_qt.core.confidence import Z_95
from hotw_qt.core.game import AnyView
from hotw_qt.core.journal import Position, apply_changes, notes_in
from hotw_qt.editor.playtest.figures import Estimate, Measure, averaged
from hotw_qt.editor.playtest.games import Played
from hotw_qt.games.history.engine import notes, scoring
from hotw_qt.games.history.engine.words import roman
from rules_db.rows import RuleSet


class Turn(NamedTuple):
    empire: str
    points: int  # banked at its end
    swing: float  # what the turn added to the player's holdings, less what it added to the average rival's
    cards: tuple[str, ...]


def turns_of(view: AnyView) -> list[Turn]:
    position: Position = {}
    turns, cards, at_start = [], [], [0]

    def holdings() -> list[int]:
        state = view.game.restore(position, view.setup)
        return [scoring.holdings(state, player) for player in range(len(state.players))]

    for entry in view.journal:
        cards += [note.card for note in notes_in([entry], notes.CardPlayed)]
        if scored := entry.last(notes.Scored):
            # Rivals are measured before the turn's last move, since a new epoch has other area values.
            gains = [now - then for now, then in zip(holdings(), at_start, strict=True)]
            del gains[scored.player]
            swing = scored.points - at_start[scored.player] - fmean(gains)
            turns.append(Turn(scored.empire, scored.points, swing, tuple(cards)))
            cards = []
        apply_changes(position, entry.changes)
        if entry.last(notes.TurnBegan):
            at_start = holdings()
    return turns


def turns_by_game(games: Sequence[Played]) -> list[list[Turn]]:
    return [[turn for turn in game.observed if isinstance(turn, Turn)] for game in games]


def empire_points(rule_set: RuleSet, games: Sequence[Played]) -> list[Estimate]:
    points: dict[str, dict[int, float]] = defaultdict(dict)
    for number, turns in enumerate(turns_by_game(games)):
        for turn in turns:
            points[turn.empire][number] = turn.points
    played = (row for row in rule_set.tables["empires"] if row["id"] in points)
    return [
        averaged(row["id"], f"{row['name']} · {roman(row['epoch'])}", points[row["id"]])
        for row in sorted(played, key=lambda row: (row["epoch"], row["order"]))
    ]


def card_worth(rule_set: RuleSet, games: Sequence[Played]) -> list[Estimate]:
    """Least squares of each turn's swing on the cards played in it, with a level for each empire."""
    turns = [turn for game in turns_by_game(games) for turn in game]
    plays = Counter(card for turn in turns for card in turn.cards)
    cards = sorted(
        (row for row in rule_set.tables["events"] if plays[row["id"]]), key=lambda row: row["group"]
    )
    column = {row["id"]: number for number, row in enumerate(cards)}
    by_empire = defaultdict(list)
    for turn in turns:
        by_empire[turn.empire].append(turn)
    # Summing empire by empire keeps memory from growing with the number of games times the cards.
    products = np.zeros((len(cards) + 1, len(cards) + 1))
    for own in by_empire.values():
        table = np.zeros((len(own), len(cards) + 1))
        for row, turn in zip(table, own, strict=True):
            np.add.at(row, [column[card] for card in turn.cards], 1)
            row[-1] = turn.swing
        table -= table.mean(axis=0)
        products += table.T @ table
    freedom = len(turns) - len(by_empire) - len(cards)
    if freedom <= 0 or not cards:
        return []
    inverse = np.linalg.pinv(products[:-1, :-1], hermitian=True)
    worth = inverse @ products[:-1, -1]
    variance = max(0.0, products[-1, -1] - worth @ products[:-1, -1]) / freedom
    margins = Z_95 * np.sqrt(variance * np.abs(inverse.diagonal()))
    is_told_apart = np.isclose((inverse @ products[:-1, :-1]).diagonal(), 1)
    return [
        Estimate(row["id"], row["name"], float(worth[number]), float(margins[number]), plays[row["id"]])
        for number, row in enumerate(cards)
        if is_told_apart[number]
    ]


MEASURES = (
    Measure(
        "Points of each empire",
        "What a player scores at the end of that empire’s turn, their older empires’ lands included.",
        empire_points,
    ),
    Measure(
        "Worth of each card",
        "The points that playing it gains over the average rival in that turn, against the same empire "
        "without it. A card that nobody played is left out.",
        card_worth,
    ),
)
