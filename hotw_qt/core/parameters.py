"""Parameters that are declared once, as dataclass fields, for the engine, the checker and the editor."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, dataclass_transform

REQUIRED: Any = dataclasses.MISSING
YES, NO = "yes", "no"


@dataclass(frozen=True)
class Parameter:
    name: str
    label: str
    kind: Literal["number", "flag", "choice", "reference"]
    required: bool = True
    default: str | None = None  # as a rule set would spell it; None if leaving it out means "none"
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    words: tuple[tuple[str, str], ...] = ()  # a choice, and what a form calls it
    table: str = ""  # whose `id` a reference names
    section: str = ""  # the heading that it comes under in a form
    help: str = ""
    needs: tuple[str, str] | None = None  # it matters only while that parameter has that value

    def fault(self, text: str) -> str | None:
        """What is wrong with this value. Whether a reference exists is for the caller to check."""
        if self.kind == "number":
            whole = text.isascii() and text.isdigit() and len(text) < 10
            if not whole or not self.low <= int(text) <= self.high:
                return f"must be a whole number from {self.low} to {self.high}"
        elif self.choices and text not in self.choices:
            return f"must be one of {', '.join(self.choices)}"
        return None


def _field(default: Any, spelled: str | None, **declaration: Any) -> Any:
    parameter = Parameter("", required=default is REQUIRED, default=spelled, **declaration)
    return dataclasses.field(default=default, metadata={"parameter": parameter})


def number(label: str, low: int, high: int, default: int = REQUIRED, section: str = "") -> Any:
    """A default outside the range stands for "none"."""
    spelled = str(default) if default is not REQUIRED and low <= default <= high else None
    return _field(default, spelled, label=label, kind="number", low=low, high=high, section=section)


def flag(label: str, section: str = "") -> Any:
    return _field(False, NO, label=label, kind="flag", choices=(YES, NO), section=section)


def choice(
    label: str, choices: tuple[str, ...] | Mapping[str, str], default: str = REQUIRED, section: str = ""
) -> Any:
    """A mapping also says what a form calls each choice."""
    spelled = default if default in choices else None
    words = tuple(choices.items()) if isinstance(choices, Mapping) else ()
    return _field(
        default, spelled, label=label, kind="choice", choices=tuple(choices), words=words, section=section
    )


def reference(label: str, table: str, default: int = REQUIRED, section: str = "") -> Any:
    """The field holds the index of the row that is named."""
    return _field(default, None, label=label, kind="reference", table=table, section=section)


def explained(field: Any, help: str, needs: tuple[str, str] | None = None) -> Any:
    """Any of the above, with a line of help."""
    parameter = dataclasses.replace(field.metadata["parameter"], help=help, needs=needs)
    return dataclasses.field(default=field.default, metadata={"parameter": parameter})


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Declared:
    """Its subclasses are frozen dataclasses. They share these methods, which are slow to generate."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    def __init__(self, **values: object) -> None:
        for field in dataclasses.fields(self):  # type: ignore[arg-type]
            if (value := values.pop(field.name, field.default)) is REQUIRED:
                raise TypeError(f"{type(self).__name__} needs {field.name}")
            object.__setattr__(self, field.name, value)
        if values:
            raise TypeError(f"{type(self).__name__} has no {', '.join(values)}")

    def _values(self) -> tuple[object, ...]:
        return type(self), *(getattr(self, field.name) for field in dataclasses.fields(self))  # type: ignore[arg-type]

    def __setattr__(self, name: str, value: object) -> None:
        raise dataclasses.FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Declared) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())


def parameters_of(declaring: type) -> tuple[Parameter, ...]:
    """The parameters of a dataclass, with those of no section first."""
    return _declared_by(declaring)


@cache
def _declared_by(declaring: type) -> tuple[Parameter, ...]:
    declared = (
        dataclasses.replace(field.metadata["parameter"], name=field.name)
        for field in dataclasses.fields(declaring)
        if "parameter" in field.metadata
    )
    return tuple(sorted(declared, key=lambda parameter: bool(parameter.section)))
