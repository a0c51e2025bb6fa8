"""Advice as badges and arrows on the map."""

from collections.abc import Sequence

from hotw_qt.core.wording import ordinal
from hotw_qt.games.history.ai.advisor import Advice, PlanStep
from hotw_qt.games.history.engine import moves
from hotw_qt.games.history.engine.rules import Rules
from hotw_qt.games.history.ui.stakes import ATTACK
from hotw_qt.ui.map.annotations import Arrow, Badge

GOLD, PALE_GOLD = "#f2b632", "#f7e6b5"

_PLAN = "#1d3f8f"
_LIKELY = 0.5


def places_of(rules: Rules, table: str, place: str) -> list[str]:
    """An area is all its lands."""
    board = rules.board
    if table == "areas":
        return list(board.lands.ids_in(board.area_lands[board.areas.index[place]]))
    return [place] if place else []


def advice_badges(rules: Rules, advice: Sequence[Advice]) -> list[Badge]:
    """Numbered as in the dock. A draft's choices are all about one land, which needs no number."""
    return [
        Badge(place, ordinal(number), GOLD if number == 1 else PALE_GOLD)
        for number, each in enumerate(advice, start=1)
        for place in places_of(rules, each.table, each.place)[:1]
        if each.move.verb not in (moves.KEEP, moves.PASS)
    ]


def plan_marks(rules: Rules, plan: Sequence[PlanStep]) -> tuple[list[Badge], list[Arrow]]:
    """An arrow is dashed if the strength will probably not last so far."""
    numbers: dict[str, list[str]] = {}
    for number, step in enumerate(plan, start=1):
        for place in places_of(rules, step.table, step.place)[:1]:
            numbers.setdefault(place, []).append(str(number))
    arrows = [
        Arrow(step.origin, step.place, _PLAN if step.chance is None else ATTACK, step.reached < _LIKELY)
        for step in plan
        if step.origin
    ]
    return [Badge(place, ", ".join(each), _PLAN) for place, each in numbers.items()], arrows
