"""What Pax Britannica charts, and where its goes and turns end."""

from collections.abc import Callable, Sequence

from hotw_qt.core.journal import notes_in
from hotw_qt.games.pax.engine import notes
from hotw_qt.games.pax.engine.administration import player_income
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.markers import controlled
from hotw_qt.games.pax.engine.moves import DONE
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.units import total_strength
from hotw_qt.games.pax.engine.victory import standing
from hotw_qt.games.pax.engine.wording import cause_in_words, source_in_words
from hotw_qt.games.pax.ui.pages.score import all_points
from hotw_qt.games.pax.ui.phrases import PaxView, seat_title
from hotw_qt.ui.charts.declaration import Bars, GameCharts, Mark, Measure, Part, Row, Tally, seat_rows
from hotw_qt.ui.charts.luck import Contest, battles_won, faces_rolled

_DEEDS = (notes.MarkerPlaced, notes.Moved, notes.Bought, notes.MerchantSailed, notes.CanalOpened)


def _marks(view: PaxView) -> list[Mark]:
    """The end of each go in which something was done, and of each turn."""
    marks, state = [], view.state
    year, has_acted = str(state.year), False
    for index, entry in enumerate(view.journal):
        opened, ended = entry.last(notes.TurnOpened), entry.last(notes.GameEnded)
        if opened and not index:
            year = str(opened.year)
            marks.append(Mark(index, year, "the opening"))
        elif opened:
            marks.append(Mark(index, str(state.rules.turns[opened.turn - 2].year), "the end", None, True))
            year = str(opened.year)
        elif ended:
            marks.append(Mark(index, str(ended.year), "the end", None, True))
        elif entry.move == str(DONE) and has_acted and entry.seat is not None:
            marks.append(Mark(index, year, state.rules.name(state.players[entry.seat]), entry.seat))
        is_deed = index > 0 and any(isinstance(note, _DEEDS) for note in entry.notes)
        has_acted = entry.move != str(DONE) and (has_acted or is_deed)
    return marks


def _summed(read: Callable[[State, str], int]) -> Callable[[State], list[int]]:
    return lambda state: [
        sum(read(state, power) for power in state.powers_of(player)) for player in state.players
    ]


def _points_by_source(view: PaxView, seats: Sequence[int]) -> Bars:
    state = view.state
    points = [all_points(state, state.players[seat]) for seat in seats]
    parts = [
        Part(source_in_words(source), [each.get(source, 0) for each in points])
        for source in sorted({source for each in points for source in each})
    ]
    return Bars(seat_rows(view, seats), parts, remark="As if the game ended now." if state.decision else "")


def _tension_by_cause(view: PaxView, _: Sequence[int]) -> Bars:
    causes = sorted(view.state.tension_causes.items(), key=lambda pair: (-pair[1], pair[0]))
    rows = [Row(cause_in_words(view.state.rules, cause)) for cause, _ in causes]
    return Bars(
        rows, [Part("Tension", [amount for _, amount in causes])], remark="" if rows else "Europe is calm."
    )


def _battles(view: PaxView) -> list[notes.Fought]:
    return [battle for battle in notes_in(view.journal, notes.Fought) if battle.die]


def _dice(view: PaxView, _: Sequence[int]) -> Bars:
    return faces_rolled([battle.die for battle in _battles(view)], view.state.rules.constants.die_sides)


def _luck(view: PaxView, seats: Sequence[int]) -> Bars:
    state = view.state
    contests = [
        Contest(
            state.players.index(state.seat_of[power]),
            float(Battle(state.rules, battle.attack, battle.defence).chance_to_win()),
            battle.wins,
        )
        for battle in _battles(view)
        for power in battle.attackers[:1]
        if power in state.seat_of
    ]
    return battles_won(view, seats, contests)


CHARTS = GameCharts(
    measures=(
        Measure(
            "standing",
            "Score if the game ended now",
            lambda state: [standing(state, player) for player in state.players],
            remark="With the treasury, the final income and the awards, as they stood.",
        ),
        Measure("score", "Points banked", lambda state: list(map(state.score, state.players))),
        Measure(
            "income", "Gross income", lambda state: [player_income(state, each) for each in state.players]
        ),
        Measure("armies", "Armies", _summed(lambda state, power: total_strength(state, power, fleets=False))),
        Measure("fleets", "Fleets", _summed(lambda state, power: total_strength(state, power, fleets=True))),
        Measure("areas", "Areas controlled", _summed(lambda state, power: len(controlled(state, power)))),
        Measure("tension", "European tension", lambda state: [state.tension], shared=True),
        Measure("resentment", "Chinese resentment", lambda state: [state.resentment], shared=True),
    ),
    marks=_marks,
    period_of=lambda state: str(state.year),
    period_noun="turn",
    turn_noun="go",
    title_of=seat_title,
    tallies=(
        Tally("points", "Points by source", _points_by_source),
        Tally("causes", "Tension by cause", _tension_by_cause),
        Tally("dice", "Battle dice", _dice),
        Tally("luck", "Attacks won against the odds", _luck),
    ),
)
