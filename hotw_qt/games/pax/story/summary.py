"""A game as a short history: the favourites, the wars, who spent the tension, and how it ended."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from hotw_qt.core.story.fortunes import lost_chance, prospects
from hotw_qt.core.story.story import Standing, Turn
from hotw_qt.games.pax.engine import notes, victory
from hotw_qt.games.pax.engine.risings import EMPIRE_NAMES
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.story.ending import ending
from hotw_qt.games.pax.story.timeline import PlayedTurn
from hotw_qt.games.pax.story.voice import Voice
from rules_db.wording import capitalised, counted, listed

CAVEAT = (
    "Chances are forecast from each power’s standing, income and room to grow, and from the time that the "
    "tension leaves, if everybody plays like a normal computer. They cannot foresee a war, or the blame."
)
_MOST_LEADERS, _MOST_WARS, _MOST_PROVOKERS = 4, 3, 2


def summary(
    state: State, played: Sequence[PlayedTurn], turns: Sequence[Turn], latest: Standing, voice: Voice
) -> str:
    teams = [(seat,) for seat in range(len(state.players))]
    history = (
        _favourites(played, turns, voice),
        _wars(played, voice),
        _risings(played),
        _tension(played, voice),
    )
    if state.decision is not None:
        return " ".join(filter(None, (prospects(teams, latest, voice), *history)))
    winners = tuple(map(state.players.index, victory.winners(state)))
    end = ending(state, played[-1].notes if played else (), voice)
    chance = lost_chance(teams, winners, turns, voice)
    return " ".join(filter(None, (_victory(state, winners, voice), end, *history, chance)))


def _victory(state: State, winners: tuple[int, ...], voice: Voice) -> str:
    best = state.score(state.players[winners[0]])
    verb = "won" if len(winners) == 1 else "shared the victory"
    won = f"{voice.players(winners, opens=True)} {verb} with {counted(best, 'point')}".replace(" -", " −")
    second = max((each for each in state.players if state.score(each) < best), key=state.score, default="")
    return f"{won}, {best - state.score(second)} ahead of {voice.power(second)}." if second else f"{won}."


def _favourite(standing: Standing) -> int:
    return standing.chances.index(max(standing.chances))


def _favourites(played: Sequence[PlayedTurn], turns: Sequence[Turn], voice: Voice) -> str:
    """By the chances that the chart shows, which need not follow the score."""
    by_year = [(_favourite(turn.standing), each.year) for turn, each in zip(turns, played, strict=True)]
    reigns = [(seat, [year for _, year in run]) for seat, run in groupby(by_year, lambda pair: pair[0])]
    if len(reigns) <= 1:
        return "".join(f"From the first turn, the favourite was {voice.player(seat)}." for seat, _ in reigns)
    told = [
        f"{voice.player(seat)} "
        + (f"in {years[0]}" if len(years) == 1 else f"from {years[0]} to {years[-1]}")
        for seat, years in reigns[-_MOST_LEADERS:]
    ]
    changes = f"changed {len(reigns) - 1} times, and " * (len(reigns) > _MOST_LEADERS)
    return f"The favourite {changes}was {listed(told)}."


def _wars(played: Sequence[PlayedTurn], voice: Voice) -> str:
    wars = [(turn, war) for turn in played for war in turn.told(notes.WarEnded)]
    if not wars:
        is_declared = any(turn.told(notes.WarDeclared) for turn in played)
        return "" if is_declared or not played else "No power declared war on another."
    greatest = sorted(wars, key=lambda pair: (-len(_spoils(*pair)), -len(pair[1].parties + pair[1].enemies)))
    told = []
    for turn, war in (each for each in wars if each in greatest[:_MOST_WARS]):
        words = f"{voice.powers(war.parties)} fought {voice.powers(war.enemies)} in {turn.year}"
        if spoils := _spoils(turn, war):
            best = max(spoils, key=lambda gain: turn.start.rules.areas[gain.area].value)
            words += f" ({turn.start.rules.name(best.area)} went to {voice.power(best.power)})"
        told.append(words)
    opening = f"Of {len(wars)} wars, these were the greatest: " * (len(wars) > _MOST_WARS)
    return capitalised(f"{opening}{'; '.join(told)}.")


def _spoils(turn: PlayedTurn, war: notes.WarEnded) -> list[notes.MarkerGained]:
    party, sides = turn.start.party, (war.parties, war.enemies)
    since = next((at for at, note in enumerate(turn.notes) if isinstance(note, notes.WarDeclared)), 0)
    return [
        note
        for note in turn.notes[since:]
        if isinstance(note, notes.MarkerGained)
        and any(
            party(note.power) in ours and party(note.giver) in theirs for ours, theirs in (sides, sides[::-1])
        )
    ]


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
