"""Tells rules_db what only the engine knows: its constants, its effects and their parameters."""

from collections.abc import Callable, Iterable

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from rules_db.exchange.cells import flag_in
from rules_db.rows import Row, Tables
from rules_db.schema import Column, Kind, VariableColumn

FREE_FLEETS = "Play with free fleets"

_Declared = Callable[[Row], Column | None]

_KINDS: dict[str, Kind] = {"number": "integer", "flag": "flag", "choice": "text", "reference": "id"}
_CHOICE_WORDS = {
    "units": {"all": "Armies and fleets"},
    "ties": {"win": "The attacker wins them"},
    "dice_until": {"triples": "Three of a kind"},
    "where": {"any": "Any land", "mountain": "A mountain land", "coast": "A coastal land"},
    "target": {"land": "One land", "areas": "Two adjacent areas"},
    "needs": {"capital": "A capital"},
}


def _value_column(parameter: Parameter) -> Column:
    is_number = parameter.kind == "number"
    return Column(
        "value",
        parameter.label,
        parameter.label,
        _KINDS[parameter.kind],
        optional=not parameter.required,
        choices=parameter.choices if parameter.kind == "choice" else (),
        minimum=parameter.low if is_number else None,
        maximum=parameter.high if is_number else None,
        reference=parameter.table or None,
        words=tuple(_CHOICE_WORDS.get(parameter.name, {}).items()),
        reads=flag_in if (parameter.low, parameter.high) == (0, 1) else None,
    )


def _value_columns(declaring: type) -> dict[str, Column]:
    return {parameter.name: _value_column(parameter) for parameter in parameters_of(declaring)}


def _one_of(name: str, label: str, help: str, words: Iterable[tuple[str, str]]) -> Column:
    words = tuple(words)
    return Column(name, label, help, "id", choices=tuple(dict(words)), words=words)


def _labels(columns: dict[str, Column]) -> list[tuple[str, str]]:
    return [(name, column.label) for name, column in columns.items()]


_CONSTANTS = _value_columns(Constants)
_PARAMETERS = {name: _value_columns(effect) for name, effect in EFFECTS.items()}
_CONSTANT_NAME = _one_of(
    "name", "Constant", "Which number this is.", [*_labels(_CONSTANTS), ("free_fleets", FREE_FLEETS)]
)
_EFFECT = _one_of(
    "effect", "Effect", "What the card does.", ((name, each.label) for name, each in EFFECTS.items())
)
_PARAMETER_NAMES = {
    effect: _one_of("name", "Parameter", "One of the parameters of the card's effect.", _labels(columns))
    for effect, columns in _PARAMETERS.items()
}


def _effects_of_cards(tables: Tables) -> dict[object, str]:
    return {card.get("id"): card.get("effect", "") for card in tables["events"]}


def _parameter_name(tables: Tables) -> _Declared:
    effects = _effects_of_cards(tables)
    return lambda row: _PARAMETER_NAMES.get(effects.get(row.get("event"), ""))


def _parameter_value(tables: Tables) -> _Declared:
    effects = _effects_of_cards(tables)
    return lambda row: _PARAMETERS.get(effects.get(row.get("event"), ""), {}).get(row.get("name", ""))


def variable_columns() -> tuple[VariableColumn, ...]:
    """An import settles these in order, so each comes after those that it depends on."""
    return (
        VariableColumn("constants", "name", lambda _tables: lambda _row: _CONSTANT_NAME),
        VariableColumn("constants", "value", lambda _tables: lambda row: _CONSTANTS.get(row.get("name", ""))),
        VariableColumn("events", "effect", lambda _tables: lambda _row: _EFFECT),
        VariableColumn("event_parameters", "name", _parameter_name),
        VariableColumn("event_parameters", "value", _parameter_value),
    )
