"""Every point that each player has banked, by epoch and by source."""

from collections import defaultdict
from collections.abc import Iterator

from hotw_qt.games.history.engine import notes
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.story.details import EpochScore, ScoreSheet, Source


def score_sheet(view: HistoryView, seat: int, first_epoch: int) -> ScoreSheet:
    rules, epoch = view.state.rules, first_epoch
    scorings: dict[int, notes.Scored] = {}
    cards: defaultdict[int, int] = defaultdict(int)
    prices: defaultdict[int, int] = defaultdict(int)
    purse = bonuses = 0
    for note in (note for entry in view.journal for note in entry.notes):
        match note:
            case notes.EpochOpened():
                epoch = note.epoch
            case notes.PursesGiven():
                purse += note.points
            case notes.PlayerNote() if note.player != seat:
                pass
            case notes.Scored():
                scorings[note.epoch] = note
            case notes.Gained(what="point"):
                cards[epoch] += note.count
            case notes.Bought():
                prices[epoch] += note.points
            case notes.BonusCounted():
                bonuses += note.points
    epochs = []
    for epoch in rules.epochs:
        scored = scorings.get(epoch)
        sources = _with_points(
            *(_sources(rules, scored.sources) if scored else ()),
            Source("cards", "Cards", cards[epoch]),
            Source("auction", "Paid at auction", -prices[epoch]),
        )
        if scored:
            epochs.append(
                EpochScore(epoch, scored.empire, rules.empire_names.name_of(scored.empire), sources)
            )
        elif sources:
            epochs.append(EpochScore(epoch, "", "", sources))
    earlier = view.state.banked[seat] - sum(each.points for each in epochs) - purse - bonuses
    others = _with_points(
        Source("earlier", "Before the record begins", earlier),
        Source("purse", "To bid with", purse),
        Source("bonuses", "Secret bonuses", bonuses),
    )
    return ScoreSheet(tuple(epochs), others)


def _sources(rules: Rules, breakdown: notes.Breakdown) -> Iterator[Source]:
    for area, standing, points in sorted(breakdown.areas, key=lambda line: -line[2]):
        yield Source("area", rules.board.areas.name_of(area), points, area, standing)
    yield Source("capitals", "Capitals", breakdown.capitals)
    yield Source("cities", "Cities", breakdown.cities)
    yield Source("monuments", "Monuments", breakdown.monuments)
    yield Source("seas", "Seas", breakdown.seas)


def _with_points(*sources: Source) -> tuple[Source, ...]:
    return tuple(source for source in sources if source.points)
