"""Tells rules_db what only the engine knows: its constants, its effects and their parameters."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from hotw_qt.core.parameters import Parameter, parameters_of
from hotw_qt.games.history.engine.constants import Constants
from hotw_qt.games.history.engine.effects.catalogue import EFFECTS
from hotw_qt.games.history.engine.parts.catalogue import PARTS
from hotw_qt.games.history.engine.settings import Settings
from rules_db.exchange.cells import flag_in
from rules_db.rows import Row, Tables
from rules_db.schema import Column, Kind, VariableColumn

FREE_FLEETS = "Play with free fleets"

_Declared = Callable[[Row], Column | None]

_KINDS: dict[str, Kind] = {"number": "integer", "flag": "flag", "choice": "text", "reference": "id"}
_NUMBERED = ("event_groups",)  # the tables whose rows go by number


def value_column(parameter: Parameter) -> Column:
    is_number = parameter.kind == "number"
    return Column(
        "value",
        parameter.label,
        parameter.help or parameter.label,
        "integer" if parameter.table in _NUMBERED else _KINDS[parameter.kind],
        optional=not parameter.required,
        choices=parameter.choices if parameter.kind == "choice" else (),
        minimum=parameter.low if is_number else None,
        maximum=parameter.high if is_number else None,
        reference=parameter.table or None,
        words=parameter.words,
        reads=flag_in if (parameter.low, parameter.high) == (0, 1) else None,
    )


def _value_columns(declaring: type) -> dict[str, Column]:
    return {parameter.name: value_column(parameter) for parameter in parameters_of(declaring)}


def _one_of(name: str, label: str, help: str, words: Iterable[tuple[str, str]]) -> Column:
    words = tuple(words)
    return Column(name, label, help, "id", choices=tuple(dict(words)), words=words)


def _labels(columns: dict[str, Column]) -> list[tuple[str, str]]:
    return [(name, column.label) for name, column in columns.items()]


def _named_values(
    table: str, noun: str, help: str, declaring: type, *aliases: tuple[str, str]
) -> list[VariableColumn]:
    """For a table with a row for each of a class's parameters."""
    values = _value_columns(declaring)
    names = _one_of("name", noun, help, [*_labels(values), *aliases])
    return [
        VariableColumn(table, "name", lambda _tables: lambda _row: names),
        VariableColumn(table, "value", lambda _tables: lambda row: values.get(row.get("name", ""))),
    ]


def _kinds_and_parameters(
    table: str, owner: str, kind: Column, kinds: Mapping[str, type]
) -> list[VariableColumn]:
    """For a table whose rows each name a class, and the table of their parameters."""
    values = {name: _value_columns(each) for name, each in kinds.items()}
    help = f"One of the parameters of the card's {kind.label.lower()}."
    names = {name: _one_of("name", "Parameter", help, _labels(columns)) for name, columns in values.items()}

    def kinds_by_id(tables: Tables) -> dict[object, str]:
        return {row.get("id"): row.get(kind.name, "") for row in tables[table]}

    def name_column(tables: Tables) -> _Declared:
        known = kinds_by_id(tables)
        return lambda row: names.get(known.get(row.get(owner), ""))

    def value_of(tables: Tables) -> _Declared:
        known = kinds_by_id(tables)
        return lambda row: values.get(known.get(row.get(owner), ""), {}).get(row.get("name", ""))

    return [
        VariableColumn(table, kind.name, lambda _tables: lambda _row: kind),
        VariableColumn(f"{owner}_parameters", "name", name_column),
        VariableColumn(f"{owner}_parameters", "value", value_of),
    ]


@cache
def variable_columns() -> tuple[VariableColumn, ...]:
    """An import settles these in order, so each comes after those that it depends on."""
    effect = _one_of(
        "effect", "Effect", "What the card does.", ((name, each.label) for name, each in EFFECTS.items())
    )
    part = _one_of(
        "kind", "Part", "What kind of part it is.", ((name, each.label) for name, each in PARTS.items())
    )
    return (
        *_named_values(
            "constants", "Constant", "Which number this is.", Constants, ("free_fleets", FREE_FLEETS)
        ),
        *_named_values("settings", "Setting", "Which way of playing this is.", Settings),
        *_kinds_and_parameters("events", "event", effect, EFFECTS),
        *_kinds_and_parameters("parts", "part", part, PARTS),
    )
