"""Declares a game's tables once, as sqlmodel classes that also describe themselves."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from types import NoneType
from typing import Any, ClassVar, get_args

from sqlalchemy import UniqueConstraint
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateTable
from sqlmodel import Field, SQLModel

from rules_db.schema import About, Column, Folded, Kind, Schema, Table, VariableColumn

_KINDS: dict[type, Kind] = {str: "text", int: "integer", float: "number", bool: "flag"}


class StoredRow(SQLModel):
    """The base of every table. A class's docstring is the table's help."""

    model_config = {"defer_build": True}  # rows are never validated by pydantic, so save its set-up time

    about: ClassVar[About]
    row_number: int | None = Field(default=None, primary_key=True)


def column(
    label: str,
    help: str,
    *,
    kind: Kind | None = None,
    choices: Sequence[str] = (),
    between: tuple[float, float] | None = None,
    refers: str | None = None,
    words: Iterable[tuple[str, str]] = (),
    reads: Callable[[str], int | None] | None = None,
    aliases: tuple[str, ...] = (),
    cascades: bool = False,
) -> Any:
    """A field. Its annotation gives the type and says whether it is optional; `refers` is "table.key"."""
    minimum, maximum = between or (None, None)
    details = {
        "label": label,
        "help": help,
        "kind": kind,
        "choices": tuple(choices),
        "minimum": minimum,
        "maximum": maximum,
        "reference": refers and refers.partition(".")[0],
        "words": tuple(words),
        "reads": reads,
        "aliases": aliases,
        "cascades": cascades,
    }
    # SQL allows empty cells so that unfinished work can be saved. The checks report them.
    return Field(default=None, nullable=True, foreign_key=refers, sa_column_kwargs={"info": details})


def id_column() -> Any:
    return column("Id", "The short name by which other tables and moves refer to it.", kind="id")


def name_column() -> Any:
    return column("Name", "The name that players see.")


def schema_of(
    game: str,
    models: Sequence[type[StoredRow]],
    *,
    folded: tuple[Folded, ...] = (),
    variable: tuple[VariableColumn, ...] = (),
    flag_words: tuple[str, str] = ("no", "yes"),
) -> Schema:
    """The schema of tables that share one MetaData, in the order in which people should meet them."""
    metadata = models[0].metadata
    tables = {table.name: table for table in map(_described, models)}
    targets = {each.reference for table in tables.values() for each in table.columns.values()}
    for table in tables.values():
        stored = metadata.tables[table.name]
        if table.name in targets:
            stored.append_constraint(UniqueConstraint(*table.key))  # a foreign key needs a unique target

    def create_sql(name: str) -> str:
        return str(CreateTable(metadata.tables[name]).compile(dialect=sqlite.dialect()))

    return Schema(game, create_sql, tables, folded, variable, flag_words)


def _described(model: type[StoredRow]) -> Table:
    name = str(model.__tablename__)
    columns = {}
    for stored in model.metadata.tables[name].columns:
        if stored.primary_key:
            continue
        annotation = model.model_fields[stored.name].annotation
        types = get_args(annotation) or (annotation,)
        details = dict(stored.info)
        kind = details.pop("kind") or _KINDS[next(each for each in types if each is not NoneType)]
        if kind == "text" and details["reference"]:
            kind = "id"
        columns[stored.name] = Column(stored.name, kind=kind, optional=NoneType in types, **details)
    explanation = next(base.__doc__ for base in model.__mro__ if base.__doc__)
    return Table(name=name, help=inspect.cleandoc(explanation), columns=columns, **vars(model.about))
