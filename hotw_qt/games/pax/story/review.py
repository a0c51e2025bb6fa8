"""Splits each result into empire, awards, treaties, wars and the Great War, turn by turn."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from hotw_qt.core.portable_math import add_up
from hotw_qt.core.story.fortunes import against_the_average
from hotw_qt.core.story.review import Part, Review, Share, rounded_to_total
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.wording import source_in_words
from hotw_qt.games.pax.story.takings import PLACED, Taking, takings
from hotw_qt.games.pax.story.timeline import PlayedTurn, Timeline
from hotw_qt.games.pax.story.voice import Voice
from rules_db.wording import capitalised, listed

EMPIRE, AWARDS, TREATIES, WARS, GREAT_WAR = "empire", "awards", "treaties", "wars", "great-war"
_PARTS = {
    EMPIRE: (
        "The empire",
        "Money saved, and income at the end, leaving out conquests and losses.",
    ),
    AWARDS: ("Awards", "Aims met and penalties incurred."),
    TREATIES: ("Treaties", "Points for alliances, and money paid or received."),
    WARS: ("Wars and displacement", "What markers taken or lost would have earned. It is an estimate."),
    GREAT_WAR: ("The Great War", "Everybody pays for it, and whoever is blamed pays more."),
}
_SUBJECTS = {  # above the average, and below it
    EMPIRE: ("a richer empire", "a poorer empire"),
    AWARDS: ("awards", "fewer awards"),
    TREATIES: ("treaties", "poorer treaties"),
    WARS: ("conquests", "lost markers"),
    GREAT_WAR: ("escaping the blame", "the blame for the Great War"),
}
_SOURCES = {"treaties": TREATIES, "great-war": GREAT_WAR}
_DIPLOMATIC_TESTS = ("alliance-web", "rival-isolated")
_SAVINGS = "Savings, compared with rivals’"
_MENTIONED = 2  # points


class Item(NamedTuple):
    player: str
    part: str
    title: str
    points: float


def reviews(timeline: Timeline, voice: Voice) -> tuple[Review, ...]:
    """Of a finished game, by seat. Each part is measured against the table's average."""
    state, turns = timeline.turns[-1].end, timeline.turns
    items: list[list[Item]] = [[] for _ in turns]
    for at, turn in enumerate(turns):
        for delay, item in _items(turn, turns[at + 1 :]):
            items[at + delay].append(item)
    items[0] += _unrecorded(state, items)
    scores = list(map(state.score, state.players))
    average, found = round(fmean(scores)), []
    for seat, player in enumerate(state.players):
        margin = scores[seat] - average
        exact = {part: [_above_average(each, part, player, len(scores)) for each in items] for part in _PARTS}
        # A part in which nobody differed is left out of the rounding, so that it stays at nothing.
        live = [part for part in _PARTS if part == EMPIRE or any(exact[part])]
        whole = dict(zip(live, rounded_to_total([add_up(exact[part]) for part in live], margin), strict=True))
        parts = tuple(
            Part(part, *words, points, _shares(turns, items, exact[part], points, (player, part)))
            for part, words in _PARTS.items()
            for points in [whole.get(part, 0)]
        )
        spoils = add_up(i.points for each in items for i in each if (i.player, i.part) == (player, WARS))
        summary = f"{against_the_average(seat, False, margin, voice)} {_reasons(parts, spoils > 0)}"
        found.append(Review(seat, scores[seat], average, parts, (), (), summary, is_judged=False))
    return tuple(found)


def _items(turn: PlayedTurn, later: Sequence[PlayedTurn]) -> Iterator[tuple[int, Item]]:
    """Each with the number of turns after this one in which it counts.

    An estimate is taken back out of the empire as it is earned, so the items add up to the points scored.
    """
    rules = turn.start.rules
    for note in turn.told(notes.Scored):
        part = _SOURCES.get(note.source, EMPIRE)
        if award := rules.awards.get(note.source):
            part = TREATIES if award.test in _DIPLOMATIC_TESTS else AWARDS
        title = _SAVINGS if note.source == "treasury" else source_in_words(note.source)
        yield 0, Item(note.player, part, title, note.points)
    for taking in (each for each in takings(turn) if each.how != PLACED):
        player, earned = turn.start.party(taking.power), _earnings(taking, later)
        yield 0, Item(player, WARS, rules.name(taking.area), add_up(earned))
        yield from ((delay, Item(player, EMPIRE, "", -points)) for delay, points in enumerate(earned))
    for paid in turn.told(notes.Paid):
        for player, pounds in ((paid.payer, -paid.pounds), (paid.receiver, paid.received)):
            points = float(pounds / rules.powers[player].divisor)
            yield 0, Item(player, TREATIES, "Payments", points)
            yield 0, Item(player, EMPIRE, "", -points)


def _earnings(taking: Taking, later: Sequence[PlayedTurn]) -> list[float]:
    """By turn, from its own. A loss that was made good by a new marker cost only the turns in between."""
    earned = [0.0]
    for turn in later:
        rank = turn.start.rules.rank
        earned.append(taking.each_turn)
        for note in turn.told(notes.MarkerEstablished):
            is_same = (note.power, note.area) == (taking.power, taking.area)
            if is_same and rank[taking.marker] < rank[taking.was] <= rank[note.marker]:
                return earned
    earned[-1] += taking.at_the_end
    return earned


def _unrecorded(state: State, items: Sequence[Sequence[Item]]) -> list[Item]:
    """Points from before the journal begins."""
    return [
        Item(
            player,
            EMPIRE,
            "",
            state.score(player) - add_up(i.points for each in items for i in each if i.player == player),
        )
        for player in state.players
    ]


def _above_average(items: Sequence[Item], part: str, player: str, players: int) -> float:
    alike = [item for item in items if item.part == part]
    own = add_up(item.points for item in alike if item.player == player)
    return own - add_up(item.points for item in alike) / players


def _shares(
    turns: Sequence[PlayedTurn],
    items: Sequence[Sequence[Item]],
    exact: Sequence[float],
    total: int,
    whose: tuple[str, str],
) -> tuple[Share, ...]:
    """Only the turns in which the part counted for somebody."""
    live = [at for at, each in enumerate(items) if any(item.part == whose[1] for item in each)]
    shares = []
    for at, points in zip(
        live, rounded_to_total([exact[at] for at in live], total) if live else (), strict=True
    ):
        own = (item for item in items[at] if (item.player, item.part) == whose and item.title)
        main = max(own, key=lambda item: abs(item.points), default=None)
        turn = turns[at]
        title = main.title if main else _SAVINGS if whose[1] == EMPIRE else "Rivals’ gains and losses"
        shares.append(Share(str(turn.year), title, points, main and (turn.before, turn.after)))
    return tuple(shares)


def _reasons(parts: Sequence[Part], has_spoils: bool) -> str:
    """The largest first."""
    clauses = []
    for part in sorted(parts, key=lambda part: -abs(part.points)):
        subject = _SUBJECTS[part.id][part.points < 0]
        if part.id == WARS and part.points > 0 and not has_spoils:
            subject = "losing fewer markers"
        elif part.id == WARS and part.points < 0 and has_spoils:
            subject = "fewer conquests"
        if abs(part.points) >= _MENTIONED:
            clauses.append(f"{subject} {'gained' if part.points > 0 else 'cost'} {abs(part.points)}")
    return f"{capitalised(listed(clauses))}." if clauses else "No one thing set the powers apart."
