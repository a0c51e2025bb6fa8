"""Sums, odds and forces in a few words."""

import re
from collections.abc import Iterable

from hotw_qt.core.game import View
from hotw_qt.core.wording import percent
from hotw_qt.games.pax.engine.combat import Battle
from hotw_qt.games.pax.engine.moves import Move
from hotw_qt.games.pax.engine.state import State
from hotw_qt.games.pax.engine.terms import Award, Phase
from hotw_qt.games.pax.engine.wording import PHASE_NAMES, names, sentence_case
from rules_db.wording import uncapitalised

PaxView = View[State, Move]
FORECAST_SUPPOSES = (
    "The forecast supposes that the natives are beaten where they can be, and quarrels settled by default."
)
_MOST_AREAS_NAMED = 6


def pounds(amount: int, *, signed: bool = False) -> str:
    return f"{'−' if amount < 0 else '+' if signed and amount else ''}£{abs(amount)}"


def number(amount: float, *, signed: bool = False) -> str:
    whole = round(amount)
    return f"{'−' if whole < 0 else '+' if signed and whole else ''}{abs(whole)}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def place_name(state: State, place: str) -> str:
    return sentence_case(state.rules.name(place))


def odds_in_words(battle: Battle) -> str:
    if not battle.defence:
        return "unopposed"
    odds = f"{battle.attack} against {battle.defence}, {percent(battle.chance_to_win())} to win the battle"
    worst = max(outcome.attacker_loss for outcome in battle.outcomes())
    return f"{odds}, losing up to {worst}" if worst else odds


def rate_of_exchange(state: State, player: str) -> str:
    return f"£{float(state.rules.powers[player].divisor):g} buys 1 VP"


def deed_points(state: State, test: str) -> int:
    return sum(award.vp for award in state.rules.awards.values() if award.test == test)


def grant_for(state: State, power: str, area: str) -> str:
    """The self-governing marker that the power may place in the area."""
    rules = state.rules
    return next((kind for kind in rules.marker_types if (kind, power, area) in rules.grants), "state")


def _named(state: State, word: str) -> str:
    """A unit's name, such as Fleet, may be a common word too."""
    unit = state.rules.unit_types.get(word)
    return (
        f"{'fleet' if unit.is_fleet else 'army'} of strength {unit.strength}"
        if unit
        else state.rules.name(word)
    )


def _areas_of_type(state: State, kind: str) -> str:
    areas = state.rules.areas_of_type.get(kind, ())
    listed = f" ({names(state.rules, areas)})" if 0 < len(areas) <= _MOST_AREAS_NAMED else ""
    return f"{kind.replace('-', ' ').title()} areas{listed}"


def condition_in_words(state: State, award: Award) -> str:
    """The rule set's own words, with names for its ids and for its "group"."""
    rules = state.rules
    text = re.sub(r"areas of type ([a-z0-9-]+)", lambda kind: _areas_of_type(state, kind[1]), award.condition)
    text = re.sub(r"[a-z0-9]+(-[a-z0-9]+)*", lambda word: _named(state, word[0]), text)
    group = next((name for name, areas in rules.groups.items() if areas and areas == award.areas), "")
    if not group or "group" not in text:
        return text
    is_short = len(award.areas) <= _MOST_AREAS_NAMED
    title = names(rules, award.areas) if is_short else group.replace("-", " ").title()
    return f"{title}: {uncapitalised(text)}".replace("group area", "area").replace("in the group", "there")


def viewed_player(view: PaxView) -> str:
    """Whose affairs the docks show: the viewer's, or the only person's, or those of whoever is to act."""
    people = [index for index, seat in enumerate(view.setup.seats) if seat.is_human]
    onlookers_choice = people[0] if len(people) == 1 else view.to_act or 0
    return view.state.players[onlookers_choice if view.seat is None else view.seat]


def seat_title(view: PaxView, index: int) -> str:
    """The power, and beside it the name of any person or bot who plays it."""
    seat, power = view.setup.seats[index], view.state.rules.name(view.state.players[index])
    is_named = seat.computer is None or bool(seat.computer.bot)
    return f"{power} ({seat.name})" if is_named and seat.name != power else power


def phase_name(state: State) -> str:
    if state.decision is None:
        return "The game is over"
    if is_early_offers(state):
        return "Early offers"
    if state.wars and state.wars[0].round and state.decision.kind != "declare":
        return f"War, round {state.wars[0].round} of {state.rules.constants.war_rounds}"
    return PHASE_NAMES[state.phase]


def is_early_offers(state: State) -> bool:
    """P10.1: they open phase 4."""
    return state.phase == Phase.MOVEMENT and state.agenda[-1].kind in ("offer", "answer")
