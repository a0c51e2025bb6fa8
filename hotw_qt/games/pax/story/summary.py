"""A game as a short history: the favourites, the wars, who spent the tension, and how it ended."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from hotw_qt.core.story.fortunes import lost_chance, prospects
from hotw_qt.core.story.story import Standing, Turn
from hotw_qt.core.wording import ordinal
from hotw_qt.games.pax.engine import notes, victory
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story.conflicts import crises, wars
from hotw_qt.games.pax.story.ending import ending
from hotw_qt.games.pax.story.forecast import prospects_of, turns_to_come
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice
from hotw_qt.games.pax.story.weights import WEIGHTS
from rules_db.wording import counted, listed

CAVEAT = (
    "Chances are forecast from each power’s standing, income and room to grow, and from the time that the "
    "tension leaves, if everybody plays like a normal computer. They cannot foresee a war, or the blame."
)
_MOST_LEADERS, _MOST_PROVOKERS = 4, 2
# In the order of `Prospects.signs`.
_ADVANTAGES = (
    "net income",
    "room to grow",
    "a better rate of pounds to points",
    "having less at stake in awards",
)


def summary(
    state: State, played: Sequence[PlayedTurn], turns: Sequence[Turn], opening: Standing, voice: Voice
) -> str:
    teams = [(seat,) for seat in range(len(state.players))]
    latest = turns[-1].standing if turns else opening
    favourites = _favourites(played, opening, turns, voice)
    if state.decision is not None:
        result = prospects(teams, latest, voice), _from_behind(state, _favourite(latest), voice)
        race = favourites, ""
    else:
        winners = tuple(map(state.players.index, victory.winners(state)))
        result = _victory(state, winners, voice), ending(state, played[-1].notes if played else (), voice)
        race = favourites, lost_chance(teams, winners, turns, voice)
    quarrels = crises(played, voice), _tension(played, voice)
    paragraphs = (result, race, (wars(played, voice), _risings(played)), quarrels)
    return "\n\n".join(" ".join(filter(None, each)) for each in paragraphs if any(each))


def _victory(state: State, winners: tuple[int, ...], voice: Voice) -> str:
    best = state.score(state.players[winners[0]])
    verb = "won" if len(winners) == 1 else "shared the victory"
    won = f"{voice.players(winners, opens=True)} {verb} with {counted(best, 'point')}".replace(" -", " −")
    second = max((each for each in state.players if state.score(each) < best), key=state.score, default="")
    return f"{won}, {best - state.score(second)} ahead of {voice.power(second)}." if second else f"{won}."


def _favourite(standing: Standing) -> int:
    return standing.chances.index(max(standing.chances))


def _from_behind(state: State, favourite: int, voice: Voice) -> str:
    """Why the favourite is not whoever heads the scoreboard."""
    scores = [victory.standing(state, player) for player in state.players]
    place, leader = 1 + sum(each > scores[favourite] for each in scores), scores.index(max(scores))
    if place == 1:
        return ""
    turns = turns_to_come(state, WEIGHTS)
    own, theirs = (
        prospects_of(state, state.players[each]).signs(state, turns) for each in (favourite, leader)
    )
    edges = [weight * (ours - other) for weight, ours, other in zip(WEIGHTS.points, own, theirs, strict=True)]
    edge, advantage = max(zip(edges, _ADVANTAGES, strict=False))
    why = f": {voice.whose(favourite)} edge is {advantage}" if edge > 0 else ""
    whose = voice.whose(favourite, opens=True)
    return f"{whose} score is only {ordinal(place)} today, but the forecast counts the turns to come{why}."


def _favourites(played: Sequence[PlayedTurn], opening: Standing, turns: Sequence[Turn], voice: Voice) -> str:
    """By the chances that the chart shows, from its left edge. They need not follow the score."""
    by_year = [(_favourite(turn.standing), each.year) for turn, each in zip(turns, played, strict=True)]
    reigns = [next(run) for _, run in groupby([(_favourite(opening), 0), *by_year], lambda pair: pair[0])]
    first, changes = voice.player(reigns[0][0], opens=True), reigns[1:]
    if not changes:
        return f"{first} began as the favourite, and stayed so." if turns else ""
    told = listed([f"{voice.player(seat)} in {year}" for seat, year in changes[-_MOST_LEADERS:]])
    if len(changes) > _MOST_LEADERS:
        return f"{first} began as the favourite. That changed {len(changes)} times, lastly to {told}."
    return f"{first} began as the favourite. That changed to {told}."


def _risings(played: Sequence[PlayedTurn]) -> str:
    years: dict[str, list[str]] = {}
    for turn in played:
        for rising in turn.told(notes.RisingBegan):
            years.setdefault(EMPIRE_NAMES[rising.empire], []).append(str(turn.year))
    told = [f"with {empire} in {listed(each)}" for empire, each in years.items()]
    return f"There was war {', and '.join(told)}." if told else ""


def _tension(played: Sequence[PlayedTurn], voice: Voice) -> str:
    added = Counter[str]()
    for note in (note for turn in played for note in turn.told(notes.TensionRose)):
        added[note.blamed] += note.amount
    total, nobodys = added.total(), added.pop("", 0)
    if not added:
        return ""
    shares = [
        f"{voice.power(player)} {'added ' * (not at)}{amount}"
        for at, (player, amount) in enumerate(added.most_common(_MOST_PROVOKERS))
    ]
    return f"Of {total} tension, {listed(shares)}{f'; events and minors added {nobodys}' * bool(nobodys)}."
