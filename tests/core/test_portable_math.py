"""A seed gives the same games on every Python and system."""

import ast
import builtins
import math
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hotw_qt
from hotw_qt.core.portable_math import add_up, exp, log, power
from hotw_qt.core.seats import Computer
from hotw_qt.games.catalogue import GAMES
from hotw_qt.host.simulation import Series, Simulator
from hotw_qt.storage import rule_sets

_THINKING = sorted(Path(hotw_qt.__file__).parent.rglob("ai/**/*.py"))
_EXACT_IN_MATH = {"ceil", "comb", "floor", "fsum", "inf", "isclose", "isfinite", "isqrt", "prod", "sqrt"}


@pytest.mark.parametrize("game_id", GAMES.ids)
def test_no_player_gives_floats_to_sum_which_each_python_adds_in_its_own_way(game_id, monkeypatch):
    definition, builtin_sum, callers = GAMES.definition(game_id), sum, set()
    players = [Computer(skill, "aggressive", "daring") for skill in definition.skills]
    players += [Computer(definition.default_skill)] * (4 - len(players))
    simulator = Simulator(Series(definition, rule_sets.standard(game_id), tuple(players)))

    def watched_sum(*arguments):
        if isinstance(total := builtin_sum(*arguments), float):
            callers.add(sys._getframe(1).f_code.co_qualname)
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    assert simulator.play(0).winners
    assert callers == set()


def _system_mathematics(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()) | ast.Name(id="pow"):
                yield "a power"
            case ast.ImportFrom(module="math", names=names):
                yield from {alias.name for alias in names} - _EXACT_IN_MATH
            case ast.Attribute(value=ast.Name(id="math"), attr=name) if name not in _EXACT_IN_MATH:
                yield name


def test_no_player_uses_mathematics_that_each_system_rounds_in_its_own_way():
    assert _THINKING
    assert [(path.name, found) for path in _THINKING for found in _system_mathematics(path)] == []


def test_floats_are_added_from_left_to_right():
    assert (add_up([1e16, 1.0, -1e16]), add_up([])) == (0.0, 0.0)


@given(st.floats(0, 30), st.floats(0, 8) | st.integers(0, 40))
def test_the_functions_agree_with_the_systems_to_the_last_few_bits(x, y):
    assert exp(-x) == pytest.approx(math.exp(-x), rel=1e-15)
    assert log(1 + x) == pytest.approx(math.log(1 + x), rel=1e-15)
    assert power(x, y) == pytest.approx(x**y, rel=1e-15)
