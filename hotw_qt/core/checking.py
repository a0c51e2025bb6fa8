"""Checks a stranger's JSON against declared types, and the ids in it against a game's own."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import inspect

T = TypeVar("T")

# What damaged data raises when it is taken apart.
DAMAGE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)

# What one game knows of each sort of thing: {"land": {"levant", …}, "player": range(4)}.
Vocabulary = Mapping[str, Container[object]]


def among(sort: str, *besides: object) -> msgspec.Meta:
    """Annotates a value that must be in the game's vocabulary, unless it is one of `besides`."""
    return msgspec.Meta(extra={"sort": sort, "besides": besides})


Count = Annotated[int, msgspec.Meta(ge=0, le=10**15)]
Probability = Annotated[float, msgspec.Meta(ge=0, le=1)]
SeatIndex = Annotated[int, among("player")]


def checked(values: Sequence[object], kind: type[T], vocabulary: Vocabulary) -> list[T]:
    """The values as that type. Raises ValueError."""
    typed: list[T] = msgspec.convert(values, list[kind])  # type: ignore[valid-type]
    _require_known(typed, _described(kind), vocabulary)  # type: ignore[arg-type]
    return typed


_described = cache(inspect.type_info)


def _require_known(values: list[Any], kind: inspect.Type, vocabulary: Vocabulary) -> None:
    """Takes a whole column at a time, since a long game has a million values and few distinct ones."""
    columns: list[tuple[list[Any], inspect.Type]] = []
    match kind:
        case inspect.Metadata(extra={"sort": sort, "besides": besides}):
            for value in set(values).difference(besides):
                if value not in vocabulary[sort]:
                    raise ValueError(f"it names an unknown {sort}, {value!r:.40}")
        case inspect.StructType() | inspect.NamedTupleType():
            columns = [([getattr(each, f.name) for each in values], f.type) for f in kind.fields]
        case inspect.TypedDictType():
            columns = [([each[f.name] for each in values if f.name in each], f.type) for f in kind.fields]
        case inspect.TupleType():
            columns = [([each[at] for each in values], item) for at, item in enumerate(kind.item_types)]
        case inspect.CollectionType():
            columns = [([item for each in values for item in each], kind.item_type)]
        case inspect.DictType():
            columns = [
                ([key for each in values for key in each], kind.key_type),
                ([item for each in values for item in each.values()], kind.value_type),
            ]
        case inspect.UnionType():  # of one type and None
            columns = [([each for each in values if each is not None], member) for member in kind.types]
    for column, member in columns:
        _require_known(column, member, vocabulary)
