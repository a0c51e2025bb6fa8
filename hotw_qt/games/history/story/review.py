"""Splits each result into the draft, the dice, own decisions and rivals' attacks, epoch by epoch."""

from collections.abc import Sequence
from statistics import fmean

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.story.fortunes import against_the_average
from hotw_qt.core.story.review import OWN, Mistake, Part, Review, Share, rounded_to_total
from hotw_qt.core.teams import team_of
from hotw_qt.games.history.engine.game import HistoryView
from hotw_qt.games.history.engine.words import listed, roman
from hotw_qt.games.history.story.accounts import BONUSES, DICE, DRAFT, MATES, RIVALS, START, Accounts, Item
from hotw_qt.games.history.story.dice import Luck
from hotw_qt.games.history.story.timeline import Timeline
from hotw_qt.games.history.story.voice import Voice

_PARTS = {
    START: ("The start", "How the game stood where its record begins."),
    DRAFT: ("The draft", "How good the empires were, before they were played."),
    DICE: ("The dice", "Good and bad rolls, weighed by the points at stake."),
    OWN: ("Own decisions", "How well the empires and cards were played, dice aside. The roughest figure."),
    MATES: ("Team mates’ decisions", "How well the rest of the team played, dice aside."),
    RIVALS: ("Rivals’ attacks", "What rivals’ turns took. Above zero, they took less than from the others."),
    BONUSES: ("Secret bonuses", "Drawn for leading at the end of an epoch."),
}
_UNDATED = {START: "The start", BONUSES: "The end"}
# By the part and whether it gained, where its name would not make sense.
_TURNED_ROUND = {(RIVALS, True): "being spared by rivals", (BONUSES, False): "missing secret bonuses"}
_MENTIONED = 2  # points
_MOST_WEAK_TURNS = 3


def reviews(
    view: HistoryView,
    timeline: Timeline,
    lucks: Sequence[Luck],
    mistakes: Sequence[tuple[Mistake, ...]],
    voice: Voice,
) -> tuple[Review, ...]:
    """Of a finished game, by seat. Each part is measured against the table's average."""
    accounts, seats = Accounts(view, timeline, lucks), range(len(view.setup.seats))
    teams = [team_of(view.teams, seat) for seat in seats]
    items = [list(accounts.items(seat, teams[seat])) for seat in seats]
    applies = {
        START: any(item.part == START for item in items[0]),
        MATES: view.has_teams,
        BONUSES: any(accounts.bonuses),
    }
    by_part = {
        id_: [[item for item in own if item.part == id_] for own in items]
        for id_ in _PARTS
        if applies.get(id_, True)
    }
    scores = [sum(view.state.banked[member] for member in team) for team in teams]
    average, found = round(fmean(scores)), []
    for seat in seats:
        margin = scores[seat] - average
        whole = rounded_to_total([_above_average(each, seat) for each in by_part.values()], margin)
        parts = {
            id_: Part(id_, *_PARTS[id_], points, _shares(id_, by_part[id_], seat, points, voice))
            for id_, points in zip(by_part, whole, strict=True)
        }
        weak = sorted((each for each in parts[OWN].shares if each.turn), key=lambda each: each.points)
        weakest = tuple(each for each in weak[:_MOST_WEAK_TURNS] if each.points <= -_MENTIONED)
        steps = tuple(parts.values())
        summary = f"{against_the_average(seat, view.has_teams, margin, voice)} {_reasons(seat, steps, voice)}"
        found.append(Review(seat, scores[seat], average, steps, mistakes[seat], weakest, summary))
    return tuple(found)


def _above_average(items: Sequence[Sequence[Item]], seat: int) -> float:
    """`items` goes by seat."""
    totals = [add_up(item.points for item in own) for own in items]
    return totals[seat] - fmean(totals)


def _shares(
    part: str, items: Sequence[Sequence[Item]], seat: int, total: int, voice: Voice
) -> tuple[Share, ...]:
    epochs = sorted({item.epoch for own in items for item in own}, key=lambda epoch: epoch or 0) or [None]
    by_epoch = [[[item for item in own if item.epoch == epoch] for own in items] for epoch in epochs]
    whole, shares = rounded_to_total([_above_average(each, seat) for each in by_epoch], total), []
    for epoch, each, points in zip(epochs, by_epoch, whole, strict=True):
        period = _UNDATED.get(part, "The game") if epoch is None else f"Epoch {roman(epoch)}"
        way = 1 if points > 0 else -1
        main = max(
            (item for item in each[seat] if item.turn), key=lambda item: way * item.points, default=None
        )
        if (
            main is None or main.turn is None or (part == RIVALS and points >= 0)
        ):  # being spared is no one turn
            shares.append(Share(period, "", points))
        else:
            turn = main.turn
            name = voice.rules.empires[turn.empire].name
            title = name if turn.seat == seat else voice.own_empire(turn.seat, turn.empire, opens=True)
            shares.append(Share(period, title, points, (turn.before, turn.after)))
    return tuple(shares)


def _reasons(seat: int, parts: Sequence[Part], voice: Voice) -> str:
    """The largest first."""
    telling = sorted((part for part in parts if abs(part.points) >= _MENTIONED), key=lambda p: -abs(p.points))
    clauses = []
    for part in telling:
        subject = "your own decisions" if (part.id, seat) == (OWN, voice.reader) else part.name.lower()
        subject = _TURNED_ROUND.get((part.id, part.points > 0), subject)
        clauses.append(f"{subject} {'gained' if part.points > 0 else 'cost'} {abs(part.points)}")
    text = listed(clauses) or "luck and play came out even"
    return f"{text[0].upper()}{text[1:]}."
