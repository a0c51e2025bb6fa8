"""What a turn usually scores, judged from the rule set alone."""

from functools import lru_cache
from operator import mul

from hotw_qt.core.portable_math import add_up
from hotw_qt.games.history.ai.forecasting import weights
from hotw_qt.games.history.ai.geography import geography_of
from hotw_qt.games.history.ai.prospects import merits_of
from hotw_qt.games.history.engine.rules import Rules

_SURVIVING = 0.6  # the share of a player's pieces that see the next epoch, roughly


def ease_of_standings(rules: Rules) -> float:
    """What a land adds towards domination and control, as a multiple of its area's value."""
    constants, board = rules.constants, rules.board
    to_control = rules.settings.control_lands or board.habitable.bit_count() / len(board.areas)
    domination = (
        constants.domination_multiplier - constants.presence_multiplier
    ) / constants.domination_lands
    return domination + (constants.control_multiplier - constants.domination_multiplier) / to_control


def epoch_features(rules: Rules, epoch: int, players: int) -> tuple[float, ...]:
    """From the lands and works that a player should have by then, as the board fills up."""
    board, constants = rules.board, rules.constants
    room, armies, capitals, sites = board.habitable.bit_count() / players, 0.0, 0.0, 0.0
    for number in range(1, epoch + 1):
        empires = [rules.empires[empire] for empire in rules.epochs[number].majors]
        raised = sum(empire.strength for empire in empires) / len(empires) / constants.army_cost
        armies = _SURVIVING * armies + raised
        capitals = _SURVIVING * capitals + sum(empire.has_capital for empire in empires) / len(empires)
        sites += raised * board.resources.bit_count() / board.habitable.bit_count()
    lands = armies * room / (armies + room) if armies else 0.0
    values = rules.epochs[epoch].area_values
    reached = lands / (lands + max(1, sum(value > 0 for value in values)))
    return (
        sum(values) * constants.presence_multiplier * reached,
        sum(values) * (constants.domination_multiplier - constants.presence_multiplier) * reached / players,
        sum(values) * ease_of_standings(rules) * reached,
        constants.capital_points * capitals,
        constants.monument_points * sites / constants.resources_per_monument,
        geography_of(rules).unit * lands,
    )


@lru_cache(maxsize=64)
def usual_turn(rules: Rules, epoch: int, players: int) -> float:
    """With an average empire of that epoch."""
    points = add_up(map(mul, weights.EPOCH, epoch_features(rules, epoch, players)))
    return max(geography_of(rules).unit, points)


def empire_features(rules: Rules, empire: int, players: int) -> list[float]:
    """Its merits beyond the mean of its epoch's."""
    rows = [merits_of(rules, each, players) for each in rules.epochs[rules.empires[empire].epoch].majors]
    means = [add_up(column) / len(rows) for column in zip(*rows, strict=True)]
    return [merit - mean for merit, mean in zip(merits_of(rules, empire, players), means, strict=True)]


@lru_cache(maxsize=512)
def usual_points(rules: Rules, empire: int, players: int) -> float:
    """What a major empire's turn banks for its player, earlier empires' pieces included."""
    edge = add_up(map(mul, weights.EMPIRE, empire_features(rules, empire, players)))
    return max(0.0, usual_turn(rules, rules.empires[empire].epoch, players) + edge)
